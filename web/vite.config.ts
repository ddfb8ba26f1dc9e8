import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page sit under a proxy's sub-path.
  base: "./",
  build: {
    outDir: "../src/idiot/server/page",
    emptyOutDir: true,
    target: ["safari15.4", "chrome100", "firefox100"],
    // The server's Content-Security-Policy allows files only.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      output: {
        // One download for each language. Every language's name is needed at once, for the picker.
        codeSplitting: {
          groups: [
            {
              debugName: "languages",
              name: (id) => /locales\/([^/]+)\/(?!language\.)\w+\.ftl/.exec(id)?.[1] ?? null,
            },
          ],
        },
      },
    },
  },
});
