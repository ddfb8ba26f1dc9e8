## Beth mae chwaraewr yn ei deipio, ag atalnod rhwng y sillafiadau. Mae pob sillafiad yn gweithio ym
## mhob iaith, a'r cyntaf sy'n cael ei ddangos. Chaiff dim un fod yn gerdyn: brenhines yw q.

terminal-word =
    .pickup = codi, coda
    .flip = troi, tro
    .pass = pasio, pasia, cadw, dal yn ôl
    .swap = cyfnewid, ffeirio, newid
    .stack = stacio, stacia
    .ready = barod, parod, yn barod, dwi'n barod
    .call = galw, galwa
    .try = mentro, mentra
    .seat = dewis, dewisa, sedd, anelu at, rhoi i
    .play = chwarae, chwaraea, ychwanegu, ychwanega
    .all = pob
    .yes = ie, ia, iawn, ydw
    .no = na, nage
    .jump = neidio, neidia, neidio i mewn
    .show = dangos, gweld, darllen
    .hint = awgrym
    .help = cymorth
    .rules = rheolau, sut i chwarae
    .table = bwrdd, llaw
    .pile = pentwr
    .burnt = llosgi, pentwr llosgi
    .log = hanes
    .board = sgôr, sgor
    .hide = cuddio
    .undo = dadwneud
    .redo = ailwneud
    .skip = sgipio
    .save = arbed, cadw'r gêm, cadw'r gem, cadw gêm
    .games = gemau
    .review = adolygu
    .quit = gorffen, stopio
    .start = dechrau, delio, eto
    .afresh = ailddechrau, dechrau o'r newydd, gêm newydd
    .bot = bot
    .remove = dileu
    .host = trefnydd
    .leave = gadael
    .unready = ddim yn barod
    .sit-out = eistedd allan
    .sit-in = ailymuno
    .rename = ailenwi
    .link = dolen
    .cancel = canslo
    .export = allforio
    .set = gosod, gosodiadau
    .allow = caniatáu, caniatau
    .refuse = gwrthod
    .keep-out = gwahardd
    .let-back = derbyn yn ôl, derbyn
    .play-for = chwarae dros
    .pause = oedi
    .resume = parhau
    .strike = diddymu
    .delete = dileu'r bwrdd, dileu bwrdd, dileu'r ystafell, dileu ystafell
    .next = nesaf
    .back = nôl, nol, ôl
    .end = diwedd

# Cardiau mewn geiriau. Mae atalnod rhwng y grwpiau, ac mae geiriau un grŵp yn golygu'r un peth.
terminal-cards =
    .ranks = dau, tri, pedwar, pump, chwech, saith, wyth, naw, deg, jac, brenhines frenhines, brenin frenin, âs, jocer
    .plurals = deuoedd, trioedd, pedwarau, pumoedd, chwechau, seithiau, wythau, nawiau, degau, jaciau, breninesau, brenhinoedd, asau, jocers
    .suits = clybiau glybiau, diemwntau ddiemwntau, calonnau galonnau, rhawiau rawiau
    .counts = un cyntaf, dau dwy ddau ail pâr, tri tair trydydd, pedwar pedair pedwerydd, pump pum pumed, chwech chwe chweched
    .fillers = y yr r o am ac â gyda fy dy cerdyn gerdyn cardiau pentwr taflu wyneb i lawr fyny
    .onto = ar
    .as = fel

terminal-help-cards = 7, K, 10
    .does = Chwarae cerdyn. Does dim angen teipio'r siwt.
terminal-help-several = 7 7, 7x3, pob 7
    .does = Chwarae sawl cerdyn o'r un gwerth.
terminal-help-pickup = codi
    .does = Codi'r pentwr.
terminal-help-flip = troi 2
    .does = Troi dy ail gerdyn wyneb i lawr.
