import { t } from "../../base/language";
import { type GameResult, wasIdiot } from "../../saved/results";

/** How a game went for the reader, as in "Out 2nd of 3". */
export const placeWords = ({ place, players }: Pick<GameResult, "place" | "players">) =>
  t(wasIdiot({ place, players }) ? "profile.idiot" : "profile.place", { place, players });
