import { route } from "../base/route";
import { lazy, Toast } from "../base/ui";
import { Home } from "./home/Home";
import { Room } from "./room/Room";

const Lesson = lazy(async () => (await import("./lesson/Lesson")).Lesson);
const OpenRecord = lazy(async () => (await import("./replay")).OpenRecord);

function CurrentScreen() {
  const here = route.value;
  if (here.screen === "room") return <Room key={`${here.code}${here.tv}`} {...here} />;
  if (here.screen === "learn") return <Lesson />;
  if (here.screen === "replay") return <OpenRecord />;
  return <Home sharedRules={here.screen === "shared-rules" ? here.query : undefined} />;
}

export function App() {
  return (
    <>
      <CurrentScreen />
      <Toast />
    </>
  );
}
