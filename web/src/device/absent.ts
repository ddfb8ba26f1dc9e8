/** `#device` in the page that `idiot` serves, where the server does everything. */

import type * as Device from "./index";

export const hasServer: typeof Device.hasServer = () => true;
export const hasDevice: typeof Device.hasDevice = () => false;
export const onDevice: typeof Device.onDevice = () => false;
export const isBroken: typeof Device.isBroken = () => false;
export const deviceFor: typeof Device.deviceFor = () => undefined;
export const startDevice: typeof Device.startDevice = (draw) => draw(Promise.resolve());

const Nothing = () => null;

export { Nothing as DeviceNotes, Nothing as DeviceStatus, Nothing as GameNightNote };
