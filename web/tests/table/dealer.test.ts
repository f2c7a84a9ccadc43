import { afterEach, expect, test } from "vitest";
import { type Language, type Phrase, setLanguage, word } from "../../src/i18n";
import { catalogue } from "../../src/i18n/catalogue";
import { phrase, politely } from "../../src/table/model/words";

const before = catalogue.value;
afterEach(() => {
  catalogue.value = before;
});

async function said(language: Language, line: Phrase): Promise<string> {
  await setLanguage(language);
  return word(politely(line));
}

test("in Japanese the dealer says さん after every name, and the log does not", async () => {
  const line = phrase("log.compared", { name: "Ann", other: "Bob", loser: "Bob", amount: 200 });
  expect(await said("ja", line)).toBe("AnnさんがBobさんと比べ（200）：Bobさんの負け");
  expect(word(line)).toBe("AnnがBobと比べ（200）：Bobの負け");
  expect(await said("en", line)).toBe("Ann compares with Bob for 200: Bob is out");
});

test("she says it in lists and in lines within lines", async () => {
  const line = phrase("log.beats", { winners: ["Ann", "Bob"], losers: [{ key: "room.ai.0" }] });
  expect(await said("ja", phrase("log.run", { n: 2, line }))).toBe(
    "2回目 · Annさん、Bobさんがウメさんに勝ちました。",
  );
});

test.each([
  ["Ann", "Annさん"],
  ["フクさん", "フクさん"],
  ["みおちゃん", "みおちゃん"],
])("%s gets one honorific, even where the text has its own", async (name, addressed) => {
  expect(await said("ja", phrase("dealer.won", { name }))).toBe(`${addressed}、お見事！`);
  const notice = { key: "room.sat", params: { name } };
  expect(await said("ja", notice)).toBe(`${addressed}が着席しました。`);
  expect(word(notice)).toBe(`${addressed}が着席しました。`);
});
