import { remembered } from "./remembered";

interface Config {
  server: boolean;
  bot_delay?: number;
}

/** The host's config.json, as last seen. `idiot serve --site` answers with one of its own. */
export const config = remembered<Config>("site-config", { server: false });

export async function loadConfig(): Promise<void> {
  if (!navigator.onLine) return;
  try {
    const answer: Config = await (await fetch("config.json", { cache: "no-cache" })).json();
    if (typeof answer.server === "boolean") config.value = answer;
  } catch {
    // Without a network, the stored config is used.
  }
}
