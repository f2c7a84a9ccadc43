import { useId, useState } from "preact/hooks";
import { Card, Chip, type ChipColour, Icon, Peony, Sister, type SisterId } from "../../art";
import type { GameName } from "../../games";
import { t } from "../../i18n";
import { me } from "../../net/me";
import type { LobbyRoom } from "../../net/wire";
import { Button } from "../../ui/Button";
import { ChooseTable } from "./ChooseTable";
import { canAfford, company, stakeText } from "./rooms";

const LOOKS: Record<GameName, { sister: SisterId; cards: string[] }> = {
  zhajinhua: { sister: "yao", cards: ["Ad", "As", "Ah"] },
  holdem: { sister: "wei", cards: ["Ks", "Ah"] },
  "short-deck": { sister: "zhao", cards: ["6d", "Ac"] },
};

const CHIPS: Record<LobbyRoom["tier"], ChipColour> = {
  beginner: "jade",
  standard: "red",
  high_roller: "black",
};

export function GameCard({ game, rooms }: { game: GameName; rooms: LobbyRoom[] }) {
  const { sister, cards } = LOOKS[game];
  const [isChoosing, setChoosing] = useState(false);
  const titleId = useId();
  return (
    <section class="game" data-game={game} aria-labelledby={titleId}>
      <a class="game-poster" href={`/play/${game}`}>
        <Peony tone="line" leaves />
        <span class="game-art" aria-hidden="true">
          <Sister sister={sister} />
          <span class="game-fan">
            {cards.map((card) => (
              <Card key={card} card={card} />
            ))}
          </span>
        </span>
        <h2 id={titleId}>{t(`app.game.${game}`)}</h2>
        <p>{t(`lobby.blurb.${game}`)}</p>
        <span class="btn primary">
          <Icon name="play" />
          {t("lobby.play")}
        </span>
      </a>
      <ul class="tiers">
        {rooms.map((room) => (
          <li key={room.tier}>
            <Tier room={room} />
          </li>
        ))}
      </ul>
      <div class="game-links">
        <a class="btn quiet" href={`/practice/${game}`}>
          {t("lobby.practice")}
        </a>
        <a class="btn quiet" href={`/learn/${game}`}>
          {t("lobby.how")}
        </a>
        <Button class="quiet" disabled={rooms.length === 0} onClick={() => setChoosing(true)}>
          {t("lobby.tables")}
        </Button>
      </div>
      {isChoosing && <ChooseTable game={game} rooms={rooms} onClose={() => setChoosing(false)} />}
    </section>
  );
}

function Tier({ room }: { room: LobbyRoom }) {
  const isOpen = canAfford(me.value, room);
  const content = (
    <>
      <Chip colour={CHIPS[room.tier]} />
      <b>{t(`tier.${room.tier}`)}</b>
      <span class="tier-stake">{stakeText(room)}</span>
      <small>{isOpen ? company(room) : t("lobby.needs", { coins: room.minimum })}</small>
      {isOpen && <Icon name="next" />}
    </>
  );
  return isOpen ? (
    <a class="tier" href={`/play/${room.game}?tier=${room.tier}`}>
      {content}
    </a>
  ) : (
    <div class="tier closed">{content}</div>
  );
}
