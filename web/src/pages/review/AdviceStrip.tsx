import type { ComponentChildren } from "preact";
import { errorText, formatNumber, t } from "../../i18n";
import type { Action, Advice } from "../../net/wire";
import { Button } from "../../ui/Button";
import type { Loaded } from "../../ui/useLoad";
import { percent } from "./numbers";
import type { Timeline } from "./timeline";

interface Props {
  timeline: Timeline;
  advice: Loaded<Advice[]>;
  names: string[];
  rake: number;
  /** A choice of seat, for when there is no decision to show. */
  viewpoint?: ComponentChildren;
}

/** The decision that the viewer faces at this step, as it looked then. */
export function AdviceStrip({ timeline, advice, names, rake, viewpoint }: Props) {
  const { move } = timeline.steps[timeline.at.value] ?? {};
  const decision = advice.value?.find((one) => one.move === move);
  return (
    <section class="replayer-advice" aria-label={t("review.decision")} aria-live="polite">
      {decision ? (
        <Numbers decision={decision} names={names} />
      ) : advice.error ? (
        <>
          <p>{errorText(advice.error)}</p>
          <Button onClick={advice.retry}>{t("app.retry")}</Button>
        </>
      ) : (
        viewpoint || <p>{t(`review.advice.${hint(advice.value)}`)}</p>
      )}
      {rake > 0 && timeline.at.value === timeline.steps.length - 1 && (
        <p>{t("review.rake", { rake })}</p>
      )}
    </section>
  );
}

function hint(decisions: Advice[] | undefined): string {
  if (!decisions) return "working";
  return decisions.length > 0 ? "marked" : "none";
}

function Numbers({ decision, names }: { decision: Advice; names: string[] }) {
  const { price, pot_odds, equity, opponents, strong, opens } = decision;
  const cells = [
    [t("review.price"), formatNumber(price)],
    [t("review.pot_odds"), price ? percent(pot_odds) : "–"],
    [t("review.equity", { count: opponents }), equity === null ? "?" : percent(equity)],
    [t("review.strong"), strong ? actionText(strong, opens, names) : "?"],
  ];
  return (
    <dl>
      {cells.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function actionText(action: Action, opens: boolean, names: string[]): string {
  if (action.type === "raise") return t(`review.action.${opens ? "bet" : "raise"}`, { ...action });
  if (action.type === "compare") return t("review.action.compare", { name: names[action.seat] });
  return t(`review.action.${action.type}`);
}
