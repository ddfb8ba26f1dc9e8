## The first screen of the site that needs no server

pass-and-play = Pasio a chwarae ar y ddyfais hon
stays-here = Mae’r bwrdd hwn yn aros ar y ddyfais hon. I wahodd ffrindiau, cer i’r Hafan a dewis Chwarae gyda ffrindiau.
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

## Pairing phones

no-server = Defnyddio’r ffôn yma
    .title = Agor y bwrdd ar y ffôn yma?
    .note = Dydy’r cyfrifiadur sy’n rhedeg y gêm ddim yn ateb. Gall ffrindiau ar yr un Wi-Fi neu lecyn ymuno â’r ffôn yma yn lle hynny, drwy sganio cod.
pair-join = Ymuno â bwrdd
    .no-server = Sganio cod ar ffôn ffrind
pair-back = Yn ôl at dy fwrdd
    .note = Mae’r bwrdd yma ar ffôn y trefnydd. Gofynna iddyn nhw ei agor a dewis Gwahodd ffrindiau. Ar ôl sganio ddwywaith byddi di’n ôl, gydag unrhyw gardiau oedd gen ti.
pair-step = Cam { $step } o 2
    .host-1 = Mae dy ffrind yn tapio Ymuno ac yn sganio’r cod yma
    .host-2 = Pwyntia’r ffôn yma at god dy ffrind
    .guest-1 = Pwyntia’r ffôn yma at god y trefnydd
    .guest-2 = Nawr gad i’r trefnydd sganio’r cod yma
pair-who =
    .you = Ti
    .friend = Ffrind
    .host = Trefnydd
pair-code = Cod QR i’r ffôn arall ei sganio
pair-camera = Beth mae’r camera’n ei weld
pair-scan-reply = Wedyn sgania eu cod nhw
pair-scan-code = Sganio cod y trefnydd
pair-scan-again = Sganio cod y trefnydd eto
pair-show-mine = Yn ôl at fy nghod i
pair-connecting = Dyna fe. Wrthi’n cysylltu…
pair-connected = Wedi cysylltu! Mae’r cod nesaf yn barod.
pair-at-host = Mae ffrindiau’n ymuno drwy sganio’r cod ar y ffôn a agorodd y bwrdd yma.
pair-locked = Mae’r bwrdd yma ar glo, felly dim ond ei chwaraewyr all ddod yn ôl.
pair-host-leaves = Mae’r bwrdd yn aros ar y ffôn yma. Cadwa’r gêm ar agor yma, neu fydd dy ffrindiau ddim yn gallu dal ati.
pair-stand-in = Wedyn mae bot yn chwarae, oni bai bod ffôn pob ffrind wedi colli cysylltiad.
pair-by-hand = Dim camera?
    .copy-code = Copïo’r cod yma, i’w anfon at dy ffrind
    .paste-reply = Wedyn gluda eu hateb yma
    .paste-code = Gluda god y trefnydd yma
    .copy-reply = Copïo’r ateb yma, i’w anfon at y trefnydd
    .use = Ei ddefnyddio
pair-causes = Wedi sganio, a dim byd yn digwydd?
    .wifi = Rhaid i’r ddau ffôn fod ar yr un Wi-Fi neu lecyn, nid ar ddata symudol.
    .apart = Mae rhwydweithiau gwesteion, gwestai ac ysgolion yn aml yn cadw ffonau ar wahân. Rho gynnig ar lecyn Wi-Fi.
    .vpn = Diffodda unrhyw VPN, ar y ddau ffôn.
    .hotspot = Os mai un o’r ddau ffôn yma ydy’r llecyn, defnyddia drydydd ffôn fel llecyn.
host-away = Mae ffôn y trefnydd i ffwrdd. Mae’r gêm yn aros.
    .scan = Sganio eto
guests-away = I ffwrdd: { $names }
    .gone = Ddim yn dod yn ôl? Tynna nhw o dan Chwaraewyr yn y ddewislen, a bydd bot yn gorffen eu gêm.
    .show = Dangos cod
refused-host_away = Mae ffôn y trefnydd i ffwrdd. Rho gynnig arall arni pan fydd yn ôl.
refused-out_of_reach = Dydy’r ddau ffôn ddim yn gallu cyrraedd ei gilydd. Gwiria’r rhain, ac wedyn gad i dy ffrind sganio dy god newydd.
refused-no_wifi = Dydy’r ffôn yma ddim ar rwydwaith. Ymuna â’r un Wi-Fi neu lecyn â dy ffrindiau. Does dim angen y rhyngrwyd.
refused-cannot_pair = Dydy’r porwr yma ddim yn gallu cysylltu â ffonau eraill. Rho gynnig ar borwr arall.
refused-camera_refused = Does gan y gêm ddim caniatâd i ddefnyddio’r camera. Rho ganiatâd yng ngosodiadau’r porwr, neu copïa a gluda o dan “Dim camera?”.
refused-no_camera = Does dim camera i’w gael, neu mae ap arall yn ei ddefnyddio. Galli di gopïo a gludo o dan “Dim camera?”.
refused-camera_needs_https = Does dim modd defnyddio’r camera yn y cyfeiriad gwe yma. Galli di gopïo a gludo o dan “Dim camera?”.
refused-code_foreign = Nid cod o Idiot ydy hwnna.
refused-code_damaged = Mae rhan o’r cod yna ar goll. Sgania neu gopïa fe eto.
refused-code_used = Mae’r cod yna wedi cael ei ddefnyddio. Mae pob un yn gweithio i un ffrind, felly gad iddyn nhw sganio dy un newydd.
refused-code_own = Cod bwrdd y ffôn yma ydy hwnna. Dy ffrindiau sydd i’w sganio.
refused-code_is_join = Cod bwrdd ydy hwnna. Mae angen yr un mae ffôn dy ffrind yn ei ddangos yn ôl.
refused-code_is_reply = Ateb ffrind ydy hwnna. Rhaid i’r trefnydd ei ddarllen y tu mewn i’r gêm, lle mae eu bwrdd ar agor, gyda “Wedyn sgania eu cod nhw”.
refused-code_other_table = Cod bwrdd arall ydy hwnna. I chwarae yno yn lle hynny, cer i’r Hafan a thapio Ymuno.
refused-reply_other_table = Cod bwrdd arall ydy hwnna. Gad i dy ffrind sganio dy un di yn gyntaf.
refused-update_this = Mae gan y ffôn yma hen fersiwn o Idiot. Gyda’r rhyngrwyd ymlaen, cer i’r Hafan a thapio “Cael y fersiwn newydd”.
refused-update_other = Mae gan y ffôn arall hen fersiwn o Idiot. Gyda’r rhyngrwyd ymlaen, rhaid mynd i’r Hafan arno a thapio “Cael y fersiwn newydd”.
