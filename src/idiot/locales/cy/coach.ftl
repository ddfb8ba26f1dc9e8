## Y gêm gyntaf, gam wrth gam. Rhaid i destun cam ffitio pedair llinell ffôn: tua 150 llythyren.
## Mae .done yn ymddangos tra bo'r bot, $bot, yn cymryd ei dro.

lesson = Dysgu wrth chwarae
    .offer = Dysga mewn 3 munud
    .learner = Dysgwr
    .skip = Hepgor
    .progress = Cam { $number } o { $steps }
    .astray = Nid y tro yma! Dilyna’r saeth, neu’r botwm â’r llinell doredig.
lesson-hello = Croeso i Idiot!
    .text = Rhaid cael gwared ar dy gardiau i gyd cyn { $bot }. Y chwaraewr olaf â chardiau yw’r idiot, ac mae’n gwisgo’r het!
    .short = Fe ddangosa i bob symudiad i ti. Pecyn byr sydd gennym ni, i fod yn sydyn.
    .start = I ffwrdd â ni
lesson-swap = Cyfnewid yn gyntaf
    .text = Mae angen cardiau da wyneb i fyny at ddiwedd y gêm. Tapia’r brenin (K) yn dy law, yna’r 6 sydd wyneb i fyny.
lesson-ready = Tri brenin at wedyn!
    .text = Cardiau dy law sy’n mynd gyntaf, yna’r rhai wyneb i fyny, yna’r rhai wyneb i lawr. Pwysa Barod.
    .done = Barod!
lesson-open = Mae 3 yn agor y pentwr
    .text = Dyma’r drefn o 3 i âs: 3 4 5 6 7 8 9 J Q K A. Does dim ots am y siwt. Mae dy 3 wedi’i ddewis, felly pwysa Chwarae.
    .done = Rwyt ti’n tynnu nes bod gen ti dri.
lesson-beat = Cura’r pentwr
    .text = Chwaraeodd { $bot } 7. Rhaid i ti chwarae’r un fath neu’n uwch. Tapia dy 8, yna pwysa Chwarae.
lesson-match = Cerdyn sy’n cyfateb!
    .text = Chwaraeaist ti 8, a thynnu 8 arall. Pan fydd hynny’n digwydd, cei di ei ychwanegu’n syth. Pwysa Ychwanegu.
    .done = Dau gerdyn mewn un tro!
lesson-pickup = Yn sownd? Coda’r pentwr
    .text = Does dim yn dy law yn curo brenin, felly rhaid cymryd y pentwr cyfan. Mae’n digwydd i bawb! Pwysa Codi.
    .done = Dim ots. Bydd y rhain yn handi.
lesson-several = Sawl cerdyn ar unwaith
    .text = Caiff cardiau o’r un gwerth fynd gyda’i gilydd. Tapia dy gardiau 7 i ddewis y ddau, yna pwysa Chwarae.
    .done = Dau ar unwaith!
lesson-four = Mae pedwar yn llosgi
    .text = Chwaraeodd { $bot } ddau 8. Chwaraea dy ddau 8 di i wneud pedwar mewn rhes. Mae’r pentwr yn llosgi, ac yn gadael y gêm.
    .done = Llosgi! Pentwr newydd nawr.
lesson-sixes = Mae tri 6 yn ddigon
    .text = Mae 6 yn arbennig: mae tri mewn rhes yn llosgi’r pentwr. Chwaraea dy ddau 6 ar ben 6 { $bot }.
    .done = Llosgi eto!
lesson-two = Mae 2 yn mynd ar bopeth
    .text = Yr âs yw’r cerdyn uchaf, ond mae gen ti 2! Mae’n mynd ar unrhyw beth, ac yn ailosod y pentwr. Chwaraea dy 2.
lesson-cover = Nawr gorchuddia dy 2
    .text = Ar ôl 2, rwyt ti’n rhoi unrhyw gerdyn ar ei ben. Dyna ffordd dda o golli cerdyn isel. Chwaraea dy 3.
    .done = Clyfar!
lesson-ten = Mae 10 yn llosgi’r pentwr
    .text = Âs arall! Ond mae 10 yn mynd ar unrhyw beth hefyd, ac yn llosgi’r pentwr ar ei ben ei hun. Chwaraea dy 10.
    .done = Wwsh!
lesson-last-match = Cyfateb y cerdyn olaf
    .text = Mae’r pentwr tynnu’n wag, felly caiff brenhinoedd wyneb i fyny fynd gyda dy frenin olaf. Tapia frenin, a chwaraea’r pedwar!
    .done = Pedwar brenin, felly llosgi hefyd!
lesson-flip = Troi heb edrych
    .text = Dim ond cardiau wyneb i lawr sydd ar ôl, a chaiff neb sbecian. Tapia un i’w droi, a gobeithio ei fod yn curo’r 5!
    .done = Croesi bysedd…
lesson-miss = Os nad yw’n ffitio, codi
    .text = Roedd dy un di’n ffitio. Trodd { $bot } 3, oedd yn rhy isel, a bu’n rhaid codi’r pentwr cyfan. Tro gerdyn arall.
    .done = Mae popeth yn ffitio ar bentwr gwag.
