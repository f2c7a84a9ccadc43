import { t } from "../i18n";
import { COURT_PATHS, RANK_PATHS, SUIT_PATHS } from "./glyphs";
import { Bloom } from "./Peony";
import "./art.css";

const UNKNOWN = "??";

/** A card's name in words, for screen readers: "king of hearts". */
export function cardName(card: string): string {
  if (card === UNKNOWN) return t("art.card.hidden");
  return t("art.card", { rank: t(`art.rank.${card[0]}`), suit: t(`art.suit.${card[1]}`) });
}

/** A playing card such as "As"; "??" is face down. The CSS variable `--card` is its width. */
export function Card({ card, class: extra = "" }: { card: string; class?: string }) {
  if (card === UNKNOWN) return <CardBack class={extra} />;
  const [rank = "", suit = ""] = card;
  const emblem = COURT_PATHS[rank];
  return (
    <svg
      class={`card face suit-${suit} ${extra}`}
      viewBox="0 0 50 70"
      role="img"
      aria-label={cardName(card)}
      data-card={card}
    >
      <rect
        x="2"
        y="2"
        width="46"
        height="66"
        rx="3.5"
        fill="none"
        stroke="#d9b96f"
        stroke-width=".6"
      />
      <path
        d={RANK_PATHS[rank]}
        transform="translate(7.5 8) scale(1.05)"
        fill="none"
        stroke="currentColor"
        stroke-width="3.9"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <g fill="currentColor">
        <path d={SUIT_PATHS[suit]} transform="translate(6 34.5) scale(.62)" />
        <path d={SUIT_PATHS[suit]} transform="translate(18.5 38) scale(1.35)" />
      </g>
      {emblem && <path d={emblem} transform="translate(30 8) scale(.9)" fill="#c79632" />}
    </svg>
  );
}

export function CardBack({ class: extra = "" }: { class?: string }) {
  return (
    <svg class={`card back ${extra}`} viewBox="0 0 50 70" aria-hidden="true">
      <rect width="50" height="70" rx="5" fill="#f3dfae" />
      <rect x="1.6" y="1.6" width="46.8" height="66.8" rx="3.8" fill="#1c0c0f" />
      <path
        d="M10 5h30v5h5v50h-5v5H10v-5H5V10h5Z"
        fill="#96121e"
        stroke="#e2b659"
        stroke-width=".9"
      />
      <path
        d="M25 8 43 35 25 62 7 35ZM5 5h2.5v2.5H5ZM42.5 5H45v2.5h-2.5ZM5 62.5h2.5V65H5ZM42.5 62.5H45V65h-2.5Z"
        fill="#5c0a14"
        stroke="#e2b659"
        stroke-width=".6"
      />
      <g transform="translate(25 35) scale(.3)">
        <Bloom tone="gold" simple />
      </g>
    </svg>
  );
}

/** A suit on its own, in the text's colour and size. */
export function Suit({ suit }: { suit: string }) {
  return (
    <svg
      viewBox="0 0 20 20"
      width=".85em"
      height=".85em"
      role="img"
      aria-label={t(`art.suit.${suit}`)}
    >
      <path d={SUIT_PATHS[suit]} fill="currentColor" />
    </svg>
  );
}
