## Dy wyneb

face = Dewisa dy wyneb
    .done = Dyna fi!
    .smiley = Gwên
    .fox = Llwynog
    .owl = Tylluan
    .frog = Broga
    .cat = Cath
    .bear = Arth
    .rabbit = Cwningen
    .sheep = Dafad
    .dragon = Draig
    .penguin = Pengwin
    .pig = Mochyn
    .mouse = Llygoden
    .badger = Mochyn daear

## Dy hanes

profile = Dy hanes
    .empty = Chwaraea gêm i’r diwedd, a bydd hi i’w gweld yma.
    .against = Yn erbyn
    .games = Gemau
    .hats = Hetiau
    .streak = Rhediad
    .best = Gorau
    .streak-note = Rhediad ydy gemau yn olynol heb yr het. Dydy rhediad ddim yn cynnwys gemau gydag awgrym neu ddadwneud, na gemau o ddolen neu o ddiwrnod cynharach.
    .friends = Ffrindiau
    .bots = Botiau eraill
    .worn = Hetiau rwyt ti wedi’u gwisgo
    .handed-out = Hetiau rwyt ti wedi’u rhoi
    .hat-count = { $hat }: { $count }
    .recent = Dy gemau diweddar
    .idiot = Ti wisgodd yr het
    .place = Allan yn { ordinal-place } o { $players }
    .whose = Hanes { $name }
    .helped = gyda help
refused-record_not_kept = Chafodd symudiadau’r gêm yna mo’u cadw.
ordinal-place = { $place ->
    [1] 1af
    [2] 2il
    [3] 3ydd
    [4] 4ydd
    [5] 5ed
    [6] 6ed
    [11] 11eg
    [13] 13eg
    [14] 14eg
    [16] 16eg
    [17] 17eg
   *[other] { $place }fed
}
hat-name =
    .jester = Cap cellweiriwr
    .dunce = Cap twpsyn
    .propeller = Cap propelor
    .viking = Helmed Llychlynnwr
    .chicken = Iâr
    .teapot = Tebot
    .pirate = Het môr-leidr
    .wizard = Het dewin
day-and-month = { $day } { month-name }
month-name = { $month ->
    [1] Ionawr
    [2] Chwefror
    [3] Mawrth
    [4] Ebrill
    [5] Mai
    [6] Mehefin
    [7] Gorffennaf
    [8] Awst
    [9] Medi
    [10] Hydref
    [11] Tachwedd
   *[12] Rhagfyr
}
profile-file = Mae hyn i gyd yn aros ar y ddyfais hon. I fynd ag ef i un arall, cadwa ef yma a’i lwytho yno.
    .save = Cadw mewn ffeil
    .load = Llwytho ffeil
    .loaded = Mae gemau’r ffeil wedi’u hychwanegu at dy hanes.
refused-profile_foreign = Nid ffeil o “Cadw mewn ffeil” fan hyn ydy honna. Does dim wedi newid.
refused-profile_damaged = Mae’r ffeil yna’n anghyflawn neu wedi’i difrodi. Does dim wedi newid.
refused-profile_newer = Fersiwn mwy newydd o Idiot gadwodd y ffeil yna. Diweddara Idiot i’w llwytho.
refused-profile_too_big = Mae’r ffeil yna’n rhy fawr i fod yn hanes i ti. 100 MB ydy’r mwyaf.
refused-profile_full = Mae’r ddyfais hon yn rhy llawn i lwytho’r ffeil yna. Does dim wedi newid.
refused-profile_unread = Does dim modd darllen dy gemau ar hyn o bryd, felly chafodd dim ffeil ei gwneud. Caea’r gêm, agora hi, a rho gynnig arall arni.
refused-profile_blocked = Dydy’r porwr hwn ddim yn gadael i’r gêm gadw dim. Does dim wedi newid.

## Gêm y dydd

daily = Gêm y dydd
    .about = Mae pawb yn cael yr un cardiau a’r un botiau heddiw. Un cynnig sydd gen ti, heb awgrymiadau na dadwneud.
    .play = Chwarae gêm heddiw
    .carry-on = Dal ati
    .past = Gelli di chwarae gêm diwrnod cynharach am hwyl. Dydy hi ddim yn cyfri at dy rediad.
    .play-this = Chwarae’r gêm yma
    .begun = Heb ei gorffen
    .no-such-day = Does dim gêm ar gyfer y diwrnod yna eto. Dyma un heddiw.
    .tomorrow = Bydd gêm newydd yfory.
    .streak = { $days ->
        [1] Dy rediad: 1 diwrnod.
        [2] Dy rediad: 2 ddiwrnod yn olynol.
       *[other] Dy rediad: { $days } diwrnod yn olynol.
    }
    .share = Rhannu dy ganlyniad
    .copied = Mae dy ganlyniad wedi’i gopïo. Gluda ef i ffrind!
    .line-safe = Gêm y dydd Idiot, { $date }: allan yn { ordinal-place } o { $players }, a dim het! 😎 Diwrnodau’n olynol: { $days }
    .line-idiot = Gêm y dydd Idiot, { $date }: fi wisgodd yr het! 🎩 Diwrnodau’n olynol: { $days }
