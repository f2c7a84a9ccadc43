import type { ComponentChildren } from "preact";
import { Icon } from "../../../art";
import { errorText, type Phrase, t, word } from "../../../i18n";
import type { CoachDecision } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { Headline } from "../../../ui/coach";
import type { Loaded } from "../../../ui/useLoad";
import type { Timeline } from "./timeline";

interface Props {
  timeline: Timeline;
  grades: Loaded<CoachDecision[]>;
  names: string[];
  places: number;
  rake: number;
  notes: readonly Phrase[];
  /** A choice of seat, for when there is no decision to show. */
  viewpoint?: ComponentChildren;
  onOpen: (decision: CoachDecision) => void;
}

/** The grade of the decision that the viewer faces at this step. */
export function GradeStrip(props: Props) {
  const { timeline, grades, names, places, rake, notes, viewpoint, onOpen } = props;
  const { move } = timeline.steps[timeline.at.value] ?? {};
  const decision = grades.value?.find((one) => one.move === move);
  const isAtEnd = timeline.at.value === timeline.steps.length - 1;
  const outcome = [...(rake > 0 ? [t("review.rake", { rake })] : []), ...notes.map(word)];
  // The notes need the whole strip on a phone.
  const hasRoom = !(isAtEnd && notes.length > 0);
  return (
    <section class="replayer-advice" aria-label={t("review.decision")} aria-live="polite">
      {decision ? (
        <button type="button" class="replayer-grade" onClick={() => onOpen(decision)}>
          <Headline advice={decision} names={names} places={places} />
          <span class="replayer-why">{word(decision.sentence)}</span>
          <Icon name="next" />
        </button>
      ) : hasRoom && grades.error && !(viewpoint && timeline.at.value > 0) ? (
        <>
          <p>{errorText(grades.error)}</p>
          <Button onClick={grades.retry}>{t("app.retry")}</Button>
        </>
      ) : (
        hasRoom && (viewpoint || <p>{t(`review.advice.${hint(grades.value)}`)}</p>)
      )}
      {outcome.length > 0 && isAtEnd && <p>{outcome.join(" · ")}</p>}
    </section>
  );
}

function hint(decisions: CoachDecision[] | undefined): string {
  if (!decisions) return "working";
  return decisions.length > 0 ? "marked" : "none";
}
