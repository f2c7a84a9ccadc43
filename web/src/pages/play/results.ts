/** A room's results, as lines of text and as pictures. */
import { handsText } from "../../friends/settings";
import { locale, t, word } from "../../i18n";
import type { PastEvent, Player } from "../../net/wire";
import type { PosterContent } from "../../ui/poster";

/** Best first. Equal figures share the higher place. */
export function ranked(players: Player[], figureOf: (player: Player) => number) {
  return players
    .map((player) => ({
      player,
      figure: figureOf(player),
      place: 1 + players.filter((other) => figureOf(other) > figureOf(player)).length,
    }))
    .sort((a, b) => a.place - b.place);
}

/** Who has won a match, from everyone's scores. */
export function verdict(scores: Pick<Player, "name" | "score">[]): string {
  const best = Math.max(0, ...scores.map(({ score }) => score ?? 0));
  const names = scores.filter(({ score }) => score === best).map(({ name }) => name);
  return best ? t("room.match_won", { names, count: names.length }) : t("room.match_drawn");
}

function when(milliseconds: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Intl.DateTimeFormat(locale.value, style).format(milliseconds);
}

function nameOf({ name, ai }: Pick<Player, "name" | "ai">): string {
  return ai ? t("match.ai_name", { name }) : word(name);
}

export function posterOfEvent({ game, hands, ended_at, places }: PastEvent): PosterContent {
  const kind = hands === null ? t("friends.tournament") : handsText(hands);
  const isLevel = places.every(({ place }) => place === 1);
  return {
    title: t(`app.game.${game}`),
    subtitle: `${kind} · ${when(ended_at * 1000)}`,
    honour: isLevel ? undefined : t(hands === null ? "match.champion" : "match.big_winner"),
    rows: places.map((each) => ({
      place: each.place,
      name: nameOf(each),
      figure: each.score ?? undefined,
    })),
  };
}

/** The running score, as it stands now. */
export function posterOfScore(game: string, lines: ReturnType<typeof ranked>): PosterContent {
  return {
    title: t(`app.game.${game}`),
    subtitle: `${t("match.overall")} · ${when(Date.now())}`,
    honour: lines[0]?.figure ? t("match.big_winner") : undefined,
    rows: lines.map(({ player, place, figure }) => ({ place, name: nameOf(player), figure })),
  };
}
