import{Lr as e}from"./index-CqYQZI2C.js";var t=e({default:()=>n}),n=`## Symudiad, fel rhywbeth i'w wneud.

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
`,r=e({default:()=>i}),i=`## Dewis a darllen rheolau’r tŷ. Mae geiriau pob rheol yn rules.ftl.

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
rules-like = Fel { $preset }, heblaw:
    .base = { $preset }: { $note }
rules-name = Eu cadw o dan yr enw
    .taken = Bydd hyn yn disodli’r rheolau sydd gen ti o dan yr enw “{ $name }”. I gadw’r ddwy set, teipia enw arall.
rules-kept = Mae’r rheolau oedd ar agor wedi’u cadw o dan yr enw “{ $name }”.
rules-unplayable = Does dim modd chwarae dy reolau di yn y fersiwn yma o Idiot. Dewisa rai eraill.
rules-link-broken = Mae’r ddolen yma at reolau’r tŷ yn anghyflawn, neu mae nam arni. Gofynna am ei chael eto. Dydy dy reolau di ddim wedi newid.
rules-link-local = Mae’r ddolen wedi’i chopïo, ond dim ond ar y cyfrifiadur yma mae’n gweithio. I anfon dy reolau, cadwa nhw fel ffeil.
rules-closing = Defnyddio’r rheolau yma?
    .note = Dwyt ti ddim wedi dechrau defnyddio dy newidiadau eto.
    .drop = Na, dal i chwarae fel o’r blaen
change-rules = Newid y rheolau
    .done = Wedi gorffen
delete-rules = Dileu
    .title = Dileu “{ $name }”?
    .note = Bydd y rheolau yma’n diflannu o’r ddyfais yma.
    .done = Mae’r rheolau wedi’u dileu.
keep-rules = Cadw’r rheolau yma
    .note = Bydd gemau rwyt ti’n eu dechrau ar y ddyfais yma yn eu defnyddio. Bydd dy reolau dy hun yn aros o dan Rheolau’r tŷ.
    .name = Rheolau ffrindiau
    .done = Mae’r rheolau wedi’u cadw ar y ddyfais yma.
kept-rules = Dy reolau di
use-rules = Defnyddio’r rheolau yma
save-rules = Cadw fel ffeil
load-rules = Llwytho ffeil
presets = Rheolau parod
common-options = Newidiadau cyffredin
powers = Pwerau’r cardiau
    .choose = Dewisa werth
    .joker = Jocer
    .follows = Ffyslyd
    .of =
        { $rank ->
            [J] Beth mae jac yn ei wneud
            [Q] Beth mae brenhines yn ei wneud
            [K] Beth mae brenin yn ei wneud
            [A] Beth mae âs yn ei wneud
            [X] Beth mae jocer yn ei wneud
           *[other] Beth mae { $rank } yn ei wneud
        }

## Dod o hyd i dy fersiwn di.

find-version = Dod o hyd i dy fersiwn di
    .step = Cwestiwn { $number } o { $count } ar y mwyaf
    .back = Yn ôl
    .unsure = Ddim yn siŵr
    .other = Rhywbeth arall
    .found = Dyma dy fersiwn di. Edrycha ar y rheolau rydyn ni wedi’u tybio, isod.
assumed = Rydyn ni wedi tybio’r rhain
    .note = Tapia i newid unrhyw un rwyt ti’n ei chwarae’n wahanol. Os nad oes sôn am gerdyn, does ganddo ddim pŵer.
    .nothing = Dim byd arbennig
question-two = Beth sy’n digwydd ar ôl 2?
    .reset = Mae’r chwaraewr nesaf yn chwarae unrhyw beth
    .follow = Rwyt ti’n rhoi cerdyn arall arno dy hun
    .declare = Rwyt ti’n enwi gwerth i’w guro
question-three = Beth mae 3 yn ei wneud?
    .nothing = Dim byd arbennig
    .see_through = Mae’n dryloyw: y cerdyn oddi tano sy’n cyfri
    .mirror = Mae’n copïo’r cerdyn oddi tano, hyd yn oed hepgor tro
    .burn = Mae’n llosgi’r pentwr
    .wild = Mae’n mynd ar unrhyw beth, a dyna’r cyfan
question-seven = Beth mae 7 yn ei wneud?
    .nothing = Dim byd arbennig
    .lower = Rhaid i’r cerdyn nesaf fod yn 7 neu’n is
    .below = Rhaid i’r cerdyn nesaf fod yn is na 7
    .see_through = Mae’n dryloyw: y cerdyn oddi tano sy’n cyfri
question-eight = Beth mae 8 yn ei wneud?
    .nothing = Dim byd arbennig
    .skip = Mae’r chwaraewr nesaf yn colli tro
    .see_through = Mae’n dryloyw: y cerdyn oddi tano sy’n cyfri
    .reverse = Mae’r chwarae’n mynd y ffordd arall
question-burn = Rwyt ti’n llosgi’r pentwr. Pwy sy’n chwarae nesaf?
    .same = Fi
    .next = Y chwaraewr nesaf
    .same_on_card = Fi ar ôl 10, ond nid ar ôl pedwar o’r un gwerth
question-start = Pwy sy’n dechrau?
    .lowest = Yr un sy’n dal y cerdyn isaf
    .face_up = Yr un gafodd y cerdyn isaf wyneb i fyny
    .call = Rydyn ni’n gofyn “Pwy sy’n dal 3?”, a chei di basio
    .left = Y chwaraewr i’r chwith o’r deliwr
    .stock = Rydyn ni’n troi cerdyn drosodd i ddechrau’r pentwr
question-end = Pryd mae’r gêm ar ben?
    .last = Pan mai dim ond un chwaraewr sydd â chardiau
    .first = Cyn gynted ag y bydd rhywun allan
question-pickup = Mae gen ti gerdyn sy’n ffitio. Gei di godi’r pentwr yn lle chwarae?
    .any = Caf, os ydw i eisiau
    .stuck = Na chaf, rhaid i mi chwarae
question-face-up = Rwyt ti ar dy gardiau wyneb i fyny, ac yn codi’r pentwr. Wyt ti’n cymryd rhai ohonyn nhw hefyd?
    .none = Nac ydw, maen nhw’n aros ar y bwrdd
    .one = Ydw, un o’m dewis i
    .rank = Ydw, pob un o un gwerth
    .lowest = Ydw, yr un isaf
question-try = Gei di fentro cerdyn uchaf y pentwr tynnu?
    .never = Na chaf
    .stuck = Caf, yn lle codi
    .always = Caf, ar unrhyw dro
question-nine = Beth mae 9 yn ei wneud?
    .nothing = Dim byd arbennig
    .lower = Rhaid i’r cerdyn nesaf fod yn 9 neu’n is
    .reverse = Mae’r chwarae’n mynd y ffordd arall
question-ace = Beth mae âs yn ei wneud?
    .nothing = Dim byd, heblaw bod yn uchaf
    .burn = Mae’n llosgi’r pentwr
question-after-pickup = Rwyt ti’n codi’r pentwr. Pwy sy’n chwarae nesaf?
    .next = Y chwaraewr nesaf
    .previous = Y chwaraewr o’m blaen i
    .same = Fi
question-jokers = Wyt ti’n chwarae gyda jocers?
    .none = Nac ydw
    .one = Ydw, un ym mhob pecyn
    .two = Ydw, y ddau
question-ten = Gaiff 10 fynd ar 7?
    .yes = Caiff
    .no = Na chaiff
question-packs = Mae pedwar ohonoch chi’n chwarae. Sawl pecyn sydd ei angen?
    .auto = Dau: un i bob tri chwaraewr
    .fewest = Un: cyn lleied â phosib
`,a=e({default:()=>o}),o=`## Cardiau. Mae $rank yn rhif o 2 i 10, neu'n J, Q, K, A neu X; mae $suit yn C, D, H neu S.

rank-name = { $rank ->
    [J] jac
    [Q] brenhines
    [K] brenin
    [A] âs
    [X] jocer
   *[other] { $rank }
}
rank-plural = { $rank ->
    [J] jaciau
    [Q] breninesau
    [K] brenhinoedd
    [A] asau
    [X] jocers
   *[other] cardiau { $rank }
}
a-rank = { rank-name }
a-rank-first = { rank-name }
a-top = { $top ->
    [J] jac
    [Q] brenhines
    [K] brenin
    [A] âs
    [X] jocer
   *[other] { $top }
}
# Gyda threiglad meddal, ar ôl "ar".
top-soft = { $top ->
    [Q] frenhines
    [K] frenin
   *[other] { a-top }
}
some-of-rank = { $count ->
    [1] { rank-name }
   *[other] { $count } × { rank-name }
}
cards-played = { $jokers ->
    [0] { some-of-rank }
    [1] { $count ->
        [1] jocer fel { rank-name }
       *[other] { some-of-rank }, gan gynnwys jocer
    }
   *[other] { some-of-rank }, gan gynnwys { $jokers } jocer
}
card-name = { $suit ->
    [C] { rank-name } o glybiau
    [D] { rank-name } o ddiemwntau
    [H] { rank-name } o galonnau
    [S] { rank-name } o rawiau
   *[none] { rank-name }
}
card-count = { $count ->
    [zero] 0 cerdyn
    [one] 1 cerdyn
    [two] 2 gerdyn
    [few] 3 cherdyn
    [many] 6 cherdyn
    [4] 4 cerdyn
    [5] 5 cerdyn
    [7] 7 cerdyn
    [8] 8 cerdyn
    [9] 9 cerdyn
    [10] 10 cerdyn
   *[other] { $count } o gardiau
}

## Digwyddiadau.

event-deal = Mae { $name } yn delio.
event-swap = Mae { $name } yn rhoi { a-top } wyneb i fyny ac yn cymryd { rank-name }.
event-stack = { $how ->
    [other] Mae { $name } yn stacio { rank-name } ar gardiau wyneb i fyny { $other }.
   *[own] Mae { $name } yn stacio { rank-name } wyneb i fyny.
}
event-rearrange = Mae { $name } yn dewis cardiau wyneb i fyny.
event-reveal = Mae pawb yn dangos eu cardiau wyneb i fyny.
event-lead = { $name } sydd â'r cerdyn isaf, ac mae'n dechrau ag unrhyw gerdyn.
event-ready = Mae { $name } yn barod.
event-calling = { $how ->
    [forced] Rhaid i'r un sy'n dal { rank-name } agor.
   *[call] Pwy sy'n dal { rank-name }?
}
event-turn_up = Mae'r pentwr yn dechrau gyda cherdyn o'r pentwr tynnu: { rank-name }.
event-pass = Mae { $name } yn pasio.
event-play = { $how ->
    [open] Mae { $name } yn agor drwy chwarae { cards-played }.
    [cover] Mae { $name } yn ei orchuddio drwy chwarae { cards-played }.
    [match] Mae { $name } yn tynnu cerdyn sy'n cyfateb ac yn ychwanegu { some-of-rank }.
    [jump] Mae { $name } yn neidio i mewn ac yn chwarae { some-of-rank }!
   *[play] Mae { $name } yn chwarae { cards-played }.
}
event-flip = { $how ->
    [fits] Mae { $name } yn troi { rank-name }. Mae'n ffitio!
   *[misses] Mae { $name } yn troi { rank-name }. Dydy'r cerdyn ddim yn ffitio!
}
event-try = { $how ->
    [fits] Mae { $name } yn mentro ar y pentwr tynnu ac yn cael { rank-name }. Mae'n ffitio!
   *[misses] Mae { $name } yn mentro ar y pentwr tynnu ac yn cael { rank-name }. Dydy'r cerdyn ddim yn ffitio!
}
event-draw = Mae { $name } yn tynnu { card-count }.
event-face_up_to_hand = Mae { $name } yn cymryd y cardiau wyneb i fyny i'r llaw.
event-decline = Mae { $name } yn cadw cerdyn sy'n cyfateb.
event-pickup = { $how ->
    [power] Dydy { $name } ddim yn cael gorffen ar y cerdyn yna, ac mae'n codi { card-count }.
    [give] Mae { $name } yn gorfod cymryd { card-count }.
   *[pickup] Mae { $name } yn codi { card-count }.
}
event-burn = { $how ->
    [run] Mae'r rhes yn llosgi'r pentwr: { rank-plural }!
   *[power] Mae { rank-name } yn llosgi'r pentwr!
}
event-give = Mae { $name } yn rhoi'r pentwr i ffwrdd!
event-declare = { $how ->
    [joker] Mae { $name } yn dewis gwerth y jocer: { rank-name }.
   *[call] Mae { $name } yn galw { rank-name }.
}
event-aim = { $how ->
    [give] Mae { $name } yn dewis { $other } i gymryd y pentwr.
   *[choose] Mae { $name } yn dewis { $other } i chwarae nesaf.
}
event-reverse = Mae'r chwarae yn newid cyfeiriad.
event-skip = Mae { $name } yn colli tro.
event-again = Mae { $name } yn cael tro arall.
event-out = Mae { $name } allan, ac yn ddiogel rhag yr het.
event-over = { $how ->
    [called] Mae'r gêm wedi'i stopio. { $name } sy'n dal y mwyaf o gardiau, felly dyna'r idiot!
    [first] Dyna ddiwedd y gêm. { $name } sy'n dal y mwyaf o gardiau, felly dyna'r idiot!
   *[last] { $name } yw'r idiot!
}

## Symudiadau sy'n cael eu gwrthod.

refused-unreadable = Dydy hynny ddim yn symudiad. Rho gynnig ar gerdyn fel 7H, neu pickup.
refused-no_such_seat = Does dim sedd o'r fath.
refused-game_over = Mae'r gêm ar ben.
refused-already_out = Does gen ti ddim cardiau ar ôl. Rwyt ti'n ddiogel!
refused-not_your_turn = Nid dy dro di yw hi eto.
refused-already_ready = Rwyt ti'n barod. Arhosa am y lleill.
refused-swap_or_ready = Dydy'r chwarae ddim wedi dechrau. Cyfnewidia gerdyn, neu dwed dy fod yn barod.
refused-swap_over = Mae'r cyfnewid ar ben.
refused-not_called = Yr alwad yw { rank-name }. Chwaraea un o dy law, neu pasia.
refused-must_open = Rhaid i ti agor drwy chwarae { rank-name }.
refused-must_cover = Rhaid gorchuddio'r cerdyn yna ({ rank-name }) ag unrhyw gerdyn.
refused-add_or_pass = Ychwanega'r cerdyn rwyt ti newydd ei dynnu ({ rank-name }), neu cadwa'r cerdyn.
refused-not_drawn = Dim ond cerdyn rwyt ti newydd ei dynnu gei di ei ychwanegu.
refused-must_declare = Galwa werth i'r chwaraewr nesaf ei guro.
refused-nothing_to_declare = Does dim gwerth i'w alw nawr.
refused-must_call_joker = Dwed pa werth yw dy jocer. Y dewisiadau yw: { $allowed }.
refused-joker_needs_rank = Dwed pa werth mae'r jocer yn sefyll amdano.
refused-joker_stays_joker = Wrth y bwrdd hwn dydy jocer ddim yn sefyll am werth arall.
refused-must_aim = Dewisa chwaraewr arall sy'n dal yn y gêm.
refused-nobody_to_aim_at = Does dim chwaraewr i'w ddewis nawr.
refused-cannot_pass = Chei di ddim pasio. Chwaraea gerdyn, neu coda'r pentwr.
refused-mixed_ranks = Rhaid i gardiau sy'n mynd gyda'i gilydd fod o'r un gwerth.
refused-not_held = Dydy hwn ddim gen ti i'w chwarae: { $cards }.
refused-hand_first = Chwaraea'r cardiau yn dy law yn gyntaf.
refused-face_up_first = Chwaraea dy gardiau wyneb i fyny yn gyntaf.
refused-no_such_flip = Dewisa gerdyn wyneb i lawr o 1 i { $count }.
refused-too_low = Chei di ddim rhoi { rank-name } ar { top-soft }. { $wild ->
    [none] { $pickup ->
        [yes] Rhaid chwarae { a-top } neu uwch, neu godi'r pentwr.
       *[no] Rhaid chwarae { a-top } neu uwch.
    }
   *[some] { $pickup ->
        [yes] Rhaid chwarae { a-top } neu uwch, neu gerdyn gwyllt ({ $wild }), neu godi'r pentwr.
       *[no] Rhaid chwarae { a-top } neu uwch, neu gerdyn gwyllt ({ $wild }).
    }
}
refused-too_high = Chei di ddim rhoi { rank-name } ar { top-soft }. { $wild ->
    [none] { $pickup ->
        [yes] Rhaid chwarae { a-top } neu is, neu godi'r pentwr.
       *[no] Rhaid chwarae { a-top } neu is.
    }
   *[some] { $pickup ->
        [yes] Rhaid chwarae { a-top } neu is, neu gerdyn gwyllt ({ $wild }), neu godi'r pentwr.
       *[no] Rhaid chwarae { a-top } neu is, neu gerdyn gwyllt ({ $wild }).
    }
}
refused-not_below = Chei di ddim rhoi { rank-name } ar { top-soft }. { $wild ->
    [none] { $pickup ->
        [yes] Rhaid chwarae cerdyn is, neu godi'r pentwr.
       *[no] Rhaid chwarae cerdyn is.
    }
   *[some] { $pickup ->
        [yes] Rhaid chwarae cerdyn is, neu gerdyn gwyllt ({ $wild }), neu godi'r pentwr.
       *[no] Rhaid chwarae cerdyn is, neu gerdyn gwyllt ({ $wild }).
    }
}
refused-cannot_follow = { $allowed ->
    [none] Does dim byd yn mynd ar { top-soft } wrth y bwrdd hwn.
   *[some] Chei di ddim rhoi { rank-name } ar { top-soft }. Dyma beth sy'n cael mynd: { $allowed }.
}
refused-empty_pile = Does dim pentwr i'w godi. Chwaraea unrhyw gerdyn.
refused-not_stuck = Wrth y bwrdd hwn rhaid chwarae os wyt ti'n gallu.
refused-take_face_up = Wrth godi, rhaid cymryd dy holl gardiau wyneb i fyny o un gwerth hefyd.
refused-take_one_face_up = Wrth godi, rhaid cymryd un o dy gardiau wyneb i fyny hefyd.
refused-take_lowest_face_up = Wrth godi, rhaid cymryd dy gerdyn wyneb i fyny isaf hefyd.
refused-face_up_stays = Mae dy gardiau wyneb i fyny yn aros yn eu lle pan fyddi di'n codi.
refused-cannot_try = Chei di ddim mentro ar y pentwr tynnu nawr.
refused-no_stacking = Does dim stacio wrth y bwrdd hwn.
refused-stack_own_only = Dim ond ar dy gardiau wyneb i fyny dy hun y cei di stacio.
refused-stack_needs_stock = Mae'r pentwr tynnu yn rhy isel i stacio mwy.
refused-stack_no_match = Does dim { rank-name } wyneb i fyny yno i stacio arno.
refused-swap_stacked = Os oes gen ti stac, dim ond gwerth rwyt ti'n ei ddangos unwaith gei di ei gyfnewid.

## Symudiadau sy'n cael eu caniatáu, ond sydd ddim fel maen nhw'n edrych.

warning-power_finish = Chei di ddim mynd allan drwy chwarae { rank-name }. Os gwnei di, byddi di'n codi'r cerdyn gyda'r pentwr i gyd.

## Rheolau tŷ a chofnodion sy'n cael eu gwrthod.

refused-unknown_option = Does dim rheol tŷ o'r enw “{ $given }”. Ai “{ $nearest }” oedd gen ti mewn golwg? Os yw'n dod o fersiwn mwy newydd o Idiot, diweddara Idiot.
refused-unknown_preset = Does dim set o reolau o'r enw “{ $given }”. Ai “{ $nearest }” oedd gen ti mewn golwg?
refused-unknown_value = All { $option } ddim bod yn “{ $given }”. Ai “{ $nearest }” oedd gen ti mewn golwg?
refused-bad_value = All { $option } ddim bod yn { $given }. Y dewisiadau yw: { $allowed }
refused-below_range = All { $option } ddim bod yn { $given }. Defnyddia rif cyfan, { $least } neu fwy.
refused-above_range = All { $option } ddim bod yn { $given }. Defnyddia rif cyfan, { $most } ar y mwyaf.
refused-unknown_rank = Dydy “{ $given }” ddim yn werth cerdyn. Defnyddia 2 i 10, J, Q, K, A, neu X ar gyfer y jocer.
refused-suit_given = Dydy'r siwt byth o bwys, felly all rheol ddim bod ar gyfer { $given } yn unig. Ysgrifenna { $rank } ar gyfer pob { rank-name }.
refused-unknown_power = Does dim pŵer o'r enw “{ $given }”. Ai “{ $nearest }” oedd gen ti mewn golwg?
refused-given_twice = Mae “{ $given }” yno ddwywaith. Tynna un allan.
refused-powers_clash = All un gwerth ({ rank-name }) ddim cael y ddau bŵer yma: { $first }, { $second }.
refused-lower_joker = Does gan jocer ddim gwerth, felly all dim byd fod yn is.
refused-only_for_joker = Dim ond jocer sy'n gallu sefyll am unrhyw werth, nid { rank-name }.
refused-all_wild = Mae pob gwerth yn wyllt, felly fyddai dim gwerth i'w alw.
refused-private_stack = Does dim modd stacio ar gardiau chwaraewyr eraill pan fydd y cyfnewid yn gyfrinachol. Newidia un o'r ddau.
refused-player_count = Mae Idiot ar gyfer 2 i 18 o chwaraewyr.
refused-too_few_cards = Mae angen { $needed } o gardiau i ddelio i { $players } o chwaraewyr, a dim ond { $cards } sydd. Defnyddia fwy o becynnau, neu delia lai o gardiau.
refused-powers_left_out =
    Dydy'r ffeil ddim yn dweud beth mae'r cardiau yma'n ei wneud: { $ranks }. I gael dim pŵer, ysgrifenna { $first } = "" ac yn y blaen. I gadw eu pwerau, gluda'r llinellau yma o dan [powers]:
    { $lines }
refused-rules_too_big = Mae'r ffeil yn rhy fawr i fod yn ffeil reolau. 64 KiB yw'r mwyaf.
refused-rules_unreadable = { $fault ->
    [empty] Mae'r ffeil yn wag, felly does dim rheolau ynddi.
    [not_text] Nid ffeil reolau yw hon. Llun yw hi, neu rywbeth arall sydd ddim yn destun plaen. Dewisa ffeil sydd â .toml ar ddiwedd ei henw.
    [rich_text] Cafodd y ffeil ei chadw fel testun cyfoethog. Cadwa hi fel testun plaen.
    [line] Does dim modd darllen llinell { $line } yn y ffeil. Rho bob rheol unwaith, ar ei llinell ei hun, fel hyn: jump_in = true
   *[foreign] Nid ffeil reolau yw hon. Manylion yn Saesneg: { $cause }
}
refused-record_too_big = Mae'r ffeil yn rhy fawr i fod yn gofnod o gêm. 5 MB yw'r mwyaf.
refused-record_newer = Cafodd y cofnod ei wneud gan fersiwn mwy newydd o Idiot. Diweddara Idiot i'w agor.
refused-record_move = Mae nam yn y cofnod yn symudiad { $number }: does dim modd ei chwarae. Manylion yn Saesneg: { $cause }
refused-record_damaged = { $fault ->
    [empty] Mae'r ffeil yn wag.
    [foreign] Nid cofnod o gêm o Idiot yw'r ffeil hon.
   *[part] Mae rhan o'r cofnod ar goll neu'n anghywir. Manylion yn Saesneg: { $cause }
}
`,s=e({default:()=>c}),c=`## The ladder of opponents

climb = Yr ysgol
    .how = Cer allan yn gyntaf i ennill seren. Os cei di’r het, byddi di’n colli un. Gyda { $most } seren rwyt ti’n curo’r gwrthwynebydd, ac yn ennill cefn cerdyn. Dydy gemau gydag awgrym neu ddadwneud ddim yn cyfri.
    .choose = Dewisa dy wrthwynebydd
    .versus = v
    .stars = Sêr: { $count } o { $most }
    .to-go = { $name }: { $count } arall i fynd
    .helped = Dydy gêm gydag awgrym neu ddadwneud ddim yn newid dy sêr.
    .beaten = Rwyt ti wedi curo { $name }!
    .prize = Ti biau’r cefn cerdyn yma.
    .next = Nesaf: { $name }.
    .top = Rwyt ti ar ben yr ysgol!
card-back = Cefn dy gardiau
    .plain = Coch

## Each character's description, greeting, and words on picking up. A remark must fit where a name does.

character-beginner = Newydd ddysgu, ac yn gwario cardiau da yn rhy gynnar.
    .hello = Barod?
    .pickup = Wps!
character-burner = Yn dwlu ar dân, ac yn llosgi’r pentwr yn rhy fuan.
    .hello = Oes 10?
    .pickup = Mwg a thân!
character-lowest = Yn chwarae’r cerdyn isaf bob tro, heb gynllunio.
    .hello = Helo!
    .pickup = Me-e!
character-hoarder = Yn cadw pob 2, ac yn codi’r pentwr yn lle gwario un.
    .hello = Oes 2?
    .pickup = Fi biau nhw!
character-tactician = Yn casglu cardiau da, ac yn chwarae rhai na elli di eu curo.
    .hello = Pob lwc!
    .pickup = Hmm…
character-dozer = Yn pendwmpian nes i’r pentwr tynnu orffen, yna’n neidio.
    .hello = Cysglyd…
    .pickup = Fi oedd e?
character-counter = Yn cyfri cardiau, ac yn cofio popeth rwyt ti’n ei godi.
    .hello = Tw-whit!
    .pickup = Dw i’n cofio.
character-expert = Yn meddwl ymhell ymlaen, ac yn codi pentyrrau da yn fwriadol.
    .hello = Croeso!
    .pickup = Diolch!

remark = Gwrthwynebwyr yn ymateb
    .note = Mae botiau’n tynnu wynebau, ac yn dweud gair weithiau.
    .phew = Ffiw!
    .well-played = Da iawn!
    .whoosh = Wwsh!
    .good-burn = Am dân!
    .lucky = Mae’n ffitio!
    .never-mind = Dal ati!

## The first screen and the ending

you = Dyma ti
    .change = Newid
    .add = Rho dy enw
home-puzzle = Pos heddiw
    .solved = Wedi’i ddatrys
home-learn = Gwersi a phosau
escaped = Rwyt ti wedi osgoi’r het!
    .first = Ti sydd allan gyntaf!
safe-now = Rwyt ti allan, ac yn ddiogel
`,l=e({default:()=>u}),u=`## Y gêm gyntaf, gam wrth gam. Rhaid i destun cam ffitio pedair llinell ffôn: tua 150 llythyren.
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
`,d=e({default:()=>f}),f=`## Getting in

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
`,p=e({default:()=>m}),m=`## Everywhere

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
`,h=e({default:()=>g}),g=`## Dy wyneb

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
`,_=e({default:()=>v}),v=`## Pam mae ystafell neu ei gweinydd yn gwrthod

refused-unavailable = Does dim modd cadw’r gêm ar hyn o bryd. Does dim byd wedi’i golli, a bydd hi’n ailddechrau ar ei phen ei hun.
refused-malformed = Doedd y gweinydd ddim yn gallu darllen y neges: { $detail }
refused-no_hello = Roedd y cysylltiad yn rhy araf yn dechrau. Rho gynnig arall arni.
refused-too_large = Mae hynny’n rhy fawr i’w anfon. { $most } KiB yw’r mwyaf.
refused-too_fast = Mae hynny braidd yn gyflym. Aros eiliad, a rho gynnig arall arni.
refused-too_many_rooms = Mae llawer o fyrddau wedi’u creu o’r rhwydwaith hwn. Aros funud, a rho gynnig arall arni.
refused-too_many_guesses = Mae gormod o godau bwrdd anghywir wedi dod o’r rhwydwaith hwn. Aros funud, a rho gynnig arall arni.
refused-too_many_sockets = Mae’r gêm ar agor mewn { $most } tab yn barod. Cau un ohonyn nhw.
refused-too_many_watchers = Mae { $most } o wylwyr wrth y bwrdd yn barod, a does dim lle i ragor.
refused-room_full = Mae’r bwrdd yn llawn. Mae lle i { $most } o chwaraewyr.
refused-room_newer = Mae angen fersiwn mwy newydd o Idiot ar y bwrdd hwn nag sydd gan y gweinydd.
refused-room_damaged = Mae gêm y bwrdd hwn wedi’i difrodi, felly does dim modd ei hagor. Gwna fwrdd newydd, neu dywed wrth bwy bynnag sy’n rhedeg y gweinydd.
refused-needs_server = Mae angen cyfrifiadur sy’n cynnal noson gemau i wneud hynny.
refused-wrong_protocol = Dydy’r copi hwn o’r gêm ddim yn cyfateb i un y gweinydd. Ail-lwytha’r dudalen, neu diweddara Idiot.
refused-wrong_origin = Daeth y cais o wefan arall, felly cafodd ei wrthod.
refused-wrong_host = Dydy’r gweinydd ddim yn ateb i’r enw “{ $host }”. Gall pwy bynnag sy’n ei redeg ganiatáu’r enw gyda --public-url neu --allow-host.
refused-not_for_guests = Dim ond chwarae wrth y bwrdd yma y caiff gwestai ei wneud.
refused-not_local = Dim ond ar y cyfrifiadur lle cafodd y gêm ei dechrau y mae modd gwneud hynny.
refused-cannot_open = Doedd dim modd agor y gêm i’r rhwydwaith: { $cause }
refused-no_room = Does dim bwrdd â’r cod yna. Gwiria’r cod, a rho gynnig arall arni.
refused-bad_token = Dydy’r bwrdd ddim yn adnabod y ddyfais hon. Ymuna â’r bwrdd eto.
refused-locked = Mae’r bwrdd ar glo. Gofynna i’r trefnydd ei ddatgloi.
refused-removed = { $why ->
        [left] Rwyt ti wedi gadael y bwrdd hwn.
        [removed] Mae’r trefnydd wedi dy dynnu di o’r bwrdd hwn.
        [kept_out] Mae’r trefnydd wedi dy dynnu di o’r bwrdd hwn. Dim ond y trefnydd all dy adael di’n ôl.
        [can_take_back] Cafodd dy sedd ei symud i ddyfais arall. Os nad ti wnaeth, cymer dy sedd yn ôl. Os oes gêm newydd wedi dechrau ers hynny, cei di chwarae yn y gêm nesaf.
        [moved] Cafodd dy sedd ei symud i ddyfais arall.
        [taken_back] Mae’r ddyfais oedd â’r sedd hon o’r blaen wedi cymryd y sedd yn ôl.
        [refused] Dywedodd y trefnydd na.
        [replaced] Mae dyfais arall wedi gofyn am y sedd hon ar dy ôl di.
        [withdrawn] Rwyt ti wedi stopio gofyn am y sedd honno.
        [woke] Mae’r chwaraewr yna’n ôl wrth y bwrdd, felly does dim modd rhoi’r sedd i neb.
        [expired] Roedd y ddyfais hon i ffwrdd pan ddaeth y trefnydd i ateb. Gofynna eto.
       *[gone] Does gan y ddyfais hon ddim lle wrth y bwrdd erbyn hyn.
    }
refused-kept_out = Mae’r trefnydd wedi tynnu’r ddyfais hon o’r bwrdd. Dim ond y trefnydd all dy adael di’n ôl.
refused-link_used = Mae’r ddolen hon wedi’i defnyddio’n barod, neu mae’r sedd wedi symud ers hynny. Gwna un newydd ar y ddyfais sydd â dy sedd.
refused-nothing_to_take_back = Does gan y ddyfais hon ddim sedd i’w chymryd yn ôl.
refused-not_owner = Dim ond perchennog y bwrdd sy’n cael gwneud hynny.
refused-owners_seat = { $name } biau’r bwrdd yma, felly all neb roi’r sedd honno i neb. Defnyddia’r ddolen sedd wnest ti ei chadw, neu gofynna i bwy bynnag sy’n rhedeg y gweinydd redeg “idiot owner-link” gyda chod y bwrdd.
refused-not_on_board = Dydy’r gêm yna ddim ymhlith y 50 olaf ar y sgôr.
refused-names_frozen = Mae’r trefnydd wedi rhewi’r enwau. Gofynna i’r trefnydd newid dy enw di.
refused-reactions_off = Mae’r trefnydd wedi diffodd yr ymatebion.
refused-cannot_unready = Dim ond tra bo rhywun arall yn dal i gyfnewid y mae modd tynnu Barod yn ôl.
refused-daily_fixed = Mae’r gêm yma yr un fath i bawb sy’n ei chwarae, felly does dim modd ei newid na’i delio eto.
refused-bad_deal = Mae’r ddolen yna’n anghyflawn neu wedi’i difrodi. Gofynna amdani eto.
refused-name_empty = Teipia enw yn gyntaf.
refused-name_too_long = Mae’r enw’n rhy hir. Defnyddia { $most } o lythrennau ar y mwyaf.
refused-name_taken = Mae’r enw { $name } gan rywun arall yn barod. Ychwanega lythyren, neu dewisa enw arall.
refused-id_reused = Mae id y gorchymyn wedi’i ddefnyddio’n barod ar gyfer gorchymyn arall.
refused-stale = Mae’r gêm wedi symud ymlaen. Edrycha ar y bwrdd, a dewis eto.
refused-watching = Dim ond gwylio wyt ti. Ymuna â’r bwrdd i wneud hynny.
refused-not_host = Dim ond y trefnydd sy’n cael gwneud hynny.
refused-not_your_player = Dydy’r chwaraewr yna ddim ar y ddyfais hon.
refused-not_your_seat = Dwyt ti ddim yn chwarae yn y sedd yna.
refused-seat_needed = Mae sawl person yn chwarae ar y ddyfais hon. Dwed pa sedd sy’n symud.
refused-no_player = Dydy’r chwaraewr yna ddim wrth y bwrdd.
refused-not_a_bot = Person yw’r chwaraewr yna, nid bot.
refused-not_a_person = Bot yw’r chwaraewr yna, nid person.
refused-not_absent = Mae { $name } wedi cysylltu o hyd, felly does dim modd cymryd y sedd.
refused-no_claim = Does neb yn gofyn am y sedd yna erbyn hyn.
refused-not_awaited = Dydy { $name } ddim i fod i chwarae nawr.
refused-bad_order = Mae rhywun newydd gyrraedd neu adael. Rho’r seddi mewn trefn eto.
refused-no_game = Does dim gêm yn cael ei chwarae ar hyn o bryd.
refused-in_progress = Mae gêm yn cael ei chwarae’n barod.
refused-paused = Mae’r gêm wedi’i hoedi.
refused-too_few_players = Mae angen dau i chwarae. Gwahodda ffrind, neu ychwanega bot.
refused-cannot_undo = Does dim symudiad y galli di ei ddadwneud nawr.
refused-cannot_redo = Does dim symudiad i’w wneud eto nawr.
refused-cannot_skip = Cei di neidio i’r diwedd pan fydd dim ond botiau ar ôl.
refused-no_record = Does dim gêm wedi’i gorffen wrth y bwrdd hwn eto.

## Yr hyn mae’r gweinydd yn ei argraffu wrth ddechrau

server-serving = Mae Idiot ar gael yn { $url }
server-here = Chwaraea Idiot ar y cyfrifiadur hwn yn { $url }
server-friends = Gall ffrindiau sganio’r cod hwn, neu agor { $url }
server-other-address = Os nad yw hynny’n gweithio, gallan nhw roi cynnig ar { $url }
server-no-network = Dydy’r cyfrifiadur hwn ddim ar rwydwaith, felly all neb arall ymuno eto. Cysyllta â Wi-Fi neu â llecyn ffôn.
server-stop = Cadwa’r ffenestr hon ar agor wrth chwarae. Pwysa Ctrl+C i stopio; mae dy gêm wedi’i chadw.
server-owner-link = Anfona’r ddolen hon at berchennog y bwrdd, ac at neb arall. Unwaith mae hi’n gweithio.
server-cannot-listen = All Idiot ddim gwrando ar { $host }, porth { $port }: { $cause }

## Beth sydd wedi digwydd yn yr ystafell

notice-unready = Mae { $name } yn cyfnewid eto.
notice-bot-failed = Aeth { $name } yn sownd, felly mae bot symlach yn chwarae’r cardiau hynny.
notice-sat-out = Mae { $name } yn eistedd allan.
notice-sat-in = Bydd { $name } yn chwarae yn y gêm nesaf.
notice-taken-back = Mae { $name } wedi cymryd y sedd yn ôl.
notice-let-back = Mae { $name } yn ôl, gyda chaniatâd y trefnydd.

## Neidio i mewn ar ddyfais sy’n cael ei rhannu

jump-in = Neidio i mewn
    .who = Pwy sy’n neidio i mewn?
    .cannot = Dydy { $name } ddim yn gallu neidio i mewn nawr.
    .look = Fy llaw

## Y bwrdd sgorio fel taenlen

export = Cadw fel taenlen
    .players = Chwaraewyr
    .games = Gemau
    .name = Enw
    .hats = Hetiau
    .played = Gemau a chwaraewyd
    .game = Gêm
    .date = Dyddiad
    .idiot = Yr idiot
    .place = Allan { $place }
`,y=e({default:()=>b}),b=`## Sut i chwarae, a geiriau pob rheol. Mae game/sheet.py yn creu'r daflen o'r rhain.

sheet-aim = Y nod
sheet-deal = Delio
sheet-turn = Dy dro di
sheet-powers = Cardiau arbennig
sheet-burning = Llosgi'r pentwr
sheet-table = Dy gardiau olaf

sheet-play = Chwaraea un cerdyn neu fwy o'r un gwerth, sy'n hafal i'r cerdyn ar ben y pentwr neu'n uwch. Mae'r gwerthoedd yn mynd o 2 hyd at yr âs, a dydy'r siwt ddim o bwys. Mae unrhyw beth yn mynd ar bentwr gwag. Mae'r chwarae yn mynd i'r chwith.
sheet-draw = Yna tynna o'r pentwr tynnu nes bod gen ti { $hand } yn dy law.
sheet-face-up = Pan fydd dy law a'r pentwr tynnu wedi mynd, chwaraea dy gardiau wyneb i fyny.
sheet-face-down = Yn olaf, tro dy gardiau wyneb i lawr drosodd, un bob tro, heb edrych. Os nad yw cerdyn yn ffitio, rwyt ti'n cymryd y cerdyn a'r pentwr.
sheet-hand-again = Ar ôl codi, rhaid gwagio dy law eto yn gyntaf.
sheet-end = Heb gardiau ar ôl, rwyt ti allan ac yn ddiogel. Yr idiot sy'n delio'r gêm nesaf.
sheet-joker-open = Mae unrhyw beth yn mynd ar jocer.
sheet-mirror-choose = Os yw'r cerdyn hwnnw'n dewis pwy sy'n chwarae nesaf, mae { rank-name } yn gwneud hynny hefyd.
sheet-packs-for = { $value ->
    [1] Cymysga un pecyn ar gyfer { $players } o chwaraewyr.
    [2] Cymysga 2 becyn gyda'i gilydd ar gyfer { $players } o chwaraewyr.
    [3] Cymysga 3 phecyn gyda'i gilydd ar gyfer { $players } o chwaraewyr.
    [6] Cymysga 6 phecyn gyda'i gilydd ar gyfer { $players } o chwaraewyr.
   *[other] Cymysga { $value } pecyn gyda'i gilydd ar gyfer { $players } o chwaraewyr.
}
sheet-ordinary = Mae { rank-name } yn gerdyn cyffredin.

## Dewisiadau.

option-ending = Y diwedd
    .note = Pryd mae’r gêm yn stopio.
    .choice = { $value ->
       *[last] Un chwaraewr ar ôl
        [first] Un chwaraewr allan
    }
    .rule = { $value ->
       *[last] Cael gwared ar dy gardiau i gyd. Does neb yn ennill: y chwaraewr olaf sydd â chardiau yw'r idiot, ac mae'n gwisgo het ddoniol.
        [first] Bod y cyntaf i gael gwared ar dy gardiau i gyd. Dyna ddiwedd y gêm: yr un sydd â'r mwyaf o gardiau wedyn yw'r idiot, ac mae'n gwisgo het ddoniol. Os yw'n gyfartal, yr un y byddai ei dro'n dod gyntaf yw'r idiot.
    }
    .brief = { $value ->
       *[last] Mae'r gêm yn para nes mai dim ond un chwaraewr sydd â chardiau.
        [first] Mae'r gêm yn gorffen cyn gynted ag y bydd rhywun allan.
    }

option-packs = Pecynnau
    .note = Mae mwy o becynnau’n gwneud gêm hirach.
    .choice = { $value ->
        [auto] Un i bob tri chwaraewr
        [fewest] Cyn lleied â phosib
       *[other] { $value }
    }
    .rule = { $value ->
        [auto] Cymysga un pecyn am bob tri chwaraewr, gan dalgrynnu i fyny.
        [fewest] Cymysga gyn lleied o becynnau ag sydd eu hangen i ddelio.
        [1] Cymysga un pecyn.
        [2] Cymysga 2 becyn gyda'i gilydd.
        [3] Cymysga 3 phecyn gyda'i gilydd.
        [6] Cymysga 6 phecyn gyda'i gilydd.
       *[other] Cymysga { $value } pecyn gyda'i gilydd.
    }

option-jokers = Jocers
    .note = Faint sydd ym mhob pecyn. Maen nhw’n mynd ar unrhyw beth.
    .choice = { $value ->
        [0] Dim
       *[other] { $value }
    }
    .rule = { $value ->
        [0] Does dim jocers.
        [1] Gad un jocer ym mhob pecyn.
       *[other] Gad y ddau jocer ym mhob pecyn.
    }

option-stacks = Parau i bob chwaraewr
    .note = Cerdyn wyneb i fyny ar un wyneb i lawr ydy pob un.
    .choice = { $value ->
        [0] Dim
       *[other] { $value }
    }
    .rule = { $value ->
        [0] Does dim cardiau'n cael eu delio wyneb i fyny nac wyneb i lawr.
       *[other] Delia i bob chwaraewr: { $value } wyneb i lawr, a { $value } wyneb i fyny ar eu pennau. Chaiff neb edrych ar gerdyn wyneb i lawr.
    }

option-hand_size = Cardiau yn y llaw
    .note = Faint rwyt ti’n eu cael, ac yn tynnu i’w cadw.
    .choice = { $value }
    .rule = Delia law o { $value } i bob chwaraewr.

option-deal_all = Delio pob cerdyn
    .note = Mae’r pecyn cyfan yn mynd i’r dwylo, felly does dim pentwr tynnu.
    .rule = { $value ->
        [true] Delia'r gweddill i gyd i'r dwylo hefyd, fesul un. Does dim pentwr tynnu.
       *[false] Y gweddill yw'r pentwr tynnu.
    }

option-swap = Cyfnewid
    .note = Cei di gyfnewid cardiau dy law â dy gardiau wyneb i fyny cyn dechrau.
    .rule = { $value ->
       *[true] Caiff pawb gyfnewid cardiau o'u llaw â'u cardiau wyneb i fyny eu hunain. Mae'n gall rhoi dy gardiau gorau wyneb i fyny.
        [false] Does dim cyfnewid: rwyt ti'n cadw'r cardiau fel y cawson nhw eu delio.
    }

option-private_swap = Cyfnewid yn gyfrinachol
    .note = Does neb yn gweld dy gardiau wyneb i fyny nes bod pawb yn barod: “delio chwech, dewis tri”.
    .rule = { $value ->
        [true] Dewisa dy gardiau wyneb i fyny yn gyfrinachol, a dangosa nhw pan fydd pawb yn barod.
       *[false] Mae pawb yn gweld y cyfnewid.
    }

option-stack_face_up = Stacio
    .note = Cyn dechrau, rho gerdyn o dy law ar gerdyn wyneb i fyny o’r un gwerth, a thynna un arall.
    .choice = { $value ->
       *[false] Na
        [own] Ar dy rai dy hun
        [any] Ar rai unrhyw un
    }
    .rule = { $value ->
       *[false] Does dim stacio ar gardiau wyneb i fyny.
        [own] Wrth gyfnewid, cei di stacio cerdyn o dy law ar dy gerdyn wyneb i fyny dy hun o'r un gwerth, a thynnu un arall, ond byth yr olaf yn y pentwr tynnu. Ar ôl stacio, dim ond gwerth rwyt ti'n ei ddangos unwaith gei di ei gyfnewid.
        [any] Wrth gyfnewid, cei di stacio cerdyn o dy law ar gerdyn wyneb i fyny unrhyw un o'r un gwerth, a thynnu un arall, ond byth yr olaf yn y pentwr tynnu. Os oes gen ti stac, dim ond gwerth rwyt ti'n ei ddangos unwaith gei di ei gyfnewid.
    }

option-opening = Y cerdyn cyntaf
    .note = Sut mae’r gêm yn agor.
    .choice = { $value ->
       *[call] Galw am 3
        [lowest] Y cerdyn isaf
        [left] Ar chwith y deliwr
        [stock] O’r pentwr tynnu
        [face_up] Yr isaf wyneb i fyny
    }
    .rule = { $value ->
        [lowest] Rhaid i'r un sy'n dal y cerdyn isaf ddechrau'r pentwr taflu ag ef. Yma, 3 yw'r isaf ac mae 2 yn dod ar ôl yr âs. Os yw'n gyfartal, y cyntaf i'r chwith o'r deliwr sy'n dechrau.
        [left] Mae'r chwaraewr i'r chwith o'r deliwr yn dechrau'r pentwr taflu ag unrhyw gerdyn.
        [stock] Tro gerdyn o'r pentwr tynnu i ddechrau'r pentwr taflu. Dim ond pennu beth sy'n ffitio mae'r cerdyn: dydy e ddim yn gwneud dim arall, nac yn rhan o res. Y chwaraewr i'r chwith o'r deliwr sy'n mynd gyntaf.
        [face_up] Y chwaraewr cyntaf sydd â 3 wyneb i fyny sy'n dechrau'r pentwr taflu ag unrhyw gerdyn, gan gyfri o'r chwith i'r deliwr. Fel arall, y cyntaf sydd â 3 yn ei law, yna'r un peth gyda 4, ac yn y blaen. Y cardiau fel y cawson nhw eu delio sy'n cyfri, oni bai bod y cyfnewid yn gyfrinachol.
       *[call] Gofynna “Pwy sy'n dal 3?”, gan ddechrau i'r chwith o'r deliwr. Cei di ddechrau'r pentwr taflu â dy gardiau 3, neu basio. Os bydd pawb yn pasio, gofynna am 4, ac ymlaen hyd at yr âs, yna 2. Yr ail dro, rhaid i'r un sy'n dal y cerdyn ei chwarae.
    }
    .brief = { $value ->
       *[call] I ddechrau, mae galw am 3, a chei di basio.
        [lowest] Yr un sy'n dal y cerdyn isaf sy'n dechrau ag ef.
        [left] Y chwaraewr i'r chwith o'r deliwr sy'n dechrau.
        [stock] Cerdyn o'r pentwr tynnu sy'n dechrau'r pentwr taflu.
        [face_up] Y cerdyn isaf wyneb i fyny sy'n penderfynu pwy sy'n dechrau.
    }

option-wild_opens = Cardiau gwyllt yn cyfri wrth ddechrau
    .note = Diffodda hwn i chwilio amdanyn nhw ar ôl pob gwerth arall.
    .rule = { $value ->
       *[true] Wrth weld pwy sy'n dechrau, mae cardiau gwyllt yn cyfri yn eu lle arferol.
        [false] Wrth weld pwy sy'n dechrau, gad y cardiau gwyllt tan ar ôl y lleill i gyd.
    }

option-drawn_match = Tynnu’r un gwerth
    .note = Os wyt ti’n tynnu’r gwerth rwyt ti newydd ei chwarae, cei di ei ychwanegu.
    .rule = { $value ->
       *[true] Os byddi di'n tynnu'r gwerth rwyt ti newydd ei chwarae, cei di ei ychwanegu ar unwaith, a thynnu eto.
        [false] Rhaid i gerdyn rwyt ti'n ei dynnu aros tan dy dro nesaf.
    }

option-pickup = Codi
    .note = Pryd y cei di godi’r pentwr.
    .choice = { $value ->
       *[any] Unrhyw bryd
        [stuck] Dim ond os oes rhaid
    }
    .rule = { $value ->
       *[any] Os na elli di chwarae, neu os nad wyt ti eisiau, coda'r pentwr i gyd.
        [stuck] Os na elli di chwarae, coda'r pentwr i gyd. Rhaid chwarae os wyt ti'n gallu.
    }

option-after_pickup = Ar ôl codi
    .note = Pwy sy’n dechrau’r pentwr newydd.
    .choice = { $value ->
       *[next] Y chwaraewr nesaf
        [previous] Y chwaraewr blaenorol
        [same] Yr un chwaraewr
    }
    .rule = { $value ->
       *[next] Ar ôl i ti godi, y chwaraewr nesaf sy'n dechrau pentwr newydd.
        [previous] Ar ôl i ti godi, y chwaraewr o dy flaen di sy'n dechrau pentwr newydd.
        [same] Ar ôl i ti godi, ti sy'n dechrau'r pentwr newydd.
    }

option-try_stock = Mentro’r pentwr tynnu
    .note = Chwarae cerdyn uchaf y pentwr tynnu heb ei weld.
    .choice = { $value ->
       *[false] Byth
        [true] Yn lle codi
        [always] Ar unrhyw dro
    }
    .rule = { $value ->
       *[false] Chei di ddim mentro ar y pentwr tynnu.
        [true] Yn lle codi, cei di fentro ar gerdyn uchaf y pentwr tynnu, heb edrych. Os nad yw'n ffitio, rwyt ti'n cymryd y cerdyn a'r pentwr.
        [always] Ar unrhyw dro, cei di fentro ar gerdyn uchaf y pentwr tynnu yn lle hynny, heb edrych. Os nad yw'n ffitio, rwyt ti'n cymryd y cerdyn a'r pentwr.
    }

option-two = Ar ôl 2
    .note = Beth sy’n digwydd ar ôl cerdyn sy’n ailosod y pentwr.
    .choice = { $value ->
       *[follow] Ei orchuddio dy hun
        [declare] Enwi gwerth
        [reset] Unrhyw gerdyn
    }

option-burn_on_lower = Llosgi ar gerdyn “is”
    .note = Diffodda hwn i gael “dim 10 ar 7”.

option-lone_see_through = Cerdyn tryloyw ar ei ben ei hun
    .note = Beth sydd i’w guro pan nad oes dim oddi tano.
    .choice = { $value ->
       *[open] Unrhyw gerdyn
        [own_rank] Ei werth ei hun
    }
    .rule = { $value ->
       *[open] Mae unrhyw beth yn mynd ar bentwr sydd â dim ond cardiau tryloyw.
        [own_rank] Os mai dim ond cardiau tryloyw sydd yn y pentwr, yr un ar y gwaelod yw'r cerdyn i'w guro. Dydy jocer tryloyw ddim yn cyfri.
    }

option-give_to = Pwy sy’n cael y pentwr
    .note = Ar ôl cerdyn sy’n rhoi’r pentwr i ffwrdd.
    .choice = { $value ->
       *[next] Y chwaraewr nesaf
        [chosen] Ti sy’n dewis
    }

option-run_to_burn = Rhes yn llosgi
    .note = Mae cymaint â hyn o’r un gwerth ar ben y pentwr yn ei losgi.
    .choice = { $value ->
        [0] Byth
       *[other] { $value }
    }
    .rule = { $value ->
        [0] Dydy cardiau o'r un gwerth gyda'i gilydd ddim yn llosgi'r pentwr.
       *[other] Mae { $value } neu fwy o'r un gwerth gyda'i gilydd ar ben y pentwr yn ei losgi, pwy bynnag chwaraeodd nhw. Mae cardiau wedi'u llosgi yn gadael y gêm.
    }

option-sixes_to_burn = Rhes o 6 yn llosgi
    .note = Mae cymaint â hyn o gardiau 6 ar ben y pentwr yn ei losgi.
    .choice = { $value ->
        [0] Fel pob gwerth arall
       *[other] { $value }
    }
    .rule = { $value ->
        [0] Dydy cardiau 6 ddim yn llosgi'n gynt nag unrhyw werth arall.
       *[other] Gyda chardiau 6, mae angen { $value } neu fwy gyda'i gilydd i losgi'r pentwr.
    }

option-runs_see_through = Rhesi’n gweld drwodd
    .note = Dydy cardiau tryloyw ddim yn torri rhes, felly mae 9 9 3 9 9 yn llosgi.
    .rule = { $value ->
        [true] Dydy cerdyn tryloyw ddim yn torri rhes o werth arall, nac yn cyfri ynddi.
       *[false] Mae cerdyn tryloyw yn torri rhes o werth arall.
    }

option-set_on_anything = Set lawn yn mynd ar unrhyw beth
    .note = Cei di bob amser chwarae digon o un gwerth i losgi ar eu pennau eu hunain.
    .rule = { $value ->
        [true] Mae digon o gardiau o un gwerth i losgi ar eu pennau eu hunain, o'u chwarae gyda'i gilydd, yn mynd ar unrhyw beth.
       *[false] Rhaid i set a fyddai'n llosgi ffitio ar y pentwr hefyd.
    }

option-after_burn = Ar ôl llosgi
    .note = Pwy sy’n dechrau’r pentwr newydd.
    .choice = { $value ->
       *[next] Y chwaraewr nesaf
        [same] Yr un chwaraewr
        [same_on_card] Yr un, heblaw ar ôl rhes
    }
    .rule = { $value ->
        [same] Yr un sy'n llosgi'r pentwr sy'n dechrau'r un newydd.
        [same_on_card] Yr un sy'n llosgi'r pentwr â cherdyn arbennig sy'n dechrau'r un newydd. Ar ôl rhes, y chwaraewr nesaf sy'n gwneud.
       *[next] Ar ôl llosgi, y chwaraewr nesaf sy'n dechrau'r pentwr newydd.
    }

option-jump_in = Neidio i mewn
    .note = Cei di chwarae allan o dy dro i orffen rhes sy’n llosgi’r pentwr.
    .choice = { $value ->
       *[false] Na
        [true] O dy law
        [any] Â chardiau wyneb i fyny hefyd
    }
    .rule = { $value ->
       *[false] Chaiff neb chwarae allan o'i dro.
        [true] Os gall dy law orffen rhes sy'n llosgi'r pentwr, neidia i mewn, hyd yn oed os nad dy dro di yw hi. Mae'r chwarae yn mynd ymlaen oddi wrthot ti.
        [any] Os gelli di orffen rhes sy'n llosgi'r pentwr, neidia i mewn, hyd yn oed os nad dy dro di yw hi. Mae cardiau wyneb i fyny yn iawn unwaith rwyt ti'n eu chwarae. Mae'r chwarae yn mynd ymlaen oddi wrthot ti.
    }

option-face_up_to_hand = Cardiau wyneb i fyny i’r llaw
    .note = Pan fydd dy law a’r pentwr tynnu wedi mynd, rwyt ti’n eu codi i gyd.
    .rule = { $value ->
        [true] Pan fydd dy law a'r pentwr tynnu wedi mynd, cymer dy holl gardiau wyneb i fyny i dy law.
       *[false] Rwyt ti'n chwarae dy gardiau wyneb i fyny oddi ar y bwrdd.
    }

option-last_card_match = Paru’r cerdyn olaf
    .note = Caiff cardiau wyneb i fyny o’r un gwerth fynd gyda cherdyn olaf dy law.
    .rule = { $value ->
       *[true] Unwaith mae'r pentwr tynnu wedi mynd, os byddi di'n gwagio dy law â gwerth sydd gen ti wyneb i fyny hefyd, caiff y cardiau hynny fynd yr un pryd.
        [false] Dydy cardiau wyneb i fyny byth yn mynd gyda chardiau olaf dy law.
    }

option-pickup_takes_face_up = Codi cardiau wyneb i fyny hefyd
    .note = Os wyt ti’n codi wrth chwarae dy gardiau wyneb i fyny.
    .choice = { $value ->
       *[false] Dim
        [true] Pob un o un gwerth
        [one] Dim ond un
        [lowest] Yr un isaf
    }
    .rule = { $value ->
       *[false] Mae dy gardiau wyneb i fyny yn aros yn eu lle pan fyddi di'n codi.
        [true] Os byddi di'n codi wrth chwarae cardiau wyneb i fyny, rwyt ti hefyd yn cymryd dy holl gardiau wyneb i fyny o un gwerth. Ti sy'n dewis pa un.
        [one] Os byddi di'n codi wrth chwarae cardiau wyneb i fyny, rwyt ti hefyd yn cymryd un ohonyn nhw. Ti sy'n dewis pa un.
        [lowest] Os byddi di'n codi wrth chwarae cardiau wyneb i fyny, rwyt ti hefyd yn cymryd yr isaf ohonyn nhw. Yma, 3 yw'r isaf ac mae 2 yn dod ar ôl yr âs.
    }

option-finish_on_power = Gorffen ar bŵer
    .note = Cei di fynd allan ar gerdyn sydd â phŵer.
    .rule = { $value ->
       *[true] Cei di fynd allan ar unrhyw gerdyn.
        [false] Chei di ddim mynd allan ar gerdyn arbennig: rwyt ti'n cymryd y cerdyn a'r pentwr yn lle hynny, oni bai mai dim ond cardiau arbennig sydd yn y pentwr.
    }

option-move_limit = Y gêm hiraf
    .note = Mae gêm sy’n mynd mewn cylchoedd yn cael ei stopio.
    .choice = { $value }
    .rule = Mae'r gêm yn cael ei stopio ar ôl { $value } o symudiadau.

option-follows = Dim ond rhai cardiau sy’n mynd arno
    .note = Dewisa pa rai. Dydy cardiau gwyllt ddim yn mynd, oni bai dy fod yn eu dewis.
    .rule = { $count ->
        [0] Does dim byd yn cael dilyn { rank-name }.
        [1] Dim ond { a-top } sy'n cael dilyn { rank-name }.
       *[other] Ar ôl { rank-name }, dim ond y rhain sy'n cael mynd: { $ranks }.
    }
    .left-bare = Dydy hyn ond yn cyfri pan fydd ei chwaraewr wedi mynd allan.

## Pwerau.

power-wild = Gwyllt
    .note = Mae’n mynd ar unrhyw beth.
    .rule = { $count ->
        [0] Mae { rank-name } yn wyllt: mae'n mynd ar unrhyw beth.
        [1] Mae { rank-name } yn wyllt: mae'n mynd ar unrhyw beth ond { a-top }.
       *[other] Mae { rank-name } yn wyllt: mae'n mynd ar unrhyw beth ond y rhain: { $ranks }.
    }

power-reset = Ailosod
    .note = Mae’n ailddechrau cyfri’r pentwr.
    .rule = { $two ->
        [declare] Ar ôl chwarae { rank-name }, galwa unrhyw werth sydd ddim yn wyllt. Rhaid i'r cerdyn nesaf fod yn hafal iddo neu'n uwch.
        [reset] Ar ôl { rank-name }, caiff y chwaraewr nesaf chwarae unrhyw beth.
       *[follow] Ar ôl chwarae { rank-name }, rhaid i ti orchuddio'r cerdyn â beth bynnag fynni di. Tynna wedyn, neu'n gyntaf os yw dy law yn wag.
    }

power-burn = Llosgi
    .note = Mae’n llosgi’r pentwr.
    .rule = Mae chwarae { rank-name } yn llosgi'r pentwr: mae'n gadael y gêm.

power-see_through = Tryloyw
    .note = Y cerdyn oddi tano sy’n dal i gyfri.
    .rule = Mae { rank-name } yn dryloyw: y cerdyn oddi tano yw'r un i'w guro o hyd.

power-mirror = Drych
    .note = Tryloyw, ac mae’n ailadrodd hepgor, gwrthdroi neu dro arall.
    .rule = Mae { rank-name } yn dryloyw: y cerdyn oddi tano yw'r un i'w guro o hyd. Os yw hwnnw'n hepgor tro, yn newid cyfeiriad neu'n rhoi tro arall, mae pob { rank-name } yn gwneud hynny eto.

power-lower = Is
    .note = Rhaid i’r cerdyn nesaf fod yr un gwerth neu’n is.
    .rule = Ar ôl { rank-name }, rhaid chwarae { rank-name } neu is.

power-below = O dan
    .note = Rhaid i’r cerdyn nesaf fod yn is na’r gwerth hwn.
    .rule = Ar ôl { rank-name }, rhaid chwarae cerdyn is.

power-give = Rhoi
    .note = Mae chwaraewr arall yn codi’r pentwr.
    .rule = { $give_to ->
       *[next] Mae chwarae { rank-name } yn rhoi'r pentwr i'r chwaraewr nesaf, a'r un wedyn sy'n dechrau pentwr newydd. Mae'r cerdyn ei hun yn gadael y gêm.
        [chosen] Mae chwarae { rank-name } yn rhoi'r pentwr i chwaraewr o dy ddewis di, a'r un wedyn sy'n dechrau pentwr newydd. Mae'r cerdyn ei hun yn gadael y gêm.
    }

power-skip = Hepgor
    .note = Mae’r chwaraewr nesaf yn colli tro.
    .rule = Mae pob { rank-name } yn gwneud i un chwaraewr golli tro.

power-again = Eto
    .note = Rwyt ti’n cael tro arall.
    .rule = Ar ôl chwarae { rank-name }, cei di dro arall.

power-choose = Dewis
    .note = Ti sy’n dewis pwy sy’n chwarae nesaf.
    .rule = Ar ôl chwarae { rank-name }, ti sy'n dewis pwy sy'n chwarae nesaf, ac mae'r chwarae yn mynd ymlaen o'r fan honno.

power-reverse = Gwrthdroi
    .note = Mae’r chwarae’n mynd y ffordd arall.
    .rule = Mae pob { rank-name } yn newid cyfeiriad y chwarae.

power-any_rank = Unrhyw werth
    .note = Ti sy’n dweud pa werth ydy e.
    .rule = Mae { rank-name } yn sefyll am unrhyw werth sy'n ffitio: dwed pa un. Caiff fynd gyda chardiau go iawn o'r gwerth hwnnw, a dyna'i werth, gyda'i bwerau i gyd, nes iddo adael y pentwr. Os byddi di'n troi un drosodd, mae'n ffitio, ac rwyt ti'n dweud ei werth wedyn.

## Setiau o reolau. Ar ôl newid enw, rheda scripts/shown_names.py.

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
preset-pagat = Pagat
    .note = Shed yn ôl pagat.com: y 3 cyntaf wyneb i fyny sy’n dechrau.
preset-bicycle = Palas Bicycle
    .note = Dau becyn. Dewis dy gardiau wyneb i fyny yn gyfrinachol, a’r cyntaf allan sy’n gorffen y gêm.
preset-zweeds_pesten = Zweeds pesten
    .note = Ffordd yr Iseldiroedd: 3 yn llosgi, 10 yn dryloyw, a mynd o dan 7.
preset-vandtia_stacking = Vändtia gyda stacio
    .note = Stacio ar gardiau wyneb i fyny unrhyw un, a’r cyntaf allan sy’n gorffen y gêm.
`,x=e({default:()=>``}),S=e({default:()=>C}),C=`## Canol y bwrdd. Mae $rank yn ymddangos fel y mae ar y cardiau.

table-stock = Pentwr tynnu
table-pile = Pentwr
table-burnt = Pentwr llosgi
table-burning = Llosgi!
table-need-any = Unrhyw gerdyn
table-need-higher = { $rank ->
    [A] Angen âs
   *[other] { $rank } neu uwch
}
table-need-lower = { $rank } neu is
table-need-only = { $count ->
    [0] Dim yn ffitio
   *[other] Dim ond { $ranks }
}
table-need-some = Dim ond rhai
table-need-called = Galw { rank-name }
table-safe = Diogel!

## Beth i'w wneud nawr. Rhaid i bob un ffitio ar un llinell ffôn: tua 40 llythyren.

table-prompt-swap = Cyfnewidia os hoffet ti, yna Barod.
table-prompt-private = Cyfnewidia'n gyfrinachol, yna Barod.
table-prompt-stack = Cyfnewidia neu bentyrra, yna Barod.
table-prompt-stack-on = Tapia chwaraewr ag ymyl aur i bentyrru.
table-prompt-swapping = Aros i bawb fod yn barod.
table-prompt-other = Tro { $name }
table-prompt-away = Tro { $name } (i ffwrdd)
table-prompt-wait = Fydd y cerdyn yn ffitio?
table-prompt-none-called = Dim { rank-name } gen ti, felly pasio.
table-prompt-open = Chwaraea { rank-name } i agor, neu pasia.
table-prompt-must-open = Rhaid chwarae { rank-name } i agor.
table-prompt-any = Dy dro di! Chwaraea unrhyw gerdyn.
table-prompt-higher = { $rank ->
    [A] Dy dro di! Angen âs neu gerdyn gwyllt.
   *[other] Dy dro di! Angen { rank-name } neu uwch.
}
table-prompt-lower = Dy dro di! Angen { rank-name } neu is.
table-prompt-one-rank = Dy dro di! Dim ond { rank-name } sy'n ffitio.
table-prompt-only = Dy dro di! Angen cerdyn ag ymyl aur.
table-prompt-cover = Nawr rho unrhyw gerdyn ar ei ben.
table-prompt-add = Mae'n cyfateb! Ei ychwanegu?
table-prompt-declare = Galwa werth i'r chwaraewr nesaf.
table-prompt-joker = Pa werth yw dy jocer?
table-prompt-give = Tapia'r un sy'n cymryd y pentwr.
table-prompt-give-nothing = Does dim pentwr i'w roi. Tapia'r un sy'n colli tro.
table-prompt-choose = Tapia'r un sy'n chwarae nesaf.
table-prompt-flip = Dy dro di! Tro gerdyn wyneb i lawr.
table-prompt-stuck = Does dim yn ffitio. Coda'r pentwr.
table-prompt-stuck-try = Does dim yn ffitio. Mentra, neu coda.
table-prompt-jump = Brysia! Neidia i mewn a llosgi!
table-prompt-sure = Codi'r pentwr? Wyt ti'n siŵr?
table-prompt-chance = Os yw'n methu, rhaid codi. Siŵr?
table-prompt-take = Pa gardiau wyneb i fyny i'w codi hefyd?
table-prompt-take-one = Pa gerdyn wyneb i fyny i'w godi hefyd?
table-prompt-take-lowest = Codi, gyda'r isaf wyneb i fyny?
table-prompt-more = Chwarae, neu dewis { rank-name } arall.
table-hand-too = Rhaid i dy law gyfan fynd gyda'r rhain. Tapia bob { rank-name } yn dy law hefyd.
table-choose-first = Tapia gerdyn yn gyntaf, neu llusga un i'r pentwr.
table-choose-match = Tapia gerdyn ag ymyl aur yn dy law yn gyntaf.
table-need-set = Mae angen { some-of-rank } gyda'i gilydd ar y pentwr yma. Tapia'r lleill hefyd.
table-made-ready = Nid dy dro di yw hi eto. Bydd dy ddewis yn aros tan hynny.
table-stays-down = Mae cardiau wyneb i lawr yn aros lle maen nhw.
table-not-now = Chei di ddim gwneud hynny nawr.

## Botymau.

table-do-ready = Barod
table-do-play = { $count ->
    [1] Chwarae
   *[other] Chwarae { card-count }
}
table-do-add = { $count ->
    [1] Ychwanegu
   *[other] Ychwanegu { card-count }
}
table-do-stack = Pentyrru
table-do-anyway = Chwarae beth bynnag
table-do-keep = Cadw
table-do-pass = Pasio
table-do-flip = Troi
table-do-jump = Neidio i mewn!
table-do-try = Mentro
table-do-pickup = { $count ->
    [0] Codi
   *[other] Codi { card-count }
}
table-do-confirm = Ie, codi { $count }
table-do-cancel = Na, yn ôl
table-do-call = Galw { $rank }
table-do-joker = Jocer fel { rank-name }
table-read = Darllen y bwrdd yn uchel

## Golwg agos.

table-log = Y gêm hyd yma
table-log-empty = Yn nôl y gêm hyd yma…
table-top-first = Y cerdyn uchaf yn gyntaf
table-out-of-game = Allan o'r gêm
table-face-up = Wyneb i fyny
table-face-down = Wyneb i lawr
table-in-hand = Yn y llaw
table-no-cards = Dim cardiau.
table-is-bot = Bot yw hwn.
table-is-away = I ffwrdd ar hyn o bryd.
table-is-stand-in = Mae bot yn chwarae dros dro.
table-is-hat = Yn gwisgo'r het.
table-is-ready = Yn barod.
table-is-turn = I chwarae nesaf.

## Ar gyfer darllenwyr sgrin. Rhestrau o werthoedd yw $cards ac $up.

table-news = Newyddion o'r bwrdd
table-none = dim
table-own-cards = Dy gardiau. Mae'r saethau'n symud, y bylchwr yn dewis, ac Enter yn chwarae'r dewis.
table-card-hand = { $card }
table-card-up = { $card }, wyneb i fyny
table-card-down = Cerdyn wyneb i lawr { $place }
table-card-several = { some-of-rank }, { $chosen } wedi'u dewis
table-card-blocked = ddim yn cael mynd
table-hidden-cards = { card-count }, o'r golwg
table-seat = { $name }. Yn y llaw: { $hand }. Wyneb i fyny: { $up }. Wyneb i lawr: { $down }.
    .hand = { $name }. Yn y llaw: { $hand }.
table-stack-here = Pentyrra dy gerdyn yma.
table-aim-give = Dewis { $name } i gymryd y pentwr.
table-aim-choose = Dewis { $name } i chwarae nesaf.
table-pile-empty = Mae'r pentwr yn wag.
table-pile-holds = Mae { card-count } yn y pentwr. Ar y brig: { $run }.
table-stock-holds = Pentwr tynnu: { card-count }.
table-burnt-holds = Pentwr llosgi: { card-count }.
table-hand-holds = Dy law: { $cards }.
table-you-draw = Rwyt ti'n tynnu: { $cards }.

## Awgrym am bob rheol, y tro cyntaf iddi godi. Dwy linell fer ar y mwyaf: tua 90 llythyren.

table-tip-deal = Tapia gerdyn yn dy law, yna un wyneb i fyny. Rho dy gardiau gorau wyneb i fyny!
table-tip-calling = Mae'r galw'n dechrau gyda 3 ac yn codi nes i rywun agor y pentwr.
table-tip-burn = Mae { rank-name } yn llosgi'r pentwr cyfan. Mae'r cardiau'n gadael y gêm.
table-tip-run = Mae { $count } o'r un gwerth mewn rhes yn llosgi'r pentwr, gan bwy bynnag.
table-tip-sixes = Mae angen { $count } × 6 mewn rhes i losgi'r pentwr.
table-tip-reset-follow = Mae { rank-name } yn ailosod y pentwr. Mae'r un chwaraewr yn ei orchuddio.
table-tip-reset-reset = Mae { rank-name } yn ailosod y pentwr. Caiff unrhyw gerdyn fynd nesaf.
table-tip-reset-declare = Mae { rank-name } yn ailosod y pentwr. Mae'r chwaraewr yn galw gwerth i'w guro.
table-tip-match = Os tynni di'r gwerth rwyt ti newydd ei chwarae, cei di ei ychwanegu.
table-tip-last-match = Caiff cardiau wyneb i fyny sy'n cyfateb ymuno â cherdyn olaf dy law.
table-tip-flip = Rhaid troi cerdyn wyneb i lawr heb edrych. Os nad yw'n ffitio, rhaid codi.
table-tip-try = Cei di fentro cerdyn uchaf y pentwr tynnu. Os nad yw'n ffitio, rhaid codi.
table-tip-see-through = Mae { rank-name } yn dryloyw. Y cerdyn oddi tano sy'n cyfrif o hyd.
table-tip-lower = Ar ôl { rank-name }, rhaid i'r cerdyn nesaf fod yr un fath neu'n is.
table-tip-below = Ar ôl { rank-name }, rhaid i'r cerdyn nesaf fod yn is. Wnaiff yr un gwerth mo'r tro.
table-tip-mirror = Drych yw { rank-name }. Mae'n copïo'r cerdyn oddi tano.
table-tip-follows = Wrth y bwrdd yma, dim ond rhai gwerthoedd gaiff ddilyn { rank-name }.
table-tip-stack = Tapia gerdyn ag ymyl aur yn dy law, yna Pentyrru. Cei di dynnu un arall.
table-tip-take-one = Wrth godi o'r cardiau wyneb i fyny, rhaid cymryd un ohonyn nhw hefyd.
table-tip-give = Mae { rank-name } yn rhoi'r pentwr cyfan i'r chwaraewr nesaf.
table-tip-give-chosen = Mae { rank-name } yn rhoi'r pentwr cyfan i bwy bynnag sy'n cael ei ddewis.
table-tip-choose = Ar ôl { rank-name }, ei chwaraewr sy'n dewis pwy sydd nesaf.
table-tip-any-rank = Mae jocer yn sefyll am unrhyw werth sy'n ffitio, nes iddo adael y pentwr.
table-tip-face_up_to_hand = Heb law na phentwr tynnu, mae dy gardiau wyneb i fyny yn mynd i dy law.
table-tip-skip = Mae pob cerdyn neidio yn gwneud i un chwaraewr golli tro.
table-tip-reverse = Mae pob cerdyn troi'n ôl yn newid cyfeiriad y chwarae.
table-tip-again = Wrth y bwrdd yma, mae hynny'n ennill tro arall.
table-tip-jump = Caiff unrhyw un sy'n gallu gorffen rhes losgi neidio i mewn.
table-tip-finish = Wrth y bwrdd yma, chei di ddim gorffen ar gerdyn â phŵer.
table-tip-take-face-up = Wrth godi o'r cardiau wyneb i fyny, rhaid cymryd un gwerth ohonyn nhw hefyd.

## Y coroni.

table-called = Cafodd y gêm ei stopio, a'r mwyaf o gardiau sy'n colli.
    .tie = Cafodd y gêm ei stopio. O'r rhai â'r mwyaf o gardiau, y nesaf i chwarae sy'n colli.
table-first-out = { $name } sydd allan gyntaf! Y mwyaf o gardiau sy'n colli.
table-summary = Sut aeth y gêm
    .places = Trefn mynd allan
    .left = Roedd { card-count } ar ôl gan { $name }:
    .pickup = Y codi mwyaf: { card-count } ({ $name }).
    .burns = { $count ->
        [0] Losgodd dim byd.
        [1] Llosgodd y pentwr unwaith.
        [2] Llosgodd y pentwr ddwywaith.
       *[other] Llosgodd y pentwr { $count } o weithiau.
    }
table-hat-jester = Tincial yr holl ffordd adre.
table-hat-dunce = Mae'r clustiau am ddim gyda'r het.
table-hat-propeller = Barod i hedfan.
table-hat-viking = Dyna lle'r aeth yr hosan arall.
table-hat-chicken = Paid â symud. Mae hi ar fin dodwy.
table-hat-teapot = Paned, unrhyw un?
table-hat-pirate = Yr holl gardiau yna, a dim trysor. Arrr!
table-hat-wizard = Wnaeth y cardiau ddim diflannu.
`;export{h as a,l as c,r as d,t as f,_ as i,s as l,x as n,p as o,y as r,d as s,S as t,a as u};