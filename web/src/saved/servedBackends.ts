/** `#backends` in the page that `idiot` serves, where the server does everything. */
import { network } from "../connection/network";
import type * as Site from "./siteBackends";

export const hasServer: typeof Site.hasServer = () => true;
export const hasDevice: typeof Site.hasDevice = () => false;
export const hasPairing: typeof Site.hasPairing = () => false;
export const needsPairing: typeof Site.needsPairing = () => false;
export const backendFor: typeof Site.backendFor = () => network;
