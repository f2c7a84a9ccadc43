import { formatNumber, formatSigned, language, t, word } from "../../../i18n";
import type { Player } from "../../../net/wire";
import { PosterButton } from "../../../ui/poster";
import { posterOfScore, ranked } from "../results";
import type { PanelProps } from "../surroundings";
import { PastResults } from "./PastResults";

function worth(player: Player): number {
  return player.chips + player.banked;
}

function net(player: Player): number {
  return worth(player) - player.bought_in;
}

function total(players: Player[], figure: (player: Player) => number): number {
  return players.reduce((sum, player) => sum + figure(player), 0);
}

export function Score({ visit, setup, room }: PanelProps) {
  const players = room.players.filter((player) => player.bought_in !== 0 || worth(player) !== 0);
  const watchers = room.players.filter(
    ({ chair, connected, ai }) => chair === null && connected && !ai,
  );
  const csv = `/api/tables/${visit.link.table}/score.csv?lang=${language.value}`;
  const Sheet = setup.settings.match ? MatchSheet : ChipSheet;
  return (
    <>
      <Sheet players={players} you={visit.you.value} />
      <p class="hint">{t("panel.score.as_of")}</p>
      {watchers.length > 0 && (
        <p class="hint">{t("panel.score.watchers", { names: watchers.map(({ name }) => name) })}</p>
      )}
      <PastResults table={visit.link.table} you={visit.you.value?.id} version={room.status} />
      <div class="form-row">
        <PosterButton
          label={t("match.overall.picture")}
          content={posterOfScore(setup.settings.game.name, ranked(players, net))}
        />
        <a class="btn" href={csv} download>
          {t("panel.score.csv")}
        </a>
      </div>
    </>
  );
}

interface SheetProps {
  players: Player[];
  you: Player | undefined;
}

function ChipSheet({ players, you }: SheetProps) {
  // Those still in a tournament have no place yet, and stand above those who have one.
  const inOrder = [...players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || net(b) - net(a));
  return (
    <table class="score">
      <Heads keys={["panel.score.bought_in", "panel.score.now", "panel.score.net"]} />
      <tbody>
        {inOrder.map((player) => (
          <tr key={player.id} class={player === you ? "own" : undefined}>
            <Who player={player} place={player.place} />
            <Figures players={[player]} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("panel.score.total")}</th>
          <Figures players={players} />
        </tr>
      </tfoot>
    </table>
  );
}

/** Those who have not played in the latest match come last, with their overall score alone. */
function MatchSheet({ players, you }: SheetProps) {
  const scored = players.filter(({ score }) => score !== null);
  const rest = players.filter(({ score }) => score === null);
  const lines = [
    ...ranked(scored, ({ score }) => score ?? 0),
    ...ranked(rest, net).map(({ player }) => ({ player, place: null })),
  ];
  return (
    <table class="score">
      <Heads keys={["match.this", "match.overall"]} />
      <tbody>
        {lines.map(({ player, place }) => (
          <tr key={player.id} class={player === you ? "own" : undefined}>
            <Who player={player} place={place} />
            {player.score === null ? <td>—</td> : <Gain of={player.score} />}
            <Gain of={net(player)} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Heads({ keys }: { keys: string[] }) {
  return (
    <thead>
      <tr>
        {["panel.score.player", ...keys].map((key) => (
          <th key={key} scope="col">
            {t(key)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Who({ player, place }: { player: Player; place: number | null }) {
  return (
    <th scope="row">
      {place && <b class="badge">{t("panel.place", { place })}</b>} <bdi>{word(player.name)}</bdi>{" "}
      {player.ai && <small class="badge">{t("panel.ai")}</small>}
      {player.bot && <small class="badge">{t("table.bot")}</small>}
    </th>
  );
}

function Figures({ players }: { players: Player[] }) {
  return (
    <>
      <td>{formatNumber(total(players, ({ bought_in }) => bought_in))}</td>
      <td>{formatNumber(total(players, worth))}</td>
      <Gain of={total(players, net)} />
    </>
  );
}

function Gain({ of: gain }: { of: number }) {
  return <td data-sign={Math.sign(gain)}>{formatSigned(gain)}</td>;
}
