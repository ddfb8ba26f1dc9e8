import { computed } from "@preact/signals";
import { tickets } from "../connection/tickets";
import { remembered } from "../remembered";

/** Whether the guided game has been finished or skipped on this device. */
export const lessonSeen = remembered("lesson-seen", false);

/** Someone who has neither been through the guided game nor sat at a table. */
export const newcomer = computed(
  () => !lessonSeen.value && Object.keys(tickets.value).length === 0,
);
