## Everywhere

close = Cau
cancel = Canslo
fewer = Llai
more = Mwy
try-again = Rhoi cynnig arall
go-home = Hafan
copy-link = Copïo’r ddolen
copied = Mae’r ddolen wedi’i chopïo.
copy-by-hand = Copïa’r ddolen hon:
load-failed = Wnaeth y sgrin hon ddim llwytho
unreachable = Dydy’r cyfrifiadur sy’n rhedeg y gêm ddim yn ateb. Gwna’n siŵr ei fod ymlaen, a dy fod ar ei rwydwaith.
cannot-save = Dydy’r gweinydd ddim yn gallu cadw ar hyn o bryd. Tria eto mewn munud.
connecting = Yn chwilio am y bwrdd…
offline = Dim cysylltiad. Yn trio eto…
unsaved = Dydy’r gweinydd ddim yn gallu cadw ar hyn o bryd. Yn trio eto…

## The first screen

tagline = Does neb yn ennill. Mae rhywun yn gwisgo’r het.
your-name = Dy enw
default-name = Chwaraewr
bot-count = Sawl bot?
bot-level = Pa mor dda ydyn nhw?
    .one = Pa mor dda ydy’r bot yma?
level-beginner = Dechreuwr
level-lowest = Hawdd
level-tactician = Canolig
level-expert = Anodd
play = Chwarae
play-with-friends = Chwarae gyda ffrindiau
join-by-code = Ymuno gyda chod
back-to-game = Yn ôl at dy fwrdd
room-code = Cod yr ystafell
    .note = Gofynna i’r trefnydd am y chwe llythyren ar y sgrin.
find-room = Chwilio am y bwrdd

## This device

preferences = Golwg a sain
language = Iaith
theme = Lliwiau
    .auto = Awtomatig
    .light = Golau
    .dark = Tywyll
sound = Synau
four-colour = Pecyn pedwar lliw
    .note = Mae gan bob siwt ei lliw ei hun.
less-motion = Llai o symud
    .note = Mae’r cardiau’n neidio yn lle hedfan.

## During a game

title-your-turn = 🔔 Dy dro di
menu = Dewislen
undo = Dadwneud
mute = Dim sain
unmute = Sain ymlaen
speed = Cyflymder y botiau
    .slow = Araf
    .normal = Arferol
    .fast = Cyflym
afresh = Dechrau eto
    .title = Dechrau eto?
    .note = Mae’r gêm hon yn stopio, does neb yn cael yr het, ac mae cardiau newydd yn cael eu delio.
call-game = Gorffen nawr
    .title = Gorffen y gêm nawr?
    .note = Pwy bynnag sydd â’r mwyaf o gardiau ydy’r idiot.
abandon = Rhoi’r gorau iddi
    .title = Rhoi’r gorau i’r gêm hon?
    .note = Does neb yn cael yr het, ac mae pawb yn mynd yn ôl i’r cyntedd.
leave = Gadael y bwrdd
    .title = Gadael y bwrdd?
    .note = Os oes gêm ar ei hanner, bydd bot yn ei gorffen yn dy le.
pause = Saib
resume = Dal ati
paused = Mae saib yn y gêm.
skip-to-end = Neidio i’r diwedd
out-and-safe = Rwyt ti allan, ac yn ddiogel rhag yr het!
seat-at-next-deal = Rwyt ti’n gwylio am y tro. Cei di sedd yn y gêm nesaf.
nudge = Procio
    .named = Procio { $name }
nudged = Mae { $by } yn procio { $name }.
play-for = Gadael i fot chwarae’r tro yma
countdown = Bydd bot yn chwarae yn lle { $name } ymhen { $seconds } eiliad.
cover = { $name } sydd nesaf
    .note = Pasia’r ddyfais. Dim sbecian, bawb arall!
    .show = { $name } ydw i: dangos fy nghardiau
react = Ymateb
    .clap = Da iawn!
    .laugh = Ha ha!
    .wow = Waw!
    .oops = Wps!
    .think = Hmm…
    .fire = Ar dân!
    .heart = Diolch!
    .hat = Het neis!
reacted = { $name }: { $words }

## After a game

deal-again = Delio eto
host-will-deal = Yn aros nes bydd { $name } yn delio.
try-harder = Rwyt ti’n osgoi’r het o hyd! Tria lefel { $level }
save-record = Cadw’r gêm ddiwethaf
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

## House rules

how-to-play = Sut i chwarae
ladder = O’r isaf i’r uchaf
    .powers = Cardiau â phŵer
print = Argraffu ar un ddalen
    .title = Sut i chwarae Idiot ({ $preset })
house-rules = Rheolau’r tŷ
rules-in-use = Rheolau: { $preset }
rules-from-next-deal = Bydd newidiadau’n cyfri o’r gêm nesaf ymlaen.
rules-shared = Mae rhywun wedi rhannu’r rheolau yma gyda ti.
rules-loaded = Mae rheolau’r ffeil { $name } wedi’u llwytho.
use-rules = Defnyddio’r rheolau yma
save-rules = Cadw fel ffeil
load-rules = Llwytho ffeil
presets = Man cychwyn
preset-own = Ein rhai ni
preset-idiot = Clasurol
    .note = Idiot ei hun: gorchuddio pob 2, ac mae tri 6 yn llosgi.
preset-quick = Cyflym
    .note = Yr un gêm gyda chyn lleied o becynnau â phosib, i orffen yn gynt.
