/** Whom to practise against. The browser remembers it for each game, so two taps still start. */
import { useState } from "preact/hooks";
import type { GameName } from "../../../games";
import { t } from "../../../i18n";
import { useGameForm } from "../../../net/forms";
import type { Practice } from "../../../net/wire";
import { navigate } from "../../../router";
import { stored } from "../../../storage";
import { Choice } from "../../../ui/forms/Choice";
import { Select } from "../../../ui/forms/fields";

type Opponents = Omit<Practice, "game">;

const LEVELS = ["casual", "standard", "strong"] as const;

const chosen = stored<Partial<Record<string, Opponents>>>("practice", {});

export function practiceAt(game: string) {
  return { ...chosen.peek()[game], game };
}

/** `now` is the table that the player is at, if any. */
export function OpponentChoice({ game, now }: { game: GameName; now?: Opponents }) {
  const [{ level, seats = null }, set] = useState(now ?? chosen.peek()[game] ?? {});
  const most = useGameForm(game)?.most_players ?? seats ?? 0;
  const sizes = Array.from({ length: most - 1 }, (_, n) => ({ value: n + 2, label: `${n + 2}` }));

  function start(): void {
    chosen.value = { ...chosen.value, [game]: { level, seats } };
    navigate(`/practice/${game}`);
  }

  return (
    <details class="more">
      <summary>{t("practice.choose")}</summary>
      <div class="form">
        <Choice
          label={t("friends.ai_level")}
          value={level ?? "casual"}
          options={LEVELS.map((value) => ({ value, label: t(`friends.ai.${value}`) }))}
          onChange={(level) => set({ level, seats })}
        />
        <Select
          label={t("friends.chairs")}
          value={seats}
          options={[{ value: null, label: t("practice.usual_seats") }, ...sizes]}
          onChange={(seats) => set({ level, seats })}
        />
        <button type="button" class="btn primary" onClick={start}>
          {t("practice.start")}
        </button>
      </div>
    </details>
  );
}
