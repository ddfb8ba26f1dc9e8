## Sut i chwarae. Mae'r daflen yn cael ei chreu o'r brawddegau hyn, yn ôl y rheolau sydd mewn grym.

sheet-aim = Y nod
sheet-aim-text = Cael gwared ar dy gardiau i gyd. Does neb yn ennill: y chwaraewr olaf sydd â chardiau yw'r idiot, ac mae'n gwisgo het ddoniol.

sheet-deal = Delio
sheet-packs = { $packs ->
    [auto] Cymysga un pecyn am bob tri chwaraewr, gan dalgrynnu i fyny.
    [fewest] Cymysga gyn lleied o becynnau ag sydd eu hangen i ddelio.
    [1] Cymysga un pecyn.
    [2] Cymysga 2 becyn gyda'i gilydd.
    [3] Cymysga 3 phecyn gyda'i gilydd.
    [6] Cymysga 6 phecyn gyda'i gilydd.
   *[other] Cymysga { $packs } pecyn gyda'i gilydd.
}
sheet-jokers = { $count ->
    [1] Gad un jocer ym mhob pecyn.
   *[other] Gad y ddau jocer ym mhob pecyn.
}
sheet-deal-cards = Delia i bob chwaraewr: { $stacks } wyneb i lawr, { $stacks } wyneb i fyny ar eu pennau, a llaw o { $hand }. Chaiff neb edrych ar gerdyn wyneb i lawr. Y gweddill yw'r pentwr tynnu.
sheet-swap = Caiff pawb gyfnewid cardiau o'u llaw â'u cardiau wyneb i fyny eu hunain. Mae'n gall rhoi dy gardiau gorau wyneb i fyny.
sheet-opening = { $opening ->
    [lowest] Rhaid i'r un sy'n dal y cerdyn isaf ddechrau'r pentwr taflu ag ef. Yma, 3 yw'r isaf ac mae 2 yn dod ar ôl yr âs. Os yw'n gyfartal, y cyntaf i'r chwith o'r deliwr sy'n dechrau.
    [left] Mae'r chwaraewr i'r chwith o'r deliwr yn dechrau'r pentwr taflu ag unrhyw gerdyn.
    [stock] Tro gerdyn o'r pentwr tynnu i ddechrau'r pentwr taflu. Dim ond pennu beth sy'n ffitio mae'r cerdyn: dydy e ddim yn gwneud dim arall, nac yn rhan o res. Y chwaraewr i'r chwith o'r deliwr sy'n mynd gyntaf.
   *[call] Gofynna “Pwy sy'n dal 3?”, gan ddechrau i'r chwith o'r deliwr. Cei di ddechrau'r pentwr taflu â dy gardiau 3, neu basio. Os bydd pawb yn pasio, gofynna am 4, ac ymlaen hyd at yr âs, yna 2. Yr ail dro, rhaid i'r un sy'n dal y cerdyn ei chwarae.
}

sheet-turn = Dy dro di
sheet-play = Chwaraea un cerdyn neu fwy o'r un gwerth, sy'n hafal i'r cerdyn ar ben y pentwr neu'n uwch. Mae'r gwerthoedd yn mynd o 2 hyd at yr âs, a dydy'r siwt ddim o bwys. Mae unrhyw beth yn mynd ar bentwr gwag. Mae'r chwarae yn mynd i'r chwith.
sheet-draw = Yna tynna o'r pentwr tynnu nes bod gen ti { $hand } yn dy law.
sheet-drawn-match = Os byddi di'n tynnu'r gwerth rwyt ti newydd ei chwarae, cei di ei ychwanegu ar unwaith, a thynnu eto.
sheet-pickup = { $pickup ->
    [stuck] Os na elli di chwarae, coda'r pentwr i gyd. Rhaid chwarae os wyt ti'n gallu. Y chwaraewr nesaf sy'n dechrau pentwr newydd.
   *[any] Os na elli di chwarae, neu os nad wyt ti eisiau, coda'r pentwr i gyd. Y chwaraewr nesaf sy'n dechrau un newydd.
}
sheet-try = Yn lle codi, cei di fentro ar gerdyn uchaf y pentwr tynnu, heb edrych. Os nad yw'n ffitio, rwyt ti'n cymryd y cerdyn a'r pentwr.