terminal-help-swap = cyfnewid 5 K, barod
    .does = Cyn chwarae, newid cerdyn o dy law am un wyneb i fyny.
terminal-help-stack = stacio 5
    .does = Cyn chwarae, rhoi cerdyn o dy law ar un tebyg wyneb i fyny.
terminal-help-call = galw 9
    .does = Ar ôl dy 2, galw'r gwerth i'w guro.
terminal-help-joker = X fel 9, 9 X
    .does = Chwarae jocer fel 9, ar ei ben ei hun neu gyda 9 go iawn.
terminal-help-seat = dewis ENW
    .does = Enwi chwaraewr, pan fydd dy gerdyn yn caniatáu.
terminal-help-try = mentro
    .does = Mentro ar gerdyn uchaf y pentwr tynnu.
terminal-help-pass = pasio
    .does = Peidio ag agor, neu gadw cerdyn sy'n cyfateb.
terminal-help-hint = awgrym
    .does = Gofyn beth fyddai'r hyfforddwr yn ei wneud.
terminal-help-table = bwrdd
    .does = Gweld y bwrdd i gyd.
terminal-help-pile = pentwr
    .does = Gweld pob cerdyn yn y pentwr.
terminal-help-burnt = llosgi
    .does = Gweld y cardiau sydd wedi'u llosgi.
terminal-help-log = hanes, hanes 10
    .does = Gweld beth sydd wedi digwydd yn y gêm hon.
terminal-help-rules = rheolau, rheolau tafarn
    .does = Darllen sut i chwarae, neu ddewis rheolau'r gêm nesaf.
terminal-help-board = sgôr
    .does = Gweld pwy fu'n idiot heno.
terminal-help-jump = neidio ENW
    .does = Neidio i mewn pan fo'r bysellfwrdd gan rywun arall.
terminal-help-undo = dadwneud
    .does = Tynnu dy symudiad diwethaf yn ôl.
terminal-help-redo = ailwneud
    .does = Gwneud y symudiad hwnnw eto.
terminal-help-hide = cuddio
    .does = Cuddio dy law.
terminal-help-skip = sgipio
    .does = Neidio i'r diwedd.
terminal-help-review = adolygu
    .does = Gweld dy symudiadau drutaf.
terminal-help-save = arbed
    .does = Cadw'r gêm.
terminal-help-games = gemau
    .does = Rhestru'r gemau rwyt ti wedi'u cadw.
terminal-help-afresh = ailddechrau
    .does = Rhoi'r gorau i'r gêm hon, a delio eto.
terminal-help-quit = gorffen
    .does = Cadw'r gêm a stopio.
terminal-help-bot = bot LEFEL
    .does = Ychwanegu bot: dechreuwr, llosgwr, hawdd, casglwr, canolig, cysgadur, cyfrifwr neu anodd.
terminal-help-remove = dileu ENW
    .does = Tynnu chwaraewr neu fot oddi ar y bwrdd.
terminal-help-host = trefnydd ENW
    .does = Gwneud rhywun arall yn drefnydd.
terminal-help-start = dechrau
    .does = Delio.
terminal-help-leave = gadael
    .does = Ildio dy sedd.
terminal-help-unready = ddim yn barod
    .does = Dal ati i gyfnewid wedi'r cyfan.
terminal-help-more = cymorth bwrdd
    .does = Gweld beth arall gei di ei wneud wrth y bwrdd hwn.
terminal-help-sit-out = eistedd allan, eistedd allan ENW
    .does = Colli'r gemau nesaf, a chadw dy sgôr.
terminal-help-sit-in = ailymuno, ailymuno ENW
    .does = Cael cardiau eto.
terminal-help-rename = ailenwi ENW, ailenwi HEN yn NEWYDD
    .does = Newid dy enw neu, fel trefnydd, enw unrhyw un.
terminal-help-link = dolen
    .does = Symud dy sedd i ddyfais arall.
