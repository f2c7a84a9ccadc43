import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | "maxLength"
  | "required"
  | "placeholder"
  | "autofocus"
  | "autocapitalize"
  | "enterkeyhint"
  | "onFocus"
>;

export function TextField({ label, value, onChange, ...input }: Field<string> & InputProps) {
  return (
    <label class="labelled">
      <span class="label">{label}</span>
      <input
        class="field"
        autocomplete="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}

export function CodeField(props: Field<string>) {
  return <TextField {...props} autocapitalize="characters" required />;
}

/** Reads a whole number as people type it: full-width digits and thousands separators too. */
function parseWhole(text: string): number | undefined {
  const digits = text.normalize("NFKC").trim();
  return /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(digits)
    ? Number(digits.replaceAll(",", ""))
    : undefined;
}

function parseWholes(text: string): number[] | undefined {
  const numbers = text
    .normalize("NFKC")
    .split(/[\s,、]+/)
    .filter(Boolean)
    .map(parseWhole);
  return numbers.length > 0 && numbers.every((n) => n !== undefined) ? numbers : undefined;
}

export function NumberField(props: Field<number>) {
  return <Parsed {...props} parse={parseWhole} mode="numeric" hint={t("app.whole_number")} />;
}

export function NumbersField(props: Field<number[]>) {
  return <Parsed {...props} parse={parseWholes} mode="text" hint={t("app.whole_numbers")} />;
}

interface ParsedProps<T> extends Field<T> {
  parse: (text: string) => T | undefined;
  mode: "numeric" | "text";
  hint: string;
}

/** Shows what was typed, even half done, until the value is changed from outside. */
function Parsed<T>({ label, value, onChange, parse, mode, hint }: ParsedProps<T>) {
  const [draft, setDraft] = useState<{ text: string; of: string }>();
  const text = draft?.of === String(value) ? draft.text : String(value);
  const isValid = parse(text) !== undefined;
  return (
    <label class="labelled">
      <span class="label">{label}</span>
      <input
        class="field"
        inputMode={mode}
        autocomplete="off"
        value={text}
        aria-invalid={!isValid}
        ref={(input) => input?.setCustomValidity(isValid ? "" : hint)}
        onInput={({ currentTarget }) => {
          const parsed = parse(currentTarget.value);
          setDraft({ text: currentTarget.value, of: String(parsed ?? value) });
          if (parsed !== undefined) onChange(parsed);
        }}
      />
    </label>
  );
}

interface SelectProps<T> extends Field<T> {
  options: readonly { value: T; label: string }[];
}

export function Select<T>({ label, value, options, onChange }: SelectProps<T>) {
  return (
    <label class="labelled">
      <span class="label">{label}</span>
      <select
        class="field"
        value={String(value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
