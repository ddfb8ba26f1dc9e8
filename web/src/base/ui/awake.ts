import still from "./still.mp4";

const ON_IOS = "standalone" in navigator;

/** On an iPhone the film that does this stops the music and overrides the silent switch. */
export const STAYING_AWAKE_IS_HARMLESS = !ON_IOS || hasWakeLock();

/** A home-screen app has one before iOS 18.4 too, but there it does nothing. */
function hasWakeLock(): boolean {
  if (!("wakeLock" in navigator)) return false;
  if (!(navigator as { standalone?: boolean }).standalone) return true;
  const [, major = 0, minor = 0] = / OS (\d+)_(\d+)/.exec(navigator.userAgent)?.map(Number) ?? [];
  return major > 18 || (major === 18 && minor >= 4);
}

/** Keeps the screen on until the returned function is called. */
export function stayAwake(): () => void {
  const { hold, release } = hasWakeLock() ? wakeLock() : silentFilm();
  // Both kinds lapse while the page is hidden, and some browsers grant them only on a tap.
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

/** Plain HTTP has no wake lock, but no browser dims the screen during a film. */
function silentFilm() {
  const film = document.createElement("video");
  film.className = "awake";
  film.src = still;
  film.playsInline = true;
  film.setAttribute("aria-hidden", "true");
  // Chromium counts a muted film that fills the screen, which leaves the party's music playing.
  // The others count only one with a sound track, and Safari not one that loops by itself.
  film.muted = "chrome" in window;
  film.addEventListener("timeupdate", () => {
    if (film.currentTime > 5) film.currentTime = 0;
  });
  document.body.append(film);
  return {
    hold: () => film.play(),
    release() {
      film.pause();
      film.remove();
    },
  };
}
