import { Card } from "../../art";
import { formatSigned, t } from "../../i18n";
import type { Glance, HandRow } from "../../net/wire";
import { inFileUnits, trend } from "./numbers";

export function wherePlayed({ kind, is_daily }: HandRow): string {
  return is_daily ? t("daily.title") : t(`review.kind.${kind}`);
}

export function HandLine(props: {
  href: string;
  title?: string | undefined;
  note: string;
  hand: Glance;
}) {
  const { game, cards, board, pot, net, winners } = inFileUnits(props.hand, props.hand.places);
  return (
    <li>
      <a class="review-line" href={props.href}>
        <span class="review-what">
          <b>{props.title ?? t(`app.game.${game}`)}</b> {props.note}
        </span>
        <CardsAndBoard cards={cards} board={board} />
        {net !== null && <b class={`review-net ${trend(net)}`}>{formatSigned(net)}</b>}
        <span class="review-who">
          {winners.length > 0 ? t("review.pot_to", { pot, winners }) : t("review.no_result")}
        </span>
      </a>
    </li>
  );
}

export function CardsAndBoard({ cards, board }: Pick<Glance, "cards" | "board">) {
  return (
    <span class="review-cards">
      {[cards, board].map((group, part) => (
        <span key={part}>
          {group.map((card, place) => (
            <Card key={place} card={card} />
          ))}
        </span>
      ))}
    </span>
  );
}
