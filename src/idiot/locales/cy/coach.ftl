## Symudiad, fel rhywbeth i'w wneud.

move-play = Chwarae { cards-played }
move-add = Ychwanegu { some-of-rank }
move-pickup = Codi
move-pickup-with = Codi, a chymryd { some-of-rank }
move-flip = { table-do-flip }
move-pass = { table-do-pass }
move-keep = { table-do-keep }
move-swap = Rhoi { a-top } wyneb i fyny yn lle { a-rank }
move-stack = Pentyrru { a-rank }
move-stack-on = Pentyrru { a-rank } ar gardiau { $name }
move-ready = { table-do-ready }
move-call = Galw { rank-name }
move-seat = Dewis { $name }
move-try = { table-do-try }

## Pam mae symudiad yn cael ei awgrymu.

reason-only_move = Dyna dy unig ddewis.
reason-close = Byddai dewis arall bron cystal.
reason-did_better = Chwaraeais i hyn drwodd lawer gwaith, ac roedd yn arwain at yr het yn llai aml.
reason-goes_out = Fydd dim cardiau ar ôl gen ti, felly byddi di allan.
reason-burns = Mae hynny’n llosgi’r pentwr, felly mae { card-count } yn gadael y gêm.
reason-face_up_cannot = All cardiau wyneb i fyny’r chwaraewr nesaf ddim dilyn { a-rank }.
reason-hand_cannot = Rwyt ti wedi gweld pob cerdyn yn llaw’r chwaraewr nesaf, ac all dim un ddilyn { a-rank }.
reason-other_picks_up = { $count ->
    [10] Pan chwaraeais i hyn drwodd, roedd rhywun arall yn codi nesaf bron bob tro.
   *[other] Pan chwaraeais i hyn drwodd, roedd rhywun arall yn codi nesaf tua { $count } o bob 10 tro.
}
reason-less_stuck = Rwyt ti’n fwy tebygol o gael cerdyn sy’n ffitio ar dy dro nesaf.
reason-saves = Mae hynny’n cadw { a-rank } nes bydd gwir angen.
reason-holds_back = Mae hynny’n cadw { some-of-rank } at dro arall.
reason-shuts_out = Mae { a-rank } gan y chwaraewr nesaf, a fydd y cerdyn hwnnw ddim yn ffitio ar hwn.
reason-lowest = Mae’n anodd cael gwared ar gardiau isel, a’r isaf sydd gen ti yw { rank-name }.
reason-together = Mae chwarae { some-of-rank } gyda’i gilydd yn cael gwared ar fwy o gardiau mewn un tro.
reason-avoids_pile = Byddai codi nawr yn rhoi { card-count } i ti.
reason-pile_worth_having = Mae’n werth cael { some-of-rank } o’r pentwr.
reason-collects = Tra bo’r pentwr tynnu’n para, mae’n werth casglu cardiau da at wedyn. Yn y pentwr hwn mae { some-of-rank }.
reason-breaks_circle = Mae’r un cardiau’n mynd rownd a rownd. Mae hyn yn symud y gêm yn ei blaen.
reason-pile_matches = Mae pob cerdyn yn y pentwr yn cyfateb i un yn dy law, felly cei di eu chwarae gyda’i gilydd.
reason-best_face_up = Mae’r cardiau wyneb i fyny yn cael eu chwarae tua’r diwedd, pan fydd angen dy gardiau gorau.
reason-keeps_one = Mae hynny’n rhoi cardiau gwell wyneb i fyny at y diwedd, ac yn cadw { a-rank } yn dy law at y dechrau.
reason-already_best = Mae dy gardiau gorau wyneb i fyny yn barod.
reason-stacks = Mae pentyrru’n cael { a-rank } allan o dy law cyn i’r gêm ddechrau.

## Awgrymiadau.

hint = Awgrym
    .wait = Cei di awgrym pan ddaw dy dro di.
    .thinking = Yn meddwl…
    .advice = Dyma fyddwn i’n ei ddewis:
    .chances = Dy siawns o gael yr het, os wyt ti’n dal i ddilyn fy awgrymiadau
    .do = Gwneud
    .show = Dangos
hint-layout = Dyma’r cardiau fyddwn i’n eu rhoi wyneb i fyny:
    .advised = Gyda fy newidiadau i
    .now = Fel maen nhw nawr
hint-meaning = Gorau po isaf. Amcangyfrifon yw’r rhain.
hint-busy = Dyfalu’n sydyn ydw i. Mae’r siawns ar y ffordd.
refused-hints_off = Does dim awgrymiadau wrth y bwrdd yma. Gall y trefnydd eu troi ymlaen.
refused-busy = Mae’r gweinydd yn brysur. Arhosa eiliad, yna rho gynnig arall arni.

## Cofnodion, a'u hailchwarae.

record-open = Agor gêm a gadwyd
    .note = Gwylia gêm eto gyda phob cerdyn yn y golwg, a gweld ble cafodd ei cholli. Cei di gadw unrhyw gêm ar ei diwedd.
    .results = I lwytho ffeil o dy holl gemau, agor “Dy hanes”.
    .choose = Dewis ffeil
    .opening = Yn agor y gêm…
record-save = Cadw’r gêm
replay = Ailchwarae
    .move = Symudiad
    .place = Symudiad { $number } o { $last }
    .before = Cyn symudiad { $number }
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
review-busy = Dw i’n brysur, ond fe ddo i at y gêm hon yn fuan.
review-meaning = Amcangyfrif o’r hyn y gallai { $name } ei weld.
review-plot = Siawns o gael yr het
    .start = Dechrau
    .end = Diwedd
    .reading = Yn y fan hon yn y gêm: { $chance }%
    .summary = Graff o siawns { $name } o gael yr het. Mae’n dechrau ar { $first }%, ar ei hisaf ar { $least }% ac ar ei huchaf ar { $most }%, ac yn gorffen ar { $final }%.
review-mistakes = Y symudiadau drutaf
    .none = Doedd dim un symudiad yn amlwg yn gamgymeriad. Da iawn!
    .never-close = Fuodd yr het ddim yn agos o gwbl, felly chostiodd dim un symudiad lawer.
    .move = Symudiad { $number }
    .retry = Cynnig arall
    .answer = Ateb
    .played = Y dewis
    .better = Gwell
    .layout = Rhoi’r rhain wyneb i fyny
    .chance = siawns o gael yr het
refused-cannot_review = Mae’r gêm yn dechrau gyda mwy o gardiau wyneb i lawr nag sy’n cael eu delio, felly does dim modd ei hadolygu. Cei di ei gwylio o hyd.
refused-too_long_to_review = Mae’r gêm yn rhy hir i’w hadolygu. { $most } o symudiadau yw’r mwyaf.
