import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Icon, lazy, toast } from "../../base/ui";
import { downloadTheRest, installUpdate, kept, update } from "../../connection/device/offline";
import { guestSockets } from "../../connection/phones/guestSockets";
import { toldOffline } from "../../saved/lasting";
import { addedByHand, install, installPrompt } from "./homeScreen";

const SiteAddress = lazy(async () => (await import("../phones")).SiteAddress);

/** On another device, these names would mean that device itself. */
const OWN_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/** Shown in place of the invitation in a room that other devices cannot join. */
export function GameNightNote() {
  return <p class="note">{t("stays-here")}</p>;
}

/** The foot of the first screen. */
export function DeviceNotes() {
  const [sharing, setSharing] = useState(false);
  const onUpdate = async () => (await installUpdate()) || toast(t("update.other-tab"));
  return (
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
      {!OWN_NAMES.includes(location.hostname) && (
        <Button kind="felt" icon="link" onClick={() => setSharing(true)}>
          {t("site-address")}
        </Button>
      )}
      <OfflineNote />
      {addedByHand && <p>{t("home-screen.by-hand")}</p>}
      {sharing && <SiteAddress onClose={() => setSharing(false)} />}
    </div>
  );
}

/** Says once that the game works with no internet, and says so for as long as it does not. */
function OfflineNote() {
  const [isNews, setNews] = useState(false);
  const now = kept.value;
  useEffect(() => {
    if (now === "no") return;
    setNews(now === "yes" && !toldOffline.peek());
    toldOffline.value = now === "yes";
  }, [now]);
  // The files of an old version are gone from the host, and the new version is the way on.
  const broke = now === "broke" && !update.value;
  return (
    <>
      <div role="status">
        {isNews && (
          <p data-offline="ready">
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
