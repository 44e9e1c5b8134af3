import { defineConfig, type UserConfig } from "vite";

// The names are fixed, since `src/page.rs` lists them. The large libraries stand apart, since they seldom change.
const gym: UserConfig = {
  base: "./",
  build: {
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "app.css" : "[name][extname]"),
        codeSplitting: {
          groups: [
            { name: "three", test: /node_modules[\\/]three/ },
            { name: "codemirror", test: /node_modules[\\/]@(codemirror|lezer)/ },
          ],
        },
      },
    },
  },
};

// The exported page is one plain script, since a browser runs no module from a disk. `src/export/mod.rs` lists its files.
const player: UserConfig = {
  build: {
    outDir: "dist-player",
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
    lib: {
      entry: "src/player/main.tsx",
      formats: ["iife"],
      name: "page",
      fileName: () => "player.js",
      cssFileName: "player",
    },
  },
};

export default defineConfig(({ mode }) => (mode === "player" ? player : gym));
