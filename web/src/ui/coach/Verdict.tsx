import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t, word } from "../../i18n";
import { TableStake } from "../../table/model/amounts";
import { GradeBadge } from "./GradeBadge";
import { LikelyRange } from "./LikelyRange";
import { actionText, amount, isFault, percent, seatName, type Turn } from "./words";
import "./coach.css";

interface Props {
  advice: Turn;
  /** By seat. */
  names?: readonly string[];
  /** An imported hand's number of decimal places. */
  places?: number;
  /** Goes under the sentence, before the figures. */
  children?: ComponentChildren;
}

/** What was done, its grade and its cost, on one line. A hint has none of these. */
export function Headline({ advice, names, places }: Props) {
  const { action, grade = null, loss, unit } = advice;
  const stake = useContext(TableStake);
  if (!action) return null;
  return (
    <span class="verdict-headline">
      <GradeBadge grade={grade} /> <b>{actionText(action, advice, names, places, stake)}</b>{" "}
      {isFault(grade) && loss != null && (
        <span>{t("grade.cost", { amount: amount(loss, unit) })}</span>
      )}
    </span>
  );
}

/** All that the coach says of one turn. */
export function Verdict({ children, ...props }: Props) {
  const { advice, names } = props;
  return (
    <div class="verdict">
      <Headline {...props} />
      <p class="verdict-sentence">{word(advice.sentence)}</p>
      {children}
      <Odds advice={advice} />
      {advice.options.length > 0 && <Options {...props} />}
      {advice.ranges.map((range) => (
        <LikelyRange key={range.seat} range={range} name={seatName(range.seat, names)} />
      ))}
      {advice.method && <p class="hint">{t(`grade.method.${advice.method}`)}</p>}
    </div>
  );
}

function Odds({ advice: { pot, price, pot_odds, equity, unit } }: Props) {
  const figures = {
    pot: amount(pot, unit),
    price: price > 0 && amount(price, unit),
    pot_odds: pot_odds !== null && percent(pot_odds),
    equity: equity !== null && percent(equity),
  };
  return (
    <dl class="verdict-odds">
      {Object.entries(figures).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{t(`grade.${name}`)}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Options({ advice, names, places }: Props) {
  const stake = useContext(TableStake);
  const played = JSON.stringify(advice.action);
  return (
    <table class="verdict-table">
      <thead>
        <tr>
          <th scope="col">{t("grade.option")}</th>
          <th scope="col">{t("grade.frequency")}</th>
          <th scope="col">{t("grade.value")}</th>
        </tr>
      </thead>
      <tbody>
        {advice.options.map(({ action, frequency, value }, n) => (
          <tr key={n}>
            <th scope="row">
              {actionText(action, advice, names, places, stake)}{" "}
              {JSON.stringify(action) === played && <small>{t("grade.played")}</small>}
            </th>
            <td class="verdict-share" style={{ "--share": frequency }}>
              {percent(frequency)}
            </td>
            <td>{amount(value, advice.unit, { signed: true })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
