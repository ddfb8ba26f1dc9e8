/** Only Apple's browsers have `navigator.standalone`, and an iPad calls itself a Mac otherwise. */
export const ON_IOS = "standalone" in navigator;

/** True in an app that was added to the home screen there. */
export const IN_IOS_APP = !!(navigator as { standalone?: boolean }).standalone;
