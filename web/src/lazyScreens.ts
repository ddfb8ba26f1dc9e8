/** The screens that a first game does not need, fetched when they are opened. */

import { lazy } from "./ui";

export const Preferences = lazy(
  async () => (await import("./preferences/Preferences")).Preferences,
);
export const HouseRules = lazy(async () => (await import("./rules/HouseRules")).HouseRules);
export const HowToPlay = lazy(async () => (await import("./rules/HowToPlay")).HowToPlay);

const night = () => import("./night");
export const BigScreen = lazy(async () => (await night()).BigScreen);
export const Claims = lazy(async () => (await night()).Claims);
export const JoinRoom = lazy(async () => (await night()).JoinRoom);
export const UseSeatLink = lazy(async () => (await night()).UseSeatLink);
export const Lobby = lazy(async () => (await night()).Lobby);
export const NightSheet = lazy(async () => (await night()).NightSheet);

export const Lesson = lazy(async () => (await import("./lesson/Lesson")).Lesson);
export const HintSheet = lazy(async () => (await import("./coach/HintSheet")).HintSheet);

const replay = () => import("./replay");
export const LastGame = lazy(async () => (await replay()).LastGame);
export const OpenRecord = lazy(async () => (await replay()).OpenRecord);

const profile = () => import("./profile/Profile");
export const FacePicker = lazy(async () => (await profile()).FacePicker);
export const Profile = lazy(async () => (await profile()).Profile);
export const PastGame = lazy(async () => (await import("./profile/PastGame")).PastGame);
export const Daily = lazy(async () => (await import("./daily/Daily")).Daily);
