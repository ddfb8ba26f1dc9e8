import { IN_IOS_APP, ON_IOS } from "../ios";
import still from "./still.mp4";

/**
 * Without a wake lock, an iPhone plays a video, which stops music and overrides the silent switch.
 */
export const STAYING_AWAKE_IS_HARMLESS = !ON_IOS || hasWakeLock();

/**
 * Before iOS 18.4, a home-screen app has the wake lock API, but it does nothing. An iPad calls
 * itself a Mac, and gives no version. So this looks for `Iterator`, which also came in 18.4.
 */
function hasWakeLock(): boolean {
  return "wakeLock" in navigator && (!IN_IOS_APP || "Iterator" in window);
}

let askers = 0;
let letSleep = () => {};

/** Keeps the screen on, until everyone who has asked has called the function that they got back. */
export function stayAwake(): () => void {
  if (askers++ === 0) letSleep = keepScreenOn();
  return () => {
    if (--askers === 0) letSleep();
  };
}

function keepScreenOn(): () => void {
  const { hold, release } = hasWakeLock() ? wakeLock() : silentVideo();
  // A lock and a video both stop while the page is hidden, and some browsers need a tap to start
  // them.
  const renew = () => document.hidden || hold().catch(() => {});
  const occasions = ["visibilitychange", "click"];
  for (const occasion of occasions) document.addEventListener(occasion, renew);
  renew();
  return () => {
    for (const occasion of occasions) document.removeEventListener(occasion, renew);
    release();
  };
}

function wakeLock() {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  return {
    async hold() {
      lock = lock.then((held) =>
        held?.released === false ? held : navigator.wakeLock.request("screen").catch(() => null),
      );
    },
    release: () => void lock.then((held) => held?.release()),
  };
}

/** Plain HTTP has no wake lock, but no browser dims the screen during a video. */
function silentVideo() {
  const video = document.createElement("video");
  video.className = "awake";
  video.src = still;
  video.playsInline = true;
  video.setAttribute("aria-hidden", "true");
  // Chromium stays awake for a muted video that fills the screen, which leaves music playing. Other
  // browsers need a sound track, and Safari ignores a video that loops by itself.
  video.muted = "chrome" in window;
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > 5) video.currentTime = 0;
  });
  document.body.append(video);
  return {
    hold: () => video.play(),
    release() {
      video.pause();
      video.remove();
    },
  };
}
