import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  /** Options that have a `hint`, a line of explanation, stand one above another. */
  options: readonly { value: T; label: string; hint?: string }[];
  onChange: (value: T) => void;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

/** One of a few, as a row of radio buttons. */
export function Choice<T>({ label, value, options, onChange, hideLabel = false }: Props<T>) {
  const name = useId();
  return (
    <fieldset class={options.some(({ hint }) => hint) ? "choice stacked" : "choice"}>
      <legend class={hideLabel ? "visually-hidden" : "label"}>{label}</legend>
      <div>
        {options.map((option, index) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              aria-label={option.hint && option.label}
              aria-describedby={option.hint && `${name}-${index}`}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label}
              {option.hint && <small id={`${name}-${index}`}>{option.hint}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
