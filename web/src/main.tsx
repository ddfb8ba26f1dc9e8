import "./base/polyfills";
// Style sheets cascade in this order.
import "./base/ui";
import "./base/art/art.css";
import "./base/old-browsers.css";
import "./base/theme.css";

import { render } from "preact";
import { DeviceStatus, startDevice } from "#site";
import { loadLanguage } from "./base/language";
import { go, route } from "./base/route";
import { prepareDialogs } from "./base/ui/Dialog";
import { forgiveDoubleTaps } from "./base/ui/doubleTap";
import { chosenLanguage } from "./saved/settings";
import { lastRoom } from "./saved/tokens";
import { App } from "./screens/App";

forgiveDoubleTaps();

const { code, resume } = lastRoom.value;
if (route.value.screen === "home" && resume) go(code, { replace: true });

startDevice(async (hostKnown) => {
  await Promise.all([hostKnown, loadLanguage(chosenLanguage.peek()), prepareDialogs()]);
  render(
    [<App key="app" />, <DeviceStatus key="device" />],
    document.getElementById("app") as HTMLElement,
  );
});
