## Dy wyneb

face = Dewisa dy wyneb
    .note = Dyma ti wrth y bwrdd.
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
    .streak-note = Rhediad ydy gemau yn olynol heb yr het.
    .friends = Ffrindiau
    .bots = Botiau eraill
    .worn = Hetiau rwyt ti wedi’u gwisgo
    .handed-out = Hetiau rwyt ti wedi’u rhoi
    .hat-count = { $hat }: { $count }
    .recent = Dy gemau diweddar
    .idiot = Ti wisgodd yr het
    .place = Allan yn { ordinal-place } o { $players }
    .not-kept = Chafodd symudiadau’r gêm yna mo’u cadw.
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
day-and-month = { $day } { $month ->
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
refused-profile_too_big = Mae’r ffeil yna’n rhy fawr i fod yn hanes i ti. 5 MB ydy’r mwyaf.

## Gêm y dydd

daily = Gêm y dydd
    .about = Mae pawb yn cael yr un cardiau a’r un botiau heddiw. Un cynnig sydd gen ti, heb awgrymiadau na dadwneud.
    .play = Chwarae gêm heddiw
    .carry-on = Dal ati
    .tomorrow = Bydd gêm newydd yfory.
    .streak = { $days ->
        [1] Dy rediad: 1 diwrnod.
        [2] Dy rediad: 2 ddiwrnod yn olynol.
       *[other] Dy rediad: { $days } diwrnod yn olynol.
    }
    .share = Rhannu dy ganlyniad
    .copied = Mae dy ganlyniad wedi’i gopïo. Gluda ef i ffrind!
    .line-safe = Gêm y dydd Idiot, { $date }: allan yn { ordinal-place } o { $players }, a dim het! 😎 Rhediad: { $days }
    .line-idiot = Gêm y dydd Idiot, { $date }: fi wisgodd yr het! 🎩 Rhediad: { $days }

## Dy fyrddau

your-tables = Dy fyrddau eraill
    .bots = Dy fwrdd
    .friends = Ffrindiau: { $names }
    .lobby = Yn aros am y delio
    .over = Yn barod am gêm arall
    .yours = Dy dro di!
    .theirs = Tro { $name }
    .playing = Mae gêm ar ei hanner
unfinished = Mae gen ti gêm ar ei hanner
    .note = Os wyt ti’n delio eto, mae’r gêm honno’n stopio a does neb yn cael ei het.
    .carry-on = Dal ati gyda hi
    .deal = Delio gêm newydd
