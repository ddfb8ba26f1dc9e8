import { toast } from "../../base/ui";
import { download } from "../../base/ui/share";
import { failureText } from "../../connection/Failure";
import type { InRoom } from "../../live/RoomConnection";

/** One of the room's finished games, or else the last, as a record file. */
export async function lastGame(
  { connection, state: { room } }: InRoom,
  number?: number,
): Promise<File> {
  const { result } = await connection.socket.send({ type: "record", number });
  const name = `idiot-${room.code}-${number ?? room.board.at(-1)?.game}.json`;
  return new File([`${JSON.stringify(result?.record, null, 1)}\n`], name);
}

export function saveLastGame(here: InRoom): Promise<void> {
  const save = async (file: File) => download(file.name, await file.text());
  return lastGame(here).then(save, (failure) => toast(failureText(failure)));
}
