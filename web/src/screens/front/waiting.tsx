import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { Problem } from "../../connection/attempt";
import { Front } from "./Front";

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

/** It offers to try again, unless the failure is `final`. */
export function Refused({ failure, final }: { failure: unknown; final?: boolean }) {
  return (
    <Front>
      <div class="panel stack">
        <Problem failure={failure} />
        {!final && (
          <Button icon="again" onClick={() => location.reload()}>
            {t("try-again")}
          </Button>
        )}
        <Button kind="gold" big onClick={() => go()}>
          {t("go-home")}
        </Button>
      </div>
    </Front>
  );
}
