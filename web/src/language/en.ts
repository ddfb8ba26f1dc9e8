export default import.meta.glob<string>(
  ["../../../src/idiot/locales/en/*.ftl", "!**/terminal.ftl", "!**/rules.ftl"],
  { eager: true, query: "?raw", import: "default" },
);
