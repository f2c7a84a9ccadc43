import { locale, t, word } from "../i18n";
import type { Phrase } from "../net/wire";
import { PosterButton } from "../ui/poster";
import "./tournaments.css";

interface Props {
  title: string;
  game: string;
  /** Seconds since 1970, where the day is known. */
  at: number | null;
  /** Best first. */
  entrants: { name: string | Phrase; place: number | null }[];
}

/** The champion, and the places as a picture. */
export function Result({ title, game, at, entrants }: Props) {
  const rows = entrants.flatMap(({ name, place }) => (place ? { place, name: word(name) } : []));
  const winners = rows.filter(({ place }) => place === 1).map(({ name }) => name);
  const day = at && new Date(1000 * at).toLocaleDateString(locale.value, { dateStyle: "long" });
  const facts = [t(`app.game.${game}`), t("organiser.players", { count: rows.length }), day];
  const subtitle = facts.filter(Boolean).join(" · ");
  return (
    <section class="panel clock-card">
      <h2>{t("organiser.champion")}</h2>
      <p class="clock-stakes">{word(winners)}</p>
      <PosterButton content={{ title, subtitle, honour: t("organiser.champion"), rows }} />
    </section>
  );
}
