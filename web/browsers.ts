/**
 * Holds the build to the browsers that package.json lists: it lowers what it can, and fails on the
 * rest. These tools know the larger features. Biome's `useBaseline` refuses the smaller ones that
 * are newer than those browsers, and tsconfig.json's `lib` the newer built-ins.
 */
import doiuse from "doiuse";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import postcss, { type Plugin as StylePlugin } from "postcss";
import type { Plugin } from "vite";

/** What some listed browser lacks and the page does without. The names are those of caniuse. */
const OPTIONAL_STYLES = [
  "css-scrollbar", // Only colours the scroll bar.
  "css-touch-action", // Only desktop Safari lacks it, and has no touch.
  "extended-system-fonts", // Other fonts follow in the list.
  "viewport-unit-variants", // `viewportFallback` stands in.
];

/** What the code calls only after testing that it is there. */
const OPTIONAL_APIS = [
  "navigator.serviceWorker",
  "navigator.userActivation",
  "navigator.vibrate",
  "navigator.wakeLock",
  "OffscreenCanvas",
];

const NEW_VIEWPORT_UNIT = /(?<=\d)[dsl](v[hw])\b/g;

/** Puts `100vh` before `100dvh`, for the browsers that would drop the whole declaration. */
export const viewportFallback: StylePlugin = {
  postcssPlugin: "viewport-fallback",
  Once(sheet) {
    sheet.walkDecls((declaration) => {
      const value = declaration.value.replace(NEW_VIEWPORT_UNIT, "$1");
      if (value === declaration.value) return;
      // A browser judges a value with a variable in it only after it has discarded the fallback.
      if (declaration.variable || value.includes("var(")) declaration.value = value;
      else declaration.cloneBefore({ value });
    });
  },
};

export async function styleFaults(css: string): Promise<string[]> {
  const faults: string[] = [];
  const check = doiuse({
    ignore: OPTIONAL_STYLES,
    onFeatureUsage({ featureData: { title, missing }, usage }) {
      if (missing)
        faults.push(`${title} is missing from ${missing}: ${String(usage).slice(0, 80)}`);
    },
  });
  await postcss(check).process(css, { from: undefined });
  // No tool knows this one. Vite works out a mix of plain colours, so what is left has a variable.
  if (css.includes("color-mix(")) faults.push("color-mix() is missing from Chrome before 111");
  return faults;
}

export function scriptFaults(code: string): string[] {
  const settings = { lintAllEsApis: true, polyfills: OPTIONAL_APIS };
  const faults = new Linter().verify(code, [compat.configs["flat/recommended"], { settings }]);
  return faults.map(({ message }) => message);
}

/** Reads the files that are shipped, so it sees the libraries' code and the effect of lowering. */
export const checkBrowsers: Plugin = {
  name: "check-browsers",
  enforce: "post",
  async generateBundle(_, bundle) {
    const faults: string[] = [];
    for (const [name, file] of Object.entries(bundle)) {
      let found: string[] = [];
      if (file.type === "chunk" && file.moduleIds.every((id) => id.endsWith(".json"))) continue;
      if (file.type === "chunk") found = scriptFaults(file.code);
      else if (name.endsWith(".css")) found = await styleFaults(String(file.source));
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    }
    if (faults.length > 0) this.error([...new Set(faults)].join("\n"));
  },
};
