import { Fragment } from "preact";
import { lengthText } from "../friends/settings";
import { formatNumber, t } from "../i18n";
import type { Period } from "../net/wire";
import { anteOf, blindsLabel, blindsText } from "./words";
import "./tournaments.css";

interface Props {
  levels: Period[];
  /** The level in play. */
  present?: number;
  /** Entry closes when this level ends. */
  lateEntry?: number;
}

export function Levels({ levels, present, lateEntry }: Props) {
  const [first] = levels;
  if (!first) return null;
  const hasAntes = levels.some(({ game }) => anteOf(game));
  const note = (text: string) => (
    <tr class="between">
      <td colSpan={hasAntes ? 4 : 3}>{text}</td>
    </tr>
  );
  return (
    <table class="sheet-table">
      <thead>
        <tr>
          <th>{t("organiser.level")}</th>
          <th>{blindsLabel(first.game)}</th>
          {hasAntes && <th>{t("option.ante")}</th>}
          <th>{t("organiser.time")}</th>
        </tr>
      </thead>
      <tbody>
        {levels.map(({ game, seconds, break_seconds }, index) => (
          <Fragment key={index}>
            <tr aria-current={index + 1 === present}>
              <td>{index + 1}</td>
              <td>{blindsText(game)}</td>
              {hasAntes && <td>{formatNumber(anteOf(game))}</td>}
              <td>{lengthText(seconds)}</td>
            </tr>
            {index + 1 === lateEntry && note(t("organiser.entry_closes"))}
            {break_seconds > 0 &&
              note(t("organiser.break_of", { time: lengthText(break_seconds) }))}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
