/** dependency-cruiser passes in silence over files that it cannot parse, so plant some faults. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const PLANTED = {
  "base/Up.tsx": 'import type { A } from "../live/a"; export const Up = (a: A) => <p {...a} />;',
  "live/a.ts": 'import "./b"; export interface A {}',
  "live/b.ts": 'export const later = () => import("./a");',
  "screens/home/a.ts": 'import "../room/a";',
  "screens/home/b.ts": "",
  "screens/room/a.ts": "",
  "screens/room/b.ts": 'import "../home/b";',
};

test("the check finds an upward import of a type, and circles of files and of folders", () => {
  const cwd = mkdtempSync(join(tmpdir(), "floors-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, source] of Object.entries(PLANTED)) {
    mkdirSync(dirname(join(cwd, "src", name)), { recursive: true });
    writeFileSync(join(cwd, "src", name), source);
  }
  const own = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
  const options = ["src", "--config", own(".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(own("node_modules/.bin/depcruise"), options, { cwd });
  expect(status).toBeGreaterThan(0);
  for (const fault of [
    "base-imports-downward: src/base/Up.tsx",
    "no-circle: src/live/",
    "no-circle-of-folders: src/screens/",
  ]) {
    expect(String(stdout)).toContain(fault);
  }
}, 60_000);
