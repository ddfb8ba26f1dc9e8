## Sut i chwarae, a geiriau pob rheol. Mae game/sheet.py yn creu'r daflen o'r rhain.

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
