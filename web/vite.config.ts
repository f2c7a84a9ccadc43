import mediaRanges from "@csstools/postcss-media-minmax";
import browserTargets from "browserslist-to-esbuild";
import { defineConfig } from "vitest/config";
import { checkBrowsers, viewportFallback } from "./browsers.ts";

export default defineConfig({
  plugins: [checkBrowsers],
  // Vite's own lowering of `(width < 700px)` is a form that Safari 16.0 to 16.3 cannot read either.
  css: { postcss: { plugins: [mediaRanges(), viewportFallback] } },
  // A service worker answers only for addresses below its own, and keeps its name when it changes.
  worker: { rolldownOptions: { output: { entryFileNames: "[name].js" } } },
  build: {
    outDir: "../src/mudan/server/static",
    emptyOutDir: true,
    // The content security policy allows nothing inline, data: addresses included.
    assetsInlineLimit: 0,
    // Phones are kept for years, and chat apps' own browsers lag behind them.
    target: browserTargets(),
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
  },
  test: { environment: "happy-dom", isolate: false, unstubGlobals: true, restoreMocks: true },
});
