## Y gêm gyntaf, gam wrth gam. Rhaid i destun cam ffitio pedair llinell ffôn: tua 150 llythyren.
## Mae .done yn ymddangos tra bo'r bot, $bot, yn cymryd ei dro.

lesson = Dysgu wrth chwarae
    .offer = Dysga mewn 3 munud
    .learner = Dysgwr
    .skip = Hepgor
    .progress = Cam { $number } o { $steps }
# Ar ôl symudiad sy'n gyfreithlon, ond nad yw'r cam yn gofyn amdano.
lesson-missing =
    .swap = Ddim eto! Tapia’r brenin (K) yn dy law, yna’r 6 sydd wyneb i fyny.
    .ready = Mae’r cardiau yna’n berffaith. Nawr pwysa Barod.
    .add = Beth am ei ychwanegu y tro yma? Pwysa Ychwanegu.
    .pickup = Does dim yn ffitio, felly pwysa Codi.
    .flip = Nid y tro yma! Tapia un o dy gardiau wyneb i lawr.
    .play = Nid y tro yma! Mae angen { some-of-rank }. Tapia, yna pwysa Chwarae.
    .more = Bron iawn! Caiff pob { rank-name } fynd. Tapia o dan y saeth hefyd, yna pwysa Chwarae.
lesson-hello = Croeso i Idiot!
    .text = Rhaid cael gwared ar dy gardiau i gyd cyn { $bot }. Y chwaraewr olaf â chardiau yw’r idiot, ac mae’n gwisgo’r het!
    .short = Fe ddangosa i bob symudiad i ti. Pecyn byr sydd gennym ni, i fod yn sydyn.
    .name = Beth ydy dy enw di?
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
    .text = Caiff cardiau o’r un gwerth fynd gyda’i gilydd. Tapia unwaith am bob un o dy ddau 7, yna pwysa Chwarae.
    .done = Dau ar unwaith!
lesson-four = Mae pedwar yn llosgi
    .text = Chwaraeodd { $bot } ddau 8. Tapia unwaith am bob 8, yna Chwarae. Mae pedwar mewn rhes yn llosgi’r pentwr o’r gêm.
    .done = Llosgi! Pentwr newydd nawr.
lesson-sixes = Mae tri 6 yn ddigon
    .text = Mae 6 yn arbennig: mae tri mewn rhes yn llosgi’r pentwr. Tapia unwaith am bob 6, a’u chwarae ar ben 6 { $bot }.
    .done = Llosgi eto!
lesson-two = Mae 2 yn mynd ar bopeth
    .text = Yr âs yw’r cerdyn uchaf, ond mae gen ti 2! Mae’n mynd ar unrhyw beth, ac yn ailosod y pentwr. Chwaraea dy 2.
lesson-cover = Nawr gorchuddia dy 2
    .text = Ar ôl 2, rwyt ti’n mynd eto, a chaiff hyd yn oed cerdyn isel fynd ar ei ben. Dyna gyfle i golli dy 3, felly chwaraea hwnnw.
    .done = Clyfar!
lesson-ten = Mae 10 yn llosgi’r pentwr
    .text = Âs arall! Ond mae 10 yn mynd ar unrhyw beth hefyd, ac yn llosgi’r pentwr ar ei ben ei hun. Chwaraea dy 10.
    .done = Wwsh!
lesson-last-match = Cyfateb y cerdyn olaf
    .text = Mae’r pentwr tynnu’n wag, felly caiff brenhinoedd wyneb i fyny fynd gyda dy frenin olaf. Tapia’r pedwar, yna Chwarae!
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

## Gwrthod mewn gwersi, posau ac ail gynigion.

refused-no_exercise = Does dim pos na gwers o’r enw hwnnw.
refused-exercise_too_long = Mae hyn wedi para’n rhy hir i’w orffen. Dechreua eto.
