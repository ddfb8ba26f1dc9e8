## Dewis a darllen rheolau’r tŷ. Mae geiriau pob rheol yn rules.ftl.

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
