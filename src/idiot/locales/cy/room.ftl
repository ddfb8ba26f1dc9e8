## Pam mae ystafell neu ei gweinydd yn gwrthod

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
