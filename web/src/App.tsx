import { Home } from "./home/Home";
import { Lesson, OpenRecord } from "./lazyScreens";
import { Room } from "./room/Room";
import { route } from "./route";
import { Toast } from "./ui";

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
