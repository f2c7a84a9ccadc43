import { type ComponentChild, h, render } from "preact";
import { beforeAll, expect, test } from "vitest";
import { loadTexts } from "../../src/i18n";
import type { Offer, Turn } from "../../src/net/wire";
import { Decision } from "../../src/table/controls/Decision";
import { PreTurn } from "../../src/table/controls/PreTurn";

/** What the tap guard takes the first control in the bar to mean. */
function meaning(bar: ComponentChild): string | undefined {
  const box = document.createElement("div");
  render(bar, box);
  return box.querySelector<HTMLElement>("[data-meaning]")?.dataset.meaning;
}

beforeAll(() => loadTexts());

const nothing = () => undefined;
const ahead = (price: number) =>
  h(PreTurn, {
    turn: {} as Turn,
    price,
    chosen: null,
    hasCompare: false,
    isBlind: false,
    send: async () => true,
  });
const onTurn = (offer: Offer) =>
  h(Decision, {
    offer,
    hasCompare: false,
    isBlind: false,
    act: nothing,
    sent: undefined,
    isAiming: false,
    setAiming: nothing,
  });

test("a tap meant for Check / fold is not lost when a bet turns it into Fold", () => {
  expect(meaning(ahead(0))).toBeDefined();
  expect(meaning(ahead(300))).toBe(meaning(ahead(0)));
  expect(meaning(onTurn({ fold: true, call: 300 } as Offer))).toBe(meaning(ahead(0)));
});

test("a tap meant for Check / fold does not fold a hand that could check", () => {
  expect(meaning(onTurn({ fold: true, check: true } as Offer))).not.toBe(meaning(ahead(0)));
});