terminal-help-cancel = canslo
    .does = Peidio â gofyn am y sedd hon.
terminal-help-export = allforio
    .does = Cadw'r sgôr fel taenlen.
terminal-help-set = gosod, gosod araf ymlaen
    .does = Gweld neu newid y gosodiadau.
terminal-help-allow = caniatáu, caniatáu ENW
    .does = Rhoi sedd i'r ddyfais sy'n gofyn.
terminal-help-refuse = gwrthod, gwrthod ENW
    .does = Dweud na wrth y ddyfais honno.
terminal-help-keep-out = gwahardd ENW
    .does = Tynnu rhywun, a'i gadw allan.
terminal-help-let-back = derbyn yn ôl ENW
    .does = Dod â rhywun gafodd ei dynnu yn ôl.
terminal-help-play-for = chwarae dros ENW
    .does = Cael bot i chwarae tro rhywun.
terminal-help-pause = oedi
    .does = Oedi'r gêm.
terminal-help-resume = parhau
    .does = Cario ymlaen ar ôl oedi.
terminal-help-strike = diddymu RHIF
    .does = Dileu gêm o'r sgôr.
terminal-help-delete = dileu'r bwrdd
    .does = Dileu'r bwrdd hwn a'i holl gemau.
terminal-help-step-away = gorffen
    .does = Stopio, a chadw dy sedd at nes ymlaen.

terminal-puzzled = Dydy hynny ddim yn symudiad. Teipia cymorth i weld beth gei di ei wneud.
    .nearest = Dydy hynny ddim yn symudiad. Ai “{ $word }” oedd gen ti mewn golwg?
    .now = Does dim modd gwneud hynny yma. Teipia cymorth i weld beth gei di ei wneud.

## Y bwrdd.

terminal-title = Idiot · gêm { $game }
    .room = Idiot · bwrdd { $code } · gêm { $game }
terminal-bot = { $name } (bot)
terminal-heading =
    .hand = Llaw
    .up = I fyny
    .down = I lawr
    .stock = I'w tynnu
    .pile = Pentwr
    .burnt = Wedi'u llosgi: { $count }
    .out = Allan
terminal-own =
    .hand = { $name }, dy law: { card-count }
    .up = { $name }, dy gardiau wyneb i fyny
    .down = { $name }, dy gardiau wyneb i lawr
terminal-beat =
    .anything = Mae unrhyw beth yn mynd.
    .higher = { $rank ->
        [A] Chwaraea âs.
       *[other] Chwaraea { rank-name } neu uwch.
    }
    .lower = Chwaraea { rank-name } neu is.
    .calling = Yr alwad yw { rank-name }.
    .only = Dim ond y rhain sy'n mynd: { $ranks }.
    .nothing = Does dim byd yn mynd ar hwn.
terminal-power =
    .wild = gwyllt
    .reset = ailosod
    .burn = llosgi
    .see_through = tryloyw
    .lower = mynd yn is
    .below = mynd oddi tano
    .mirror = drych
    .follows = wedyn dim ond { $ranks }
    .stops = dim byd yn dilyn
    .give = rhoi'r pentwr
    .skip = colli tro
    .again = tro arall
    .choose = dewis pwy sydd nesaf
    .reverse = newid cyfeiriad
    .any_rank = unrhyw werth
terminal-note =
    .hat = Yn gwisgo het: { $names }.
    .away = I ffwrdd: { $names }.
    .stand-in = Mae bot yn chwarae yn lle: { $names }.
    .reversed = Mae'r chwarae'n mynd i fyny'r rhestr.
    .jokers = { $count ->
        [1] Gwerth y jocer yn y pentwr: { $ranks }.
       *[other] Gwerthoedd y jocers yn y pentwr, o'r gwaelod: { $ranks }.
    }
