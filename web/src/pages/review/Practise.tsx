import { t } from "../../i18n";
import type { CoachDecision, HandEvent } from "../../net/wire";
import { isFault } from "../../ui/coach";

export function studyLink(page: "drill" | "again" | "solver", hand: string, move: number): string {
  return `/learn/${page}?${new URLSearchParams({ hand, move: String(move) })}`;
}

interface Props {
  hand: string;
  decision: CoachDecision;
  /** The hand's, up to the decision. */
  events: readonly HandEvent[];
}

/** The solver takes a street after the flop that only two players began. */
function beganHeadsUp(events: readonly HandEvent[]): boolean {
  let players = 0;
  let began = 0;
  for (const each of events) {
    if (each.type === "new_hand") players = each.seats.length;
    else if (each.type === "played" && each.event.type === "folded") players -= 1;
    else if (each.type === "played" && each.event.type === "board_dealt") began = players;
  }
  return began === 2;
}

/** The ways to work on a decision in one of the player's own hands. */
export function Practise({ hand, decision, events }: Props) {
  const { move, grade, options } = decision;
  const isSolvable = options.length > 0 && beganHeadsUp(events);
  return (
    <div class="review-formats">
      {isFault(grade) && (
        <a class="btn primary" href={studyLink("drill", hand, move)}>
          {t("review.drill")}
        </a>
      )}
      <a class="btn" href={studyLink("again", hand, move)}>
        {t("review.again")}
      </a>
      {isSolvable && (
        <a class="btn" href={studyLink("solver", hand, move)}>
          {t("review.solver")}
        </a>
      )}
    </div>
  );
}
