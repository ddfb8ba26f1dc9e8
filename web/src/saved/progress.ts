import { computed } from "@preact/signals";
import * as v from "valibot";
import { hasPlayed } from "./household";
import { personal } from "./people";

/** Whether this person has finished or skipped the guided game. */
export const lessonSeen = personal("lesson_seen", v.boolean(), false);

/** True if this person has neither finished the guided game nor joined a room. */
export const newcomer = computed(() => !lessonSeen.value && !hasPlayed.value);

/** The tips that have been on screen long enough to be read. */
export const tipsRead = personal("tips", v.array(v.string()), []);
