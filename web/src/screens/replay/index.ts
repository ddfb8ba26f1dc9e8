export { LastGame } from "./LastGame";
export { OpenRecord } from "./OpenRecord";
