import "./base/polyfills";
// Style sheets cascade in this order.
import "./base/ui";
import "./base/art/art.css";
import "./base/old-browsers.css";
import "./base/theme.css";

import { render } from "preact";
import { DeviceStatus, startDevice } from "#site";
import { t } from "./base/language";
import { wasReloaded } from "./base/reloading";
import { go } from "./base/route";
import { prepareDialogs } from "./base/ui/Dialog";
import { forgiveDoubleTaps } from "./base/ui/doubleTap";
import { FileReady } from "./base/ui/download";
import { toast } from "./base/ui/Toast";
import { followCardBack } from "./saved/cardBack";
import { followClimb } from "./saved/climb";
import { openSaved } from "./saved/opening";
import { people } from "./saved/people";
import { followLanguage } from "./saved/settings";
import { resumeAt } from "./saved/tables";
import { App } from "./screens/App";
import { lookNearby } from "./screens/home/nearbyRooms";

const NEARBY_WAIT_MS = 500;

/** Rooms nearby are listed above Play, so the first screen waits a moment for them. */
function nearbyKnown(): Promise<unknown> {
  if (location.hash) return Promise.resolve();
  return Promise.race([lookNearby(), new Promise((done) => setTimeout(done, NEARBY_WAIT_MS))]);
}

async function start(): Promise<void> {
  forgiveDoubleTaps();
  await openSaved();
  followClimb();
  followCardBack();
  // On a shared device, the next to open the page may be someone else.
  if (!location.hash && resumeAt.value && people.value.length === 1)
    go(resumeAt.value, { replace: true });
  await startDevice(async (hostKnown) => {
    await Promise.all([hostKnown.then(nearbyKnown), followLanguage(), prepareDialogs()]);
    render(
      [<App key="app" />, <DeviceStatus key="device" />, <FileReady key="file" />],
      document.getElementById("app") as HTMLElement,
    );
    if (wasReloaded) toast(t("reloaded"));
  });
}

start();
