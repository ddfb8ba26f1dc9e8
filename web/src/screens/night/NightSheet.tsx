import { t } from "../../base/language";
import { Dialog } from "../../base/ui";
import type { InRoom } from "../../live/RoomConnection";
import { Board } from "./Board";
import { Invite } from "./Invite";
import { Roster } from "./Roster";
import { TableSettings } from "./TableSettings";

const SHEETS = { invite: Invite, players: Roster, board: Board, "table-settings": TableSettings };

export type NightSheetName = keyof typeof SHEETS;

/** A part of the lobby, opened over the table. */
export function NightSheet(props: InRoom & { sheet: NightSheetName; onClose: () => void }) {
  const { sheet, onClose, ...here } = props;
  const Content = SHEETS[sheet];
  return (
    <Dialog title={t(sheet)} onClose={onClose}>
      <Content {...here} />
    </Dialog>
  );
}
