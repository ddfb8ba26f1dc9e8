import * as v from "valibot";
import { backendFor } from "#backends";
import { randomId } from "../base/randomId";
import type { Use } from "../connection/Backend";
import { network } from "../connection/network";
import type { Admission } from "../protocol";
import { askToKeepStorage } from "./lasting";
import { me } from "./people";
import { ofDevice, refreshEntries, write } from "./store";
import { type Purpose, tableAt, tableEntry } from "./tables";

const TIMEOUT_MS = 15_000;
const ADMITTING = "idiot.admitting";

function useOf(path: string): Use {
  const [route, room] = path.split(/[/?]/);
  if (route === "rooms" && room) return { room };
  if (route === "rules" && room !== "file") return "rules";
  return route === "rooms" || route === "network" ? "friends" : "one-device";
}

/** Calls a route under `api/`: a GET or, with a body, a POST. Throws a `Failure`. */
export function api<Answer>(
  path: string,
  body?: object,
  { timeoutMs = TIMEOUT_MS, use = useOf(path) } = {},
): Promise<Answer> {
  return backendFor(use).request(path, body, timeoutMs);
}

async function locked<T>(mode: LockMode, work: () => Promise<T>): Promise<T> {
  let working: Promise<T> | undefined;
  const start = () => {
    working = work();
    return working;
  };
  // There are no locks over plain HTTP, or where storage is blocked.
  await navigator.locks?.request(ADMITTING, { mode }, start).catch(() => {});
  return working ?? work();
}

/** Runs `work` when no tab has a room whose token it is still about to save. */
export const whileNoneIsAdmitted = (work: () => Promise<void>) =>
  locked("exclusive", () => refreshEntries().then(work));

/** A request that got no answer is sent again with the same key, so nobody is seated twice. */
const unanswered = ofDevice("unanswered", v.object({ request: v.string(), key: v.string() }), {
  request: "",
  key: "",
});

/**
 * Asks to be let into a room, and resolves to its table's key once the token is saved. A table that
 * this device knows already keeps its purpose.
 */
export function admit(
  path: string,
  body: object,
  purpose: Purpose = { purpose: "others" },
  use = useOf(path),
): Promise<string> {
  const [request, person] = [JSON.stringify([path, body]), me.value];
  if (unanswered.value.request !== request) unanswered.value = { request, key: randomId() };
  const { key: requestKey } = unanswered.value;
  return locked("shared", async () => {
    const { room, token } = await api<Admission>(path, { ...body, key: requestKey }, { use });
    const key = purpose.purpose === "screen" ? `${room}/tv` : room;
    const known = tableAt(key);
    const onDevice = known?.onDevice ?? backendFor(use) !== network;
    const fresh = known?.token === token ? {} : { token, person, players: {} };
    const table = { key, onDevice, person, ...(known ?? purpose), ...fresh };
    // Writes that are made in one go are saved together.
    unanswered.value = { request: "", key: "" };
    await write([tableEntry({ ...table, used: Date.now(), settled: false })]);
    if (onDevice) askToKeepStorage();
    return key;
  });
}
