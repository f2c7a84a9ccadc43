import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/mudan/server/static",
    emptyOutDir: true,
    // The content security policy allows nothing inline, data: addresses included.
    assetsInlineLimit: 0,
    // Phones are kept for years, and chat apps' own browsers lag behind them.
    target: ["chrome105", "safari16", "firefox115"],
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
  },
});
