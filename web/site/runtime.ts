/** Builds the files that the worker downloads, and tells the page their addresses and sizes. */

import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";

const MODULE = "virtual:runtime";
const here = (path: string) => join(import.meta.dirname, path);

const XZ = `import lzma, sys
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32))`;

/** xz is a quarter smaller than gzip, and some hosts do not compress at all. */
async function xz(bytes: Uint8Array): Promise<Buffer> {
  const command = ["run", "--quiet", "--no-project", "python", "-c", XZ];
  const running = promisify(execFile)("uv", command, { encoding: "buffer", maxBuffer: 1e8 });
  running.child.stdin?.end(bytes);
  return (await running).stdout;
}

async function packPython(packages: string): Promise<Uint8Array> {
  const python = await loadPyodide({
    indexURL: here("../node_modules/pyodide"),
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/src:/packages" },
  });
  python.mountNodeFS("/src", here("../../src"));
  python.mountNodeFS("/packages", packages);
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python.runPython(`${readFileSync(here("pack_python.py"), "utf8")}\npack()`).toJs();
}

function nativeModule(folder: string): Buffer {
  const [name = ""] = readdirSync(folder).filter((file) => file.endsWith(".so"));
  return readFileSync(join(folder, name));
}

function credits(packages: string): string {
  const licences = readdirSync(packages)
    .filter((name) => name.endsWith(".dist-info"))
    .sort()
    .map((name) => {
      const folder = join(packages, name, "licenses");
      const [file = ""] = readdirSync(folder).filter((each) => each.startsWith("LICENSE"));
      const licence = readFileSync(join(folder, file), "utf8");
      return `## ${name.replace(".dist-info", "")}\n\n${licence}`;
    });
  return [readFileSync(here("credits.txt"), "utf8"), ...licences].join("\n");
}

/** `packages` is the folder into which the Python packages were installed, built for Pyodide. */
export function runtime(packages: string): Plugin {
  return {
    name: "runtime",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const files = {
        interpreter: readFileSync(here("../node_modules/pyodide/pyodide.asm.wasm")),
        library: packPython(packages),
        msgspec: nativeModule(join(packages, "msgspec")),
        kernel: readFileSync(here("../../src/idiot/bots/kernel/kernel.wasm")),
      };
      const entries = await Promise.all(
        Object.entries(files).map(async ([name, bytes]) => {
          const source = await xz(await bytes);
          // Some hosts refuse a suffix that they do not know.
          const file = this.emitFile({ type: "asset", name: `${name}.bin`, source });
          return `${name}: { url: import.meta.ROLLUP_FILE_URL_${file}, size: ${source.length} }`;
        }),
      );
      return `export default { ${entries.join(", ")} };`;
    },
    generateBundle(_options, bundle) {
      // Emscripten's loader names the interpreter too, in code that never runs here.
      for (const name of Object.keys(bundle)) if (/pyodide.*\.wasm$/.test(name)) delete bundle[name];
      const emit = (fileName: string, source: string) =>
        this.emitFile({ type: "asset", fileName, source });
      emit("runtime-licences.txt", credits(packages));
      emit("config.json", '{"server": false}\n');
    },
  };
}
