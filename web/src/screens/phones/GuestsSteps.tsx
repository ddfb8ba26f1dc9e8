import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Fold } from "../../base/ui";
import { loadEveryScreen } from "../../base/ui/lazy";
import { useAttempt } from "../../connection/attempt";
import { keepOffline } from "../../connection/device/offline";
import { Failure } from "../../connection/Failure";
import { type Reply, readOffer, reply } from "../../connection/phones/pairing";
import { isOnAnotherPhone, keepVisitedTable, tableAt } from "../../saved/tables";
import { CopyCode, PasteCode } from "./ByHand";
import { Causes } from "./Causes";
import { Scanner } from "./Scanner";
import { ShownCode } from "./ShownCode";
import { WhoScans } from "./WhoScans";

/** A guest cannot tell when their reply has been read, so the causes are offered after this long. */
const HELP_AFTER_MS = 12_000;

interface Props {
  /** A host's code that has been read already, by the phone's own camera. */
  link?: string;
  /** The room that the guest is coming back to. */
  wanted?: string;
  onPaired?: (room: string) => void;
}

/** The guest's two steps: read the host's code, and show a reply until the phones have met. */
export function GuestsSteps({ link, wanted, onPaired }: Props) {
  const [shown, setShown] = useState<Reply & { room: string }>();
  const [camera, setCamera] = useState(!link);
  const [byHand, setByHand] = useState(false);
  const { problem, attempt, dismiss } = useAttempt();
  const read = (text: string) =>
    attempt(async () => {
      const code = readOffer(text);
      const { room } = code;
      // Another phone must never be shown the token of a table that is not its own.
      if (tableAt(room) && !isOnAnotherPhone(tableAt(room)))
        throw new Failure({ code: "code_own" });
      if (wanted && room !== wanted) throw new Failure({ code: "code_other_table" });
      setShown({ room, ...(await reply(code)) });
    });
  useEffect(() => {
    if (link) read(link);
  }, []);
  useEffect(() => {
    shown?.connected.then(() => {
      keepVisitedTable(shown.room);
      onPaired?.(shown.room);
      // The internet may not last the night. Nothing waits for these.
      loadEveryScreen().then(keepOffline);
    });
    return shown?.withdraw;
  }, [shown]);

  const pasted = (text: string) => {
    setByHand(true);
    read(text);
  };
  const scanAgain = () => {
    dismiss();
    setShown(undefined);
    setCamera(true);
  };
  if (shown) return <ShownReply link={shown.link} byHand={byHand} onScanAgain={scanAgain} />;
  return (
    <div class="stack pair">
      <WhoScans step={1} side="guest" />
      {problem}
      {camera ? (
        <Scanner onText={read} onFailure={() => setByHand(true)} />
      ) : (
        <Button kind="gold" icon="camera" onClick={scanAgain}>
          {t("pair-scan-code")}
        </Button>
      )}
      <Fold title={t("pair-by-hand")} open={byHand}>
        <PasteCode label={t("pair-by-hand.paste-code")} onText={pasted} />
      </Fold>
    </div>
  );
}

function ShownReply(props: { link: string; byHand: boolean; onScanAgain: () => void }) {
  const { link, byHand, onScanAgain } = props;
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), HELP_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="stack pair">
      <WhoScans step={2} side="guest" />
      <ShownCode link={link} />
      <Button icon="camera" onClick={onScanAgain}>
        {t("pair-scan-again")}
      </Button>
      <Fold title={t("pair-by-hand")} open={byHand}>
        <CopyCode link={link} label={t("pair-by-hand.copy-reply")} />
      </Fold>
      {waited && (
        <Fold title={t("pair-causes")}>
          <Causes />
        </Fold>
      )}
    </div>
  );
}
