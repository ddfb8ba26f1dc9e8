/** The worker's download progress and faults, which are shown over any screen. */

import "./device.css";
import { useEffect, useState } from "preact/hooks";
import { refusalText, t } from "../../base/language";
import { go, route } from "../../base/route";
import { Button, Dialog } from "../../base/ui";
import { fault, progress } from "../../connection/device/status";
import { backendFor, startWorker } from "../../saved/siteBackends";
import { config } from "../../saved/siteConfig";

/** A start from the cache is usually quicker than this, and then no progress bar is shown. */
const CACHED_START_MS = 2500;

export function DeviceStatus() {
  return (
    <>
      {progress.value !== null && <Progress />}
      {fault.value && <Fault key={fault.value} />}
    </>
  );
}

function Progress() {
  const [shown, setShown] = useState(!navigator.serviceWorker?.controller);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), CACHED_START_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  const percent = Math.floor(100 * (progress.value ?? 0));
  return (
    <aside class="device-progress" aria-label={t("getting-ready.label")}>
      <progress max={100} value={percent} aria-label={t("getting-ready.label")} />
      <p>{percent < 100 ? t("getting-ready", { percent }) : t("getting-ready.nearly")}</p>
    </aside>
  );
}

function Fault() {
  const [closed, setClosed] = useState(false);
  const code = fault.value ?? "";
  // A browser that is too old can still play on the server, if there is one.
  if (closed || (code === "too_old" && config.value.server)) return null;
  const close = () => {
    setClosed(true);
    // A room on this device would wait for ever, whereas the first screen can try again.
    const here = route.peek();
    if (here.screen === "room" && backendFor({ room: here.code }).isBroken?.()) go();
  };
  return (
    <Dialog title={t(`fault.${code}`)} onClose={close} insistent>
      <div class="stack">
        <p>{refusalText({ code })}</p>
        {code !== "too_old" && (
          <Button kind="gold" icon="again" onClick={startWorker}>
            {t("try-again")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
