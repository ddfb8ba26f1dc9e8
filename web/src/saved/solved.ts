import { computed } from "@preact/signals";
import * as v from "valibot";
import { today } from "../base/dates";
import { personal } from "./people";

/** The ids of this person's solved lessons and puzzles, and each date whose puzzle they solved. */
export const solved = personal("solved", v.array(v.unknown()), []);

export const solvedToday = computed(() => solved.value.includes(today()));
