/** What shows while this device is not, or not yet, at the table. */

import { useEffect, useState } from "preact/hooks";
import { forget } from "../connection/tokens";
import { Front } from "../front/Front";
import { t } from "../language";
import { go } from "../route";
import { Button, Icon } from "../ui";
import { Problem } from "../ui/attempt";

/** A blink in the connection is mended before anyone needs to hear of it. */
const OFFLINE_GRACE_MS = 1200;

export function Connecting() {
  return (
    <main class="arriving">
      <h1>{t("connecting")}</h1>
      <Button kind="felt" onClick={() => go()}>
        {t("go-home")}
      </Button>
    </main>
  );
}

export function Claiming({ name, code }: { name: string; code: string }) {
  return (
    <Front>
      <div class="panel stack">
        <h2>{t("claim-waiting")}</h2>
        <p role="status">{t("claim-waiting.note", { name })}</p>
        <Button onClick={() => forget(code)}>{t("cancel")}</Button>
      </div>
    </Front>
  );
}

export function Refused({ failure }: { failure: unknown }) {
  return (
    <Front>
      <div class="panel stack">
        <Problem failure={failure} />
        <Button icon="again" onClick={() => location.reload()}>
          {t("try-again")}
        </Button>
        <Button kind="gold" big onClick={() => go()}>
          {t("go-home")}
        </Button>
      </div>
    </Front>
  );
}

export function Offline({ status }: { status: "offline" | "online" | "unsaved" }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (status === "online") return setShown(false);
    const timer = setTimeout(() => setShown(true), OFFLINE_GRACE_MS);
    return () => clearTimeout(timer);
  }, [status]);
  return (
    <div class="offline" role="alert">
      {shown && status !== "online" && (
        <p>
          <Icon name="again" />
          {t(status)}
        </p>
      )}
    </div>
  );
}
