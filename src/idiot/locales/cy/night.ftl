## Getting in

door = Ymuno â bwrdd { $name }
    .empty = Ymuno â’r bwrdd yma
    .playing = Mae gêm ar ei hanner. Cei di wylio, a chael sedd yn y gêm nesaf.
    .called = Dy enw wrth y bwrdd yma yw { $name }.
    .locked = Mae’r bwrdd yma ar glo. Gall y trefnydd ei ddatgloi.
    .full = Mae pob sedd yn llawn, ond cei di wylio.
join = Ymuno
just-watch = Dim ond gwylio
take-a-seat = Cymryd sedd
claim = Oeddet ti’n chwarae’n barod, ar ddyfais arall?
    .as = { $name } ydw i
    .nobody = Dydy’r trefnydd ddim wrth y bwrdd ar hyn o bryd, felly does neb i gytuno.
claim-waiting = Yn gofyn i’r trefnydd…
    .note = Pan fydd y trefnydd yn cytuno, { $name } fyddi di eto, a chei di gardiau yn y gêm nesaf.
    .name = Rhaid i’r trefnydd gytuno i enw newydd.
claim-unanswerable = Does neb yma i ateb ar hyn o bryd
    .note = Dydy’r trefnydd ddim wrth y bwrdd. Cei di aros yma, neu ganslo a mynd yn ôl.
namesake = Ai { $name } wyt ti?
    .away = Mae { $name } â sedd wrth y bwrdd yma, ond i ffwrdd. Os mai ti yw hwnnw neu honno, gofynna am dy sedd a dy hetiau.
    .here = Mae { $name } wrth y bwrdd yma ar ddyfais arall. Os mai dy ddyfais di oedd honno a’i bod wedi stopio, aros yma: cei di gynnig dy sedd mewn ychydig eiliadau.
    .mine = Ie, fy sedd i yw hi
    .other = { $name } arall ydw i
claim-asked = Ai { $name } sydd yna?
    .note = Mae rhywun ar ddyfais arall yn dweud mai { $name } ydyn nhw. Bydden nhw’n cael yr enw a’r hetiau nawr, a chardiau yn y gêm nesaf.
    .yes = Ie, rhoi’r sedd
    .no = Nage
name-asked = Gadael i { $name } ymuno?
    .note = Mae’r enwau wedi’u rhewi, felly rhaid i ti gytuno i un newydd.
    .yes = Ie, cân nhw ymuno

## The lobby

lobby = Noson gemau
    .too-few = Aros am ffrind, neu ychwanega fot.
    .on-device = Pasio a chwarae
    .too-few-here = Ychwanega chwaraewr, neu fot.
    .wait = Mae angen dau i chwarae. Aros am ffrind.
not-dealt-in = I ffwrdd, ac ni chânt gardiau: { $names }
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
    .sitting-out = Yn eistedd allan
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
    .title = Gwneud { $name } yn berchennog y bwrdd?
    .note = { $name } fydd biau’r bwrdd o hyn ymlaen, a fydd neb arall yn gallu ei roi’n ôl.
remove = Tynnu o’r bwrdd
    .title = Tynnu { $name } o’r bwrdd?
    .note = Os oes gêm ar ei hanner, bydd bot yn ei gorffen yn eu lle. Gallan nhw ymuno eto.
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
    .span = Hetiau a gemau
    .tonight = Heno
    .all_time = Erioed
    .games = Idiot pob gêm
    .game = Gêm { $number } · { $date }
    .order = Yn ddiogel: { $names }
    .older = Gemau cynharach
    .tally =
        { $hats ->
            [zero] Dim het
            [one] 1 het
            [two] 2 het
            [few] 3 het
            [many] 6 het
           *[other] { $hats } o hetiau
        } mewn { $games ->
            [one] 1 gêm
            [two] 2 gêm
            [few] 3 gêm
            [many] 6 gêm
           *[other] { $games } o gemau
        }
strike = Ei dileu
    .which = Dileu gêm { $number } o’r sgôr
    .title = Dileu’r gêm a gollodd { $name }?
    .note = Fydd ei het ddim yn cyfri wrth y bwrdd yma wedyn. Does dim modd dad-wneud hyn.
