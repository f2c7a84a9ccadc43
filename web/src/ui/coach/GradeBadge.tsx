import { t } from "../../i18n";
import type { Grade } from "./words";
import "./coach.css";

/** Chess's signs, so that a grade is not told by colour alone. */
export const SIGNS = {
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  none: "–",
};

export function GradeBadge({ grade }: { grade: Grade }) {
  const name = grade ?? "none";
  return (
    <b class={`grade-badge grade-${name}`}>
      <span aria-hidden="true">{SIGNS[name]}</span> {t(`grade.${name}`)}
    </b>
  );
}
