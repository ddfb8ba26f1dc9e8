/** `#site` in the page that `idiot` serves, where the server does everything. */

import type * as Site from "./index";

export const startDevice: typeof Site.startDevice = (draw) => draw(Promise.resolve());

const Nothing = () => null;

export {
  Nothing as DeviceNotes,
  Nothing as DeviceStatus,
  Nothing as GameNightNote,
  Nothing as InvitePhones,
  Nothing as JoinPhone,
  Nothing as PhoneAway,
};
