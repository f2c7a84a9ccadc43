/** The house rules being studied. They live in the address, so a table can link to its own. */
import type { GameName } from "../../games";
import { navigate, path, query } from "../../router";
import { HouseRules, type Rules } from "../../ui/HouseRules";

const RANKING_RULES = ["a23", "rule_235", "trips_beat_straight"];

export function currentRules(): Rules {
  try {
    const rules: unknown = JSON.parse(query.value.get("rules") ?? "{}");
    return Object.fromEntries(
      Object.entries(Object(rules)).filter(([name]) => RANKING_RULES.includes(name)),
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
  return (
    <HouseRules
      game={game}
      rules={currentRules()}
      only={RANKING_RULES}
      onChange={(rules) => navigate(withRules(path.value, rules), { replace: true })}
    />
  );
}
