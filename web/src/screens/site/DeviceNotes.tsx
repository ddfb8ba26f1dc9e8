import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/language";
import { isLocalAddress } from "../../base/links";
import { Button, Icon, lazy, toast } from "../../base/ui";
import { downloadTheRest, installUpdate, kept, update } from "../../connection/device/offline";
import { guestSockets } from "../../connection/phones/guestSockets";
import { toldOffline } from "../../saved/lasting";
import { addedByHand, install, installPrompt } from "./homeScreen";

const SiteAddress = lazy(async () => (await import("../phones")).SiteAddress);

/** Shown in place of the invitation in a room that other devices cannot join. */
export function GameNightNote() {
  return <p class="note">{t("stays-here")}</p>;
}

/** The foot of the first screen. */
export function DeviceNotes() {
  const [sharing, setSharing] = useState(false);
  const onUpdate = async () => (await installUpdate()) || toast(t("update.other-tab"));
  return (
    <>
      <div class="device-notes stack">
        {update.value && guestSockets.value === 0 && (
          <Button kind="felt" icon="again" onClick={onUpdate}>
            {t("update")}
          </Button>
        )}
        {installPrompt.value && kept.value === "yes" && (
          <Button kind="felt" icon="download" onClick={install}>
            {t("home-screen")}
          </Button>
        )}
        {!isLocalAddress() && (
          <Button kind="felt" icon="link" onClick={() => setSharing(true)}>
            {t("site-address")}
          </Button>
        )}
        <OfflineNote />
        {addedByHand && <p>{t("home-screen.by-hand")}</p>}
      </div>
      {sharing && <SiteAddress onClose={() => setSharing(false)} />}
    </>
  );
}

/** Says once that the game works with no internet, and says so for as long as it does not. */
function OfflineNote() {
  const [isNews, setNews] = useState(false);
  const note = useRef<HTMLParagraphElement>(null);
  const now = kept.value;
  useEffect(() => {
    if (now === "broke") toldOffline.value = false;
    setNews(now === "yes" && !toldOffline.peek());
  }, [now]);
  // On a phone the note is below the fold, so it counts as said only once it has been in view.
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      if (changes.some((change) => change.isIntersecting)) toldOffline.value = true;
    });
    if (note.current) watcher.observe(note.current);
    return () => watcher.disconnect();
  }, [isNews]);
  // The files of an old version are gone from the host, and the new version is the way on.
  const broke = now === "broke" && !update.value;
  return (
    <>
      <div role="status">
        {isNews && (
          <p ref={note} data-offline="ready">
            <Icon name="check" />
            {t("works-offline")}
          </p>
        )}
        {broke && <p>{t("works-offline.broke")}</p>}
      </div>
      {broke && (
        <Button kind="felt" icon="again" onClick={downloadTheRest}>
          {t("try-again")}
        </Button>
      )}
    </>
  );
}
