/** How each of the engine's events changes the picture. */

import type { HandValue, ViewEvent, Won } from "../../net/wire";
import { isDecision } from "./beats";
import { type Contender, type Deed, isBlind, type Picture, type Spot, seatOf } from "./picture";
import { changeRun, turnToRun } from "./runs";
import { handName } from "./words";

/** Enough for every seat's bet to be in the air at once. */
const FLIGHTS_KEPT = 12;
const CARDS_BEFORE = { preflop: 0, flop: 0, turn: 3, river: 4 };

function fly(hand: Picture, from: Spot, to: Spot): void {
  const id = (hand.flights.at(-1)?.id ?? 0) + 1;
  hand.flights = [...hand.flights.slice(1 - FLIGHTS_KEPT), { id, from, to }];
}

/** Moves chips from a stack: before the player if they count toward a call, else to the middle. */
function pay(hand: Picture, player: Contender, amount: number, isLive: boolean): void {
  const isZhajinhua = hand.unit !== undefined;
  player.stack -= amount;
  player.paid += amount;
  hand.pot += amount;
  if (isLive || isZhajinhua) player.bet += amount;
  if ((!isLive || isZhajinhua) && amount > 0) fly(hand, { seat: player.seat }, "pot");
}

function putOut(player: Contender, deed: Deed): void {
  player.isOut = true;
  player.deed = deed;
}

function turnOver(player: Contender, cards: readonly string[], value: HandValue | null): void {
  player.cards = cards;
  player.value = value ?? undefined;
  player.handName = value ? handName(value) : undefined;
}

function award(hand: Picture, { seat, amount, pot, hand: value, run = 0 }: Won): void {
  turnToRun(hand, run);
  const winner = seatOf(hand, seat);
  winner.stack += amount;
  winner.won += amount;
  hand.pot -= amount;
  // Those who share a pot are lifted together.
  hand.winning = [...(pot === hand.potWon ? hand.winning : []), ...(value?.cards ?? [])];
  hand.potWon = pot;
  changeRun(hand, ({ winners }) => ({ winning: hand.winning, winners: [...winners, seat] }));
  if (value) turnOver(winner, winner.cards, value);
  for (const player of hand.seats) {
    Object.assign(player, { bet: 0, chance: undefined });
    if (!player.isOut) player.deed = undefined;
  }
  fly(hand, "pot", { seat });
}

/** Changes `hand`, which must be a copy with copied seats. Its other lists are replaced. */
export function applyPlayed(hand: Picture, event: ViewEvent): void {
  hand.clash = undefined;
  if (isDecision(event)) hand.lastActor = event.seat;
  if ("seat" in event) applyToSeat(hand, seatOf(hand, event.seat), event);
  switch (event.type) {
    case "began":
    case "ended":
      for (const player of hand.seats) player.stack = event.stacks[player.seat] ?? 0;
      hand.isOver = event.type === "ended";
      if (event.type === "began") {
        hand.bigBlind = event.posts.find(({ kind }) => kind === "big_blind")?.seat;
        hand.isBombPot = event.posts.some(({ kind }) => kind === "bomb_ante");
      }
      break;
    case "rabbit_hunted":
      hand.rabbit = event.cards;
      break;
    case "dealt_face_down":
      for (const player of hand.seats) {
        if (player.cards.length === 0) player.cards = Array<string>(event.each).fill("??");
      }
      break;
    case "round_began":
      hand.round = event.round;
      break;
    case "collected":
      hand.pots = event.pots.map((pot) => pot.amount);
      for (const player of hand.seats) {
        if (player.bet > 0) fly(hand, { bet: player.seat }, "pot");
        player.bet = 0;
        if (!player.isOut && player.deed !== "all_in") player.deed = undefined;
      }
      break;
    case "burnt_face_down":
      hand.burnt += 1;
      break;
    case "board_dealt":
      turnToRun(hand, event.run ?? 0);
      hand.board = [...hand.board.slice(0, CARDS_BEFORE[event.street]), ...event.cards];
      changeRun(hand, () => ({ board: hand.board }));
      hand.winning = [];
      hand.headline = undefined;
      // A hand shown before the board was complete is not what it was.
      for (const player of hand.seats) {
        if (player.isShown) player.value = undefined;
        if (event.street === "river") player.chance = undefined;
      }
      break;
  }
}

function applyToSeat(
  hand: Picture,
  player: Contender,
  event: Extract<ViewEvent, { seat: number }>,
): void {
  switch (event.type) {
    case "posted":
      pay(hand, player, event.amount, event.kind !== "ante" && event.kind !== "dead");
      if (event.all_in) player.deed = "all_in";
      break;
    case "checked":
      player.deed = "check";
      break;
    case "called":
      pay(hand, player, event.amount, true);
      player.deed = event.all_in ? "all_in" : isBlind(hand, player) ? "call_blind" : "call";
      break;
    case "raised":
      pay(hand, player, event.amount, true);
      player.deed = event.is_bet ? "bet" : "raise";
      if (event.all_in) player.deed = "all_in";
      if (hand.unit !== undefined) hand.unit = event.to;
      break;
    case "folded":
      putOut(player, "fold");
      break;
    case "mucked":
      putOut(player, "muck");
      break;
    case "looked":
      player.hasLooked = true;
      break;
    case "compared":
      pay(hand, player, event.amount, true);
      player.deed = "compare";
      if (event.loser !== null) putOut(seatOf(hand, event.loser), "beaten");
      break;
    case "challenged":
      pay(hand, player, event.amount, true);
      player.deed = "all_in";
      if (event.won === null) break;
      for (const loser of event.won ? event.opponents : [event.seat])
        putOut(seatOf(hand, loser), "beaten");
      break;
    case "returned":
      pay(hand, player, -event.amount, true);
      player.bet = Math.max(0, player.bet);
      fly(hand, { bet: player.seat }, { seat: player.seat });
      break;
    case "showed":
    case "saw":
      turnOver(player, event.cards, event.hand);
      player.isShown ||= event.type === "showed";
      break;
    case "saw_trips_beaten":
      hand.upset = event;
      break;
    case "won":
      award(hand, event);
      break;
    case "bonus_paid": {
      const winner = seatOf(hand, event.winner);
      player.stack -= event.amount;
      winner.stack += event.amount;
      winner.won += event.amount;
      fly(hand, { seat: player.seat }, { seat: winner.seat });
      break;
    }
  }
}
