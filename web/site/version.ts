/** Tells the site which other builds it can pair with: those whose messages are the same. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:version";
const MESSAGES = ["protocol.ts", "connection/worker/messages.ts", "connection/phones/codes.ts"];

export function version(): Plugin {
  return {
    name: "version",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const hash = createHash("sha256");
      for (const file of MESSAGES) {
        const source = readFileSync(join(import.meta.dirname, "../src", file), "utf8");
        hash.update(source.replace(/\r/g, ""));
      }
      const [protocol, built] = [hash.digest("hex").slice(0, 6), Math.floor(Date.now() / 60_000)];
      return `export default ${JSON.stringify({ protocol, built })};`;
    },
  };
}