terminal-plain =
    .seat = { $name }. Llaw: { $hand }. Wyneb i fyny: { $up }. Wyneb i lawr: { $down }.
    .hand-only = { $name }. Llaw: { $hand }.
    .hidden = { card-count }, heb eu dangos eto
    .out = Mae { $name } allan.
    .stock = Pentwr tynnu: { $stock }. Pentwr llosgi: { $burnt }.
    .pile = Mae { card-count } yn y pentwr. Ar ei ben: { $cards }.
    .hand = Dy law: { $cards }.
    .own = Dy gardiau wyneb i fyny: { $cards }. Wyneb i lawr: { $down }.
terminal-no-cards = dim
terminal-draws = Mae { $name } yn tynnu { $cards }.
terminal-whole-pile = Y pentwr, o'r gwaelod i fyny: { card-count }.
terminal-whole-burnt = Wedi'u llosgi: { card-count }.
terminal-waiting = Yn aros am: { $names }.
    .slow = I ddweud mai eu tro nhw yw hi, anfona { $link }

## Penderfyniadau.

terminal-ask =
    .moves = Dy ddewis:
    .swap = Rho dy gardiau gorau wyneb i fyny. Teipia “{ $example }” i newid cerdyn o dy law am un wyneb i fyny, neu “barod” i ddechrau.
    .ready = Fyddai cyfnewid ddim yn rhoi cerdyn gwell wyneb i fyny. Teipia “barod” i ddechrau.
    .stack = Cei di stacio hefyd:
    .opens-with = Teipia “barod 7” i ddal pob gwerth o dan 7 yn ôl wrth agor.
    .open = Cei di agor drwy chwarae { rank-name }, neu ddal yn ôl.
    .add = Rwyt ti wedi tynnu { rank-name } arall! Ychwanega'r cerdyn, neu pasia i'w gadw.
    .join = Caiff dy gerdyn wyneb i fyny ({ rank-name }) fynd gyda gweddill dy law.
    .jump = Cei di neidio i mewn, chwarae { rank-name } a llosgi'r pentwr! Pwysa Enter i beidio.
    .joker = Caiff jocer sefyll am y rhain: { $ranks }.
    .call-joker = Jocer! Pa werth ydy e?
    .give = Pwy sy'n cymryd y pentwr?
    .choose = Pwy sy'n chwarae nesaf?
    .only = Dim ond un symudiad sydd gen ti. Pwysa Enter i'w wneud.
    .fewer = Mae { $card }x{ $count } yn chwarae pob un. Teipia { $card } i chwarae un yn unig.
terminal-listed =
    .pickup = { $move } ({ card-count })
    .try = { $move } (ar y pentwr tynnu)
    .onto = { $move } ar { $name }
    .as = { $move } fel { $rank }
terminal-no-jump = Does neb o'r enw yna'n gallu neidio i mewn nawr.
terminal-only-bots = Dim ond botiau sydd ar ôl. Teipia sgipio i fynd i'r diwedd.
terminal-pass-keyboard = { $name }, dy dro di yw hi. Pwysa Enter pan fydd neb arall yn edrych.

## Yr hyfforddwr.

terminal-hint = Dewis yr hyfforddwr: { $move }
    .move = Symudiad
    .chance = Siawns o gael yr het
    .plain = { $move }: siawns o { $chance } o gael yr het.
    .layout = Byddai gan yr hyfforddwr y rhain wyneb i fyny: { $cards }.
    .steps = I gyrraedd yno: { $moves }
    .off = Does dim awgrymiadau wrth y bwrdd hwn. Gall y trefnydd eu troi ymlaen.
