/** A board that is run more than once: each run has its own cards, hands and winners. */
import type { Runs, RunsAsked } from "../../net/wire";
import { type Picture, type Run, seatOf } from "./picture";
import { phrase } from "./words";

/** Who has not answered yet. */
export function undecided({ seats, agreed }: RunsAsked): number[] {
  return seats.filter((seat) => !agreed.includes(seat));
}

export function beginRuns(hand: Picture, { times, refused }: Runs): void {
  const name = refused === null ? undefined : seatOf(hand, refused).name;
  const once = name === undefined ? "runs.unanswered" : "runs.refused";
  hand.announcement = phrase(times > 1 ? "runs.agreed" : once, { name, times });
  hand.log = [...hand.log, { text: hand.announcement }];
  if (times < 2) return;
  hand.shared = hand.board.length;
  hand.runs = Array<Run>(times).fill({ board: hand.board, winning: [], winners: [] });
}

export function changeRun(hand: Picture, change: (run: Run) => Partial<Run>): void {
  hand.runs = hand.runs.map((run, n) => (n === hand.run ? { ...run, ...change(run) } : run));
}

/** Makes `run` the one that the seats speak of. An earlier run's winner keeps the hand that won. */
export function turnToRun(hand: Picture, run: number): void {
  if (run === hand.run) return;
  hand.run = run;
  hand.board = hand.runs[run]?.board ?? hand.board;
  hand.winning = [];
  for (const player of hand.seats) {
    if (player.won === 0) Object.assign(player, player.byRun[run]);
  }
}
