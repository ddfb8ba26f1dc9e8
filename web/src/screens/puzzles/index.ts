export { Learn } from "./Learn";
export { Puzzle } from "./Puzzle";
