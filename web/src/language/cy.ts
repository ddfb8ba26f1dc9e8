export default import.meta.glob<string>(
  ["../../../src/idiot/locales/cy/*.ftl", "!**/terminal.ftl", "!**/rules.ftl"],
  { eager: true, query: "?raw", import: "default" },
);
