## The first screen of the site that needs no server

pass-and-play = Pass and play on this device
game-night = For a game night on several phones, ask a grown-up to start Idiot on a computer at home.
    .here = This table stays on this device. To invite friends, go Home and choose Play with friends.
works-offline = Ready to play with no internet.
    .broke = The download stopped, so the game still needs the internet to start.
home-screen = Add to home screen
    .by-hand = To keep the game, tap Share and then Add to Home Screen. Open it there once while you have internet.
update = Get the new version
    .other-tab = A game is open in another tab. Close that tab first.

## Starting

getting-ready = Getting the game ready… { $percent }%
    .nearly = Shuffling the cards…
    .label = Downloading the game
fault = Something went wrong
    .download_broke = The download stopped
    .too_old = This browser is too old
    .device_stopped = The game stopped
refused-download_broke = The game didn’t finish downloading. Check your internet, and try again.
refused-too_old = To play on this device, you need iOS or Safari 16.4, Chrome 112, Firefox 114, or something newer.
refused-device_stopped = The game couldn’t run just now. Close some other tabs or apps, and try again.
