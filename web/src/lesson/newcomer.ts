import { computed } from "@preact/signals";
import { tokens } from "../connection/tokens";
import { remembered } from "../remembered";

/** Whether the guided game has been finished or skipped on this device. */
export const lessonSeen = remembered("lesson-seen", false);

/** Someone who has neither been through the guided game nor sat at a table. */
export const newcomer = computed(() => !lessonSeen.value && Object.keys(tokens.value).length === 0);