terminal-review = { $name }: y symudiadau drutaf
    .wait = Mae'r hyfforddwr yn mynd drwy'r gêm.
    .none = Doedd dim un symudiad yn amlwg yn gamgymeriad.
    .move = Symudiad { $number }: ar ôl “{ $played }” roedd siawns o { $chance } o gael yr het. Ar ôl “{ $better }” byddai'n { $best }.
    .hand = Yn y llaw: { $cards }.
    .up = Wyneb i fyny: { $cards }.
    .pile = Ar ben y pentwr: { $cards }.
    .replay = I weld symudiad, rheda “idiot replay” ar y gêm hon a theipia awgrym a rhif y symudiad.
    .nobody = Does neb o'r enw “{ $given }” yn y gêm hon. Y chwaraewyr yw: { $names }.
terminal-mistakes = { $name }: y symudiadau drutaf. Nifer y gemau: { $count }
    .total = Sawl gwaith: { $count }. Cost mewn hetiau: { $cost }. Y gwaethaf: symudiad { $number }, { $file }
    .no-records = Does dim cofnod gêm yma: { $folder }
    .skipped = Mae { $file } wedi'i gadael allan. { $cause }
    .progress = Adolygu
    .layout = Gadael y cardiau anghywir wyneb i fyny.
    .picked_up = Codi, lle roedd symudiad arall yn well.
    .should_pick_up = Chwarae, lle roedd codi'n well.
    .held_back = Dal cerdyn yn ôl.
    .should_hold_back = Chwarae cerdyn y byddai'n well ei gadw.
    .spent_wild = Defnyddio cerdyn gwyllt yn rhy fuan.
    .saved_wild = Cadw cerdyn gwyllt yn rhy hir.
    .too_high = Chwarae cerdyn rhy uchel.
    .too_low = Chwarae cerdyn rhy isel.
    .too_many = Chwarae gormod o'r un gwerth.
    .too_few = Chwarae rhy ychydig o'r un gwerth.
    .other = Camgymeriadau eraill.

## Yr het.

terminal-crowning = Yr het
terminal-hat =
    .jester = Mae { $name } yn gwisgo het y ffŵl, a'r clychau i gyd.
    .dunce = Mae { $name } yn gwisgo'r het dal bigfain.
    .propeller = Mae { $name } yn gwisgo'r cap propelor.
    .viking = Mae { $name } yn gwisgo helmed y Llychlynwr.
    .chicken = Mae { $name } yn gwisgo'r iâr.
    .teapot = Mae { $name } yn gwisgo'r tebot.
    .pirate = Mae { $name } yn gwisgo het y môr-leidr.
    .wizard = Mae { $name } yn gwisgo het y dewin.
terminal-board = Sgôr y noson
    .losses = Sawl gwaith yn idiot
    .hat = yn gwisgo het
    .idiots = Pob idiot hyd yma: { $names }.
    .empty = Does neb wedi bod yn idiot eto.
    .plain = { $hat ->
        [yes] Mae { $name } yn gwisgo het. Sawl gwaith yn idiot: { $count }.
       *[no] { $name }. Sawl gwaith yn idiot: { $count }.
    }
terminal-places = O'r cyntaf allan i'r idiot: { $names }.
    .first = { $name } aeth allan gyntaf!
terminal-game-over = Teipia adolygu i ddysgu o'r gêm hon, neu arbed i'w chadw.
terminal-again = Pwysa Enter i ddelio eto, neu teipia gorffen.

## Dechrau a stopio.

terminal-welcome = Paid â bod yr olaf â chardiau! Teipia cymorth unrhyw bryd, neu rheolau i ddysgu.
terminal-someone = Chwaraewr
terminal-saved = Mae'r gêm wedi'i chadw. Caria ymlaen gyda “idiot play --resume”.
    .playing = Mae'r gêm wedi'i chadw. Caria ymlaen!
terminal-not-saved = Does dim modd cadw'r gêm. { $cause }
terminal-recorded = Gwylia'r gêm eto gyda “idiot replay”, neu dysga ohoni gyda “idiot review”.
terminal-nothing-saved = Does dim gêm wedi'i chadw. Dechreua un gyda “idiot play”.
terminal-games = Rho rif gêm i “idiot play --resume”, “idiot replay” neu “idiot review”.
    .unfinished = { $names }. Heb orffen.
    .over = { $names }. Yr idiot: { $name }.
    .unreadable = Does dim modd darllen y ffeil hon.
    .no-such = Does dim gêm rhif { $given } wedi'i chadw. Mae “idiot games” yn eu rhestru.
