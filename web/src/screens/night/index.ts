import "./night.css";

export { Tallies, useBoard } from "./Board";
export { Claims } from "./Claims";
export { Invite, useInvitation, WaysIn } from "./Invite";
export { JoinRoom } from "./JoinRoom";
export { NightSheet } from "./NightSheet";
export { PlayerList, Roster } from "./Roster";
export { UseSeatLink } from "./SeatLink";
