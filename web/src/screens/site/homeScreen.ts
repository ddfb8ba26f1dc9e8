/** Adding the game to the home screen. */

import { signal } from "@preact/signals";
import { IN_IOS_APP, ON_IOS } from "../../base/ios";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium's install prompt, which it provides once the site can be installed. */
export const installPrompt = signal<InstallPrompt | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as InstallPrompt;
});

export function install(): void {
  installPrompt.peek()?.prompt();
  installPrompt.value = null;
}

/** An iPhone or iPad has no install prompt, so the player is told where to tap. */
export const addedByHand = ON_IOS && !IN_IOS_APP && navigator.maxTouchPoints > 0;
