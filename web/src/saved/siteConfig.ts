import * as v from "valibot";
import { ofDevice } from "./store";

const CONFIG = v.object({ server: v.boolean(), bot_delay: v.optional(v.number()) });

/** The host's config.json, as last seen. `idiot serve --site` answers with one of its own. */
export const config = ofDevice("site_config", CONFIG, { server: false });

export async function loadConfig(): Promise<void> {
  if (!navigator.onLine) return;
  try {
    const answer = await (await fetch("config.json", { cache: "no-cache" })).json();
    config.value = v.parse(CONFIG, answer);
  } catch {
    // Without a network, the stored config is used.
  }
}
