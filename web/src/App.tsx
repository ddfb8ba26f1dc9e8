import { Home } from "./home/Home";
import { Room } from "./room/Room";
import { route } from "./route";
import { Toast } from "./ui";

function Screen() {
  const here = route.value;
  if (here.screen === "room") return <Room key={`${here.code}${here.tv}`} {...here} />;
  return <Home sharedRules={here.screen === "shared-rules" ? here.query : undefined} />;
}

export function App() {
  return (
    <>
      <Screen />
      <Toast />
    </>
  );
}
