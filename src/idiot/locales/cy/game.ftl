## Cardiau. Mae $rank yn rhif o 2 i 10, neu'n J, Q, K, A neu X; mae $suit yn C, D, H neu S.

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
