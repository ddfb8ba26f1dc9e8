/**
 * Makes Pyodide do without WebAssembly's garbage collection, which iOS 18 accepts and then crashes
 * on. Pyodide no longer checks for iOS, and a worker cannot tell an iPad from a Mac. So every
 * browser takes the fallback that Pyodide has for older ones, and the tests run what a phone runs.
 */

import type { Plugin } from "vite";

/** Where Pyodide compiles a module that needs it. Compiling no bytes makes Pyodide fall back. */
const USES = {
  "pyodide.mjs": /(?<=WebAssembly\.compile\()\w+(?=\))/g,
  "pyodide.asm.mjs": /(?<=WebAssembly\.Module\()hexStringToUTF8Array\("\w+"\)/g,
};

export const withoutWasmGc = (): Plugin => ({
  name: "without-wasm-gc",
  transform(code, id) {
    const [name, use] = Object.entries(USES).find(([file]) => id.endsWith(`/${file}`)) ?? [];
    if (!use) return null;
    if (code.match(use)?.length !== 1) this.error(`${name} has changed how it uses wasm-gc.`);
    return { code: code.replace(use, "new Uint8Array()"), map: null };
  },
});
