## House rules

how-to-play = How to play
ladder = From lowest to highest
    .powers = Cards with a power
print = Print on one sheet
    .title = How to play Idiot ({ $preset })
house-rules = House rules
rules-in-use = Rules: { $preset }
rules-from-next-deal = Changes count from the next deal.
rules-shared = Someone has shared these house rules with you.
rules-loaded = The rules in { $name } are loaded.
use-rules = Use these rules
save-rules = Save as a file
load-rules = Load a file
presets = Start from
common-options = Common changes
other-options = More changes
powers = Powers of the cards
    .choose = Choose a rank
    .joker = Joker
    .of =
        { $rank ->
            [J] What jacks do
            [Q] What queens do
            [K] What kings do
            [A] What aces do
            [X] What jokers do
           *[other] What { $rank }s do
        }
