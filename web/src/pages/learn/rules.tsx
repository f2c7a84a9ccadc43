/** The house rules being studied. They live in the address, so a table can link to its own. */

import { useState } from "preact/hooks";
import { type GameName, RANKING_RULES } from "../../games";
import { t } from "../../i18n";
import { navigate, path, query } from "../../router";
import { HouseRules, type Rules } from "../../ui/forms/HouseRules";

const CHARTED = [...Object.values(RANKING_RULES).flat(), "trips_bonus", "straight_flush_bonus"];

export function currentRules(): Rules {
  try {
    const rules: unknown = JSON.parse(query.value.get("rules") ?? "{}");
    return Object.fromEntries(
      Object.entries(Object(rules)).filter(([name]) => CHARTED.includes(name)),
    );
  } catch {
    return {};
  }
}

export function withRules(address: string, rules = currentRules()): string {
  const search = new URLSearchParams({ rules: JSON.stringify(rules) });
  return Object.keys(rules).length > 0 ? `${address}?${search}` : address;
}

export function RankingRules({ game }: { game: GameName }) {
  const [isOpen] = useState(Object.keys(currentRules()).length > 0);
  if (RANKING_RULES[game].length === 0) return null;
  return (
    <details class="more" open={isOpen}>
      <summary>{t("app.house_rules")}</summary>
      <HouseRules
        game={game}
        rules={currentRules()}
        only={CHARTED}
        onChange={(rules) => navigate(withRules(path.value, rules), { replace: true })}
      />
    </details>
  );
}
