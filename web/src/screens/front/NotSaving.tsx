import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { notSaving } from "../../saved/lasting";

/** Says, over any screen, that something could not be saved. */
export function NotSaving() {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <Dialog title={t("not-saving")} onClose={() => setClosed(true)} insistent>
      <div class="stack">
        <p>{t(`storage-${notSaving.value}`)}</p>
        <Button kind="gold" icon="play" onClick={() => setClosed(true)}>
          {t("not-saving.play-on")}
        </Button>
      </div>
    </Dialog>
  );
}
