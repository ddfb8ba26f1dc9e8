## The first screen of the site that needs no server

pass-and-play = Pass and play on this device
stays-here = This table stays on this device. To invite friends, go Home and choose Play with friends.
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

## Pairing phones

no-server = Use this phone
    .title = Open the table on this phone?
    .note = The computer that runs the game isn’t answering. Friends on the same Wi-Fi or hotspot can join this phone instead, by scanning a code.
pair-join = Join a table
    .no-server = Scan a code on a friend’s phone
pair-back = Back to your table
    .note = This table is on the host’s phone. Ask them to open it and choose Invite friends. After two scans you are back, with any cards that you had.
pair-step = Step { $step } of 2
    .host-1 = Your friend taps Join and scans this code
    .host-2 = Point this phone at your friend’s code
    .guest-1 = Point this phone at the host’s code
    .guest-2 = Now let the host scan this code
pair-who =
    .you = You
    .friend = Friend
    .host = Host
pair-code = QR code for the other phone to scan
pair-camera = What the camera sees
pair-scan-reply = Then scan their code
pair-scan-code = Scan the host’s code
pair-scan-again = Scan the host’s code again
pair-show-mine = Back to my code
pair-connecting = Got it. Connecting…
pair-connected = Connected! The next code is ready.
pair-at-host = Friends join by scanning the code on the phone that opened this table.
pair-locked = This table is locked, so only its players can come back in.
pair-host-leaves = The table stays on this phone. Keep the game open here, or your friends can’t play on.
pair-stand-in = Then a bot stands in, unless every friend’s phone is out of touch.
pair-by-hand = No camera?
    .copy-code = Copy this code, to send to your friend
    .paste-reply = Then paste their reply here
    .paste-code = Paste the host’s code here
    .copy-reply = Copy this reply, to send to the host
    .use = Use it
pair-causes = Scanned, and nothing happens?
    .wifi = Both phones must be on the same Wi-Fi or hotspot, not on mobile data.
    .apart = Guest, hotel and school networks often keep phones apart. Try a hotspot.
    .vpn = Turn off any VPN, on both phones.
    .hotspot = If one of these two phones is the hotspot, let a third phone be it.
host-away = The host’s phone is away. The game is waiting.
    .scan = Scan again
guests-away = Away: { $names }
    .gone = Not coming back? Remove them under Players in the menu, and a bot finishes their game.
    .show = Show code
refused-host_away = The host’s phone is away. Try again when it is back.
refused-out_of_reach = The two phones can’t reach each other. Check these, and then let your friend scan your new code.
refused-no_wifi = This phone isn’t on a network. Join the same Wi-Fi or hotspot as your friends. It needs no internet.
refused-cannot_pair = This browser can’t connect to other phones. Try another browser.
refused-camera_refused = The game isn’t allowed to use the camera. Allow it in the browser’s settings, or copy and paste under “No camera?”.
refused-no_camera = No camera was found, or another app is using it. You can copy and paste under “No camera?”.
refused-camera_needs_https = The camera can’t be used at this web address. You can copy and paste under “No camera?”.
refused-code_foreign = That code isn’t from Idiot.
refused-code_damaged = Part of that code is missing. Scan it or copy it again.
refused-code_used = That code has been used. Each works for one friend, so let them scan your new one.
refused-code_own = That is the code of this phone’s own table. It is for your friends to scan.
refused-code_is_join = That is a table’s own code. You need the one that your friend’s phone shows back.
refused-code_is_reply = That is a friend’s reply. The host must read it inside the game, where their table is open, with “Then scan their code”.
refused-code_other_table = That code is for another table. To play there instead, go Home and tap Join.
refused-reply_other_table = That code is for another table. Let your friend scan yours first.
refused-update_this = This phone has an older version of Idiot. With the internet on, go Home and tap “Get the new version”.
refused-update_other = The other phone has an older version of Idiot. With the internet on, it must go Home and tap “Get the new version”.
