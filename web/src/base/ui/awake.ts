import still from "./still.mp4";

const ON_IOS = "standalone" in navigator;

/**
 * Without a wake lock, an iPhone plays a video, which stops music and overrides the silent switch.
 */
export const STAYING_AWAKE_IS_HARMLESS = !ON_IOS || hasWakeLock();

/** Before iOS 18.4, a home-screen app has the wake lock API, but it does nothing. */
function hasWakeLock(): boolean {
  if (!("wakeLock" in navigator)) return false;
  if (!(navigator as { standalone?: boolean }).standalone) return true;
  const [, major = 0, minor = 0] = / OS (\d+)_(\d+)/.exec(navigator.userAgent)?.map(Number) ?? [];
  return major > 18 || (major === 18 && minor >= 4);
}

/** Keeps the screen on until the returned function is called. */
export function stayAwake(): () => void {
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
