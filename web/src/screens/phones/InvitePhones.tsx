import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog, Fold, toast } from "../../base/ui";
import { Problem, useAttempt } from "../../connection/attempt";
import { Failure } from "../../connection/Failure";
import { accept, offer, offered } from "../../connection/phones/pairing";
import type { InRoom } from "../../live/RoomConnection";
import { workerPort } from "../../saved/siteBackends";
import { isHostedHere, tableAt } from "../../saved/tables";
import { CopyCode, PasteCode } from "./ByHand";
import { Causes } from "./Causes";
import { Scanner } from "./Scanner";
import { ShownCode } from "./ShownCode";
import { WhoScans } from "./WhoScans";

/** The invitation at a table that is on a phone. Only that phone can let another in. */
export function InvitePhones({ state }: Pick<InRoom, "state">) {
  const { code, settings } = state.room;
  if (!isHostedHere(tableAt(code))) return <p class="note">{t("pair-at-host")}</p>;
  return (
    <>
      {settings.locked && <p class="note">{t("pair-locked")}</p>}
      <HostsSteps room={code} />
    </>
  );
}

function HostsSteps({ room }: { room: string }) {
  const link = offered.value[room];
  const [reading, setReading] = useState<{ pasted?: string }>();
  const { problem, attempt } = useAttempt();
  const renew = () => attempt(() => offer(room));
  // A code has this phone's address in it, which is new after any change of network.
  useEffect(() => {
    const onReturn = () => document.hidden || renew();
    const occasions = ["online", "visibilitychange"];
    for (const occasion of occasions) addEventListener(occasion, onReturn);
    renew();
    return () => {
      for (const occasion of occasions) removeEventListener(occasion, onReturn);
    };
  }, []);
  if (problem) {
    return (
      <div class="stack">
        {problem}
        <Button icon="again" onClick={renew}>
          {t("try-again")}
        </Button>
      </div>
    );
  }
  return (
    <div class="stack pair">
      <WhoScans step={1} side="host" />
      <ShownCode link={link} />
      <Button kind="gold" icon="camera" onClick={() => setReading({})}>
        {t("pair-scan-reply")}
      </Button>
      <Fold title={t("pair-by-hand")}>
        <CopyCode link={link} label={t("pair-by-hand.copy-code")} />
        <PasteCode
          label={t("pair-by-hand.paste-reply")}
          onText={(pasted) => setReading({ pasted })}
        />
      </Fold>
      {reading && (
        <ReadReply {...{ room, renew, ...reading }} onClose={() => setReading(undefined)} />
      )}
    </div>
  );
}

interface ReadReplyProps {
  room: string;
  pasted?: string;
  renew: () => Promise<void>;
  onClose: () => void;
}

/** Reads a friend's reply, from the camera unless it was pasted, and waits for the phones to meet. */
function ReadReply({ room, pasted, renew, onClose }: ReadReplyProps) {
  const [connecting, setConnecting] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const read = async (text: string) => {
    if (connecting) return;
    try {
      const { connected } = await accept(room, text, workerPort);
      setFailure(undefined);
      setConnecting(true);
      // While the camera is on, a browser gives the phone's real address, which more networks pass.
      await Promise.all([connected, renew()]);
      toast(t("pair-connected"));
      onClose();
    } catch (error) {
      setFailure(error);
      setConnecting(false);
    }
  };
  useEffect(() => {
    if (pasted) read(pasted);
  }, []);
  const why = failure instanceof Failure && failure.message;
  const startAgain = why === "out_of_reach" || why === "code_used";
  const scanning = !pasted && !startAgain;
  return (
    <Dialog title={t("invite")} onClose={onClose}>
      <div class="stack pair">
        {scanning && <WhoScans step={2} side="host" />}
        {!!failure && <Problem failure={failure} />}
        {connecting && <p role="status">{t("pair-connecting")}</p>}
        {why === "out_of_reach" && <Causes />}
        {scanning && <Scanner onText={read} />}
        <Button kind={startAgain ? "gold" : "paper"} icon="back" onClick={onClose}>
          {t("pair-show-mine")}
        </Button>
      </div>
    </Dialog>
  );
}
