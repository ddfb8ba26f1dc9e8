export { Card, CardBack, rankOf } from "./Card";
export { Face, Hat } from "./Face";
export { BOT_FACES } from "./faces";
export { HATS } from "./hats";
export { Logo } from "./Logo";
