import "./polyfills";
import "./theme.css";
import "./ui";
import "./settings";
import { render } from "preact";
import { DeviceStatus, startDevice } from "#device";
import { App } from "./App";
import { lastRoom } from "./connection/tokens";
import { loadLanguage } from "./language";
import { go, route } from "./route";
import { prepareDialogs } from "./ui/Dialog";
import { forgiveDoubleTaps } from "./ui/doubleTap";

forgiveDoubleTaps();

const { code, resume } = lastRoom.value;
if (route.value.screen === "home" && resume) go(code, { replace: true });

startDevice(async (hostKnown) => {
  await Promise.all([hostKnown, loadLanguage(), prepareDialogs()]);
  render(
    [<App key="app" />, <DeviceStatus key="device" />],
    document.getElementById("app") as HTMLElement,
  );
});
