/**
 * A connection dies for good if either phone leaves the Wi-Fi, because a browser stops looking for
 * addresses once it has connected. So two phones agree on a spare, and leave it unconnected. When
 * they lose each other, the one that has a new address reaches the one that kept its own.
 */

import version from "virtual:version";
import { type Address, type Code, readCode, writeCode } from "./codes";
import { Peer } from "./Peer";
import { Wire, type WireListener } from "./Wire";

const TRY_EVERY_MS = 3000;
/** The other phone must have changed over before it hears that the old connection has closed. */
const CLOSE_OLD_MS = 10_000;

/** `first` has opened `channel`. A spare's codes have `own`'s kind and room. */
export const withSpare =
  (first: Peer, channel: RTCDataChannel, own: Code) =>
  (longest: number, listener: WireListener): Wire => {
    const isHost = own.kind === "join";
    let [inUse, spare] = [first, new Peer()];
    let addresses: Address[] | undefined;
    let trying: ReturnType<typeof setInterval> | undefined;

    const sendCode = async () =>
      wire.send(writeCode({ ...own, ...(await spare.describe()) }, version));
    // Without a spare, a lost connection takes two scans to mend.
    const doWithout = () => {};

    function prepare(): void {
      addresses = undefined;
      if (isHost) sendCode().catch(doWithout);
      spare.opened.then((channel) => {
        const old = inUse;
        setTimeout(() => old.close(), CLOSE_OLD_MS);
        [inUse, spare] = [spare, new Peer()];
        wire.moveTo(channel);
        prepare();
      });
    }

    async function takeCode(text: string): Promise<void> {
      addresses = [];
      const code = readCode(text, isHost ? "reply" : "join", version);
      addresses = code.addresses;
      await spare.meet(isHost ? "answer" : "offer", { ...code, addresses: [] });
      if (!isHost) await sendCode();
    }

    const wire: Wire = new Wire(channel, longest, {
      onMessage(message) {
        if (typeof message === "string" && !addresses) takeCode(message).catch(doWithout);
        else listener.onMessage(message);
      },
      onHeard(heard) {
        clearInterval(trying);
        if (!heard) trying = setInterval(() => spare.lookAt(addresses ?? []), TRY_EVERY_MS);
        listener.onHeard(heard);
      },
      onClose() {
        clearInterval(trying);
        for (const peer of [inUse, spare]) peer.close();
        listener.onClose();
      },
    });
    prepare();
    return wire;
  };
