import { useEffect, useState } from "preact/hooks";
import { Avatar, Chip, Icon, Lantern, Peony } from "../../art";
import { GAMES } from "../../games";
import { errorText, formatNumber, formatShort, t } from "../../i18n";
import { get } from "../../net/http";
import { me, refreshMe, signIn, updateMe } from "../../net/me";
import type { LobbyRoom, Me, Lobby as Rooms, TableLink } from "../../net/wire";
import { navigate, path } from "../../router";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { ClaimDialog } from "./Devices";
import { Friends, NewRoom } from "./Friends";
import { GameCard } from "./GameCard";
import { Profile } from "./Profile";
import "./lobby.css";
import "./games.css";

/** A friend room keeps a seat for ever, so they pile up. */
const SEATS_SHOWN = 2;
const REFRESH_MS = 5000;
const EXACT_BELOW = 1_000_000;

/** The rooms and the wallet, kept fresh while the page is in sight. */
function useLobby() {
  const [rooms, setRooms] = useState<LobbyRoom[]>([]);
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    const refresh = (player: Promise<Me>) =>
      Promise.all([get<Rooms>("/api/lobby"), player]).then(([lobby]) => {
        setRooms(lobby.rooms);
        setFailure(undefined);
      }, setFailure);
    refresh(signIn());
    const timer = setInterval(() => document.hidden || refresh(refreshMe()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return { rooms, failure };
}

export default function Lobby() {
  const { rooms, failure } = useLobby();
  const [isProfileOpen, setProfileOpen] = useState(false);
  const toLobby = () => navigate("/", { replace: true });
  return (
    <Page
      title={t("app.nav.lobby")}
      wide
      ownHeading
      corner={<Wallet onClick={() => setProfileOpen(true)} />}
    >
      <div class="hero">
        <Lantern />
        <Peony leaves />
        <div>
          <h1>{t("lobby.title")}</h1>
          <p>{t("lobby.subtitle")}</p>
        </div>
        <Peony leaves />
        <Lantern />
      </div>
      {failure !== undefined && (
        <p class="callout" role="alert">
          {errorText(failure)}
        </p>
      )}
      <Callouts />
      <a class="btn to-friends" href="#friends">
        <Icon name="people" />
        {t("friends.title")}
      </a>
      <div class="games">
        {GAMES.map((game) => (
          <GameCard key={game} game={game} rooms={rooms.filter((room) => room.game === game)} />
        ))}
      </div>
      <Friends />
      {isProfileOpen && <Profile onClose={() => setProfileOpen(false)} />}
      {path.value === "/friends" && <NewRoom onClose={toLobby} />}
      {path.value === "/link" && <ClaimDialog onClose={toLobby} />}
    </Page>
  );
}

function Wallet({ onClick }: { onClick: () => void }) {
  const player = me.value;
  if (!player) return null;
  return (
    <button type="button" class="wallet" onClick={onClick}>
      <span class="visually-hidden">{t("lobby.profile")}</span>
      <Avatar seed={player.id} />
      <span>
        <bdi>{player.name}</bdi>
        <b>
          <Chip /> {(player.wallet < EXACT_BELOW ? formatNumber : formatShort)(player.wallet)}
        </b>
      </span>
    </button>
  );
}

function HeldSeat({ link: { game, code, path: href } }: { link: TableLink }) {
  return (
    <p class="callout">
      {t(code ? "lobby.seated.friends" : "lobby.seated", { game: t(`game.${game}`), code })}
      <a class="btn primary" href={href}>
        {t("lobby.return")}
      </a>
    </p>
  );
}

function Callouts() {
  const player = me.value;
  const seats = (player?.tables ?? [])
    .filter(({ kind }) => kind !== "practice")
    .map((link) => <HeldSeat key={link.table} link={link} />);
  return (
    <>
      {player?.can_refill && (
        <p class="callout">
          {t("lobby.refill.offer")}
          <Button primary onClick={() => updateMe("/api/me/refill")}>
            {t("lobby.refill")}
          </Button>
        </p>
      )}
      {seats.slice(0, SEATS_SHOWN)}
      {seats.length > SEATS_SHOWN && (
        <details class="more other-seats">
          <summary>{t("lobby.seated.more", { count: seats.length - SEATS_SHOWN })}</summary>
          <div>{seats.slice(SEATS_SHOWN)}</div>
        </details>
      )}
    </>
  );
}
