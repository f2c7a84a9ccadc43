import type { ComponentChildren } from "preact";
import "./friends.css";

/** Fields that are folded away, under a line that says how they stand. */
export function Fold(props: { title: string; state: string; children: ComponentChildren }) {
  return (
    <details class="more fold">
      <summary>
        {props.title}
        <small>{props.state}</small>
      </summary>
      <div class="form">{props.children}</div>
    </details>
  );
}
