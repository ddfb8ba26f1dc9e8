## Everywhere

close = Cau
cancel = Canslo
field-required = Teipia rywbeth yma yn gyntaf.
fewer = Llai
more = Mwy
try-again = Rhoi cynnig arall
go-home = Hafan
copy-link = Copïo’r ddolen
copied = Mae’r ddolen wedi’i chopïo.
copy-by-hand = Copïa hwn:
load-failed = Wnaeth y sgrin hon ddim llwytho
    .note = Wnaeth rhan o’r gêm ddim llwytho i lawr. Gwiria dy gysylltiad, a rho gynnig arall arni.
reloaded = Roedd rhaid i’r gêm ail-lwytho. Os na wnaeth dy dap olaf ddim byd, tapia eto.
file-ready = Cadw neu anfon
    .title = Mae dy ffeil yn barod
unreachable = Dydy’r cyfrifiadur sy’n rhedeg y gêm ddim yn ateb. Gwna’n siŵr ei fod ymlaen, a dy fod ar ei rwydwaith.
cannot-save = Dydy’r gweinydd ddim yn gallu cadw ar hyn o bryd. Tria eto mewn munud.
refused-file_unreadable = Does dim modd darllen y ffeil. Dewisa hi eto.
refused-closed = Caewyd y bwrdd cyn i hynny gael ei wneud.
refused-deleted = Mae’r trefnydd wedi dileu’r bwrdd yma.
connecting = Yn chwilio am y bwrdd…
offline = Dim cysylltiad. Yn trio eto…
not-sent = Does dim cysylltiad, felly ddigwyddodd dim byd.
unsaved = Dydy’r gweinydd ddim yn gallu cadw ar hyn o bryd. Yn trio eto…

## The first screen

tagline = Does neb yn ennill. Mae rhywun yn gwisgo’r het.
your-name = Dy enw
default-name = Chwaraewr
bot-count = Sawl bot?
bot-level = Pa mor dda ydy’r bot yma?
level-beginner = Dechreuwr
level-burner = Llosgwr
level-lowest = Hawdd
level-hoarder = Casglwr
level-tactician = Canolig
level-dozer = Cysgadur
level-counter = Cyfrifwr
level-expert = Anodd
play = Chwarae
play-with-friends = Chwarae gyda ffrindiau
join-by-code = Ymuno gyda chod
rules-at-next-deal = Bydd dy reolau newydd yn dechrau yn y gêm nesaf.
room-code = Cod y bwrdd
    .note = Gofynna i’r trefnydd am y chwe llythyren ar y sgrin.
find-room = Chwilio am y bwrdd

## This device

preferences = Gosodiadau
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
vibrate = Dirgrynu ar fy nhro i
only-move = Gwneud fy unig symudiad drosof
    .note = Pan nad oes ond un peth y cei di ei wneud.
wild-last = Cadw pob 2 a 10 ar y diwedd
    .note = Mae cardiau sy’n mynd ar unrhyw beth yn aros ar ochr dde dy law.

## During a game

title-your-turn = 🔔 Dy dro di
menu = Dewislen
undo = Dadwneud
redo = Ail-wneud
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
lapsed = Cafodd y gêm hon ei gadael sbel yn ôl, felly mae saib ynddi.
    .missing = Mae’n aros am y rhain: { $names }.
    .deal = Gêm newydd
by-bot = (Bot ddewisodd hyn dros { $name }.)
skip-to-end = Neidio i’r diwedd
out-and-safe = Rwyt ti allan, ac yn ddiogel rhag yr het!
seat-at-next-deal = Rwyt ti’n gwylio am y tro. Cei di sedd yn y gêm nesaf.
nudge = Procio
    .named = Procio { $name }
nudged = Mae { $by } yn procio { $name }.
play-for = Gadael i fot chwarae’r tro yma
countdown = Bydd bot yn chwarae yn lle { $name } ymhen { $seconds } eiliad.
pass-device = { $name } sydd nesaf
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
save-record = Cadw’r gêm ddiwethaf
