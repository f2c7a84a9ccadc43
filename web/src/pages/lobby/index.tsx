import { useEffect, useState } from "preact/hooks";
import { Chip, Lantern, OwnAvatar, Peony } from "../../art";
import { GAMES } from "../../games";
import { errorText, formatNumber, formatShort, t } from "../../i18n";
import { get } from "../../net/http";
import { me, refreshMe, signIn, updateMe } from "../../net/me";
import type { LobbyRoom, Me, Lobby as Rooms } from "../../net/wire";
import { navigate, path } from "../../router";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/overlays/toast";
import { Page } from "../../ui/page/Page";
import { ClaimDialog } from "./Devices";
import { FirstHand } from "./FirstHand";
import { Friends, NewRoom } from "./Friends";
import { GameCard } from "./GameCard";
import { Profile } from "./Profile";
import { Shortcuts } from "./Shortcuts";
import { Yours } from "./Yours";
import "./lobby.css";
import "./games.css";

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
    const signedOut = () => toast(t("lobby.data.signed_out"));
    const timer = setInterval(() => document.hidden || refresh(refreshMe(signedOut)), REFRESH_MS);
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
      <Refill />
      <FirstHand />
      <Yours />
      <Shortcuts />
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

function coins(amount: number): string {
  return (amount < EXACT_BELOW ? formatNumber : formatShort)(amount);
}

function Wallet({ onClick }: { onClick: () => void }) {
  const player = me.value;
  if (!player) return null;
  return (
    <button type="button" class="wallet" onClick={onClick}>
      <span class="visually-hidden">{t("lobby.profile")}</span>
      <OwnAvatar id={player.id} />
      <span>
        <bdi>{player.name}</bdi>
        <b>
          <Chip /> {coins(player.wallet)}
        </b>
        {player.at_tables > 0 && (
          <small>{t("lobby.wallet.playing", { coins: coins(player.at_tables) })}</small>
        )}
      </span>
    </button>
  );
}

function Refill() {
  if (!me.value?.can_refill) return null;
  const refill = async () => {
    const { wallet } = await updateMe("/api/me/refill");
    toast(t("lobby.refill.done", { coins: wallet }));
  };
  return (
    <p class="callout">
      {t("lobby.refill.offer")}
      <Button primary onClick={refill}>
        {t("lobby.refill")}
      </Button>
    </p>
  );
}