calendar =
    .earlier = Y mis cynt
    .later = Y mis wedyn
    .weekday = { $weekday ->
        [1] Llun
        [2] Maw
        [3] Mer
        [4] Iau
        [5] Gwe
        [6] Sad
       *[7] Sul
    }

## Dy fyrddau

your-tables = Dy fyrddau eraill
    .bots = Dy fwrdd
    .friends = Ffrindiau: { $names }
    .daily = Gêm y dydd, { $date }
    .challenge = Gêm i’w churo: { $name }
    .code = Bwrdd { $code }
    .all = Dangos pob un ({ $count })
    .lobby = Yn aros am y delio
    .over = Yn barod am gêm arall
    .left = Gadewaist ti, ond ti biau fe o hyd
    .yours = Dy dro di!
    .theirs = Tro { $name }
    .playing = Mae gêm ar ei hanner
forget-table = Ei anghofio
    .which = Anghofio’r bwrdd yma: { $name }
    .title = Anghofio’r bwrdd yma?
    .note = Bydd y ddyfais hon yn colli ei sedd yno, a sgôr y bwrdd. Mae dy hanes di’n aros.
unfinished = Mae gen ti gêm ar ei hanner
    .note = Os wyt ti’n delio eto, mae’r gêm honno’n stopio a does neb yn cael ei het.
    .carry-on = Dal ati gyda hi
    .deal = Delio gêm newydd

## Y bobl ar y ddyfais hon

who-is-playing = Pwy sy’n chwarae?
new-name = Ydy { $after } yn rhywun newydd?
    .note = { $before } biau’r gemau a’r hetiau hyd yma.
    .someone-else = Ydw, dw i’n rhywun newydd
    .same = Nac ydw, { $before } ydw i, gydag enw newydd
household = Pobl ar y ddyfais hon
    .add = Ychwanegu rhywun
reset-person = Clirio’r hanes yma
    .title = Clirio hanes { $name }?
    .note = Bydd eu gemau, eu hetiau a’u rhediadau’n mynd, a’r byrddau lle maen nhw’n chwarae ar eu pen eu hunain. Does dim modd dad-wneud hyn.
delete-person = Dileu’r person yma
    .title = Dileu { $name } o’r ddyfais hon?
    .note = Bydd eu gemau, eu hetiau, eu rheolau, eu gosodiadau a’u byrddau i gyd yn mynd oddi yma. Does dim modd dad-wneud hyn.
whose-file = Gemau pwy ydy’r rhain?
    .note = { $count ->
        [1] { $name } gadwodd y ffeil, ac mae 1 gêm ynddi.
       *[other] { $name } gadwodd y ffeil, ac mae { $count } o gemau ynddi.
    }
    .new = Ychwanegu person newydd
    .merge = Ychwanegu’r gemau at hanes { $name }
mix-games = Eu hychwanegu
    .title = Ychwanegu’r gemau hyn at hanes { $name }?
    .note = Cafodd y ffeil ei chadw dan enw arall. Ar ôl cymysgu’r gemau, does dim modd eu tynnu allan eto.

## Cadw

may-be-lost = Gallai’r porwr hwn ddileu dy gemau a dy hetiau ryw ddiwrnod. Mae ffeil yn cadw copi diogel.
    .ok = Dim diolch
not-saving = Dydy dy gêm ddim yn cael ei chadw
    .play-on = Dal i chwarae
storage-full = Mae’r ddyfais hon yn llawn. Gelli di ddal i chwarae, ond bydd popeth newydd yn cael ei golli os byddi di’n cau’r gêm cyn gwneud lle.
storage-blocked = Dydy’r porwr hwn ddim yn gadael i’r gêm gadw dim. Gelli di ddal i chwarae, ond bydd popeth newydd yn cael ei golli pan fyddi di’n ei gau.

## Cura fy ngêm

challenge = Cura fy ngêm
    .about = Rwyt ti’n cael yr un cardiau, sedd, botiau a rheolau, heb awgrymiadau na dadwneud. Elli di wneud cystal, neu’n well?
    .friend = Dy ffrind
    .you = Ti
    .hat = Gwisgo’r het
    .better = Fe wnest ti’n well!
    .same = Gêm gyfartal.
    .worse = Ddim y tro yma.
    .again = Rhoi cynnig arall arni
    .line-safe = Es i allan yn { ordinal-place } o { $players } yn Idiot. Elli di guro fy ngêm?
    .line-idiot = Fi wisgodd yr het yn Idiot! 🎩 Elli di guro fy ngêm?
link-local = Dim ond ar y cyfrifiadur yma mae’r ddolen yn gweithio. I chwarae gyda ffrindiau, dechreua Idiot fel noson gemau.
