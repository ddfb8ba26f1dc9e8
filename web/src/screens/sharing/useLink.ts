import { hasServer } from "#backends";
import { t } from "../../base/language";
import { isLocalAddress } from "../../base/links";
import { toast } from "../../base/ui";
import { useAnswer } from "../../connection/useAnswer";
import type { Address } from "../../protocol";
import { api } from "../../saved/api";

/** Where another device can open this page, or null if none can. */
async function reachableAddress(): Promise<string | null> {
  const here = isLocalAddress() ? null : location.href;
  if (here || !hasServer()) return here;
  return (await api<Address>("address", undefined, { use: "friends" })).url;
}

/**
 * Returns a function that gives `send` the link to `#hash`, at an address that friends can reach.
 * If there is none, it shows the message `ifLocal`.
 */
export function useLink(ifLocal = "link-local") {
  // The address is fetched ahead, because Safari allows copying only straight after a tap.
  const address = useAnswer(reachableAddress, "");
  return async (hash: string, send: (link: string) => Promise<void>) => {
    const base = address.fresh ? address.answer : await reachableAddress();
    await send(new URL(`#${hash}`, base ?? location.href).href);
    if (!base) toast(t(ifLocal));
  };
}
