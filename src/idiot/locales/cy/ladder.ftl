## The ladder of opponents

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
