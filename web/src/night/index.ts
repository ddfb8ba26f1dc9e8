import "./night.css";

export { BigScreen } from "./BigScreen";
export { Claims } from "./Claims";
export { JoinRoom } from "./JoinRoom";
export { Lobby } from "./Lobby";
export { NightSheet } from "./NightSheet";
export { UseSeatLink } from "./SeatLink";
