import { expect, test } from "vitest";
import { shortened } from "../../src/ui/poster/brush";

test("a long name is cut between characters, never inside a flag or a family", () => {
  const name = "A🇯🇵👩‍👩‍👧éB";
  const within = (units: number) => shortened(name, (text) => text.length <= units);
  expect([99, 14, 13, 5, 0].map(within)).toEqual([name, "A🇯🇵👩‍👩‍👧…", "A🇯🇵…", "A…", "A…"]);
});
