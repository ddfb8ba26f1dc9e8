/** The runtime's files: downloaded and unpacked once, and then kept unpacked for a quick start. */

import { XzReadableStream } from "xz-decompress";
import type { Runtime, RuntimeFile } from "./messages";

const STALLED_MS = 30_000;

export class DownloadBroke extends Error {}

export async function runtimeFiles(
  runtime: Runtime,
  onProgress: (fraction: number) => void,
): Promise<Record<keyof Runtime, ArrayBuffer>> {
  const files = Object.values(runtime);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(received / total);
  };
  const cache = await openCache(files).catch(() => undefined);

  async function unpacked(file: RuntimeFile): Promise<ArrayBuffer> {
    const kept = await cache
      ?.match(file.url)
      .then((found) => found?.arrayBuffer())
      .catch(() => undefined);
    if (kept) {
      count(file.size);
      return kept;
    }
    const bytes = await download(file, count).catch((cause) => {
      throw new DownloadBroke(String(cause));
    });
    cache?.put(file.url, new Response(bytes)).catch(() => {});
    return bytes;
  }

  const named = Object.entries(runtime).map(async ([name, file]) => [name, await unpacked(file)]);
  return Object.fromEntries(await Promise.all(named));
}

/** Throws over plain HTTP, and where storage is blocked. Earlier versions' files are deleted. */
async function openCache(files: RuntimeFile[]): Promise<Cache> {
  const cache = await caches.open(`idiot-unpacked ${new URL("..", location.href)}`);
  for (const key of await cache.keys()) {
    if (!files.some(({ url }) => url === key.url)) await cache.delete(key);
  }
  return cache;
}

async function download({ url, size }: RuntimeFile, count: (bytes: number) => void) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALLED_MS);
  let stalled = watch();
  const counter = new TransformStream({
    transform(chunk, next) {
      clearTimeout(stalled);
      stalled = watch();
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const { body } = await fetch(url, { signal: stop.signal });
  const packed = await new Response(body?.pipeThrough(counter)).arrayBuffer();
  clearTimeout(stalled);
  // An error page has another size, and xz's checksum finds any other damage.
  if (packed.byteLength !== size) throw new Error(`${url} is not whole`);
  const stream = new Response(packed).body as ReadableStream<Uint8Array>;
  return new Response(new XzReadableStream(stream)).arrayBuffer();
}
