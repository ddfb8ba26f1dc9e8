var e=`## Y rhestr o wersi a phosau.

learn = Gwersi a phosau
    .lessons = Gwersi
    .puzzles = Posau
    .guide = Y rheolau, gam wrth gam
    .lesson = Gwers { $number }
    .done = wedi’i wneud
    .progress = { $grade }: { $count } o { $total }
puzzle-grade = { $grade ->
    [1] Cynhesu
    [2] Clyfar
    [3] Dyrys
   *[4] Cythreulig
}
    .length = { $grade ->
        [1] Dos allan gyntaf mewn un neu ddau symudiad.
        [2] Dos allan gyntaf mewn tri symudiad.
        [3] Dos allan gyntaf mewn pedwar neu bum symudiad.
       *[4] Dos allan gyntaf mewn chwe symudiad neu fwy.
    }

## Y bwrdd. Rhaid i eiriau'r hyfforddwr ffitio tair llinell ffôn: tua 110 llythyren.

exercise =
    .loading = Yn gosod y cardiau…
    .answer = Ateb
    .again = Cynnig arall
    .next = Nesaf
    .more = Mwy o bosau
puzzle = Pos
    .today = Pos heddiw
    .holds = Yn llaw { $bot }: { $cards }.
puzzle-goal = Dos allan gyntaf
    .text = Mae holl gardiau { $bot } yn y golwg. { $count ->
        [1] Mae un symudiad yn ddigon. Pa un?
       *[other] Mae ffordd sicr allan mewn { $count } symudiad.
    }
puzzle-good = Symudiad da!
    .text = Nawr gwylia beth wnaiff { $bot }.
puzzle-on-track = Dal ati
    .text = { $count ->
        [1] Galli di fynd allan gyda’r symudiad yma.
       *[other] Galli di fynd allan gyntaf o hyd, mewn { $count } symudiad arall.
    }
puzzle-met = Llwyddiant!
    .text = Ti aeth allan gyntaf, felly { $bot } sy’n gwisgo’r het.
puzzle-missing = Nawr aiff { $bot } allan gyntaf
    .text = Gwylia sut, hyd yn oed gyda dy symudiadau gorau. Neu pwysa Cynnig arall.
puzzle-missed = { $bot } aeth allan gyntaf
    .text = Mae Cynnig arall yn mynd â ti’n ôl at y symudiad aeth o’i le.
puzzle-not-quite = Ddim yn hollol
puzzle-showing = Dyma’r ateb
    .text = Gwylia. Fe wna i symud drosot ti.
puzzle-shown = Dyna sut mae gwneud
    .text = Nawr rho gynnig arni dy hun, neu dos ymlaen at un arall.
puzzle-idea =
    .out = Gall dy gardiau i gyd fynd ar unwaith. Pwysa Awgrym eto i weld sut.
    .pickup = Fyddai’r pentwr yn ddefnyddiol i ti? Pwysa Awgrym eto i weld y symudiad.
    .burn = Ydy hi’n bryd llosgi’r pentwr? Pwysa Awgrym eto i weld y symudiad.
    .reset = Beth fyddai’n gadael i ti fynd ddwywaith? Pwysa Awgrym eto i weld y symudiad.
    .split = Does dim rhaid chwarae pob cerdyn o’r un gwerth. Pwysa Awgrym eto i weld y symudiad.
    .block = Chwilia am rywbeth na all { $bot } ei guro. Pwysa Awgrym eto i weld y symudiad.
    .lead = Mae’n iawn os gall { $bot } chwarae nesaf. Pwysa Awgrym eto i weld y symudiad.

## Y gwersi. Mae gan bob un dasg, geiriau ar ôl dewis anghywir, a pham mae'r dewis cywir yn gweithio.

learn-face-up = Beth i’w roi wyneb i fyny
    .text = Bydd angen dy gardiau gorau ar y diwedd. Rho’r tri gorau wyneb i fyny, yna pwysa Barod.
    .wrong = Gall cerdyn isel wyneb i fyny dy adael yn sownd ar y diwedd. Rho dy dri uchaf yno.
    .why = Mae cardiau uchel fel arfer yn ffitio ar y diwedd. Mae’n haws colli cardiau isel yn gynnar.
learn-pairs = Cadw pâr gyda’i gilydd
    .text = Gall dau gerdyn o’r un gwerth fynd mewn un tro. Dos allan cyn { $bot }.
    .wrong = Chwaraea’r ddau 7 gyda’i gilydd. Fel arall, byddi di dro ar ei hôl hi.
    .why = Mae pâr isel yn mynd mewn un tro. O’i rannu, mae angen tro arall, a phentwr isel hefyd.
learn-saving = Cadw pob 2 a 10
    .text = Mae 2 neu 10 yn mynd ar unrhyw beth, felly cadwa nhw nes bod angen. Dos allan cyn { $bot }.
    .wrong = Mae’r frenhines yn ffitio nawr. Cadwa dy 2 nes bod dim byd arall yn ffitio.
    .why = Aeth dy 2 â ti heibio’r brenin, ac aeth y 3 gydag e. Mae’n werth cadw 10 hefyd.
learn-reading = Darllen y cardiau wyneb i fyny
    .text = Mae llaw { $bot } yn wag, felly’r cardiau wyneb i fyny sydd nesaf. Edrycha, yna dos allan gyntaf.
    .wrong = Nawr gall { $bot } chwarae’r ddau 8. Alli di fynd ychydig yn uwch na nhw?
    .why = Os yw jac neu lai yn atal eu cardiau wyneb i fyny, chwaraea hwnnw, a bydd rhaid iddyn nhw godi.
learn-leading = Agor â cherdyn sy’n eu hatal
    .text = Gwelaist ti { $bot } yn codi dau 7. Agora’r pentwr â cherdyn sy’n eu hatal, a dos allan gyntaf.
    .wrong = Mae 7 yn mynd ar 4. Ac os bydd { $bot } yn codi dy âs, caiff ei ddefnyddio yn dy erbyn.
    .why = Defnyddia gerdyn rhad, fel 9, i’w hatal. Nhw fydd piau beth bynnag maen nhw’n ei godi.
learn-picking-up = Codi’n fwriadol
    .text = Cei di godi hyd yn oed pan alli di chwarae. Edrycha ar y pentwr, yna dos allan gyntaf.
    .wrong = Mae’r 10 yn llosgi dau frenin da, ac yn dy adael â dim ond 4.
    .why = Mae’n werth codi pentwr sy’n ddim ond K, A a 2. Maen nhw’n ennill troeon i golli cardiau isel.

## Ail gynnig ar symudiad o adolygiad.

retry =
    .title = Chwilia am symudiad gwell
    .text = Y tro diwethaf: { $move }. Dewisa eto, yna chwaraea ymlaen.
    .swap = Byddai cardiau eraill yn well wyneb i fyny. Cyfnewidia nhw, pwysa Barod, a chwaraea ymlaen.
retry-found = Dyna fyddwn i’n ei ddewis!
    .text = Nawr chwaraea ymlaen, a dianc rhag yr het.
retry-as-good = Mae hynny cystal â fy newis i!
    .text = { retry-found.text }
retry-better = Mae hynny’n well na’r tro diwethaf
    .text = Mae symudiad gwell fyth. Chwaraea ymlaen, neu pwysa Ateb i’w weld.
retry-no-better = Dydy hynny ddim gwell na’r tro diwethaf
    .text = { retry-same.text }
retry-same = Dyna ddewisaist ti o’r blaen
    .text = Chwaraea ymlaen, neu pwysa Ateb i weld fy newis i.
retry-other = Dyna syniad newydd
    .text = Chwaraea ymlaen i weld sut aiff hi, neu pwysa Ateb i weld fy newis i.
retry-met = Dim het i ti!
    .text = Mae lwc yn cyfrif hefyd. Pwysa Ateb i weld fy newis i.
retry-missed = Yr het y tro yma
    .text = Gall y symudiad gorau fod yn anlwcus. Rho gynnig arall, neu pwysa Ateb i weld fy newis i.
`;export{e as default};