import { lazy } from "../../base/ui";

export const Preferences = lazy(async () => (await import("./Preferences")).Preferences);
