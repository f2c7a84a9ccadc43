import { t } from "../../../i18n";
import type { CoachGameSummary, CoachHabit, CoachLeak } from "../../../net/wire";
import { amount, percent } from "../../../ui/coach";
import { trend } from "../numbers";

type Unit = CoachGameSummary["unit"];

/** One game's luck, leaks and habits. */
export function GameReport({ report }: { report: CoachGameSummary }) {
  const { game, unit, hands, net, cost, luck, all_ins, streets, positions, habits } = report;
  const signed = (value: number) => amount(value, unit, { signed: true });
  const hasLuck = luck !== null && all_ins > 0;
  const figures = Object.entries({ net, ...(hasLuck && { luck }), cost: -cost });
  return (
    <section class="panel evening-game" aria-labelledby={game}>
      <h2 id={game}>
        {t(`app.game.${game}`)} <small>{t("review.evening.hands", { count: hands })}</small>
      </h2>
      <dl class="verdict-odds">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{t(`review.evening.${name}`)}</dt>
            <dd class={trend(value)}>{signed(value)}</dd>
          </div>
        ))}
      </dl>
      {hasLuck && (
        <p>{t("summary.luck", { count: all_ins, luck: signed(luck), rest: signed(net - luck) })}</p>
      )}
      {habits.length > 0 && <Habits habits={habits} />}
      <Leaks by="street" leaks={streets} unit={unit} />
      <Leaks by="position" leaks={positions} unit={unit} />
    </section>
  );
}

function Heads({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {t(`review.${name}`)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Habits({ habits }: { habits: CoachHabit[] }) {
  return (
    <table class="verdict-table">
      <Heads names={["evening.habit", "evening.you", "strong"]} />
      <tbody>
        {habits.map(({ name, taken, chances, strong, verdict }) => (
          <tr key={name}>
            <th scope="row">
              {t(`summary.habit.${name}`)}
              <span class={`evening-note ${verdict}`}>{t(`summary.verdict.${verdict}`)}</span>
            </th>
            <td>
              {percent(taken / chances)}
              <span class="evening-note">
                {t("review.part_of", { part: taken, whole: chances })}
              </span>
            </td>
            <td>{percent(strong)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Leaks({ by, leaks, unit }: { by: string; leaks: CoachLeak[]; unit: Unit }) {
  if (leaks.length === 0) return null;
  return (
    <table class="verdict-table">
      <Heads names={[`evening.by_${by}`, "accuracy", "evening.cost"]} />
      <tbody>
        {leaks.map(({ name, graded, accuracy, cost, is_small_sample }) => (
          <tr key={name}>
            <th scope="row">
              {t(`grade.${by}.${name}`)}
              <span class="evening-note">
                {t("review.decisions", { count: graded })}
                {is_small_sample && ` · ${t("summary.verdict.small_sample")}`}
              </span>
            </th>
            <td>{percent(accuracy)}</td>
            <td>{amount(-cost, unit, { signed: true })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
