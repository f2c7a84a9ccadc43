/** What the strong player does before the flop. The table and the line are in the address. */
import { t } from "../../../i18n";
import { post } from "../../../net/http";
import type { PreflopChart, SolverSpot } from "../../../net/wire";
import { navigate, path, query } from "../../../router";
import { amount } from "../../../ui/coach";
import { Choice } from "../../../ui/forms/Choice";
import { Select } from "../../../ui/forms/fields";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import { Line, type Stop, walkTo } from "./Line";
import { isSame, moveText } from "./moves";
import { Strategy } from "./Strategy";

const GAMES = {
  holdem: { unit: "big_blind", mostSeats: 10, short: 8, deepFrom: 20 },
  "short-deck": { unit: "ante", mostSeats: 9, short: 15, deepFrom: 30 },
} as const;
const DEPTHS = [3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200];
const USUAL = { seats: 6, depth: 100 };

export function Charts({ game }: { game: SolverSpot["game"] }) {
  const { unit, mostSeats, short, deepFrom } = GAMES[game];
  const sizes = Array.from({ length: mostSeats - 1 }, (_, n) => n + 2);
  const asked = (name: keyof typeof USUAL, among: number[]) =>
    among.find((value) => String(value) === query.value.get(name)) ?? USUAL[name];
  const [seats, depth] = [asked("seats", sizes), asked("depth", DEPTHS)];
  const line = (query.value.get("line") ?? "").split("-").filter(Boolean);
  const address = (moves: readonly string[], table = { seats, depth }) =>
    `${path.value}?seats=${table.seats}&depth=${table.depth}&line=${moves.join("-")}`;
  const question = { game: { name: game }, seats, depth, line };
  const chart = useLoad(JSON.stringify(question), (signal) =>
    post<PreflopChart>("/api/charts", question, signal),
  );
  const change = (to: string) => navigate(to, { replace: true });

  return (
    <Page title={t("charts.title", { game: t(`app.game.${game}`) })} wide>
      <div class="learn">
        <div class="charts-table">
          <Choice
            label={t("charts.kind")}
            hideLabel
            value={depth < deepFrom}
            options={[
              { value: false, label: t("charts.deep") },
              { value: true, label: t("drill.topic.push-or-fold") },
            ]}
            onChange={(isShort) =>
              change(address([], { seats, depth: isShort ? short : USUAL.depth }))
            }
          />
          <Select
            label={t("friends.chairs")}
            value={seats}
            options={sizes.map((value) => ({ value, label: String(value) }))}
            onChange={(value) => change(address([], { seats: value, depth }))}
          />
          <Select
            label={t("charts.depth")}
            value={depth}
            options={DEPTHS.map((value) => ({ value, label: amount(value, unit) }))}
            onChange={(value) => change(address(line, { seats, depth: value }))}
          />
        </div>
        {chart.value ? <Walk chart={chart.value} address={address} /> : <Pending of={chart} />}
        <p class="hint">{t(`charts.about.${game}`)}</p>
      </div>
    </Page>
  );
}

interface WalkProps {
  chart: PreflopChart;
  address: (line: readonly string[]) => string;
}

function Walk({ chart: { turns, positions, stake, grid }, address }: WalkProps) {
  const line = turns.flatMap(({ chosen }) => chosen ?? []);
  const stops: Stop[] = turns.map(({ position, moves, chosen }, n) => {
    const move = chosen && moves[chosen];
    const what = move ? moveText(move, stake) : undefined;
    return { who: position, what, address: address(line.slice(0, n)), isCurrent: !chosen };
  });
  // A later seat is reached by everyone before it folding. Nobody gets a turn after a walk.
  const isOpened = line.some((move) => move !== "fold");
  const later = grid ? positions.slice(turns.length, isOpened ? undefined : -1) : [];
  for (const [n, who] of later.entries()) {
    stops.push({ who, address: address([...line, ...Array(n + 1).fill("fold")]) });
  }
  const offered = Object.entries(turns.at(-1)?.moves ?? {});
  return (
    <>
      <Line stops={stops} />
      {grid ? (
        <Strategy
          grid={grid}
          moves={offered.map(([, move]) => move)}
          stake={stake}
          onMove={(move) => {
            const name = offered.find(([, other]) => isSame(other, move))?.[0];
            if (name) walkTo(address([...line, name]));
          }}
        />
      ) : (
        <p role="status">{t("charts.over")}</p>
      )}
    </>
  );
}
