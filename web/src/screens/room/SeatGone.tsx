import { useEffect } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { api } from "../../saved/api";
import { giveUpToken } from "../../saved/tables";
import { Front } from "../front/Front";

const LOOK_AGAIN_MS = 3000;
interface Props {
  code: string;
  token: string;
  why: string;
  onComeBack: (takeBack: boolean) => void;
}

/** The screen for a device whose seat has moved, or that the host has removed and may let back. */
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
          <Button icon="person" onClick={() => giveUpToken(code)}>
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
