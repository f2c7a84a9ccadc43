/** A form's refusal stands beside the field that it is about. */
import { createContext } from "preact";
import { useContext, useId } from "preact/hooks";

export interface Refusal {
  /** The name of one of the form's fields, if it is about one. */
  field?: string;
  text: string;
}

export const FormRefusal = createContext<Refusal | undefined>(undefined);

export function RefusalText({ text, id }: { text: string; id?: string }) {
  return (
    <p class="refusal" role="alert" id={id}>
      {text}
    </p>
  );
}

/** A field's attributes, and the message to put after it. `name` is what the server calls it. */
export function useRefusal(name: string | undefined) {
  const id = useId();
  const refusal = useContext(FormRefusal);
  const text = refusal?.field === (name ?? id) ? refusal.text : undefined;
  return {
    attributes: {
      name: name ?? id,
      "aria-invalid": text !== undefined,
      "aria-describedby": text && id,
    },
    message: text && <RefusalText id={id} text={text} />,
  };
}

/** Marks a failure as being about a field, where the server could not know which. */
export function about(field: string): (error: unknown) => never {
  return (error) => {
    const { params } = Object(error);
    throw Object.assign(Object(error), { params: { ...params, field } });
  };
}
