/** The backs of cards, as images. Each character on the ladder has one with its face on it. */

import { computed, signal } from "@preact/signals";
import plain from "./back.svg?raw";
import { faceShapes } from "./faces";
import { INK } from "./ink";

/** The ground, its diamonds and the disc in the middle. */
const PLAIN_COLOURS = ["#b5322f", "#cf4a3f", "#8f2228"];
const COLOURS: Record<string, string[]> = {
  fox: ["#b85410", "#d9731f", "#ffe7b8"],
  dragon: ["#6d2fa3", "#8a4cc2", "#3d1766"],
  sheep: ["#2b74c0", "#4b93dc", "#174a82"],
  pig: ["#b82f72", "#d6528f", "#741846"],
  bear: ["#6b4423", "#8a5c33", "#ffe7b8"],
  cat: ["#25307a", "#3c4aa3", "#fff1a8"],
  owl: ["#0f7480", "#2a97a3", "#d6f5f0"],
  badger: ["#23202b", "#a87f1a", "#ffd65a"],
};

function withFace(face: string, colours: string[]): string {
  const paths = faceShapes(face, "").map(
    ([path, fill = "none", outline = 3]) =>
      `<path d="${path}" fill="${fill}" stroke-width="${outline}"/>`,
  );
  const place = `transform="translate(28 47)scale(.44)" stroke="${INK}" stroke-linejoin="round"`;
  return plain
    .replace(/#\w{6}/g, (colour) => colours[PLAIN_COLOURS.indexOf(colour)] ?? colour)
    .replace(/<g id="emblem">[\s\S]*<\/g>/, `<g ${place}>${paths.join("")}</g>`);
}

/** The address of the back with this face, or of the plain one. */
export function backImage(face: string | null): string {
  const colours = COLOURS[face ?? ""];
  return `data:image/svg+xml,${encodeURIComponent(face && colours ? withFace(face, colours) : plain)}`;
}

export const backInUse = signal<string | null>(null);
export const imageInUse = computed(() => backImage(backInUse.value));
