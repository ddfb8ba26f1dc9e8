import still from "./still.mp4";

/** Keeps the screen on until the returned function is called. */
export function stayAwake(): () => void {
  const { hold, release } = "wakeLock" in navigator ? wakeLock() : silentFilm();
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
