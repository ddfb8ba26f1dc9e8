import { signal } from "@preact/signals";

/** How many sockets other phones have open to this one. Closing this page would end their game. */
export const guestSockets = signal(0);
