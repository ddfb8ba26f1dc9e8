/** Keeping the site on the device, and moving to a new version of it. */

import { effect, signal } from "@preact/signals";
import { route } from "../../base/route";
import { openDialogs } from "../../base/ui/Dialog";
import { guestSockets } from "../phones/guestSockets";
import type { ToServiceWorker } from "../worker/sw";

const BUSY = "idiot.busy";

/** Whether the game will start with no network. `broke` means that some file could not be had. */
export const kept = signal<"no" | "yes" | "broke">("no");

/** A new version, downloaded whole. The browser moves to it by itself once every tab is closed. */
export const update = signal<ServiceWorker | null>(null);

let registering = false;
let followed: ServiceWorkerRegistration | undefined;

/** Service workers are missing over plain HTTP, and refused where storage is blocked. */
export async function keepOffline(): Promise<void> {
  if (registering || !("serviceWorker" in navigator)) return;
  registering = true;
  if (kept.peek() === "broke") kept.value = "no";
  try {
    const known = await navigator.serviceWorker.getRegistration(location.href);
    const ours = known?.active && known.scope === new URL(".", location.href).href;
    follow(ours ? known : await navigator.serviceWorker.register("sw.js"));
  } catch (error) {
    if (error instanceof TypeError) broke();
  }
}

function broke(): void {
  registering = false;
  kept.value = "broke";
}

/** Tries again, after `broke`. */
export function downloadTheRest(): void {
  kept.value = "no";
  if (followed?.active) refill(followed.active);
  else keepOffline();
}

function refill(worker: ServiceWorker): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isWhole }) => {
    kept.value = isWhole ? "yes" : "broke";
  };
  worker.postMessage({ type: "REFILL" } satisfies ToServiceWorker, [port2]);
}

function follow(registration: ServiceWorkerRegistration): void {
  followed = registration;
  const look = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) {
      worker?.addEventListener("statechange", look);
    }
    update.value = active && waiting;
    if (active?.state === "activated") refill(active);
    else if (![installing, waiting, active].some((one) => one && one.state !== "redundant"))
      broke();
  };
  registration.addEventListener("updatefound", look);
  look();
}

/** An app on a home screen can go for weeks without being loaded again. */
function lookAgain(): void {
  if (document.hidden) return;
  if (followed?.active) refill(followed.active);
  if (navigator.onLine) followed?.update().catch(() => {});
}

/** Tells other tabs when this one must not be reloaded, and reloads it after an update. */
export function watchForUpdates(): void {
  if (!("serviceWorker" in navigator)) return;
  let controlled = Boolean(navigator.serviceWorker.controller);
  if (controlled) keepOffline();
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  effect(() => {
    const idle = openDialogs.value === 0 && guestSockets.value === 0;
    if (route.value.screen === "home" && idle) return;
    let release: (() => void) | undefined;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks?.request(BUSY, { mode: "shared" }, () => released).catch(() => {});
    return release;
  });
}

/** Moves every tab to the new version. Resolves to false, and does nothing, if one is in a game. */
export function installUpdate(): Promise<boolean> {
  return navigator.locks.request(BUSY, { ifAvailable: true }, (lock) => {
    if (lock) update.peek()?.postMessage({ type: "SKIP_WAITING" } satisfies ToServiceWorker);
    return Boolean(lock);
  });
}
