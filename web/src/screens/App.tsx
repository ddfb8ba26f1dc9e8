import { hasPairing, needsPairing } from "#backends";
import { JoinPhone } from "#site";
import { route } from "../base/route";
import { lazy, Toast } from "../base/ui";
import { notSaving } from "../saved/lasting";
import { NotSaving } from "./front/NotSaving";
import { Home } from "./home/Home";
import { puzzles } from "./puzzles/lazy";
import { Room } from "./room/Room";

const Lesson = lazy(async () => (await import("./lesson/Lesson")).Lesson);
const Learn = lazy(async () => (await puzzles()).Learn);
const Puzzle = lazy(async () => (await puzzles()).Puzzle);
const OpenRecord = lazy(async () => (await import("./replay")).OpenRecord);

function CurrentScreen() {
  const here = route.value;
  if (here.screen === "pair")
    return hasPairing() ? <JoinPhone key={here.link} {...here} /> : <Home />;
  if (here.screen === "room" && needsPairing(here.code)) return <JoinPhone wanted={here.code} />;
  if (here.screen === "room") return <Room key={`${here.code}${here.tv}`} {...here} />;
  if (here.screen === "guide") return <Lesson />;
  if (here.screen === "learn") return <Learn />;
  if (here.screen === "puzzle") return <Puzzle key={here.id} id={here.id} />;
  return here.screen === "home" ? <Home {...here} /> : <OpenRecord />;
}

export function App() {
  const here = route.value;
  // Nobody is holding a big screen, to close a dialog on it.
  const unattended = here.screen === "room" && here.tv;
  return (
    <>
      <CurrentScreen />
      {notSaving.value && !unattended && <NotSaving />}
      <Toast />
    </>
  );
}
