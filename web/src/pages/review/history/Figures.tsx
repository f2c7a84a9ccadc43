import { formatNumber, formatSigned, t } from "../../../i18n";
import type { Results, Totals } from "../../../net/wire";
import { percent, trend } from "../numbers";
import { Chart } from "./Chart";

type Count = Exclude<keyof Totals, "game">;

function sum(totals: readonly Totals[], count: Count): number {
  return totals.reduce((total, game) => total + game[count], 0);
}

/** `mixed` totals add up coins and chips that are not coins. */
export function Figures({
  results: { totals, curve },
  mixed,
}: {
  results: Results;
  mixed: boolean;
}) {
  if (totals.length === 0) return null;
  const poker = totals.filter(({ game }) => game !== "zhajinhua");
  const zhajinhua = totals.filter(({ game }) => game === "zhajinhua");
  const net = sum(totals, "net");
  const rates: [string, Totals[], Count, Count][] = [
    ["vpip", poker, "vpip", "hands"],
    ["preflop_raise", poker, "preflop_raise", "hands"],
    ["showdown_won", totals, "showdown_won", "showdown"],
    ["blind_rounds", zhajinhua, "blind_rounds", "rounds"],
    ["compares_won", zhajinhua, "compares_won", "compares"],
  ];
  return (
    <section class="panel review-results" aria-label={t("review.results")}>
      <dl class="review-headline">
        <div>
          <dt>{t("review.net")}</dt>
          <dd class={trend(net)}>{formatSigned(net)}</dd>
        </div>
        <div>
          <dt>{t("review.hands_played")}</dt>
          <dd>{formatNumber(sum(totals, "hands"))}</dd>
        </div>
      </dl>
      <Chart curve={curve} />
      <dl class="review-rates">
        {rates
          .filter(([, games]) => games.length > 0)
          .map(([name, games, part, whole]) => (
            <div key={name}>
              <dt>{t(`review.figure.${name}`)}</dt>
              <dd>
                <b>{percent(sum(games, part), sum(games, whole))}</b>{" "}
                {t("review.part_of", { part: sum(games, part), whole: sum(games, whole) })}
              </dd>
            </div>
          ))}
      </dl>
      {mixed && <p class="hint">{t("review.mixed_chips")}</p>}
    </section>
  );
}
