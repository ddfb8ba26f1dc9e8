import { DownloadBroke } from "./download";

type Search = (request: Uint8Array) => Promise<Uint8Array>;

/** Starts the kernel in a worker of its own, so that no search delays a move. One call at a time. */
export async function startKernel(wasm: ArrayBuffer): Promise<Search> {
  const module = await WebAssembly.compile(wasm);
  const worker = new Worker(new URL("./kernel.worker.ts", import.meta.url), { type: "module" });
  const call = (message: unknown, transfer: Transferable[] = []) =>
    new Promise<Uint8Array>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        // A script that could not be fetched gives an event with no message.
        reject(event.message ? new Error(event.message) : new DownloadBroke("kernel"));
      };
      worker.postMessage(message, transfer);
    });
  await call(module);
  return (request) => call(request, [request.buffer]);
}
