import { useEffect } from "preact/hooks";
import { LEVELS } from "../protocol";
import { addRecords, records } from "../saved/records";
import { addResults, type GameResult, results } from "../saved/results";
import { playerOf } from "./people";
import type { InRoom } from "./RoomConnection";

function resultOf({ state }: InRoom): Omit<GameResult, "at"> | undefined {
  const { room, you, views } = state;
  const hat = room.board.find(({ game }) => game === room.game)?.hat;
  const places = views[0]?.places ?? [];
  const seat = room.seats.indexOf(you[0] ?? "");
  const place = places.indexOf(seat) + 1;
  if (room.stage !== "over" || !hat || !place) return;
  const bots = room.seats.map((id) => playerOf(state, id)?.bot ?? null);
  const hardest = LEVELS.filter((level) => bots.includes(level)).at(-1) ?? null;
  return {
    id: `${room.code}-${room.game}`,
    level: bots.filter((bot) => !bot).length === 1 ? hardest : null,
    players: places.length,
    seat,
    faces: room.seats.map((id) => playerOf(state, id)?.face ?? null),
    bots,
    place,
    hat,
    ...(room.daily && { daily: room.daily }),
  };
}

/** Saves the result of each finished game, for this device's first player. */
export function useResultKept(here: InRoom): void {
  const result = resultOf(here);
  useEffect(() => {
    if (!result) return;
    const { id } = result;
    // An ending that was undone and played again replaces the first.
    const known = results.value.find((other) => other.id === id && other.place === result.place);
    if (!known) addResults([{ ...result, at: Date.now() }]);
    if (known && id in records.value) return;
    here.connection.socket.send({ type: "record" }).then(
      (done) => addRecords({ [id]: JSON.stringify(done.result?.record) }),
      // The result is kept without its record, which is requested again at the next visit.
      () => {},
    );
  }, [result?.id]);
}
