## The first screen of the site that needs no server

pass-and-play = Pasio a chwarae ar y ddyfais hon
game-night = I gael noson gemau ar sawl ffôn, gofynna i oedolyn gychwyn Idiot ar gyfrifiadur gartref.
    .here = Mae’r bwrdd hwn yn aros ar y ddyfais hon. I wahodd ffrindiau, cer i’r Hafan a dewis Chwarae gyda ffrindiau.
works-offline = Yn barod i chwarae heb y rhyngrwyd.
    .broke = Stopiodd y llwytho i lawr, felly mae angen y rhyngrwyd o hyd i gychwyn y gêm.
home-screen = Ychwanegu at y sgrin gartref
    .by-hand = I gadw’r gêm, tapia Share ac yna Add to Home Screen. Agora hi yno unwaith tra bod gen ti’r rhyngrwyd.
update = Cael y fersiwn newydd
    .other-tab = Mae gêm ar agor mewn tab arall. Caea’r tab hwnnw yn gyntaf.

## Starting

getting-ready = Wrthi’n paratoi’r gêm… { $percent }%
    .nearly = Wrthi’n cymysgu’r cardiau…
    .label = Llwytho’r gêm i lawr
fault = Aeth rhywbeth o’i le
    .download_broke = Stopiodd y llwytho i lawr
    .too_old = Mae’r porwr hwn yn rhy hen
    .device_stopped = Stopiodd y gêm
refused-download_broke = Wnaeth y gêm ddim gorffen llwytho i lawr. Gwiria dy gysylltiad, a rho gynnig arall arni.
refused-too_old = I chwarae ar y ddyfais hon, mae angen iOS neu Safari 16.4, Chrome 112, Firefox 114, neu rywbeth mwy newydd.
refused-device_stopped = Doedd y gêm ddim yn gallu rhedeg nawr. Caea rai tabiau neu apiau eraill, a rho gynnig arall arni.
