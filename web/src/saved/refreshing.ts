/** What the first screen does in the background, to keep the device's tables up to date. */

import { backendFor, hasDevice } from "#backends";
import { catchUp, ignoreFailure } from "./copying";
import { tidyOwnRooms } from "./recovering";
import { write } from "./store";
import { forgetting, forgottenTables, type Table, tableAt, tables } from "./tables";

const canAsk = (table: Table) => !backendFor({ room: table.key }).isBroken?.();

/** Asks those of these tables that may have changed, one at a time, for as long as it is `wanted`. */
export async function refreshTables(asked: Table[], wanted: () => boolean): Promise<void> {
  for (const table of asked) {
    const mayHaveChanged = table.purpose !== "screen" && !tableAt(table.key)?.settled;
    if (wanted() && mayHaveChanged && canAsk(table))
      await catchUp(table.key, { away: true }).catch(ignoreFailure);
  }
}

/** Does that for every person's tables, and for any room here that has lost its entry. */
export async function refreshEverything(wanted: () => boolean): Promise<void> {
  const before = tables.value;
  await refreshTables(before, wanted);
  if (!wanted() || !hasDevice() || backendFor("one-device").isBroken?.()) return;
  await tidyOwnRooms().catch(ignoreFailure);
  const recovered = tables.value.filter(
    ({ key, token }) => !before.some((t) => t.key === key && t.token === token),
  );
  await refreshTables(recovered, wanted);
}

/** Deletes those of this device's rooms that have been forgotten. */
export async function deleteForgottenRooms(): Promise<void> {
  if (forgottenTables().length > 0) await tidyOwnRooms().catch(ignoreFailure);
}

/** Its finished games are copied first, and stay in the results. */
export async function forgetTable(key: string): Promise<void> {
  await catchUp(key, { away: true }).catch(ignoreFailure);
  const table = tableAt(key);
  if (table) await write([forgetting(table)]);
  await deleteForgottenRooms();
}
