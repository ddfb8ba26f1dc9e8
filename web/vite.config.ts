import { defaultClientConditions, defineConfig, type Plugin, type UserConfig } from "vite";

/** TVs from 2021, and iOS 14. tests/oldBrowsers.test.ts checks the built files against them. */
const OLDEST_BROWSERS = ["chrome79", "safari14", "firefox78"];

const page = {
  // Relative addresses let the page sit under a proxy's sub-path.
  base: "./",
  build: {
    outDir: "../src/idiot/server/page",
    emptyOutDir: true,
    target: OLDEST_BROWSERS,
    // The server's Content-Security-Policy allows files only.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            // The first screen is one script, which compresses better than several.
            { name: "first-screen", tags: ["$initial"] },
            // Each language is one download, but the picker needs every language's name at once.
            {
              debugName: "languages",
              name: (id) =>
                /locales\/([^/]+)\/(?!language\.|puzzles\.)\w+\.ftl/.exec(id)?.[1] ?? null,
            },
          ],
        },
      },
    },
  },
} satisfies UserConfig;

const withoutSiteWords: Plugin = {
  name: "without-site-words",
  enforce: "pre",
  load: (id) => (id.endsWith("/site.ftl?raw") ? 'export default ""' : null),
};

/** The page with the service inside it. scripts/build-site sets the two variables. */
async function site(): Promise<UserConfig> {
  const { SITE_FOLDER: outDir, SITE_PACKAGES: packages } = process.env;
  if (!outDir || !packages) throw new Error("Build the site with scripts/build-site.");
  const { runtime } = await import("./site/runtime.ts");
  const { offline } = await import("./site/offline.ts");
  const { version } = await import("./site/version.ts");
  const { withoutWasmGc } = await import("./site/withoutWasmGc.ts");
  return {
    ...page,
    // This chooses the site's `#backends` and `#site` in package.json.
    resolve: { conditions: ["site", ...defaultClientConditions] },
    build: { ...page.build, outDir, chunkSizeWarningLimit: 2000 },
    worker: {
      format: "es",
      plugins: () => [withoutWasmGc()],
      // Pyodide has code for Node too, which a browser never reaches.
      rolldownOptions: {
        external: [/^node:/, "ws"],
        checks: { bundlerTimings: false, eval: false, commonJsVariableInEsm: false },
      },
    },
    plugins: [runtime(packages), version(), offline(outDir)],
  };
}

export default defineConfig(({ mode }) =>
  mode === "site" ? site() : { ...page, plugins: [withoutSiteWords] },
);
