import { moveFromLocalStorage } from "./fromLocalStorage";
import { keepPerson } from "./people";
import { openStore } from "./store";

/** Reads what the device remembers. Nothing else on this floor may be used until it resolves. */
export async function openSaved(): Promise<void> {
  await openStore();
  await moveFromLocalStorage();
  keepPerson();
}
