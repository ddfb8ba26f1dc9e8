import "./phones.css";

export { InvitePhones } from "./InvitePhones";
export { JoinPhone } from "./JoinPhone";
export { PhoneAway } from "./PhoneAway";
export { SiteAddress } from "./SiteAddress";
