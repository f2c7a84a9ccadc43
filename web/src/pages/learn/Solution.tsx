import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Summary } from "../../net/wire";
import { Select } from "../../ui/forms/fields";
import { Cards } from "./Cards";

type Advice = Summary["turns"][number];

function describe({ round, seat, unit, opponent_seen }: Advice): string {
  return t("learn.solution.turn", {
    round,
    unit,
    seat: t(`learn.solution.seat.${seat}`),
    opponent: t(`learn.solution.opponent.${opponent_seen ? "seen" : "blind"}`),
  });
}

function shares(mix: Advice["blind"]): string[] {
  return Object.entries(mix)
    .sort(([, one], [, other]) => other - one)
    .map(([move, share]) =>
      t("learn.solution.share", {
        move: t(`learn.move.${move === "call" ? "blind_call" : move}`),
        percent: Math.round(100 * share),
      }),
    );
}

/** When the heads-up solution looks, and what it does with each hand afterwards. */
export function Solution({ solution: { turns } }: { solution: Summary }) {
  const looks = (turn: Advice) => turn.frequency * (turn.blind.look ?? 0);
  const usualLook = turns.reduce((most, turn) => (looks(turn) > looks(most) ? turn : most));
  const [chosen, setChosen] = useState(turns.indexOf(usualLook));
  const turn = turns[chosen] ?? usualLook;
  const blind = shares(turn.blind);
  return (
    <section class="learn-solution">
      <h2>{t("learn.solution")}</h2>
      <p>{t("learn.solution.about", { turn: describe(usualLook) })}</p>
      <Select
        label={t("learn.solution.choose")}
        value={chosen}
        options={turns.map((each, value) => ({ value, label: describe(each) }))}
        onChange={setChosen}
      />
      <div class="panel learn-chart" aria-live="polite">
        {blind.length > 0 && <p>{t("learn.solution.blind", { moves: blind })}</p>}
        {turn.seen.length > 0 && <p>{t("learn.solution.seen")}</p>}
        <ul>
          {turn.seen.map(({ move, weakest, strongest }) => (
            <li key={weakest}>
              <strong>{t(`learn.move.${move}`)}</strong>
              <span class="learn-band">
                <Cards cards={weakest.split(" ")} /> {t("learn.solution.to")}{" "}
                <Cards cards={strongest.split(" ")} />
              </span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
