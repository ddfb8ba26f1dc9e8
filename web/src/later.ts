/** The screens that a first game does not need, fetched when they are opened. */

import { late } from "./ui";

export const Preferences = late(async () => (await import("./home/Preferences")).Preferences);
export const HouseRules = late(async () => (await import("./rules/HouseRules")).HouseRules);
export const HowToPlay = late(async () => (await import("./rules/HowToPlay")).HowToPlay);

const night = () => import("./night");
export const BigScreen = late(async () => (await night()).BigScreen);
export const Claims = late(async () => (await night()).Claims);
export const Door = late(async () => (await night()).Door);
export const Lobby = late(async () => (await night()).Lobby);
export const NightSheet = late(async () => (await night()).NightSheet);

export const Lesson = late(async () => (await import("./lesson/Lesson")).Lesson);
export const HintSheet = late(async () => (await import("./coach/HintSheet")).HintSheet);

const replay = () => import("./replay");
export const LastGame = late(async () => (await replay()).LastGame);
export const OpenRecord = late(async () => (await replay()).OpenRecord);
