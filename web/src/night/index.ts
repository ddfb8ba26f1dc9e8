import "./night.css";

export { BigScreen } from "./BigScreen";
export { Claims } from "./Claims";
export { Door } from "./Door";
export { Lobby } from "./Lobby";
export { NightSheet } from "./NightSheet";
