import type { Runtime, RuntimeFile } from "./messages";

const STALLED_MS = 30_000;

export class DownloadBroke extends Error {}

/** Fetches and unzips the runtime's files. Gzip's checksum finds one that is cut short or wrong. */
export async function download(
  runtime: Runtime,
  onProgress: (fraction: number) => void,
): Promise<Record<keyof Runtime, ArrayBuffer>> {
  const total = Object.values(runtime).reduce((sum, { size }) => sum + size, 0);
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALLED_MS);
  let stalled = watch();
  let received = 0;

  async function fetchFile({ url }: RuntimeFile): Promise<ArrayBuffer> {
    const { ok, body } = await fetch(url, { signal: stop.signal });
    if (!ok || !body) throw new DownloadBroke(url);
    const counter = new TransformStream({
      transform(chunk, next) {
        clearTimeout(stalled);
        stalled = watch();
        received += chunk.length;
        onProgress(received / total);
        next.enqueue(chunk);
      },
    });
    const unzipped = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(unzipped).arrayBuffer();
  }

  try {
    const files = Object.entries(runtime).map(async ([name, file]) => [
      name,
      await fetchFile(file),
    ]);
    return Object.fromEntries(await Promise.all(files));
  } catch (cause) {
    throw new DownloadBroke(String(cause));
  } finally {
    clearTimeout(stalled);
  }
}
