/** The service worker, which keeps the whole site on the device. */

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { RangeRequestsPlugin } from "workbox-range-requests";
import { registerRoute, setCatchHandler } from "workbox-routing";

/** `REFILL` is answered on its port, with whether the cache now has every file. */
export interface ToServiceWorker {
  type: "SKIP_WAITING" | "REFILL";
}

/** TypeScript cannot load its types for a service worker beside those for a page. */
declare const self: {
  /** The build replaces this with the list of files. */
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
type WorkerEvent = MessageEvent<ToServiceWorker> & { waitUntil(work: Promise<unknown>): void };

// The video that keeps the screen on is fetched in ranges.
const files = new PrecacheController({ plugins: [new RangeRequestsPlugin()] });
files.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/./] }));
// A file that has left the cache may have changed on the host since, and then fails its check.
setCatchHandler(({ request }) => fetch(request));

/** Fetches whatever is missing, as any app on the same origin can empty the cache. */
async function refill(event: WorkerEvent): Promise<boolean> {
  for (const [url, cacheKey] of files.getURLsToCacheKeys()) {
    if (await files.matchPrecache(url)) continue;
    const request = new Request(url, { cache: url === cacheKey ? "default" : "reload" });
    const params = { cacheKey, integrity: files.getIntegrityForCacheKey(cacheKey) };
    await Promise.allSettled(files.strategy.handleAll({ request, event, params }));
    if (!(await files.matchPrecache(url))) return false;
  }
  return true;
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const answer = (isWhole: boolean) => event.ports[0]?.postMessage(isWhole);
  if (event.data.type === "SKIP_WAITING") self.skipWaiting();
  else event.waitUntil(refill(event).then(answer, () => answer(false)));
});
