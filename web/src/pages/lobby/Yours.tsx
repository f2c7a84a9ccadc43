import { ClubLink, useOwnClubs } from "../../friends/Belonging";
import { t } from "../../i18n";
import type { TournamentLink } from "../../net/wire";
import { TournamentLine, useYourTournaments } from "../../tournaments/Yours";
import { HeldSeat, heldSeats } from "./HeldSeat";

const LINES_SHOWN = 2;

/** What the player can go back to, the most pressing first. The rest is folded away. */
export function Yours() {
  const tournaments = useYourTournaments();
  const at = (stage: TournamentLink["status"]) =>
    tournaments
      .filter(({ status }) => status === stage)
      .map((link) => <TournamentLine key={link.id} link={link} />);
  const seats = (hasCoins: boolean) =>
    heldSeats()
      .filter(({ kind }) => (kind === "public") === hasCoins)
      .map((seat) => <HeldSeat key={seat.table} seat={seat} />);
  const [club, ...otherClubs] = useOwnClubs().map((own) => <ClubLink key={own.id} club={own} />);
  const lines = [
    ...at("running"),
    ...seats(true),
    ...at("paused"),
    ...at("registering"),
    ...(club ? [club] : []),
    ...seats(false),
    ...otherClubs,
  ];
  if (lines.length === 0) return null;
  return (
    <div class="yours">
      {lines.slice(0, LINES_SHOWN)}
      {lines.length > LINES_SHOWN && (
        <details class="more">
          <summary>{t("lobby.yours.more", { count: lines.length - LINES_SHOWN })}</summary>
          <div class="yours">{lines.slice(LINES_SHOWN)}</div>
        </details>
      )}
    </div>
  );
}
