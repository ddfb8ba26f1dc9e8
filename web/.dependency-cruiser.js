/** The page's floors, from the top. A file imports only from its own floor and those below it. */
const FLOORS = ["screens", "table", "live", "saved", "connection", "base"];

const on = (floors) => `^src/(${floors.join("|")})/`;

const rules = {
  "no-circle": { from: {}, to: { circular: true } },
  "no-circle-of-folders": { scope: "folder", from: { path: "^src/" }, to: { circular: true } },
  ...Object.fromEntries(
    FLOORS.slice(1).map((floor, above) => [
      `${floor}-imports-downward`,
      { from: { path: on([floor]) }, to: { path: on(FLOORS.slice(0, above + 1)) } },
    ]),
  ),
  "table-knows-no-service": {
    from: { path: on(["table"]) },
    to: { path: on(["live", "connection"]), reachable: true },
  },
  "only-saved-uses-storage": {
    from: { pathNot: [on(["saved"])] },
    to: { path: "^src/saved/store" },
  },
  "every-file-is-on-a-floor": {
    from: {},
    to: { path: "^src/", pathNot: [on(FLOORS), "^src/protocol[.]ts$"] },
  },
  "every-import-resolves": {
    from: {},
    to: { couldNotResolve: true, pathNot: "^virtual:|[?]url$" },
  },
};

export default {
  forbidden: Object.entries(rules).map(([name, rule]) => ({ name, severity: "error", ...rule })),
  options: {
    // Imports of types count too. Reading them takes TypeScript 6's parser, as 7 has no API for it.
    tsPreCompilationDeps: true,
    exclude: "node_modules|^tests/",
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["site", "import", "types", "default"],
    },
  },
};
