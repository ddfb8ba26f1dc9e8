import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, IconButton } from "../../base/ui";
import { useHeadingFocus } from "../../base/ui/useHeadingFocus";
import { Failure } from "../../connection/Failure";
import { resumeAt } from "../../saved/tables";
import { LanguagePicker } from "../front/LanguagePicker";
import { Refused } from "../front/waiting";
import { GuestsSteps } from "./GuestsSteps";

/** The screen for joining a table on another phone, or for coming back to the room `wanted`. */
export function JoinPhone({ link, wanted }: { link?: string; wanted?: string }) {
  const heading = useHeadingFocus();
  // The camera starts only when it is asked for, and a page that was reloaded has not asked.
  const [begun, setBegun] = useState(!wanted);
  // The table may be gone for good, so the game does not open on this screen a second time.
  useEffect(() => {
    if (resumeAt.value === wanted) resumeAt.value = "";
  }, []);
  // A host's camera app opens a friend's reply in a new tab, which has no part in the pairing.
  if (link?.startsWith("#reply"))
    return <Refused failure={new Failure({ code: "code_is_reply" })} final />;
  return (
    <main class="join-phone">
      <div class="join-phone-bar">
        <IconButton icon="home" label={t("go-home")} onClick={() => go()} />
        <h1 ref={heading} tabIndex={-1}>
          {t(wanted ? "pair-back" : "pair-join")}
        </h1>
        <LanguagePicker />
      </div>
      <div class="panel stack">
        {begun ? (
          <GuestsSteps {...{ link, wanted }} onPaired={(room) => go(room, { replace: true })} />
        ) : (
          <>
            <p>{t("pair-back.note")}</p>
            <Button kind="gold" big icon="camera" onClick={() => setBegun(true)}>
              {t("pair-scan-code")}
            </Button>
          </>
        )}
      </div>
    </main>
  );
}
