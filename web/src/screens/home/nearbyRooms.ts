import { computed, signal } from "@preact/signals";
import type { RoomPreview } from "../../protocol";
import { api } from "../../saved/api";
import { ignoreFailure } from "../../saved/copying";
import { tokenOf } from "../../saved/tables";

const found = signal<RoomPreview[]>([]);

/** Other people's rooms on this network, because the QR code of `idiot host` names no room. */
export const nearbyRooms = computed(() => found.value.filter(({ room }) => !tokenOf(room)));

export async function lookNearby(): Promise<void> {
  found.value = (await api<RoomPreview[]>("rooms").catch(ignoreFailure)) ?? [];
}
