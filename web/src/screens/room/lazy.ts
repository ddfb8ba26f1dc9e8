/** These screens are fetched when they are first opened, as a game against bots needs none. */

import { lazy } from "../../base/ui";

const night = () => import("../night");

export const Claims = lazy(async () => (await night()).Claims);
export const JoinRoom = lazy(async () => (await night()).JoinRoom);
export const UseSeatLink = lazy(async () => (await night()).UseSeatLink);

export const NightSheet = lazy(async () => (await night()).NightSheet);

export const LastGame = lazy(async () => (await import("../replay")).LastGame);
