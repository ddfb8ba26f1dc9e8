export { Learn } from "./Learn";
export { Puzzle } from "./Puzzle";
export { TryAgain } from "./TryAgain";
