import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: Emscripten's loader has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// A compiled module cannot be imported from a zip, so Python is told where this one is.
const FIND_MSGSPEC = `
import sys
from importlib.util import spec_from_file_location

class MsgspecFinder:
    def find_spec(name, path, target=None):
        return spec_from_file_location(name, "/lib/_core.so") if name == "msgspec._core" else None

sys.meta_path.append(MsgspecFinder)
`;

type Files = Record<"interpreter" | "library" | "msgspec", ArrayBuffer>;

export async function startPython(files: Files): Promise<PyodideAPI> {
  // Pyodide only warns if its module will not compile, and then waits for ever.
  if (!WebAssembly.validate(files.interpreter)) throw new WebAssembly.CompileError();
  // Pyodide always fetches its two files, so they are served from memory. It fetches nothing else.
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(files.interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.library);
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: location.href,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stderr: console.error,
  });
  globalThis.fetch = refuseFetch;
  python.FS.writeFile("/lib/_core.so", new Uint8Array(files.msgspec));
  python.runPython(FIND_MSGSPEC);
  return python;
}

/** Replaces the `fetch` above, so that the files that it holds can be freed. */
function refuseFetch(): Promise<Response> {
  return Promise.reject(new TypeError("The worker fetches nothing once it has started."));
}
