## House rules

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
use-rules = Defnyddio’r rheolau yma
save-rules = Cadw fel ffeil
load-rules = Llwytho ffeil
presets = Man cychwyn
common-options = Newidiadau cyffredin
other-options = Mwy o newidiadau
powers = Pwerau’r cardiau
    .choose = Dewisa werth
    .joker = Jocer
    .of =
        { $rank ->
            [J] Beth mae jac yn ei wneud
            [Q] Beth mae brenhines yn ei wneud
            [K] Beth mae brenin yn ei wneud
            [A] Beth mae âs yn ei wneud
            [X] Beth mae jocer yn ei wneud
           *[other] Beth mae { $rank } yn ei wneud
        }