kept-for =
    { $days ->
        [one] Mae’r gweinydd hwn yn dileu bwrdd ar ôl diwrnod heb chwarae. Os chwaraei di heddiw, caiff ei gadw tan { $date }.
       *[other] Mae’r gweinydd hwn yn dileu bwrdd ar ôl { $days } o ddiwrnodau heb chwarae. Os chwaraei di heddiw, caiff ei gadw tan { $date }.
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
notice-struck = Mae gêm wedi’i dileu o’r sgôr.
notice-undone = Mae dy symudiad wedi’i ddadwneud.
notice-redone = Mae dy symudiad wedi’i ail-wneud.
notice-took-back = Mae { $name } wedi tynnu symudiad yn ôl.

## Seats

sit-out = Eistedd allan
    .note = Dim cardiau o’r gêm nesaf ymlaen. Mae’r hetiau hyd yma’n cael eu cadw.
you-sit-out = Rwyt ti’n eistedd allan y gêm hon.
keep-out = Tynnu a chadw allan
    .title = Cadw { $name } allan?
    .note = Fydd y ddyfais ddim yn gallu ymuno na gwylio eto nes i ti ei gadael yn ôl, o dan Chwaraewyr.
let-back = Gadael { $name } yn ôl
    .title = Chwaraewyr a dynnwyd
leave-all = Pawb yn gadael
    .title = Pawb ar y ddyfais hon yn gadael?
    .note = Bydd y chwaraewyr hyn i gyd yn gadael: { $name }. I dynnu un yn unig, tapia’r enw o dan Chwaraewyr.
take-seat-back = Cymryd fy sedd yn ôl
    .named = Dod â sedd { $name } yn ôl yma
join-again = Ymuno eto
owner-leaves = Ti fydd biau’r bwrdd o hyd, a fydd neb arall yn gallu ei newid. Ymuna eto o’r ddyfais hon i’w redeg, neu gwna rywun yn drefnydd yn gyntaf, o dan Chwaraewyr.
join-as-another = Ymuno fel rhywun arall
seat-link = Symud i ddyfais arall
    .note = Sgania hwn ar y ddyfais arall, neu agora’r ddolen yno. Mae’n rhoi sedd a chardiau { $name } i bwy bynnag sy’n ei defnyddio, felly cadwa hi’n breifat. Unwaith mae hi’n gweithio.
    .qr = Cod QR y ddolen breifat i’r sedd hon
    .keep = Ar gyfer gêm ar dy sgrin gartref, copïa’r ddolen, agora’r bwrdd yma yno, a thapia “Mae gen i ddolen sedd”. Os cadwi di’r ddolen yn ddiogel, bydd hi’n gweithio hyd yn oed os na fydd y ddyfais hon.
    .unreachable = Am y tro, dim ond y cyfrifiadur yma sy’n gallu cyrraedd y gêm. Agora Gwahodd ffrindiau yn gyntaf.
    .owner = Dy fwrdd di yw hwn, a dolen wedi’i chadw yw dy ffordd yn ôl ato os byddi di’n colli’r ddyfais hon.
use-seat-link = Symud dy sedd yma?
    .note = Bydd dy gardiau a dy hetiau’n symud i’r ddyfais hon. Dim ond unwaith mae’r ddolen yn gweithio.
    .go = Symud fy sedd yma
paste-seat-link = Mae gen i ddolen sedd
    .label = Gluda’r ddolen yma
    .wrong = Nid dolen sedd yw honno. Ar y ddyfais sydd â dy sedd, agora Chwaraewyr, tapia dy enw, a dewis “Symud i ddyfais arall”.
    .go = Defnyddio’r ddolen

## A shared device, and slow games

hide-cards = Cuddio fy nghardiau
look-at-cards = Edrych ar fy nghardiau
    .who = Pwy sy’n dal y ddyfais?
opens-with = Pryd byddwn i’n agor y gêm
    .lowest = Agor gyda fy ngherdyn isaf
    .from = Peidio ag agor cyn { $rank }
unready = Ddim yn barod wedi’r cyfan
take-back = Tynnu fy symudiad yn ôl
    .named = Tynnu symudiad { $name } yn ôl
turn-link = Dweud mai tro { $name } yw hi
    .text = { $name }, dy dro di yw hi yn Idiot!

## More of the table's settings

setting-slow = Gêm araf
    .note = Chwarae dros sawl diwrnod. Does dim cloc, a does dim bot yn cymryd lle neb.
setting-take_backs = Tynnu symudiadau’n ôl
    .note = Mae modd tynnu symudiad yn ôl os na ddangosodd gerdyn newydd, nes i’r chwaraewr nesaf symud.
setting-reactions = Ymatebion
    .note = Caiff chwaraewyr anfon wynebau bach.
setting-names_frozen = Rhewi’r enwau
    .note = Dim ond y trefnydd all newid enw, neu adael un newydd i mewn.
delete-room = Dileu’r bwrdd yma
    .title = Dileu’r bwrdd yma am byth?
    .note = Bydd pob gêm a phob het yn mynd hefyd, i bawb. Does dim modd dad-wneud hyn.
keep-awake = Cadw’r sgrin ymlaen mewn gêm
    .note = Ar iPhone neu iPad gall hyn stopio dy gerddoriaeth, a chwarae synau yn y modd tawel.