sheet-powers = Cardiau arbennig
sheet-power-wild = Mae { rank-name } yn wyllt: mae'n mynd ar unrhyw beth.
sheet-power-wild-but = Mae { rank-name } yn wyllt: mae'n mynd ar unrhyw beth, oni bai bod angen cerdyn is.
sheet-power-reset = { $two ->
    [declare] Ar ôl chwarae { rank-name }, galwa unrhyw werth sydd ddim yn wyllt. Rhaid i'r cerdyn nesaf fod yn hafal iddo neu'n uwch.
    [reset] Ar ôl { rank-name }, caiff y chwaraewr nesaf chwarae unrhyw beth.
   *[follow] Ar ôl chwarae { rank-name }, rhaid i ti orchuddio'r cerdyn â beth bynnag fynni di. Tynna wedyn, neu'n gyntaf os yw dy law yn wag.
}
sheet-power-burn = Mae chwarae { rank-name } yn llosgi'r pentwr: mae'n gadael y gêm.
sheet-power-see_through = Mae { rank-name } yn dryloyw: y cerdyn oddi tano yw'r un i'w guro o hyd.
sheet-power-lower = Ar ôl { rank-name }, rhaid chwarae { rank-name } neu is.
sheet-power-give = Mae chwarae { rank-name } yn rhoi'r pentwr i'r chwaraewr nesaf, a'r un wedyn sy'n dechrau pentwr newydd. Mae'r cerdyn ei hun yn gadael y gêm.
sheet-power-skip = Mae pob { rank-name } yn gwneud i un chwaraewr golli tro.
sheet-power-again = Ar ôl chwarae { rank-name }, cei di dro arall.
sheet-power-reverse = Mae pob { rank-name } yn newid cyfeiriad y chwarae.
sheet-joker-open = Mae unrhyw beth yn mynd ar jocer.

sheet-burning = Llosgi'r pentwr
sheet-run = Mae { $count } neu fwy o'r un gwerth gyda'i gilydd ar ben y pentwr yn ei losgi, pwy bynnag chwaraeodd nhw. Mae cardiau wedi'u llosgi yn gadael y gêm.
sheet-sixes = Gyda chardiau 6, mae angen { $count } i losgi.
sheet-only-sixes = Mae { $count } neu fwy o gardiau 6 gyda'i gilydd ar ben y pentwr yn ei losgi, pwy bynnag chwaraeodd nhw. Mae cardiau wedi'u llosgi yn gadael y gêm.
sheet-after-burn = { $who ->
    [same] Yr un sy'n llosgi'r pentwr sy'n dechrau'r un newydd.
   *[next] Ar ôl llosgi, y chwaraewr nesaf sy'n dechrau'r pentwr newydd.
}
sheet-jump-in = Os gall dy law orffen rhes sy'n llosgi'r pentwr, neidia i mewn, hyd yn oed os nad dy dro di yw hi. Mae'r chwarae yn mynd ymlaen oddi wrthot ti.

sheet-table = Dy gardiau olaf
sheet-face-up = Pan fydd dy law a'r pentwr tynnu wedi mynd, chwaraea dy gardiau wyneb i fyny.
sheet-last-match = Unwaith mae'r pentwr tynnu wedi mynd, os byddi di'n gwagio dy law â gwerth sydd gen ti wyneb i fyny hefyd, caiff y cardiau hynny fynd yr un pryd.
sheet-face-down = Yn olaf, tro dy gardiau wyneb i lawr drosodd, un bob tro, heb edrych. Os nad yw cerdyn yn ffitio, rwyt ti'n cymryd y cerdyn a'r pentwr.
sheet-after-pickup = Ar ôl codi, rhaid gwagio dy law eto yn gyntaf.
sheet-take-face-up = Os byddi di'n codi wrth chwarae cardiau wyneb i fyny, rwyt ti hefyd yn cymryd dy holl gardiau wyneb i fyny o un gwerth. Ti sy'n dewis pa un.
sheet-no-power-finish = Chei di ddim mynd allan ar gerdyn arbennig: rwyt ti'n cymryd y cerdyn a'r pentwr yn lle hynny, oni bai mai dim ond cardiau arbennig sydd yn y pentwr.
sheet-end = Heb gardiau ar ôl, rwyt ti allan ac yn ddiogel. Yr idiot sy'n delio'r gêm nesaf.
