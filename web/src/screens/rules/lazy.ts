import { lazy } from "../../base/ui";

export const HouseRules = lazy(async () => (await import("./HouseRules")).HouseRules);
export const HowToPlay = lazy(async () => (await import("./HowToPlay")).HowToPlay);
