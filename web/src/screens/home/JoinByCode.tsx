import { useSignal } from "@preact/signals";
import { hasPairing } from "#backends";
import { t } from "../../base/language";
import { go, tidyCode } from "../../base/route";
import { Button, bound, Dialog, submit, TextField } from "../../base/ui";
import { useAttempt } from "../../connection/attempt";
import type { RoomPreview } from "../../protocol";
import { api } from "../../saved/api";

export function JoinByCode({ onClose }: { onClose: () => void }) {
  const typed = useSignal("");
  const { busy, problem, attempt } = useAttempt();
  const find = async () => {
    // A player may paste a whole link instead of its code.
    const code = tidyCode(typed.value.replace(/^.*#|\/tv$/g, "")) || "-";
    go((await api<RoomPreview>(`rooms/${code}`)).room);
  };
  return (
    <Dialog title={t("join-by-code")} onClose={onClose}>
      <form class="stack" onSubmit={submit(() => attempt(find))}>
        <TextField label={t("room-code")} maxLength={200} required code focus {...bound(typed)} />
        <p class="note">{t("room-code.note")}</p>
        {problem}
        <Button type="submit" kind="gold" big aria-disabled={busy}>
          {t("find-room")}
        </Button>
      </form>
      {hasPairing() && (
        <Button icon="camera" onClick={() => go("join")}>
          {t("pair-join.no-server")}
        </Button>
      )}
    </Dialog>
  );
}
