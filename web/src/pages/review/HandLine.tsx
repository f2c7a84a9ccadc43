import { Card } from "../../art";
import { formatSigned, t } from "../../i18n";
import type { Glance } from "../../net/wire";
import { inFileUnits, trend } from "./numbers";

export function HandLine(props: { href: string; note: string; hand: Glance }) {
  const { game, cards, board, pot, net, winners } = inFileUnits(props.hand, props.hand.places);
  return (
    <li>
      <a class="review-line" href={props.href}>
        <span class="review-what">
          <b>{t(`app.game.${game}`)}</b> {props.note}
        </span>
        <span class="review-cards">
          {[cards, board].map((group, part) => (
            <span key={part}>
              {group.map((card, place) => (
                <Card key={place} card={card} />
              ))}
            </span>
          ))}
        </span>
        {net !== null && <b class={`review-net ${trend(net)}`}>{formatSigned(net)}</b>}
        <span class="review-who">
          {winners.length > 0 ? t("review.pot_to", { pot, winners }) : t("review.no_result")}
        </span>
      </a>
    </li>
  );
}
