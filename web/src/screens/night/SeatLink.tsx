/** Makes and uses the private link that moves a seat to another device. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button, bound, Dialog, submit, TextField } from "../../base/ui";
import { copyLink } from "../../base/ui/share";
import { Problem, useAttempt } from "../../connection/attempt";
import { useAnswer } from "../../connection/useAnswer";
import type { Invitation, PlayerInfo, SeatLink, StateMessage } from "../../protocol";
import { admit, api } from "../../saved/api";
import { tokenOf } from "../../saved/tables";
import { Front } from "../front/Front";

export function MakeSeatLink(props: {
  state: StateMessage;
  player: PlayerInfo;
  onClose: () => void;
}) {
  const { state, player, onClose } = props;
  const { code } = state.room;
  const { answer, failure } = useAnswer(async () => {
    const asked = { token: tokenOf(code), player: player.id };
    const secret = await api<SeatLink>(`rooms/${code}/link`, asked);
    return api<Invitation>(`rooms/${code}/invite`, secret);
  }, player.id);
  const link = answer?.links[0];
  return (
    <Dialog title={t("seat-link")} onClose={onClose}>
      <p>{t("seat-link.note", { name: player.name })}</p>
      {!!failure && <Problem failure={failure} />}
      {answer && !answer.reachable && <p class="note">{t("seat-link.unreachable")}</p>}
      {link && (
        <>
          <div class="ways-in">
            <img src={link.qr} alt={t("seat-link.qr")} />
          </div>
          <Button icon="link" data-link={link.url} onClick={() => copyLink(link.url)}>
            {t("copy-link")}
          </Button>
        </>
      )}
      <p class="note">{t("seat-link.keep")}</p>
      {player.id === state.room.host && <p class="note">{t("seat-link.owner")}</p>}
    </Dialog>
  );
}

/** The link is used only after a tap, so that a chat app's preview does not use it up. */
export function UseSeatLink({ code, secret }: { code: string; secret: string }) {
  const { busy, problem, attempt } = useAttempt();
  const bring = async () => {
    await admit(`rooms/${code}/resume`, { secret, token: tokenOf(code) });
    go(code, { replace: true });
  };
  return (
    <Front>
      <div class="panel stack">
        <h2>{t("use-seat-link")}</h2>
        <p>{t("use-seat-link.note")}</p>
        {problem}
        <Button kind="gold" big aria-disabled={busy} onClick={() => attempt(bring)}>
          {t("use-seat-link.go")}
        </Button>
        <Button onClick={() => go(code, { replace: true })}>{t("cancel")}</Button>
      </div>
    </Front>
  );
}

/** An app on the home screen has no address bar to paste a link into. */
export function PasteSeatLink() {
  const [open, setOpen] = useState(false);
  const [wrong, setWrong] = useState(false);
  const link = useSignal("");
  const follow = () => {
    const fragment = /#(\w+\/seat\/[\w-]+)/.exec(link.value)?.[1];
    if (fragment) go(fragment);
    else setWrong(true);
  };
  return (
    <>
      <Button kind="felt" icon="link" onClick={() => setOpen(true)}>
        {t("paste-seat-link")}
      </Button>
      {open && (
        <Dialog title={t("paste-seat-link")} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={submit(follow)}>
            <TextField
              label={t("paste-seat-link.label")}
              maxLength={500}
              required
              focus
              {...bound(link)}
            />
            {wrong && (
              <p class="problem" role="alert">
                {t("paste-seat-link.wrong")}
              </p>
            )}
            <Button type="submit" kind="gold">
              {t("paste-seat-link.go")}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
