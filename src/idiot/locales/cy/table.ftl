## Canol y bwrdd. Mae $rank yn ymddangos fel y mae ar y cardiau.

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
