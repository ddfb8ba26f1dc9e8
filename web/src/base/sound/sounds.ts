/** Every sound is synthesised, so there is nothing to download. Times are in seconds. */

type Score = (audio: AudioContext, at: number) => void;

function envelope(audio: AudioContext, at: number, length: number, volume: number, attack: number) {
  const node = audio.createGain();
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(volume, at + attack);
  node.gain.exponentialRampToValueAtTime(0.001, at + length);
  node.connect(audio.destination);
  return node;
}

/** A note that slides from one pitch to another. */
function tone(
  from: number,
  to: number,
  length: number,
  volume: number,
  type: OscillatorType = "triangle",
): Score {
  return (audio, at) => {
    const source = audio.createOscillator();
    source.type = type;
    source.frequency.setValueAtTime(from, at);
    source.frequency.exponentialRampToValueAtTime(to, at + length);
    source.connect(envelope(audio, at, length, volume, 0.012));
    source.start(at);
    source.stop(at + length);
  };
}

let noise: AudioBuffer | undefined;

/** Filtered noise sounds like a card on felt when it is short, and like fire when it is long. */
function hiss(from: number, to: number, length: number, volume: number): Score {
  return (audio, at) => {
    if (!noise) {
      noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      noise
        .getChannelData(0)
        .set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
    }
    const source = audio.createBufferSource();
    source.buffer = noise;
    const filter = audio.createBiquadFilter();
    filter.type = "bandpass";
    filter.frequency.setValueAtTime(from, at);
    filter.frequency.exponentialRampToValueAtTime(to, at + length);
    source.connect(filter).connect(envelope(audio, at, length, volume, length / 5));
    source.start(at, Math.random() * (1 - length));
    source.stop(at + length);
  };
}

function sequence(gap: number, scores: Score[]): Score {
  return (audio, at) => {
    for (const [i, score] of scores.entries()) score(audio, at + i * gap);
  };
}

const together = (...scores: Score[]) => sequence(0, scores);
const repeat = (times: number, gap: number, score: Score) =>
  sequence(gap, Array(times).fill(score));
const tune = (gap: number, length: number, pitches: number[]) =>
  sequence(
    gap,
    pitches.map((pitch) => tone(pitch, pitch, length, 0.2)),
  );
const trombone = (from: number, to: number, length: number) =>
  together(tone(from, to, length, 0.1, "sawtooth"), tone(from, to, length, 0.3));

export const SOUNDS = {
  select: tone(660, 740, 0.05, 0.06, "sine"),
  refuse: repeat(2, 0.09, tone(190, 160, 0.08, 0.16)),
  deal: repeat(9, 0.075, hiss(3000, 1800, 0.06, 0.3)),
  play: together(hiss(2200, 900, 0.09, 0.55), tone(170, 80, 0.08, 0.22, "sine")),
  draw: hiss(1400, 3200, 0.11, 0.16),
  pickup: together(repeat(6, 0.045, hiss(1600, 2400, 0.06, 0.3)), tone(330, 150, 0.45, 0.14)),
  flip: repeat(12, 0.045, hiss(320, 260, 0.06, 0.6)),
  burn: together(
    hiss(250, 1900, 0.9, 0.9),
    tone(110, 45, 0.5, 0.3, "sine"),
    repeat(7, 0.1, hiss(4200, 3600, 0.025, 0.3)),
  ),
  out: tune(0.09, 0.35, [523, 659, 784, 1047]),
  turn: tune(0.11, 0.45, [784, 1175]),
  nudge: repeat(2, 0.3, tune(0.08, 0.2, [988, 1319])),
  crown: sequence(0.34, [
    trombone(294, 286, 0.42),
    trombone(277, 270, 0.42),
    trombone(262, 255, 0.42),
    trombone(247, 196, 1.4),
  ]),
} satisfies Record<string, Score>;

export type Sound = keyof typeof SOUNDS;
