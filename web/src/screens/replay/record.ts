import { toast } from "../../base/ui";
import { download } from "../../base/ui/download";
import { failureText } from "../../connection/Failure";
import type { InRoom } from "../../live/RoomConnection";

/** Saves the room's last finished game as a record file. */
export async function saveLastGame({ connection, state: { room } }: InRoom): Promise<void> {
  try {
    const { result } = await connection.socket.send({ type: "record" });
    const name = `idiot-${room.code}-${room.board.at(-1)?.game}.json`;
    download(name, `${JSON.stringify(result?.record, null, 1)}\n`);
  } catch (failure) {
    toast(failureText(failure));
  }
}
