import { t } from "../../base/language";
import { Button, Icon, toast } from "../../base/ui";
import { installUpdate, keepOffline, kept, update } from "../../connection/device/offline";
import { guestSockets } from "../../connection/phones/guestSockets";
import { addedByHand, install, installPrompt } from "./homeScreen";

/** Shown in place of the invitation in a room that other devices cannot join. */
export function GameNightNote() {
  return <p class="note">{t("stays-here")}</p>;
}

/** The foot of the first screen. */
export function DeviceNotes() {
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
      <div role="status">
        {kept.value === "yes" && (
          <p data-offline="ready">
            <Icon name="check" />
            {t("works-offline")}
          </p>
        )}
        {kept.value === "broke" && <p>{t("works-offline.broke")}</p>}
      </div>
      {kept.value === "broke" && (
        <Button kind="felt" icon="again" onClick={keepOffline}>
          {t("try-again")}
        </Button>
      )}
      {addedByHand && <p>{t("home-screen.by-hand")}</p>}
    </div>
  );
}
