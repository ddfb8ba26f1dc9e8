## Getting in

door = Ymuno â bwrdd { $name }
    .empty = Ymuno â’r bwrdd yma
    .playing = Mae gêm ar ei hanner. Cei di wylio, a chael sedd yn y gêm nesaf.
    .locked = Mae’r bwrdd yma ar glo. Gall y trefnydd ei ddatgloi.
    .full = Mae pob sedd yn llawn, ond cei di wylio.
join = Ymuno
just-watch = Dim ond gwylio
take-a-seat = Cymryd sedd
claim = Oeddet ti’n chwarae’n barod, ar ddyfais arall?
    .as = { $name } ydw i
claim-waiting = Yn gofyn i’r trefnydd…
    .note = Cei di sedd { $name } yn ôl pan fydd y trefnydd yn cytuno.
claim-refused = Dywedodd y trefnydd na.
claim-asked = Ai { $name } sydd yna?
    .note = Mae rhywun ar ddyfais arall yn gofyn am sedd a chardiau { $name }. Paid â chytuno os nad wyt ti’n siŵr pwy sydd yna.
    .yes = Ie, rhoi’r sedd
    .no = Nage

## The lobby

lobby = Noson gemau
    .too-few = Aros am ffrind, neu ychwanega fot.
deal = Delio
invite = Gwahodd ffrindiau
    .note = Pwyntia gamera ffôn at y sgwâr, neu agora’r cyfeiriad a theipia’r cod.
    .qr = Cod QR y ddolen i’r bwrdd yma
    .share = Rhannu
    .address = Cyfeiriad y cyfrifiadur yma
    .closed = Am y tro, dim ond y cyfrifiadur yma sy’n gallu cyrraedd y gêm. Mae Gwahodd yn gadael ffonau ar yr un Wi-Fi i mewn.
    .open = Gwahodd
    .no-network = Dydy dyfeisiau eraill ddim yn gallu cyrraedd y gêm hon. Cysyllta’r cyfrifiadur yma â Wi-Fi, a dechreua’r gêm gydag “idiot host”.
invite-help = Ydyn nhw’n methu dod i mewn?
    .wifi = Rhaid i bob ffôn fod ar yr un Wi-Fi â’r cyfrifiadur yma, nid ar ddata symudol.
    .guest = Mae rhwydweithiau gwesteion, gwestai ac ysgolion yn aml yn cadw dyfeisiau ar wahân. Defnyddia’r prif rwydwaith, neu rho bawb ar lecyn Wi-Fi un ffôn.
    .firewall = Os ydy’r cyfrifiadur yma’n holi am ei wal dân, caniatâ Python ar rwydweithiau preifat. Ar Windows, gosoda’r Wi-Fi yn “Preifat” hefyd.
    .vpn = Diffodda unrhyw VPN, ar y cyfrifiadur yma ac ar y ffonau.
    .address = Mae gan y cyfrifiadur yma fwy nag un cyfeiriad. Tria un arall o’r rhestr uchod.
big-screen = Sgrin fawr
    .join = Sgania i ymuno â’r gêm
    .full = Sgrin lawn
players = Chwaraewyr
watchers = Yn gwylio: { $count }
tag =
    .bot = Bot · { $level }
    .host = Trefnydd
    .you = Ti
    .here = Ar y ddyfais hon
    .away = I ffwrdd
    .hat = Yn gwisgo’r het
    .next-deal = Yn y gêm nesaf
add-bot = Ychwanegu bot
add-person = Rhannu’r ddyfais hon
    .note = Ychwanega rywun fydd yn cymryd ei dro ar y ddyfais hon. Mae pob llaw yn cael ei chuddio wrth basio’r ddyfais.
    .add = Ychwanegu chwaraewr
name = Enw
rename = Newid enw
seat-order = Sedd { $place } o { $count } yn y gêm nesaf
    .up = Yn gynt
    .down = Yn hwyrach
make-host = Gwneud yn drefnydd
remove = Tynnu o’r bwrdd
    .title = Tynnu { $name } o’r bwrdd?
    .note = Os oes gêm ar ei hanner, bydd bot yn ei gorffen yn eu lle.
table-settings = Gosodiadau’r bwrdd
setting-hat = Yr het
    .note = Mae pob idiot yn cael un o’r hetiau yma.
    .passes = Yn symud ymlaen
    .stays = Yn aros drwy’r nos
setting-turn_timer = Amser i bob tro
    .note = Pan ddaw i ben, mae bot yn chwarae’r tro.
setting-stand_in_after = Aros am rywun sydd i ffwrdd
    .note = Wedyn mae bot yn chwarae nes iddyn nhw ddod yn ôl.
setting-hints = Awgrymiadau
    .note = Caiff chwaraewyr ofyn am symudiad da.
setting-locked = Cloi’r bwrdd
    .note = Chaiff neb newydd ymuno na gwylio.
duration =
    .off = Dim terfyn
    .seconds = { $count } eiliad
    .minutes =
        { $count ->
            [two] 2 funud
           *[other] { $count } munud
        }

## The hat board

board = Bwrdd yr hetiau
    .empty = Does neb wedi gwisgo’r het eto heno.
    .games = Idiot pob gêm
    .game = Gêm { $number }
    .losses =
        { $count ->
            [zero] Heb fod yn idiot eto
            [one] Yr idiot unwaith
            [two] Yr idiot ddwywaith
            [few] Yr idiot deirgwaith
           *[other] Yr idiot { $count } o weithiau
        }

## What happens in the room

notice-joined = Mae { $name } wedi ymuno.
notice-left = Mae { $name } wedi gadael.
notice-removed = Dydy { $name } ddim wrth y bwrdd bellach.
notice-new-host = { $name } ydy’r trefnydd nawr.
notice-stand-in = Mae bot yn chwarae yn lle { $name }, sydd i ffwrdd.
notice-returned = Mae { $name } yn ôl.
notice-played-for = Chwaraeodd bot dro yn lle { $name }.
notice-timed-out = Amser ar ben! Chwaraeodd bot dro yn lle { $name }.
notice-claimed = Mae rhywun ar ddyfais arall yn gofyn am sedd { $name }.
notice-reclaimed = Mae { $name } yn chwarae ar ddyfais arall nawr.
notice-resumed = Mae’r gêm yn mynd yn ei blaen.
notice-abandoned = Daeth y gêm i ben heb idiot.
notice-undone = Mae dy symudiad wedi’i ddadwneud.
notice-redone = Mae dy symudiad wedi’i ail-wneud.