terminal-rules =
    .chosen = Dyma fydd rheolau'r gêm nesaf.
    .not-ours = Dim ond i'w darllen mae'r rheini. Y trefnydd sy'n dewis rheolau'r bwrdd hwn, rhwng gemau.
terminal-toml = Rheolau'r tŷ ar gyfer Idiot. Newidia werth, a chwaraea gyda: idiot play --rules FFEIL
    .follows = Yr unig werthoedd sy'n cael mynd ar werth, fel J = "J Q"
terminal-resume-as-saved = Mae gêm sydd wedi'i chadw yn cadw ei chwaraewyr a'i rheolau. Hepgor { $option }, neu dechreua gêm newydd.
terminal-needs-resume = I gario ymlaen â gêm sydd wedi'i chadw, ychwanega --resume.
terminal-no-level = Does dim bot o'r enw “{ $given }”. Dewisa dechreuwr, llosgwr, hawdd, casglwr, canolig, cysgadur, cyfrifwr neu anodd.

## Ystafelloedd.

terminal-lobby = Bwrdd { $code }
    .link = Mae ffrindiau'n ymuno yma: { $link }
    .rules = Rheolau: { $rules }.
    .sitting-out = yn eistedd allan
    .kept = Mae'r gweinydd hwn yn dileu bwrdd nad oes neb yn ei ddefnyddio. Nifer y dyddiau: { $days }.
    .host = trefnydd
    .bot = bot, { $level }
    .deal = Teipia dechrau i ddelio, neu bot i ychwanegu bot.
    .start = Mae'r trefnydd i ffwrdd. Teipia dechrau i ddelio.
    .resume = Teipia parhau i gario ymlaen.
    .afresh = Teipia ailddechrau i ddelio gêm newydd i'r rhai sydd yma.
    .wait = Bydd { $name } yn delio cyn hir.
terminal-watching = Rwyt ti'n gwylio'r gêm hon. Cei di sedd yn y gêm nesaf.
    .sitting-out = Rwyt ti'n eistedd allan. Teipia “ailymuno” i chwarae'r gêm nesaf.
terminal-offline = Mae'r cysylltiad wedi'i golli. Yn trio eto. Mae Ctrl-C yn stopio.
terminal-move-waits = Mae dy symudiad diwethaf ar ei ffordd o hyd.
terminal-online = Rwyt ti ar-lein eto.
terminal-come-back = I gael dy sedd yn ôl, rheda: idiot join "{ $link }"
terminal-bad-link = Nid dolen i fwrdd yw hon. Dyma enghraifft: http://192.168.1.5:8000/#BCDFGH
terminal-unreachable = Doedd dim ateb yma: { $link }. Gwiria'r ddolen, a dy fod ar rwydwaith y trefnydd. ({ $cause })
terminal-rules-for-new-room = Mae --rules ar gyfer bwrdd newydd. Wrth hwn, y trefnydd sy'n dewis y rheolau.
terminal-yes-or-no = Teipia ie neu na.
terminal-claim = Mae { $name } i ffwrdd, ond â sedd yma. Ai ti yw hwnnw? Teipia ie i ofyn am y sedd honno, neu na i gael un newydd.
    .nobody = Does neb yno i ateb ar hyn o bryd. Does dim angen ateb ar ddolen sedd o dy ddyfais arall.
    .waiting = Yn gofyn i'r trefnydd am sedd { $name }. Teipia canslo i beidio â gofyn.
    .answer = Mae dyfais newydd yn gofyn am sedd { $name }, o'r gêm nesaf. Teipia caniatáu os mai nhw sydd yno, neu fel arall gwrthod.
    .new = Mae rhywun yn gofyn am gael ymuno fel { $name }. Teipia caniatáu neu gwrthod.
    .which = Mae cais am fwy nag un sedd. Ychwanega enw'r chwaraewr.
