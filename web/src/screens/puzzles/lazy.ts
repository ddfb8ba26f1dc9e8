import { loadWords } from "../../base/language";

/** Fetches these screens together with their words. */
export async function puzzles() {
  const [screens] = await Promise.all([import("./index"), loadWords("puzzles.ftl")]);
  return screens;
}
