/** Keeps the rooms that run on this device in step with their entries. */

import { dateOf } from "../base/dates";
import type { Status } from "../protocol";
import { api, whileNoneIsAdmitted } from "./api";
import { ignoreFailure } from "./copying";
import { me, personCalled } from "./people";
import { rawEntries, write } from "./store";
import { deleting, forgottenTables, purposeOf, tableAt, tableEntry, tokenOf } from "./tables";

/** The times are in seconds since 1970. */
interface Recovered {
  token: string;
  opened: number;
  used: number;
  paired: boolean;
}

const ask = <Answer>(path: string, body?: object) => api<Answer>(path, body, { use: "one-device" });

async function recover(code: string): Promise<void> {
  const { token, opened, used, paired } = await ask<Recovered>(`rooms/${code}/recover`, {});
  const status = await ask<Status>(`rooms/${code}/status`, { token });
  const [named] = Object.values(status.you).flatMap((name) => personCalled(name) ?? []);
  const table = tableAt(code) ?? {
    key: code,
    ...purposeOf(status),
    ...(paired && { paired }),
    late: !!status.daily && status.daily < dateOf(new Date(1000 * opened)),
    person: named?.id ?? me.value,
    used: 1000 * used,
    status,
  };
  await write([tableEntry({ ...table, token, onDevice: true, settled: false })]);
}

/** Deletes the rooms that the player has forgotten, and gives back any that has lost its token. */
export async function tidyOwnRooms(): Promise<void> {
  for (const { key } of forgottenTables()) {
    await ask(`rooms/${key}/delete`, {});
    await write([deleting(key)]);
  }
  await whileNoneIsAdmitted(async () => {
    for (const code of await ask<string[]>("own-rooms")) {
      const { forgotten, paired } = Object(rawEntries("tables")?.get(code));
      // A host who has left their guests gave up the token on purpose, and can join again.
      const left = paired && tableAt(code);
      if (!tokenOf(code) && !forgotten && !left) await recover(code).catch(ignoreFailure);
    }
  });
}