terminal-owner-leaves = Ti fydd biau'r bwrdd o hyd, a fydd neb arall yn gallu ei newid. Ymuna eto o'r cyfrifiadur hwn i'w redeg.
terminal-take-back = Cymryd dy sedd yn ôl? Teipia ie neu na.
terminal-took-back = Mae { $name } wedi tynnu symudiad yn ôl.
terminal-seat-link = Agora'r ddolen hon ar dy ddyfais arall, neu rho hi i “idiot join”. Mae'n gweithio unwaith. Mae pwy bynnag sydd â hi'n cael dy sedd, felly cadwa hi'n breifat.
terminal-rename-to = yn
terminal-renamed = Yr enw newydd yw { $name }.
terminal-exported = Mae'r sgôr wedi'i gadw yma: { $file }
terminal-delete = Mae hyn yn dileu'r bwrdd, ei sgôr a'i holl gemau, i bawb. Os wyt ti'n siŵr, teipia: dileu'r bwrdd { $code }
    .done = Mae'r bwrdd wedi'i ddileu.
terminal-setting = Teipia gosod, gosodiad, ac ymlaen neu diffodd.
    .on = ymlaen
    .off = diffodd
    .locked = clo
    .hints = awgrymiadau
    .slow = araf
    .take_backs = dadwneud
    .names_frozen = rhewi-enwau
    .reactions = ymatebion
terminal-setting-does =
    .locked = Pan fydd ymlaen, chaiff neb newydd ymuno.
    .hints = Pan fydd ymlaen, caiff chwaraewyr ofyn i'r hyfforddwr.
    .slow = Pan fydd ymlaen, gall gêm bara dyddiau: does dim bot yn chwarae yn lle neb, na chloc.
    .take_backs = Pan fydd ymlaen, mae modd dadwneud symudiad na ddangosodd gerdyn newydd.
    .names_frozen = Pan fydd ymlaen, dim ond y trefnydd gaiff newid enw.
    .reactions = Pan fydd ymlaen, caiff chwaraewyr anfon ymatebion.
terminal-history = Hetiau o'r gemau a chwaraewyd
    .tonight = Heno
    .all-time = Erioed
    .tally = { $hats } o { $games }
    .plain = { $name }. Hetiau o'r gemau heno: { $tonight }. Erioed: { $total }.
    .game = Gêm { $number }, { $date }. { $places }
    .open = Teipia adolygu neu arbed, a rhif gêm.
terminal-nudged = Mae { $name } yn rhoi pwniad i ti: mae'r bwrdd yn aros!
terminal-reacted = { $reaction ->
    [clap] Mae { $name } yn curo dwylo.
    [laugh] Mae { $name } yn chwerthin.
    [wow] Mae { $name } yn dweud “Waw!”
    [oops] Mae { $name } yn dweud “Wps!”
    [think] Mae { $name } yn meddwl.
    [fire] Mae { $name } yn dweud “Ar dân!”
    [heart] Mae { $name } yn anfon calon.
    [hat] Mae { $name } yn pwyntio at yr het.
   *[other] Mae { $name } yn codi llaw.
}

## Ailchwarae.

terminal-replay = Symudiad { $number } o { $last }
    .keys = Pwysa Enter i weld y symudiad nesaf. Neu teipia rif symudiad, nôl, diwedd, awgrym, bwrdd neu gorffen.
    .hint = Awgrym i'r chwaraewr nesaf, { $name }:
    .played = Yn y gêm, dewis { $name } oedd: { $move }
    .unfinished = Mae'r cofnod yn dod i ben yma, cyn diwedd y gêm.
