import { defineConfig } from "vite";

// The names are fixed, since `src/page.rs` lists them. The large libraries stand apart, since they seldom change.
export default defineConfig({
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
});
