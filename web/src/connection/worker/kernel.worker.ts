/** Runs kernel.wasm. It is sent the module, and then requests, each of which it answers. */

interface Kernel {
  memory: WebAssembly.Memory;
  address(): number;
  run(): void;
}

let kernel: Kernel;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Uint8Array>) => {
  if (data instanceof Uint8Array) {
    const shared = new Uint8Array(kernel.memory.buffer, kernel.address(), data.length);
    shared.set(data);
    kernel.run();
    // The request's buffer is reused, because thousands of copies would pile up uncollected.
    data.set(shared);
    postMessage(data, { transfer: [data.buffer] });
  } else {
    kernel = new WebAssembly.Instance(data).exports as unknown as Kernel;
    postMessage(null);
  }
};
