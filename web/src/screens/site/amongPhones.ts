/** A phone that sleeps or reloads may lose its pairings, and each takes two scans to make again. */

import { computed, effect } from "@preact/signals";
import { isReloading } from "../../base/reloading";
import { route } from "../../base/route";
import { stayAwake } from "../../base/ui/awake";
import { guestSockets } from "../../connection/phones/guestSockets";
import { tableAt } from "../../saved/tables";

const hasGuests = computed(() => guestSockets.value > 0);

const amongPhones = computed(() => {
  const here = route.value;
  const atTable = here.screen === "room" && !!tableAt(here.code)?.paired;
  return atTable || here.screen === "pair" || hasGuests.value;
});

export function protectPairings(): void {
  effect(() => (amongPhones.value ? stayAwake() : undefined));
  effect(() => {
    // Pulling down at the top of a page would otherwise reload it.
    document.documentElement.style.overscrollBehaviorY = amongPhones.value ? "none" : "";
  });
  addEventListener("beforeunload", (leaving) => {
    if (hasGuests.peek() && !isReloading()) leaving.preventDefault();
  });
}
