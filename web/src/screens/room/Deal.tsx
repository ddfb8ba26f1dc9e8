import { useState } from "preact/hooks";
import { t } from "../../base/language";
import { Button, type IconName } from "../../base/ui";
import { isHost, listNames, may, missing, nameOf } from "../../live/people";
import type { InRoom } from "../../live/RoomConnection";

interface Props extends InRoom {
  label: string;
  icon: IconName;
  onDeal: () => Promise<unknown>;
}

/** The button that deals, with the names of those who are not here; or else what it waits for. */
export function Deal({ connection, state, label, icon, onDeal }: Props) {
  const { room } = state;
  // A deal may begin by changing the bots, and the table is short of players meanwhile.
  const [dealing, setDealing] = useState(false);
  const deal = () => {
    if (dealing) return;
    setDealing(true);
    onDeal().finally(() => setDealing(false));
  };
  if (!may(state, "start")) return <p>{t("host-will-deal", { name: nameOf(state, room.host) })}</p>;
  const names = listNames(missing(state));
  const alone = connection.backend.canInvite ? "lobby.too-few" : "lobby.too-few-here";
  return (
    <>
      {names && <p class="not-dealt-in">{t("not-dealt-in", { names })}</p>}
      {room.dealt_in.length < 2 && !dealing ? (
        <p>{t(isHost(state) ? alone : "lobby.wait")}</p>
      ) : (
        <Button kind="gold" big icon={icon} onClick={deal}>
          {t(label)}
        </Button>
      )}
    </>
  );
}
