/** Builds the service worker, with a list of the site's files. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { VitePWA } from "vite-plugin-pwa";

export function offline(outDir: string) {
  const integrity = (url: string) =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(outDir, url)))
      .digest("base64")}`;
  return VitePWA({
    // src/connection/device/offline.ts registers it, and public/ has the manifest.
    injectRegister: false,
    manifest: false,
    strategies: "injectManifest",
    srcDir: "src/connection/worker",
    filename: "sw.ts",
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*"],
      // config.json must come from the host.
      globIgnores: ["config.json"],
      maximumFileSizeToCacheInBytes: 10_000_000,
      // A half-published site, or a hotel's log-in page, must never be installed as the game.
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) => ({ ...entry, integrity: integrity(entry.url) })),
        }),
      ],
    },
  });
}
