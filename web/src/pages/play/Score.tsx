import { formatNumber, formatSigned, language, t, word } from "../../i18n";
import type { Player } from "../../net/wire";
import type { PanelProps } from "./panels";

function worth(player: Player): number {
  return player.chips + player.banked;
}

function net(player: Player): number {
  return worth(player) - player.bought_in;
}

function total(players: Player[], figure: (player: Player) => number): number {
  return players.reduce((sum, player) => sum + figure(player), 0);
}

export function Score({ visit, room }: PanelProps) {
  // Those still in a tournament have no place yet, and stand above those who have one.
  const players = room.players
    .filter(({ bought_in }) => bought_in > 0)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || net(b) - net(a));
  const watchers = room.players.filter(
    ({ chair, connected, ai }) => chair === null && connected && !ai,
  );
  const csv = `/api/tables/${visit.link.table}/score.csv?lang=${language.value}`;
  return (
    <>
      <table class="score">
        <thead>
          <tr>
            {["player", "bought_in", "now", "net"].map((column) => (
              <th key={column} scope="col">
                {t(`panel.score.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={player.id} class={player === visit.you.value ? "own" : undefined}>
              <th scope="row">
                {player.place && <b class="badge">{t("panel.place", { place: player.place })}</b>}{" "}
                <bdi>{word(player.name)}</bdi>{" "}
                {player.ai && <small class="badge">{t("panel.ai")}</small>}
              </th>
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
      <p class="hint">{t("panel.score.as_of")}</p>
      {watchers.length > 0 && (
        <p class="hint">{t("panel.score.watchers", { names: watchers.map(({ name }) => name) })}</p>
      )}
      <a class="btn" href={csv} download>
        {t("panel.score.csv")}
      </a>
    </>
  );
}

function Figures({ players }: { players: Player[] }) {
  const gain = total(players, net);
  return (
    <>
      <td>{formatNumber(total(players, ({ bought_in }) => bought_in))}</td>
      <td>{formatNumber(total(players, worth))}</td>
      <td data-sign={Math.sign(gain)}>{formatSigned(gain)}</td>
    </>
  );
}
