import { t } from "../../base/language";
import { Dialog } from "../../base/ui";
import type { InRoom } from "../../live/RoomConnection";
import { Board } from "./Board";
import { Invite } from "./Invite";
import { RoomSettings } from "./RoomSettings";
import { Roster } from "./Roster";

const SHEETS = { invite: Invite, players: Roster, board: Board, "table-settings": RoomSettings };

type NightSheetName = keyof typeof SHEETS;

/** Opens a part of the lobby in a dialog over the table. */
export function NightSheet(props: InRoom & { sheet: NightSheetName; onClose: () => void }) {
  const { sheet, onClose, ...here } = props;
  const Content = SHEETS[sheet];
  return (
    <Dialog title={t(sheet)} onClose={onClose}>
      <Content {...here} />
    </Dialog>
  );
}
