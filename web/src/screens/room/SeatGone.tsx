import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/language";
import { go } from "../../base/route";
import { Button } from "../../base/ui";
import { api } from "../../saved/api";
import { Front } from "../front/Front";
import { JoinRoom } from "./lazy";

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
  // The token is kept until there is a new one, so that the host can still let it back.
  const [joining, setJoining] = useState(false);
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
  if (joining) return <JoinRoom code={code} tv={false} />;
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
          <Button icon="person" onClick={() => setJoining(true)}>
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
