import { computed } from "@preact/signals";
import { remembered } from "./remembered";
import { tokens } from "./tokens";

/** Whether the guided game has been finished or skipped on this device. */
export const lessonSeen = remembered("lesson-seen", false);

/** True if this device has neither finished the guided game nor joined a room. */
export const newcomer = computed(() => !lessonSeen.value && Object.keys(tokens.value).length === 0);

/** Games in a row without the hat, alone against bots of one level. `game` was the last counted. */
export const streak = remembered("streak", { game: "", level: "", escapes: 0 });

/** The tips that have been on screen long enough to be read. */
export const tipsRead = remembered<string[]>("tips", []);
