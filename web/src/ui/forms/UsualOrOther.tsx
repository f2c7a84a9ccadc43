import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Select } from "./fields";

interface Props<T> {
  /** What the server calls it. The field for other values takes it over while that is shown. */
  name: string;
  label: string;
  value: T;
  usual: readonly T[];
  text: (value: T) => string;
  onChange: (value: T) => void;
  /** The field in which any other value is typed. */
  children: ComponentChildren;
}

/** A list of the usual values, whose last entry opens a field for any other. */
export function UsualOrOther<T>({ name, label, value, usual, text, onChange, children }: Props<T>) {
  // It stays open while typing passes through a usual value, as 160 does through 16.
  const [isTyping, setTyping] = useState(false);
  const isOther = isTyping || !usual.some((each) => String(each) === String(value));
  return (
    <>
      <Select<T | "other">
        name={isOther ? undefined : name}
        label={label}
        value={isOther ? "other" : value}
        options={[
          ...usual.map((each) => ({ value: each, label: text(each) })),
          { value: "other", label: t("rule.other") },
        ]}
        onChange={(chosen) => {
          setTyping(chosen === "other");
          if (chosen !== "other") onChange(chosen);
        }}
      />
      {isOther && (
        <div class="typed" onFocusIn={() => setTyping(true)}>
          {children}
        </div>
      )}
    </>
  );
}
