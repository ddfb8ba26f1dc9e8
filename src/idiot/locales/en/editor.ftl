## Choosing and reading house rules. Each rule's own words are in rules.ftl.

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
rules-like = Like { $preset }, except:
    .base = { $preset }: { $note }
rules-name = Keep them as
    .taken = This replaces the rules that you keep as “{ $name }”. To keep both, type another name.
rules-kept = The rules that you had open are kept as “{ $name }”.
rules-unplayable = Your rules can’t be played in this version of Idiot. Choose others.
rules-link-broken = This link to house rules is cut short or damaged. Ask for it to be sent again. Your own rules haven’t changed.
rules-link-local = The link is copied, but it only works on this computer. To send your rules, save them as a file.
rules-closing = Use these rules?
    .note = You haven’t put your changes into use yet.
    .drop = No, keep playing as before
change-rules = Change the rules
    .done = Done
delete-rules = Delete
    .title = Delete “{ $name }”?
    .note = These rules will be gone from this device.
    .done = The rules are deleted.
keep-rules = Keep these rules
    .note = Games that you start on this device will use them. Any rules of your own stay under House rules.
    .name = Friends’ rules
    .done = The rules are kept on this device.
kept-rules = Your rules
use-rules = Use these rules
save-rules = Save as a file
load-rules = Load a file
presets = Ready-made rules
common-options = Common changes
powers = Powers of the cards
    .choose = Choose a rank
    .joker = Joker
    .follows = Fussy
    .of =
        { $rank ->
            [J] What jacks do
            [Q] What queens do
            [K] What kings do
            [A] What aces do
            [X] What jokers do
           *[other] What { $rank }s do
        }

## Find your version. Each question has an attribute for each answer.

find-version = Find your version
    .step = Question { $number } of at most { $count }
    .back = Back
    .unsure = Not sure
    .other = Something else
    .found = Here is your version. Check the rules that we assumed, below.
assumed = We assumed these
    .note = Tap to change any that you play differently. Cards that we haven’t mentioned do nothing special.
    .nothing = Nothing special
question-two = What happens after a 2?
    .reset = The next player plays anything
    .follow = You put another card on it yourself
    .declare = You name a rank to beat
question-three = What does a 3 do?
    .nothing = Nothing special
    .see_through = It’s see-through: the card under it still counts
    .mirror = It copies the card under it, even a skip
    .burn = It burns the pile
    .wild = It goes on anything, and that’s all
question-seven = What does a 7 do?
    .nothing = Nothing special
    .lower = The next card must be 7 or lower
    .below = The next card must be lower than 7
    .see_through = It’s see-through: the card under it still counts
question-eight = What does an 8 do?
    .nothing = Nothing special
    .skip = The next player misses a turn
    .see_through = It’s see-through: the card under it still counts
    .reverse = Play goes the other way round
question-burn = You burn the pile. Who plays next?
    .same = I do
    .next = The next player
    .same_on_card = I do after a 10, but not after four of a kind
question-start = Who starts?
    .lowest = Whoever holds the lowest card
    .face_up = Whoever was dealt the lowest face-up card
    .call = We ask “Who has a 3?”, and you may pass
    .left = The player on the dealer’s left
    .stock = We turn over a card to start the pile
question-end = When is the game over?
    .last = When only one player has cards left
    .first = As soon as someone is out
question-pickup = You have a card that fits. May you pick up the pile instead?
    .any = Yes, if I want to
    .stuck = No, I must play
question-face-up = You’re on your face-up cards, and pick up the pile. Do you take any of them too?
    .none = No, they stay on the table
    .one = Yes, one that I choose
    .rank = Yes, all those of one rank
    .lowest = Yes, the lowest one
question-try = May you try your luck with the top card of the stock?
    .never = No
    .stuck = Yes, instead of picking up
    .always = Yes, on any turn
question-nine = What does a 9 do?
    .nothing = Nothing special
    .lower = The next card must be 9 or lower
    .reverse = Play goes the other way round
question-ace = What does an ace do?
    .nothing = It’s just the highest card
    .burn = It burns the pile
question-after-pickup = You pick up the pile. Who plays next?
    .next = The next player
    .previous = The player before me
    .same = I do
question-jokers = Do you play with jokers?
    .none = No
    .one = Yes, one in each pack
    .two = Yes, both
question-ten = May a 10 go on a 7?
    .yes = Yes
    .no = No
question-packs = Four of you are playing. How many packs do you use?
    .auto = Two: one for every three players
    .fewest = One: as few as will do