preset-shed = Shed
    .note = Mae 2 yn ailosod y pentwr, ac mae’r un sy’n ei losgi yn mynd eto.
preset-pub = Tafarn
    .note = Shed gyda 3 tryloyw, 7 isel, 8 sy’n hepgor tro, a neidio i mewn.
preset-palace = Palas
    .note = Fel Shed, ond mae’r cardiau wyneb i fyny yn aros wrth i ti godi.
preset-vandtia = Vändtia
    .note = Ffordd Sweden: mentro’r pentwr tynnu, a dim gorffen ar 2 na 10.
common-options = Newidiadau cyffredin
other-options = Mwy o newidiadau
option-two = Ar ôl 2
    .note = Beth sy’n digwydd ar ôl cerdyn sy’n ailosod y pentwr.
option-two-follow = Ei orchuddio dy hun
option-two-declare = Enwi gwerth
option-two-reset = Unrhyw gerdyn
option-after_burn = Ar ôl llosgi
    .note = Pwy sy’n dechrau’r pentwr newydd.
option-after_burn-next = Y chwaraewr nesaf
option-after_burn-same = Yr un chwaraewr
option-opening = Y cerdyn cyntaf
    .note = Sut mae’r gêm yn agor.
option-opening-call = Galw am 3
option-opening-lowest = Y cerdyn isaf
option-opening-left = Ar chwith y deliwr
option-opening-stock = O’r pentwr tynnu
option-pickup = Codi
    .note = Pryd y cei di godi’r pentwr.
option-pickup-any = Unrhyw bryd
option-pickup-stuck = Dim ond os oes rhaid
option-jokers = Jocers
    .note = Faint sydd ym mhob pecyn. Maen nhw’n mynd ar unrhyw beth.
option-jokers-0 = Dim
option-jump_in = Neidio i mewn
    .note = Cei di chwarae allan o dy dro i orffen rhes sy’n llosgi’r pentwr.
option-packs = Pecynnau
    .note = Mae mwy o becynnau’n gwneud gêm hirach.
option-packs-auto = Un i bob tri chwaraewr
option-packs-fewest = Cyn lleied â phosib
option-hand_size = Cardiau yn y llaw
    .note = Faint rwyt ti’n eu cael, ac yn tynnu i’w cadw.
option-stacks = Parau ar y bwrdd
    .note = Cerdyn wyneb i fyny ar un wyneb i lawr ydy pob un.
option-swap = Cyfnewid
    .note = Cei di gyfnewid cardiau dy law â dy gardiau wyneb i fyny cyn dechrau.
option-run_to_burn = Rhes yn llosgi
    .note = Mae cymaint â hyn o’r un gwerth ar ben y pentwr yn ei losgi.
option-run_to_burn-0 = Byth
option-sixes_to_burn = Rhes o 6 yn llosgi
    .note = Mae cymaint â hyn o gardiau 6 ar ben y pentwr yn ei losgi.
option-sixes_to_burn-0 = Fel pob gwerth arall
option-burn_on_lower = Llosgi ar gerdyn “is”
    .note = Diffodda hwn i gael “dim 10 ar 7”.
option-drawn_match = Tynnu’r un gwerth
    .note = Os wyt ti’n tynnu’r gwerth rwyt ti newydd ei chwarae, cei di ei ychwanegu.
option-last_card_match = Paru’r cerdyn olaf
    .note = Caiff cardiau wyneb i fyny o’r un gwerth fynd gyda cherdyn olaf dy law.
option-pickup_takes_face_up = Codi cardiau wyneb i fyny hefyd
    .note = Os wyt ti’n codi wrth chwarae dy gardiau wyneb i fyny, rwyt ti’n cymryd un gwerth ohonyn nhw hefyd.
option-try_stock = Mentro’r pentwr tynnu
    .note = Yn lle codi, cei di chwarae cerdyn uchaf y pentwr tynnu heb ei weld.
option-finish_on_power = Gorffen ar bŵer
    .note = Cei di fynd allan ar gerdyn sydd â phŵer.
powers = Pwerau’r cardiau
    .choose = Dewisa werth
    .joker = Jocer
    .of =
        { $rank ->
            [J] Beth mae jac yn ei wneud
            [Q] Beth mae brenhines yn ei wneud
            [K] Beth mae brenin yn ei wneud
            [A] Beth mae âs yn ei wneud
            [X] Beth mae jocer yn ei wneud
           *[other] Beth mae { $rank } yn ei wneud
        }
power-wild = Gwyllt
    .note = Mae’n mynd ar unrhyw beth.
power-reset = Ailosod
    .note = Mae’n ailddechrau cyfri’r pentwr.
power-burn = Llosgi
    .note = Mae’n llosgi’r pentwr.
power-see_through = Tryloyw
    .note = Y cerdyn oddi tano sy’n dal i gyfri.
power-lower = Is
    .note = Rhaid i’r cerdyn nesaf fod yr un gwerth neu’n is.
power-give = Rhoi
    .note = Mae’r chwaraewr nesaf yn codi’r pentwr.
power-skip = Hepgor
    .note = Mae’r chwaraewr nesaf yn colli tro.
power-again = Eto
    .note = Rwyt ti’n cael tro arall.
power-reverse = Gwrthdroi
    .note = Mae’r chwarae’n mynd y ffordd arall.
