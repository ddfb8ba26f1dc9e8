/**
 * The build rewrites syntax for Chromium 79 and iOS 14, but does not add the functions they lack.
 */

import "core-js/es/array/at";
