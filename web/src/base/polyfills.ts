/** What Chromium 79 and iOS 14 lack. The build rewrites syntax for them, but adds no functions. */

import "core-js/es/array/at";
