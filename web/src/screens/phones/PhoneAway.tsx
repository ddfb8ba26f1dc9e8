/** What is shown over a table on a phone, while a phone that it needs is out of touch. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, Dialog } from "../../base/ui";
import { hosts } from "../../connection/phones/guest";
import { listNames, people } from "../../live/people";
import type { StateMessage } from "../../protocol";
import { isHostedHere, tableAt } from "../../saved/tables";
import { GuestsSteps } from "./GuestsSteps";
import { InvitePhones } from "./InvitePhones";

export function PhoneAway({ code, state }: { code: string; state?: StateMessage | null }) {
  if (!isHostedHere(tableAt(code))) return <HostAway code={code} />;
  return state ? <GuestsAway state={state} /> : null;
}

function Banner(props: { text: string | false; action: string; onAction: () => void }) {
  return (
    <div class="phone-away" role="alert">
      {props.text && (
        <div>
          <p>{props.text}</p>
          <Button onClick={props.onAction}>{props.action}</Button>
        </div>
      )}
    </div>
  );
}

function HostAway({ code }: { code: string }) {
  const [scanning, setScanning] = useState(false);
  const away = hosts.value[code]?.heard === false;
  useEffect(() => setScanning(false), [away]);
  return (
    <>
      <Banner
        text={away && t("host-away")}
        action={t("host-away.scan")}
        onAction={() => setScanning(true)}
      />
      {scanning && (
        <Dialog title={t("pair-back")} onClose={() => setScanning(false)}>
          <GuestsSteps wanted={code} />
        </Dialog>
      )}
    </>
  );
}

function GuestsAway({ state }: { state: StateMessage }) {
  const [inviting, setInviting] = useState(false);
  const out = state.views[0]?.places ?? [];
  const stillIn = (seat: number | null) =>
    state.room.stage === "playing" && seat !== null && !out.includes(seat);
  const away = people(state).filter((player) => player.away && stillIn(player.seat));
  const everyoneBack = away.length === 0;
  useEffect(() => setInviting((open) => open && !everyoneBack), [everyoneBack]);
  return (
    <>
      <Banner
        text={away.length > 0 && t("guests-away", { names: listNames(away) })}
        action={t("guests-away.show")}
        onAction={() => setInviting(true)}
      />
      {inviting && (
        <Dialog title={t("invite")} onClose={() => setInviting(false)}>
          <InvitePhones state={state} />
          <p class="note">{t("guests-away.gone")}</p>
        </Dialog>
      )}
    </>
  );
}
