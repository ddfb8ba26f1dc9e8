import { computed, effect } from "@preact/signals";
import * as v from "valibot";
import { backInUse } from "../base/art/backs";
import { LADDER } from "../protocol";
import { myClimb } from "./climb";
import { personal } from "./people";

/** The back that this person chose: 0 for the plain one, and then one for each rung. */
export const chosenBack = personal<{ back: number; height: number } | null>(
  "card_back",
  v.object({ back: v.number(), height: v.number() }),
  null,
);

/** A back that has just been won is used at once, until the player chooses another. */
export const myBack = computed(() => {
  const [height, chosen] = [myClimb.value?.height ?? 0, chosenBack.value];
  return chosen?.height === height ? Math.min(chosen.back, height) : height;
});

/** Draws every face-down card with the back of the person who is playing. */
export function followCardBack(): void {
  effect(() => {
    backInUse.value = LADDER[myBack.value - 1]?.face ?? null;
  });
}
