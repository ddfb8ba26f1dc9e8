import { useEffect } from "preact/hooks";
import { api, type Failure } from "../connection/api";
import { forget } from "../connection/tokens";
import { Front } from "../front/Front";
import { t } from "../language";
import { go } from "../route";
import { Button } from "../ui";

const LOOK_AGAIN_MS = 3000;
const REVERSIBLE = ["can_take_back", "removed", "kept_out"];

/** Why the room no longer has a place for this device, if that is what `failure` says. */
export function whyGone({ refusal }: Failure): string | undefined {
  return refusal?.code === "removed" ? String(refusal.args?.why ?? "gone") : undefined;
}

/** Whether the token will never be of use again. */
export function isVoid(failure: Failure): boolean {
  const why = whyGone(failure);
  return why ? !REVERSIBLE.includes(why) : ["no_room", "bad_token"].includes(failure.message);
}

interface Props {
  code: string;
  token: string;
  why: string;
  onComeBack: (takeBack: boolean) => void;
}

/** For a device whose seat has moved, or whom the host has removed and may let back. */
export function SeatGone({ code, token, why, onComeBack }: Props) {
  const moved = why === "can_take_back";
  useEffect(() => {
    if (moved) return;
    const look = () =>
      api(`rooms/${code}/status`, { token }).then(
        () => onComeBack(false),
        () => {},
      );
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [moved, token]);
  return (
    <Front>
      <div class="panel stack">
        <p role="alert">{t("refused-removed", { why })}</p>
        {moved && (
          <Button kind="gold" big icon="undo" onClick={() => onComeBack(true)}>
            {t("take-seat-back")}
          </Button>
        )}
        {why !== "kept_out" && (
          <Button icon="person" onClick={() => forget(code)}>
            {t(moved ? "join-as-another" : "join-again")}
          </Button>
        )}
        <Button icon="home" onClick={() => go()}>
          {t("go-home")}
        </Button>
      </div>
    </Front>
  );
}
