// @vitest-environment node
import postcss from "postcss";
import { expect, test } from "vitest";
import { scriptFaults, styleFaults, viewportFallback } from "../browsers.ts";

test.each([
  ["a:has(b) { color: red }", "Firefox"],
  ["@media (width < 700px) { a { color: red } }", "Safari"],
  ["a { color: color-mix(in srgb, var(--a), red) }", "Chrome"],
  ["a { & b { color: red } }", "Chrome"],
])("%s is refused for the sake of %s", async (css, browser) => {
  expect((await styleFaults(css)).join()).toContain(browser);
});

test("a call that a listed browser lacks is refused, and an old one is not", () => {
  expect(scriptFaults("requestIdleCallback(() => {})").join()).toContain("Safari 16.0");
  expect(scriptFaults("requestAnimationFrame(() => {})")).toEqual([]);
});

test.each([
  ["height: 100dvh", "height: 100vh; height: 100dvh"],
  ["height: calc(100dvh - var(--bar))", "height: calc(100vh - var(--bar))"],
])("%s works without the newer units", (written, shipped) => {
  expect(postcss(viewportFallback).process(`a { ${written} }`).css).toBe(`a { ${shipped} }`);
});