lesson-finish = Un cerdyn ar ôl!
    .text = Mae angen jac neu uwch, neu 2 neu 10. Tro dy gerdyn olaf!
    .done = Croesi bysedd…
lesson-end = Dim het i ti!
    .text = Nawr rwyt ti’n gwybod sut i chwarae. Barod am gêm go iawn?
    .play = Chwarae gêm go iawn
refused-not_in_lesson = Nid dyna’r symudiad nesaf yn y gêm ddysgu.

## Symudiad, fel rhywbeth i'w wneud.

move-play = Chwarae { some-of-rank }
move-pickup = Codi
move-pickup-with = Codi, a chymryd { some-of-rank }
move-flip = Troi cerdyn
move-pass = Pasio
move-keep = Cadw’r cerdyn
move-swap = Rhoi { a-top } wyneb i fyny yn lle { a-rank }
move-ready = Gorffen cyfnewid
move-call = Galw { rank-name }
move-try = Mentro

## Awgrymiadau.

hint = Awgrym
    .wait = Cei di awgrym pan ddaw dy dro di.
    .thinking = Yn meddwl…
    .advice = Dyma fyddwn i’n ei ddewis:
    .chances = Dy siawns o gael yr het
    .close = Mae siawns is gan symudiad arall, ond maen nhw’n rhy agos i’w gwahanu.
    .swaps = Siawns un cyfnewid yn unig yw pob un. Efallai mai fy un i yw’r cyntaf o sawl un.
    .estimates = Gorau po isaf. Amcangyfrifon yw’r rhain, felly gall pob un fod tua { $error } mewn 100 allan ohoni.
    .do = Gwneud
    .show = Dangos
hint-compiling = Dyfalu’n sydyn ydw i. Dw i’n dal i gynhesu, ac fe gyfrifa i’r siawns cyn gynted ag y galla i.
hint-busy = Dyfalu’n sydyn ydw i. Dw i’n helpu llawer o chwaraewyr, ac fe gyfrifa i’r siawns cyn gynted ag y galla i.
hint-no_kernel = Dyfalu’n sydyn ydw i. Alla i ddim cyfrifo’r siawns ar y gweinydd yma.
refused-hints_off = Does dim awgrymiadau wrth y bwrdd yma. Gall y trefnydd eu troi ymlaen.
refused-busy = Mae’r gweinydd yn brysur. Arhosa eiliad, yna rho gynnig arall arni.

## Cofnodion, a'u hailchwarae.

record-open = Agor gêm a gadwyd
    .note = Gwylia gêm eto gyda phob cerdyn yn y golwg, a gweld ble cafodd ei cholli. Cei di gadw unrhyw gêm ar ei diwedd.
    .choose = Dewis ffeil
    .opening = Yn agor y gêm…
refused-record_unreadable = Does dim modd darllen y ffeil. Dewisa hi eto.
record-save = Cadw’r gêm
replay = Ailchwarae
    .move = Symudiad
    .place = Symudiad { $number } o { $last }
    .back = Symudiad yn ôl
    .next = Y symudiad nesaf
    .play = Chwarae’r gêm eto
    .pause = Oedi’r ailchwarae
    .unfinished = Mae’r cofnod yn dod i ben yma, cyn diwedd y gêm.
    .key = Wrth ailchwarae, mae’r cardiau pinc wyneb i lawr. Tapia chwaraewr i weld ei gardiau’n agos.
    .wanted = Dy dro di! Yn ôl at y bwrdd

## Yr adolygiad.

review = Adolygu
    .last = Adolygu’r gêm ddiwethaf
    .whose = Chwaraewr
    .thinking = Dw i’n edrych drwy’r gêm…
    .ready = Mae’r adolygiad yn barod.
    .watch = Gwylio’r gêm eto
review-compiling = Dw i’n cynhesu. Y tro cyntaf, gall hynny gymryd munud neu ddau. Cei di wylio’r gêm eto wrth aros.
review-busy = Dw i’n helpu llawer o chwaraewyr, ac fe ddo i at y gêm hon cyn gynted ag y galla i. Cei di wylio’r gêm eto wrth aros.
review-no_kernel = Alla i ddim adolygu gemau ar y gweinydd yma, ond cei di wylio’r gêm eto o hyd.
review-plot = Siawns o gael yr het
    .start = Dechrau
    .end = Diwedd
    .summary = Graff o siawns pob chwaraewr o gael yr het. Mae siawns { $name } yn dechrau ar { $first }%, ar ei hisaf ar { $least }% ac ar ei huchaf ar { $most }%, ac yn gorffen ar { $final }%.
review-mistakes = Y symudiadau drutaf
    .none = Doedd dim un symudiad yn amlwg yn gamgymeriad. Da iawn!
    .note = Dim ond yr hyn y gallai’r chwaraewr ei wybod ar y pryd sy’n cyfrif.
    .move = Symudiad { $number }
    .played = Y dewis
    .better = Gwell
    .chance = siawns o gael yr het
refused-cannot_review = Mae’r gêm yn dechrau gyda mwy o gardiau nag sy’n cael eu delio, felly does dim modd ei hadolygu. Cei di ei gwylio o hyd.
refused-too_long_to_review = Mae’r gêm yn rhy hir i’w hadolygu. { $most } o symudiadau yw’r mwyaf.
