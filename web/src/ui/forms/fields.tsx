import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { useRefusal } from "./refusal";

interface Field<T> {
  /** What the server calls it, so that a refusal is shown beside it. */
  name?: string;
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

function Labelled(props: {
  label: string;
  message: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children */}
      <label class="labelled">
        <span class="label">{props.label}</span>
        {props.children}
      </label>
      {props.message}
    </>
  );
}

export function TextField({ name, label, value, onChange, ...input }: Field<string> & InputProps) {
  const { attributes, message } = useRefusal(name);
  return (
    <Labelled label={label} message={message}>
      <input
        {...attributes}
        class="field"
        autocomplete="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
    </Labelled>
  );
}

/** A day, or a day and time, in the viewer's own zone and as the browser writes it. */
export function DateField(props: Field<string> & { type: "date" | "datetime-local" }) {
  const { name, label, value, onChange, type } = props;
  const { attributes, message } = useRefusal(name);
  return (
    <Labelled label={label} message={message}>
      <input
        {...attributes}
        class="field"
        type={type}
        required
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Labelled>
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

function parseSigned(text: string): number | undefined {
  const [, sign, digits = ""] = /^\s*(?:\+|([-−ー]))?(.*)$/.exec(text.normalize("NFKC")) ?? [];
  const size = parseWhole(digits);
  return sign && size ? -size : size;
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

/** A phone's keypad for numbers has no minus sign, so this one asks for the whole keyboard. */
export function SignedField(props: Field<number>) {
  return <Parsed {...props} parse={parseSigned} mode="text" hint={t("clubs.signed_number")} />;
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
function Parsed<T>({ name, label, value, onChange, parse, mode, hint }: ParsedProps<T>) {
  const [draft, setDraft] = useState<{ text: string; of: string }>();
  const text = draft?.of === String(value) ? draft.text : String(value);
  const isValid = parse(text) !== undefined;
  const { attributes, message } = useRefusal(name);
  return (
    <Labelled label={label} message={message}>
      <input
        {...attributes}
        class="field"
        inputMode={mode}
        autocomplete="off"
        value={text}
        aria-invalid={!isValid || attributes["aria-invalid"]}
        ref={(input) => input?.setCustomValidity(isValid ? "" : hint)}
        onInput={({ currentTarget }) => {
          const parsed = parse(currentTarget.value);
          setDraft({ text: currentTarget.value, of: String(parsed ?? value) });
          if (parsed !== undefined) onChange(parsed);
        }}
      />
    </Labelled>
  );
}

interface SelectProps<T> extends Field<T> {
  options: readonly { value: T; label: string }[];
}

export function Select<T>({ name, label, value, options, onChange }: SelectProps<T>) {
  const { attributes, message } = useRefusal(name);
  return (
    <Labelled label={label} message={message}>
      <select
        {...attributes}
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
    </Labelled>
  );
}

export function Switch({ label, value, onChange }: Omit<Field<boolean>, "name">) {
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
