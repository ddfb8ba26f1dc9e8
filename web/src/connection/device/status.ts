/** The status of the service on this device. */

import { signal } from "@preact/signals";
import type { Fault } from "../worker/messages";

// The smallest module that uses SIMD, as the kernel does.
const SIMD = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

function newEnough(): boolean {
  const simd = Uint8Array.from(atob(SIMD), (byte) => byte.charCodeAt(0));
  return "WebAssembly" in window && WebAssembly.validate(simd);
}

/** Why the worker could not be started. */
export const fault = signal<Fault | null>(newEnough() ? null : "too_old");

/** How much has been downloaded, from 0 to 1, while the worker is starting. */
export const progress = signal<number | null>(null);
