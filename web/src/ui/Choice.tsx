import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  options: readonly { value: T; label: string }[];
  onChange: (value: T) => void;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

/** One of a few, as a row of radio buttons. */
export function Choice<T>({ label, value, options, onChange, hideLabel = false }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLabel ? "visually-hidden" : "label"}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
