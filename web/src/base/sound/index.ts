import { SOUNDS, type Sound } from "./sounds";

export type { Sound };

let audio: AudioContext | undefined;
let muted = false;

export function setMuted(on: boolean): void {
  muted = on;
}

/** Browsers allow sound only after a tap, and iOS needs another whenever the phone has slept. */
function unlock(): void {
  if (muted || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Plays a sound `after` so many milliseconds, unless it is muted or not yet allowed. */
export function play(sound: Sound, after = 0): void {
  const speaker = audio;
  if (muted || speaker?.state !== "running") return;
  const begin = () => SOUNDS[sound](speaker, speaker.currentTime + after / 1000);
  // Making a sound can take a slow phone a whole frame, so the picture goes first.
  if (document.hidden) begin();
  else requestAnimationFrame(() => setTimeout(begin, 1));
}

addEventListener("click", unlock);
addEventListener("keyup", (event) => event.key.length === 1 && unlock());
