import { expect, test } from "vitest";
import { readAmount } from "../../src/table/model/amounts";

test.each(["1234", " 1,234 ", "1 234", "１，２３４"])("%j is read as 1234", (text) => {
  expect(readAmount(text)).toBe(1234);
});

test.each(["", "1e3", "-5", "12.5", "0x10"])("%j is no amount", (text) => {
  expect(readAmount(text)).toBeNaN();
});

test.each([
  ["2.5", 250],
  ["2,5", 250],
  ["２。５", 250],
  [".5", 50],
  ["3.", 300],
  ["0,125", 13],
  ["1,200", 120_000],
  ["1,200.25", 120_025],
])("in big blinds of 100, %j is %d chips", (text, chips) => {
  expect(readAmount(text, 100)).toBe(chips);
});

test.each(["", ".", "1.2.3", "2,5,1", "-1"])("%j is no number of big blinds", (text) => {
  expect(readAmount(text, 100)).toBeNaN();
});
