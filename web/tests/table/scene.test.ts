import { expect, test } from "vitest";
import type { Explained, TableEvent } from "../../src/net/wire";
import { applyEvent, type Scene, sceneOf, seating } from "../../src/table/model/scene";
import { dealt, played, room } from "./messages";

const after = (...events: TableEvent[]) => events.reduce(applyEvent, sceneOf(dealt("zhajinhua")));
const spoken = ({ hand }: Scene) =>
  hand?.reasons.flatMap(({ words }) => words.map(({ key }) => key));
const ANN_WINS = played({ type: "won", seat: 0, amount: 30, pot: 0, hand: null });

function explained(winner: number, loser: number, key: string, rule: string | null = null) {
  const why = [{ key, params: {} }];
  return {
    type: "explained",
    winners: [winner],
    losers: [loser],
    why,
    rule,
    run: 0,
  } satisfies Explained;
}

test("the dealer gives the last reason, and the log keeps them all", () => {
  const scene = after(ANN_WINS, explained(0, 1, "first"), explained(0, 2, "second"));
  expect(spoken(scene)).toEqual(["second"]);
  const logged = scene.hand?.log.map(({ text }) => text.key);
  expect(logged?.slice(-4)).toEqual(["table.log.beats", "first", "table.log.beats", "second"]);
});

test("a house rule is never passed over, and a reason that is not the winner's says whose it is", () => {
  const scene = after(ANN_WINS, explained(1, 2, "upset", "rule_235"), explained(0, 1, "pair"));
  expect(spoken(scene)).toEqual(["table.log.beats", "upset", "table.log.beats", "pair"]);
});

test("an event leaves the scene before it as it was", () => {
  const before = after();
  const copy = structuredClone(before);
  applyEvent(applyEvent(before, ANN_WINS), explained(0, 1, "pair"));
  expect(before).toEqual(copy);
});

test("one who has left keeps their chair until the hand is over and the table rests", () => {
  const names = (scene: Scene) => seating(scene).map((sitter) => sitter?.name);
  const ended = played({ type: "ended", stacks: [1000, 1000, 1000], settled: true });
  expect(names(after(room("playing", [1000])))).toEqual(["Ann", "Bob", "Cho"]);
  expect(names(after(ended, room("waiting", [1000])))).toEqual(["Ann", undefined, undefined]);
});
