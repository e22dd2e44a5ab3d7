### Every sentence that a player reads or hears. docs/architecture.md says how to add one, and
### docs/languages.md how to translate them.

## This language

# In the language itself, on one line.
language-name = English
# The language tags of voices that can speak it, the best first.
language-voices = en-GB en-US en
decimal = { $whole }.{ $fraction }

## Choosing a language

language-title = Language
# For a language whose own name cannot be drawn yet.
language-in-other-words =
    { $tag ->
        [zh] Chinese
       *[other] { $tag }
    }
language-no-font = This computer has no font for that language. Install one, such as Noto Sans CJK for Chinese, then start the game again.
language-not-fetched = That language could not be downloaded. Check your connection, then choose it again.
cause-language = a language is one of { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = a name needs at least one character
cause-name-too-long = a name has at most { $most } characters, and this one has { $length }
cause-name-control = a name cannot hold a control character ({ $code })
cause-name-invisible = a name needs at least one character that can be seen
cause-name-taken = two gardeners are called { $name }; each needs a name of their own
cause-seat-count = a game takes { $fewest } to { $most } gardeners, not { $count }; only a team game may have one
cause-size = a garden's size is a whole number from { $least } to { $most }
cause-seed = a seed is a whole number from 0 to { $most }
# The three levels are typed as they stand here, in every language.
cause-level = a bot is easy, medium or hard
# Faces too are typed as they stand here.
cause-face = a face is ladybird, frog, hedgehog, duck, bee, snail, fox, mouse, mole or owl, or nancy for a computer
cause-face-taken = two gardeners have the face { $face }; each needs a face of their own
cause-face-nancy = only a computer can have the face nancy, and { $name } is a person
cause-face-stray = the face { $face } has no seat; give one face at most, just after its gardener or bot
cause-die = a die shows 1 to 6, not { $pips }
cause-total = two dice total 2 to 12
cause-square = square { $at } is off the grid
cause-map-size =
    { $rows ->
        [one] it has { $rows } row, but a garden's size is a whole number from { $least } to { $most }; write rows with / between them, as in ---/-f-/---
       *[other] it has { $rows } rows, but a garden's size is a whole number from { $least } to { $most }; write rows with / between them, as in ---/-f-/---
    }
cause-map-ragged =
    { $found ->
        [one] row { $row } has { $found } square, but a garden of { $rows } rows needs { $rows }
       *[other] row { $row } has { $found } squares, but a garden of { $rows } rows needs { $rows }
    }
cause-map-letter = { $letter } is not a square: use - for empty, f for a flower, t for part of a tree and o for a pond
cause-map-planted = a garden starts as soil and ponds, so use only - and o
cause-off-grid =
    { $item ->
        [flower] a flower at { $at } would be off the grid
       *[tree] a tree at { $at } would be off the grid
    }
cause-taken = square { $at } is taken
cause-pond = square { $at } is a pond
cause-fenced = the fence keeps the rabbit out, so it eats nothing
cause-pond-off-grid = the pond at { $at } is off the grid
cause-too-little-soil = at least { $least } squares must stay soil, and this leaves { $soil }
cause-head-start-fills = it would fill the garden
cause-head-start-turns = a head start is a whole number of turns, such as 2
cause-head-start-too-large = that head start is too large: the most for this garden is { $most }
cause-advantage-stray = a fence, seedlings, little or a head start is for one seat; give it once, just after its gardener or bot
cause-little-computer = only a person can be a little gardener; a computer can have seedlings and a fence
cause-rabbit = the rabbit is sleepy, hungry, greedy, or a number of bites from 1 to { $most }
cause-size-and-garden = give a size or a garden, not both
cause-day = a day is written with its year first, such as 2026-12-25
cause-daily-and-more = the garden of the day takes one gardener at most, and no bot, size, garden, seed, real dice, team or twist
cause-no-match = no game has begun
cause-roll-first = there is nothing to plant until the dice are rolled
cause-plant-first = there is still something to plant
cause-already-won = the game is already won
cause-no-rabbit = the rabbit does not come on that roll
cause-nothing-there = nothing grows on square { $at } for the rabbit to eat
cause-too-large-to-review = a review is offered for gardens up to { $most } × { $most }, and these are { $side } × { $side }
cause-no-team-review = a review is offered only for a race, and this is a team game

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] A flower at { $at } would be off the grid
       *[tree] A tree at { $at } would be off the grid
    }
misfit-taken = Square { $at } is taken
misfit-pond = Square { $at } is a pond
name-empty = A name needs at least one character
name-too-long = A name has at most { $most } characters, and this one has { $length }
name-control = A name cannot hold a control character ({ $code })
name-invisible = A name needs at least one character that can be seen
name-taken = Two gardeners are called { $name }; each needs a name of their own

## Gardeners

level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
creature =
    { $creature ->
        [ladybird] Ladybird
        [frog] Frog
        [hedgehog] Hedgehog
        [duck] Duck
        [bee] Bee
        [snail] Snail
        [fox] Fox
        [mouse] Mouse
        [mole] Mole
        [owl] Owl
       *[nancy] Nancy
    }
bot-title =
    { $level ->
        [easy] { $name } (easy bot)
        [medium] { $name } (medium bot)
       *[hard] { $name } (hard bot)
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice }: a tree
        [flower] { $dice }: a flower
        [tree-and-flower] { $dice }: a tree and a flower
        [two-flowers] { $dice }: two flowers
        [two-trees] { $dice }: two trees
       *[rabbit] { $dice }: the rabbit
    }
would-win = { $totals } would win!
roll-table-line =
    { $outcome ->
        [tree] { $totals }: a tree.
        [flower] { $totals }: a flower.
        [tree-and-flower] { $totals }: a tree and a flower.
        [two-flowers] { $totals }: two flowers.
        [two-trees] { $totals }: two trees.
       *[rabbit] { $totals }: the rabbit.
    }
list-comma = { $earlier }, { $next }
list-or = { $earlier } or { $last }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = { $name } goes first.
told-fenced-out = The fence keeps the rabbit out.
told-became-flower = No room for a tree, so it turns into a flower!
told-gift =
    { $item ->
        [flower] The flower is a gift for { $name }!
       *[tree] The tree is a gift for { $name }!
    }
told-offered-little =
    { $item ->
        [flower] Find a place for a flower.
       *[tree] Find a place for a tree.
    }
told-rabbit-goes-on = It hops on to the garden that { $name } tends.
told-bites = That is bite { $taken } of { $bites }.
spoken-bites-so-far = The rabbit’s bites so far: { $taken } of { $bites }.
told-garden-safe = { $name } has a full garden, safe for good!
told-team-won = Every garden is full. Everyone wins!
told-rabbit-won = What a feast! The rabbit wins.
team-won = We did it!
rabbit-won = The rabbit wins
told-offered =
    { $item ->
        [flower] { $places ->
            [one] A flower fits in { $places } place.
           *[other] A flower fits in { $places } places.
        }
       *[tree] { $places ->
            [one] A tree fits in { $places } place.
           *[other] A tree fits in { $places } places.
        }
    }
no-room =
    { $item ->
        [flower] There is no room for a flower.
       *[tree] There is no room for a tree.
    }
typed-roll-off-roll = { $name } rolled a { $total }
typed-roll-off-restart = We will start over as { $total } was rolled by { $name } as well.
typed-roll-off-and-so-on = And so on: { $restarts } restarts in all, until at last...
typed-rolled =
    { $outcome ->
        [tree] { $name } rolls { $dice }: a tree.
        [flower] { $name } rolls { $dice }: a flower.
        [tree-and-flower] { $name } rolls { $dice }: a tree and a flower.
        [two-flowers] { $name } rolls { $dice }: two flowers.
        [two-trees] { $name } rolls { $dice }: two trees.
       *[rabbit] { $name } rolls { $dice }: the rabbit.
    }
typed-no-room =
    { $item ->
        [flower] A flower fits in 0 places: there is no room, so it is lost.
       *[tree] A tree fits in 0 places: there is no room, so it is lost.
    }
typed-turn-lost = { $name } loses this turn.
typed-planted =
    { $item ->
        [flower] { $name } plants a flower at { $at }.
       *[tree] { $name } plants a tree at { $at }.
    }
typed-eaten =
    { $item ->
        [flower] The rabbit eats the flower at { $at }.
       *[tree] The rabbit eats part of a tree at { $at }.
    }
typed-nothing-to-eat = The rabbit finds nothing to eat.
spoken-turn =
    { $left ->
        [one] { $name }’s turn, with { $left } square left.
       *[other] { $name }’s turn, with { $left } squares left.
    }
spoken-rolled =
    { $outcome ->
        [tree] { $name } rolled { $total }: a tree.
        [flower] { $name } rolled { $total }: a flower.
        [tree-and-flower] { $name } rolled { $total }: a tree and a flower.
        [two-flowers] { $name } rolled { $total }: two flowers.
        [two-trees] { $name } rolled { $total }: two trees.
       *[rabbit] { $name } rolled { $total }: the rabbit.
    }
spoken-turn-lost = The turn is lost.
spoken-planted =
    { $item ->
        [flower] Planted a flower at row { $row }, column { $column }.
       *[tree] Planted a tree at row { $row }, column { $column }.
    }
spoken-eaten =
    { $item ->
        [flower] The rabbit nibbled the flower at row { $row }, column { $column }.
       *[tree] The rabbit nibbled the tree at row { $row }, column { $column }.
    }
spoken-nothing-to-eat = The rabbit found nothing to eat.
spoken-won =
    { $rounds ->
        [one] { $name } wins in { $rounds } round!
       *[other] { $name } wins in { $rounds } rounds!
    }

## Hints

# It has one line of about 30 letters.
hint-reason =
    { $reason ->
        [fills-garden] Fills the garden
        [next-flower-fills] Lets the next flower finish it
        [next-tree-fills] Lets the next tree finish it
        [only-place] The only place that fits
        [fills-gap] Fills a gap too small for a tree
        [leaves-room] { $trees ->
            [one] Leaves room for { hint-trees } more tree
           *[other] Leaves room for { hint-trees } more trees
        }
        [most-places] Keeps most places for a tree
       *[near-gap] Keeps a nearly tree-sized gap
    }
# It follows a colon, and "it" is the place.
hint-clause =
    { $reason ->
        [fills-garden] it fills the garden
        [next-flower-fills] it lets the next flower fill the garden
        [next-tree-fills] it lets the next tree fill the garden
        [only-place] it is the only place that fits
        [fills-gap] it fills a gap too small for a tree
        [leaves-room] { $trees ->
            [one] it leaves room for { hint-trees } more tree
           *[other] it leaves room for { hint-trees } more trees
        }
        [most-places] it keeps the most places for a tree
       *[near-gap] it keeps a gap that nearly fits a tree
    }
hint-spoken =
    { $reason ->
        [fills-garden] Hint: row { $row }, column { $column }. It fills the garden.
        [next-flower-fills] Hint: row { $row }, column { $column }. It lets the next flower fill the garden.
        [next-tree-fills] Hint: row { $row }, column { $column }. It lets the next tree fill the garden.
        [only-place] Hint: row { $row }, column { $column }. It is the only place that fits.
        [fills-gap] Hint: row { $row }, column { $column }. It fills a gap too small for a tree.
        [leaves-room] { $trees ->
            [one] Hint: row { $row }, column { $column }. It leaves room for { hint-trees } more tree.
           *[other] Hint: row { $row }, column { $column }. It leaves room for { hint-trees } more trees.
        }
        [most-places] Hint: row { $row }, column { $column }. It keeps the most places for a tree.
        [near-gap] Hint: row { $row }, column { $column }. It keeps a gap that nearly fits a tree.
       *[none] Hint: row { $row }, column { $column }.
    }
hint-trees =
    { $trees ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $trees }
    }

## Awards

# At most 18 letters.
award-title =
    { $award ->
        [so-close] So close!
        [gift-giver] Gift giver
        [most-trees] Best tree planter
        [most-flowers] Most flowers
        [rabbits-favourite] Rabbit’s favourite
        [never-bitten] Never nibbled
        [most-doubles] Most doubles
        [highest-roll] Highest roll
        [most-patient] Most patient
        [first-tree] First tree
        [first-flower] First flower
        [went-first] Early bird
        [tree-planter] Tree planter
        [flower-grower] Flower grower
        [green-fingers] Green fingers
        [rabbit-feeder] Rabbit feeder
        [dot-collector] Dot collector
        [best-roll] Dice shaker
        [keen-gardener] Keen gardener
        [favourite-number] Favourite number
        [good-company] Good company
        [first-roll] Off we go!
        [last-roll] Grand finale
        [roll-off] Ready, steady, go
       *[good-sport] Good sport
    }
# At most 26 letters.
award-detail =
    { $award ->
        [so-close] { $figure ->
            [one] Only { $figure } square to go
           *[other] Only { $figure } squares to go
        }
        [gift-giver] { $figure ->
            [one] { $figure } gift for a friend
           *[other] { $figure } gifts for friends
        }
        [most-trees] { $figure ->
            [one] { $figure } tree
           *[other] { $figure } trees
        }
        [most-flowers] { $figure ->
            [one] { $figure } flower
           *[other] { $figure } flowers
        }
        [rabbits-favourite] { $figure ->
            [one] { $figure } tasty nibble
           *[other] { $figure } tasty nibbles
        }
        [never-bitten] { $figure ->
            [one] { $figure } square kept safe
           *[other] { $figure } squares kept safe
        }
        [most-doubles] { $figure ->
            [one] { $figure } double rolled
           *[other] { $figure } doubles rolled
        }
        [highest-roll] A mighty { $figure }
        [most-patient] { $figure ->
            [one] { $figure } turn of waiting
           *[other] { $figure } turns of waiting
        }
        [first-tree] Planted in round { $figure }
        [first-flower] Planted in round { $figure }
        [went-first] Rolled { $figure } to go first
        [tree-planter] { $figure ->
            [one] { $figure } tree
           *[other] { $figure } trees
        }
        [flower-grower] { $figure ->
            [one] { $figure } flower
           *[other] { $figure } flowers
        }
        [green-fingers] { $figure ->
            [one] { $figure } square in bloom
           *[other] { $figure } squares in bloom
        }
        [rabbit-feeder] { $figure ->
            [one] { $figure } tasty nibble
           *[other] { $figure } tasty nibbles
        }
        [dot-collector] { $figure } dots rolled
        [best-roll] Rolled as high as { $figure }
        [keen-gardener] { $figure ->
            [one] { $figure } turn in the garden
           *[other] { $figure } turns in the garden
        }
        [favourite-number] The dice liked { $figure }
        [good-company] { $figure ->
            [one] Gardened with { $figure } friend
           *[other] Gardened with { $figure } friends
        }
        [first-roll] Began by rolling { $figure }
        [last-roll] Finished by rolling { $figure }
        [roll-off] Rolled { $figure } in the roll-off
       *[good-sport] Played to the very end
    }

## The review. $turns is an average, such as 0.34.

review-lucky = Lucky dice: { $turns } turns ahead of average
review-unlucky = Unlucky dice: { $turns } turns behind average
review-no-luck = The dice were neither kind nor cruel
review-lost = Better places save { $turns } turns on average
review-nothing-lost = No turns lost to planting
review-costliest = Costliest move: round { $round }, { $turns } turns on average
review-tiny-figure = under 0.01
review-too-large = A review is offered for gardens up to { $most } × { $most }, and these are { $side } × { $side }.
review-not-a-race = A review is offered only for a race.

## The tour and the garden of the day

date =
    { $month ->
        [1] { $day } January { $year }
        [2] { $day } February { $year }
        [3] { $day } March { $year }
        [4] { $day } April { $year }
        [5] { $day } May { $year }
        [6] { $day } June { $year }
        [7] { $day } July { $year }
        [8] { $day } August { $year }
        [9] { $day } September { $year }
        [10] { $day } October { $year }
        [11] { $day } November { $year }
       *[12] { $day } December { $year }
    }
date-without-year =
    { $month ->
        [1] { $day } January
        [2] { $day } February
        [3] { $day } March
        [4] { $day } April
        [5] { $day } May
        [6] { $day } June
        [7] { $day } July
        [8] { $day } August
        [9] { $day } September
        [10] { $day } October
        [11] { $day } November
       *[12] { $day } December
    }
season =
    { $season ->
        [spring] Spring
        [summer] Summer
        [autumn] Autumn
       *[winter] Winter
    }
streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
plot =
    { $ponds ->
        [one] The garden is { $side } by { $side }, with { $ponds } square of pond.
       *[other] The garden is { $side } by { $side }, with { $ponds } squares of pond.
    }
challenge-rival = Same dice as { $name }
# $advice is a lesson, and $shape is plot.
challenge-spoken = { $title }. { $advice } { $shape }
stars-one = A star for finishing! Win for another.
stars-two = For three, find the best places without help.
stars-three = Perfect planting!
stars-spoken = Stars out of three: { $stars }. { $caption }
tour-title = Nancy’s tour
tour-earlier = Previous season
tour-later = Next season
tour-garden = Garden { $number }
tour-stop =
    { $state ->
        [locked] Garden { $number }, locked
       *[open] Garden { $number }. Stars out of three: { $stars }
    }
tour-challenger = { $name } is playing. Stars: { $stars }. Change to the next gardener
tour-locked = Finish the garden before this one to open it.
tour-next-plant =
    { $stars ->
        [one] Opens at { $stars } star
       *[other] Opens at { $stars } stars
    }
tour-opened =
    { $plant ->
        [rose] Roses now grow in your gardens!
        [lavender] Lavender now grows in your gardens!
        [maple] Maples now grow in your gardens!
        [marigold] Marigolds now grow in your gardens!
        [snowdrop] Snowdrops now grow in your gardens!
       *[fir] Firs now grow in your gardens!
    }
# Nancy says it, in at most 75 letters.
tour-lesson =
    { $garden ->
        [1] A tree needs four squares. Put your flower where no tree can go.
        [2] Fill the lonely squares with flowers, and save the big patch for a tree.
        [3] Flowers go at one end. One in the middle leaves no room for a tree.
        [4] Every tree needs the middle square, so keep it free.
        [5] Plant a tree at one end, and a second one fits beside it.
        [6] Once a bed has a flower, fill that bed. Save the other for a tree.
        [7] Three trees can grow here, if each is tucked into a corner.
        [8] Put flowers round the edge. In the middle they block the trees.
        [9] Two trees fit here, but not if one is right in the middle.
        [10] Two trees fit in opposite corners. Keep your flowers out of both.
        [11] Flowers go along the top or the bottom. Trees need the row between.
        [12] A pond makes little nooks. Fill them with flowers first.
        [13] Push each tree up against the edge, never into the very middle.
        [14] Leave the middle row free for trees for as long as you can.
        [15] Only one tree fits. Fill the four tips first, and keep it waiting.
        [16] Save both ends of the steps for trees.
        [17] Find the squares that no tree can reach, and give them the flowers.
        [18] The narrow side is for flowers, and the wide side for two trees.
        [19] Three trees fit in a row, unless one leaves an odd gap.
        [20] Count before you plant: one flower in the wrong place costs a whole tree.
        [21] A tree fills each sail. Once a sail has a flower, give it the rest.
        [22] Two trees fit, and both need the middle row. Start at the corners.
        [23] One tree fits in each arm, and one below. Flowers go between them.
       *[24] Four trees fit, one in each arm. I know it too, so take care!
    }
tour-name = Give another name for { $name }
daily-title = Garden of the day
daily-advice = Everyone gets this garden today. Plant with care, and Nancy can be beaten!
daily-copied = Your garden is copied. Paste it into a chat.
daily-not-copied = This computer would not let your garden be copied.
daily-heading = Crazy Nancy’s Garden, { $day }
daily-won =
    { $rounds ->
        [one] { $name } beat { $rival } in { $rounds } round!
       *[other] { $name } beat { $rival } in { $rounds } rounds!
    }
daily-lost =
    { $rounds ->
        [one] { $rival } beat { $name } in { $rounds } round.
       *[other] { $rival } beat { $name } in { $rounds } rounds.
    }
# $day is the message called date.
daily-of = Garden of { $day }
daily-other-counts = This is not today’s garden, but its stars still count.
daily-other-for-fun = This is not today’s garden, so it is just for fun: its stars are not kept.
# On the results. $day is the message called date.
daily-dated-counts = { $day }. Its stars count.
daily-dated-for-fun = { $day }. Just for fun: no stars are kept.
# A short button: goes to today's garden.
daily-today = Today’s

## The album

album-title = Family album
album-empty = Finish a game, and it goes in the album.
album-games = Past games
album-save = Save album
album-open = Open album
album-member = { $name }. Wins: { $wins }. Team wins: { $team }. Stars: { $stars }. Days in a row: { $days }. Gardens: { $gardens }.
more = More
album-wins = Wins
album-team-wins = Team wins
album-stars = Tour stars
album-streak = Days in a row
album-gardens = Gardens
album-rosettes = Rosettes
album-awards = Rosettes: { $awards }.
album-others = More people: { $count }
album-edit = Rename or remove { $name }
album-today = Garden of the day, stars out of three. { $stars }
album-stars-of = { $name }: { $stars }
album-page = Page { $page } of { $pages }
album-team-won = The team won on { $side } × { $side }
album-rabbit-won = The rabbit won on { $side } × { $side }
album-award = { $title } × { $times }
album-no-awards = No rosettes yet.
album-won = { $name } won on { $side } × { $side }
# A row of Past games. $garden is tour-garden or daily-of.
album-won-in = { $name } won: { $garden }
# $result is album-won.
album-game = { $day }: { $names }. { $result }
album-merged = That album is added to this one. Names in it: { $names }. Games in it: { $games }.
album-refused = That album cannot be opened: { $cause }.
# A short button.
album-rename = Rename
album-rename-help = To join two cards, type the other one’s name.
# A short button.
album-remove = Remove
album-remove-title = Remove this card?
album-remove-question = { $name } will go from the album, with all of their wins and stars. You can undo it.
album-merge-title = One person?
album-merge-question = { $into } is in the album already. Is { $name } the same person? Then all of their wins and stars go on one card.
# A short button: joins two people's cards.
album-merge = Join
album-undo-rename = Undo: give { $name } back their card and name
album-undone = { $name } is back in the album as before.

## The terminal: failures and gardens. $reason is a cause.

terminal-error = error: { $reason }
terminal-no-output = cannot write the output: { $error }
terminal-no-input = cannot read the input: { $error }
terminal-no-window = this build has no window; play in the terminal with `nancys-garden text`
terminal-input-ended = the input ended before the game did
terminal-cannot-write = cannot write { $path }: { $error }
terminal-about-file = { $path }: { $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener }: full
        [one] { $gardener }: { $left } square to go
       *[other] { $gardener }: { $left } squares to go
    }
terminal-rabbits-aim = The rabbit wins at bite { $bites }.
terminal-victory =
    { $rounds ->
        [one] { $name } wins after { $rounds } round!
       *[other] { $name } wins after { $rounds } rounds!
    }

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = Crazy Nancy's Garden
text-rules-aim =
    Be the first to fill your garden. A flower (f) takes one square, and a tree (t)
    takes a 2 x 2 block. On your turn, the total of two dice says what you get:
# A cell of the table of totals.
text-rules-outcome =
    { $outcome ->
        [tree] a tree
        [flower] a flower
        [tree-and-flower] a tree and a flower
        [two-flowers] two flowers
        [two-trees] two trees
       *[rabbit] the rabbit
    }
text-rules-detail =
    The rabbit eats one planted square of your garden. Whatever fits must be
    planted, and whatever fits nowhere is lost. Name a square by its row and then
    its column, such as 0 1, and a tree by its top-left square.
    During the game, type help to see what else you can ask for.
text-team-aim =
    Fill every garden together, before the rabbit has had its fill. A flower (f)
    takes one square, and a tree (t) takes a 2 x 2 block. On your turn, the total
    of two dice says what you get:
text-team-detail =
    What has no room in your garden is a gift, which you plant in the next garden
    with room. A tree that fits in none becomes a flower. The rabbit eats one
    planted square of your garden, or if that is full, of the next that is not.
    Name a square by its row and then its column, such as 0 1, and a tree by its
    top-left square. During the game, type help to see what else you can ask for.
text-twist-ponds = A pond (o) takes no plant, and need not be filled.
text-twist-same-dice = In each round, everyone gets the same roll.
text-twist-fence = { $name } has a fence, which keeps the rabbit out.
text-twist-seedlings = { $name } has seedlings: a tree that fits nowhere becomes a flower.
text-twist-head-start = { $name } has a head start:
text-help-hint = suggests a place, and says why
text-help-gardens = shows everyone's garden
text-help-undo = takes back the latest planting by a person
text-help-redo = plays again what undo took back
text-help-correct = takes back a mistyped roll of real dice
text-help-quit = stops, and says how to go on later
text-ask-size = How big are the gardens, { $least } to { $most }? (Enter for { $usual })
text-ask-count = How many gardeners, { $fewest } to { $most }?
text-name-each = Name each gardener. For a computer, type bot easy, bot medium or bot hard.
text-ask-name = Name of gardener { $number }?
text-ask-dice = { $name }, what did you roll? (both dice)
text-ask-last-roll = { $name } has a full garden. If the last roll entered was wrong, type correct; if not, press Enter.
text-ask-teams-last-roll = That ends the game. If the last roll entered was wrong, type correct; if not, press Enter.
text-ask-place =
    { $item ->
        [flower] { $name }, where does the flower go? (row column)
       *[tree] { $name }, where does the tree's top left go? (row column)
    }
text-sorry = Sorry, { $reason }.
text-not-a-count = that is not a number of gardeners
text-line-too-long = that line is far too long
text-line-not-text = that line is not UTF-8 text
text-not-a-pair =
    { $wanted ->
        [place] that is not two whole numbers: type a row and a column, such as 0 1, or help
       *[dice] that is not two whole numbers: type what each die shows, such as 3 4, or help
    }
text-huge-number =
    { $wanted ->
        [place] that number is far too large: type a row and a column, such as 0 1
       *[dice] that number is far too large: type what each die shows, such as 3 4
    }
text-welcome-back = Welcome back. Type help for the rules and the commands.
text-who-goes-first = Who goes first?
text-turn-heading = Round { $round }: { $gardener }
text-bites = Bites: { $eaten } of { $bites }.
text-would-win = A total of { $totals } would win.
text-hint = Try { $at }: { $reason }.
text-hint-bare = Try { $at }.
text-undone = That planting is taken back.
text-nothing-to-undo = there is no planting by a person to undo
text-redone = That is played again.
text-nothing-to-redo = there is nothing to redo
text-corrected = That roll is taken back.
text-nothing-to-correct = only real dice can be corrected, once a person has entered some
text-results = Final results
text-seed = The seed of this game was { $seed }.

## The advise command

advise-bad-garden = bad garden: { $reason }
advise-full = This garden is full.
advise-exact = Best play fills this garden in { $turns } turns on average.
advise-estimate = Best play fills this garden in an estimated { $turns } turns on average.
advise-winning-totals = Totals that fill it this turn: { $totals }.
advise-bad-rival = bad rival: { $reason }
advise-too-many-rivals = a game has { $most } rivals at most
advise-chance-exact = About to roll, it wins { $percent }% of the time when all play their best.
advise-chance-estimate = About to roll, it wins an estimated { $percent }% of the time when all play their best.
advise-roll =
    { $outcome ->
        [tree] A roll of { $total } brings a tree.
        [flower] A roll of { $total } brings a flower.
        [tree-and-flower] A roll of { $total } brings a tree and a flower.
        [two-flowers] A roll of { $total } brings two flowers.
        [two-trees] A roll of { $total } brings two trees.
       *[rabbit] A roll of { $total } brings the rabbit.
    }
advise-no-choice = There is nothing to choose.
advise-plant =
    { $item ->
        [flower] Plant a flower at { $at }: { $reason }.
       *[tree] Plant a tree at { $at }: { $reason }.
    }
advise-plant-bare =
    { $item ->
        [flower] Plant a flower at { $at }.
       *[tree] Plant a tree at { $at }.
    }

## The review command

review-heading-exact = Luck and skill on { $size } gardens. The figures are exact.
review-heading-estimates = Luck and skill on { $size } gardens. The figures are estimates.
# Each is a line of the review above.
review-findings =
    { $luck }.
    { $lost }.
review-costliest-garden = The costliest move, in round { $round }, lost { $turns } turns on average. The garden was:
review-played = Played: { $plants }.
review-better = Better: { $plants }.
review-plant =
    { $item ->
        [flower] a flower at { $at }
       *[tree] a tree at { $at }
    }
review-plants = { $earlier }, then { $next }

## The simulate command

simulate-bad-count = a count is a whole number from 1 to { $most }
simulate-bad-seats = { $reason }: give --bot once for each seat
simulate-progress = { $done } of { $games } games, { $time } left
simulate-heading =
    { $games ->
        [one] { $games } game on { $size } gardens, seed { $seed }.
       *[other] { $games } games on { $size } gardens, seed { $seed }.
    }
simulate-garden = Each garden is { $rows }.
simulate-team = The team: { $gardeners }.
simulate-row-team = The team
simulate-row-rabbit = The rabbit
simulate-column-gardener = Gardener
simulate-column-wins = Wins
simulate-column-rate = Rate
simulate-column-interval = 95% interval
simulate-column-rounds = Rounds
simulate-column-games = Games
simulate-interval = { $low }% to { $high }%
simulate-mean = A game takes { $rounds } rounds on average.

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file }: { $cause }
record-standard-input = standard input
record-unreadable = it cannot be read: { $cause }
record-too-large = it is larger than { $megabytes } MB, which no game record is
record-not-text = it is not UTF-8 text, so it may be a picture or some other kind of file
record-empty = it is empty
record-other-kind = it is some other kind of file, not one of this game's
record-cut-off = it is cut off at line { $line }
record-broken-json = it has a stray or missing character at line { $line }, column { $column }
record-malformed = it has a mistake at line { $line }: { $fault }
record-malformed-turn = it has a mistake at line { $line }: in turn { $turn }, { $fault }
record-later-format = it is in format { $format }, from a later version of the game; this one reads format { $known }
record-format-zero = it says format 0, and formats count from 1
record-roll-off-count =
    { $rolls ->
        [one] the roll-off has { $rolls } roll for { $seats } gardeners
       *[other] the roll-off has { $rolls } rolls for { $seats } gardeners
    }
record-roll-off-repeats = a total repeats in the roll-off, so that attempt cannot have stood
record-bad-ponds = its ponds are impossible: { $cause }
record-bad-head-start = the head start of { $name } is impossible: { $cause }
record-illegal = turn { $turn } ({ $name }) breaks the rules: { $cause }
record-plants-too-much = it plants more than the roll gives, or than has room
record-unfinished = an item that has room is not planted, and only the last turn may be unfinished
record-bite-missing = the rabbit came, but the square that it ate is missing
record-field-missing = "{ $field }" is missing
record-field-repeated = a field is given twice
record-field-album = something there is not as the game writes it in an album
record-field-format = "format" is one whole number, with no quotation marks
record-field-size = "size" is a whole number from { $least } to { $most }, with no quotation marks
record-field-seed = "seed" is a whole number from 0 to { $most }, with no quotation marks
record-field-real-dice = "real_dice" is true or false, with no quotation marks
record-field-same-dice = "same_dice" is true or false, with no quotation marks
record-field-ponds = "ponds" is a list of squares, such as [[0, 3], [3, 0]]
record-field-fence = "fence" is true or false, with no quotation marks
record-field-seedlings = "seedlings" and "little" are true or false, with no quotation marks
record-field-bites = "bites" is a whole number from 1 to { $most }
record-field-head-start = "head_start" holds "trees" and "flowers", each a list of squares such as [[0, 0]]
record-field-gardeners = "gardeners" is a list in which each has a "name"
record-field-name = "name" is text in quotation marks
record-field-bot = "bot" is "easy", "medium" or "hard"
record-field-roll-off = "roll_off" holds "restarts" and "dice"
record-field-restarts = "restarts" is a whole number from 0, with no quotation marks
record-field-roll-off-dice = the roll-off has two dice for each gardener, such as [[4, 6], [6, 6]]
record-field-turns = "turns" is a list in which each has its "dice"
record-field-dice = "dice" is two numbers from 1 to 6, such as [3, 4]
record-field-planted = "planted" is a list of squares, such as [[0, 0], [2, 1]]
record-field-eaten = "eaten" is one square, such as [0, 1]
record-field-challenge = "challenge" holds "tour" with a garden’s number, or "daily" with a date

## The replay command

record-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
record-legal =
    { $rounds ->
        [one] A legal game on { $side } × { $side } gardens, seed { $seed }: { $turns } in { $rounds } round.
       *[other] A legal game on { $side } × { $side } gardens, seed { $seed }: { $turns } in { $rounds } rounds.
    }
record-to-plant =
    { $item ->
        [flower] { $name } has a flower to plant.
       *[tree] { $name } has a tree to plant.
    }
record-rolls-next = { $name } rolls next.

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = there is no such file or folder
storage-not-allowed = it is read-only, or not yours to use
storage-read-only-disk = the disk is read-only
storage-full = there is no room left
storage-is-a-folder = it is a folder, not a file
storage-not-a-folder = part of its path is a file, not a folder
storage-taken = something else has put a file of that name there
storage-too-large = it would be too large to open again
storage-bad-name = no file can have that name
storage-not-text = it is not UTF-8 text
storage-other = the system says “{ $message }”

## Saving in the terminal

storage-record-exists = { $file } already exists; record to a new file, or go on with this one by adding --resume
storage-record-unwritable = the game cannot be recorded to { $file }: { $cause }
storage-record-needs-file = --record takes a file, and cannot write to standard output
storage-resume-needs-file = --resume takes a file, and cannot read standard input; save the record to a file first
storage-bad-option = { $option } { $value }: { $cause }
storage-every-step-saved = Every step is saved. If you stop, go on later with:
storage-saved = The game is saved. Go on with:
storage-copy-to-resume = To go on, copy this into a file for --resume:
storage-copy-to-keep = The record could not be saved. To keep it, copy this into a file:
storage-cannot-save = warning: the game cannot be saved: { $cause }. Play goes on.
storage-cannot-save-to = warning: the game cannot be saved to { $file }: { $cause }. Play goes on.
storage-browser-full = this browser’s storage is full
storage-browser-blocked = this browser’s storage is blocked

## The window's notices. $cause is a clause.

ui-game-title = Crazy Nancy’s Garden
ui-unsaved = The game could not be saved: { $cause }. You can play on, but it will be lost when you leave.
# $cause is a clause such as storage-full.
ui-unsaved-settings = That change could not be stored: { $cause }. It will be forgotten when you leave.
ui-unsaved-album = The album could not be stored: { $cause }. What is new in it will be lost when you leave, unless you save it to a file.
ui-unsaved-room = This room could not be remembered: { $cause }. If you leave this screen, your seat will have to be handed over.
ui-unreadable =
    { $what ->
        [settings] Your settings could not be opened: { $cause }.
        [album] Your album could not be opened: { $cause }.
        [rooms] Your list of online rooms could not be opened: { $cause }.
       *[game] Your saved game could not be opened: { $cause }.
    }
ui-kept-as = The file is kept as { $file }.
ui-left-in-place = It is left where it is.
ui-not-deleted = That game could not be deleted: { $cause }.
ui-record-refused = That file cannot be opened: { $cause }.
ui-missing-letters = This device cannot draw some letters of a name, so they show as “?”. The name is kept just as it was typed.
ui-chooser-open = Open a game or an album
ui-chooser-save =
    { $what ->
        [picture] Save this picture
        [album] Save this album
       *[game] Save this game
    }
ui-chooser-kind = Game records and albums
ui-saved-as =
    { $what ->
        [picture] The picture is saved as { $path }.
        [album] The album is saved as { $path }.
       *[game] The game is saved as { $path }.
    }
ui-not-saved-as =
    { $what ->
        [picture] The picture could not be saved as { $path }: { $cause }.
        [album] The album could not be saved as { $path }: { $cause }.
       *[game] The game could not be saved as { $path }: { $cause }.
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] This computer has no window for choosing a file, so the picture is saved as { $path }.
        [album] This computer has no window for choosing a file, so the album is saved as { $path }.
       *[game] This computer has no window for choosing a file, so the game is saved as { $path }.
    }
ui-no-chooser-to-open = This computer has no window for choosing a file. Drop a record or an album on the game to open it.
ui-no-picture = The picture could not be taken.
ui-bad-link = That link does not work: { $cause }.
ui-link-copied = The link is copied. Whoever opens it plays with the very same dice.
ui-link-copied-other-dice = The link is copied. Whoever opens it gets the same gardens and gardeners, but other dice.
ui-no-window =
    { $why ->
        [display] there is no display to open a window on
        [adapter] no graphics adapter was found to draw the window
        [stopped] the graphics adapter stopped drawing the window
       *[other] the window could not be opened ({ $detail })
    }. You can still play in the terminal: `nancys-garden text`
ui-graphics-stopped = The graphics stopped working.

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = Loading the game
page-reload = Reload
page-missing-file = The game could not be loaded
page-missing-file-advice = One of its files did not arrive. Check your connection, then reload.
page-no-webgl = This browser cannot draw the game
page-no-webgl-advice = It needs WebGL2. Turn on graphics acceleration in the browser’s settings, or try another browser.
page-context-lost = The picture was lost
page-context-lost-advice = The browser took the graphics away from the game. Reload to carry on from your saved game.
page-crash = The game has stopped
page-crash-advice = Sorry, something went wrong. Reload to carry on from your saved game.
page-stalled = The download has stalled
page-stalled-advice = Nothing has arrived for a while. Check your connection, then wait or reload.

## The web page's own dialogs

ui-page-cancel = Cancel
ui-page-link-title = Copy this

## What is only read out

ui-said-button = { $label }, button.
ui-said-cursor-fits = Row { $row }, column { $column }. It fits.
ui-said-cursor-misfit = Row { $row }, column { $column }. { $reason }.
ui-said-refused = Sorry, { $cause }.
ui-said-effects = Effects at { $level } of { $most }.
ui-said-music = Music at { $level } of { $most }.
ui-said-muted = Sound off.
ui-said-unmuted = Sound on.
ui-said-size = { $side } by { $side }.
ui-said-warning = Careful! After that flower no tree would fit. Choose another place, or plant again to go on.
ui-said-undone = Undone.
ui-said-redone = Redone.
ui-said-roll-taken-back = The roll is taken back.
ui-said-caught-up = This game has moved on in another window.
ui-said-looking =
    Looking at { $name }’s garden. { $left ->
        [one] { $left } square is
       *[other] { $left } squares are
    } left, and a tree { $places ->
        [0] has no room
        [one] fits in { $places } place
       *[other] fits in { $places } places
    }.
ui-said-one-die = One die shows { $pips }.
# Read out when a seat is chosen on the set-up screen.
ui-said-seat = { $name }’s seat is chosen.

## Buttons and words that several screens share

ok = OK
done = Done
back = Back
close = Close
home = Home
menu = Menu
help = How to play
continue = Continue
undo = Undo
redo = Redo
fix-roll = Fix roll
hint = Hint
zoom = Zoom
full-screen = Full screen
page-back = Previous page
page-forward = Next page
person = Person
percent = { $percent }%
round = Round { $round }
wins = { $name } wins!
roll-table-cell =
    { $outcome ->
        [tree] Tree
        [flower] Flower
        [tree-and-flower] Tree + flower
        [two-flowers] Two flowers
        [two-trees] Two trees
       *[rabbit] Rabbit eats
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = Play together
home-last-game = Last game
# $title is continue or home-last-game, and $names a list of gardeners.
home-game-of = { $title }: { $names }
home-turn-of = { $name }’s turn · round { $round }
set-up-who-is-this = Who is this?
set-up-which = Which game?
set-up-play = Play
set-up-race = Race
set-up-team = Beat the rabbit
set-up-rabbit =
    { $rabbit ->
        [sleepy] Sleepy
        [greedy] Greedy
       *[hungry] Hungry
    }
set-up-bites = { $choice }: the rabbit wins at bite { $bites }
set-up-little = Little gardener
set-up-little-in-race = { $choice }. A fence keeps the rabbit out, and a tree with no room becomes a flower
set-up-little-in-team = { $choice }. A tree with no room becomes a flower
set-up-face = Choose a face
set-up-help =
    { $help ->
        [fence] with a fence
        [seedlings] with seedlings
       *[head-start] with a head start
    }
set-up-add = Add a gardener
set-up-rename = Rename { $name }
set-up-remove = Remove { $name }
set-up-seat =
    { $level ->
        [easy] { $name }: { $creature }, easy computer
        [medium] { $name }: { $creature }, medium computer
        [hard] { $name }: { $creature }, hard computer
       *[none] { $name }: { $creature }, person
    }
set-up-computer =
    { $level ->
        [easy] Easy computer
        [medium] Medium computer
       *[hard] Hard computer
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }, chosen
        [taken] { $choice }, swap with another gardener
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] Quick
        [family] Family
       *[long] Long
    }
set-up-minutes = { $minutes } min
set-up-preset-spoken = { $preset }: { $side } by { $side }
set-up-smaller = Smaller garden
set-up-larger = Larger garden
set-up-real-dice-on = Real dice: on
set-up-real-dice-off = Real dice: off
set-up-ponds = Ponds
set-up-dig = Tap to dig a pond
set-up-square =
    { $state ->
        [pond] Row { $row }, column { $column }: pond
       *[soil] Row { $row }, column { $column }: soil
    }
set-up-no-pond = No pond can go there: { $cause }.
set-up-fence-on = Fence: on
set-up-fence-off = Fence: off
set-up-seedlings-on = Seedlings: on
set-up-seedlings-off = Seedlings: off
head-start-none = Head start: a step saves about a turn
head-start-saves = Head start: saves about { $turns } turns
head-start-working = Head start: working it out…
# $now is one of the three above.
head-start-less = A step less. { $now }
head-start-more = A step more. { $now }

## The roll-off

roll-off-title = Who goes first?
roll-off-everyone = Everyone rolls…
roll-off-rule = Any two totals the same, and we start over
roll-off-clash = Two { $total }s! Start over
roll-off-same = { $name } rolled the same as { $other }
roll-off-again = And again, and again…
roll-off-restarts = { $restarts } restarts in all
roll-off-first = { $name } goes first!
roll-off-highest =
    { $restarts ->
        [0] The highest roll starts
        [one] The highest roll, after { $restarts } restart
       *[other] The highest roll, after { $restarts } restarts
    }

## The play screen

play-turn-of = { $name }’s turn
play-garden-of = { $name }’s garden
play-roll = Roll
play-plant = Plant
play-give = Give
play-gift-for = A gift for { $name }!
play-became-flower = The tree turns into a flower
play-where = Where shall it go?
play-not-here = It does not fit here
play-warning = Careful! No tree would fit
play-wide-view = All gardens side by side
lesson-goal = Fill your garden first to win
lesson-team-goal = Fill every garden to win
lesson-skip = Skip Nancy’s lesson
play-enter-dice = Enter dice
play-roll-the-dice = Roll the dice
play-roll-your-own = Roll your own two dice
play-rolled = { $name } rolled { $total }
play-places-fit =
    { $places ->
        [one] { $places } place fits
       *[other] { $places } places fit
    }
play-tap-again = Tap it again to plant
play-good-place = A good place
play-turn-lost = No room: turn lost
play-full-in =
    { $rounds ->
        [one] Full in { $rounds } round
       *[other] Full in { $rounds } rounds
    }
play-seat =
    { $left ->
        [one] { $name }’s garden, { $left } square left
       *[other] { $name }’s garden, { $left } squares left
    }
turn-choosing = Choosing a place
turn-planted =
    { $outcome ->
        [tree] Planted a tree
        [tree-and-flower] Planted tree and flower
        [two-flowers] Planted two flowers
        [two-trees] Planted two trees
       *[flower] Planted a flower
    }
turn-no-room =
    { $item ->
        [flower] No room for a flower
       *[tree] No room for a tree
    }
turn-room-for-one =
    { $item ->
        [flower] Room for one flower only
       *[tree] Room for one tree only
    }
turn-half-lost =
    { $item ->
        [flower] A flower, but no tree
       *[tree] A tree, but no flower
    }
turn-rabbit-wakes = The rabbit wakes up
turn-nibbled =
    { $item ->
        [flower] Rabbit nibbled a flower
       *[tree] Rabbit nibbled a tree
    }
turn-found-nothing = Rabbit found nothing
turn-gave = Gave a gift
turn-fenced-out = The fence held!

## The results, the replay and the review

results-replay = Watch again
results-picture = Picture
results-winner-spoken =
    { $wins ->
        [0] { $name } wins!
        [one] { $name } wins! { $wins } win so far.
       *[other] { $name } wins! { $wins } wins so far.
    }
results-award-spoken =
    { $wins ->
        [0] { $name }: { $title }. { $detail }.
        [one] { $name }: { $title }. { $detail }. { $wins } win so far.
       *[other] { $name }: { $title }. { $detail }. { $wins } wins so far.
    }
results-feast = What a feast!
results-review = Review
results-save = Save
results-share = Share
results-again = Again
results-onwards = Next
results-tour = Tour
results-step-down = { $name } starts with a step less next time.
results-not-counted = From a link or a file, so not in the album.
# $names filled their gardens in the round that $name won.
results-tie = Also full: { $names }. But { $name } goes first in the round.
# $names is a list of one name or more.
results-away = Away: { $names }.
# $names is a list of one name or more.
results-waiting = Waiting to play: { $names }.
even-up = Even it up
even-up-rule = Two losses in a row earn a step of head start. A win takes one off.
even-up-little-rule = A little gardener has a fence, and a tree with no room turns into a flower.
# $head_start is head-start-saves.
even-up-for = { $name }. { $head_start }
replay = Replay
replay-start = Start
replay-play = Play
replay-pause = Pause
replay-back = A step back
replay-next = A step on
replay-end = End
review-title = Was it luck?
review-previous = Previous gardener
review-next = Next gardener
review-working = Working it out… { $percent }%
review-exact = Measured against perfect play
review-estimates = Estimates: exact up to 16 squares of soil
review-no-regret = No move to regret
review-move-played = Played
review-move-better = Better
review-spoken = { $answer } Stars out of three: { $luck } for lucky dice, and { $skill } for good places.
# $review is review-spoken.
review-spoken-move = { $review } There was a better move in round { $round }. { $reason }.
review-luck = Lucky dice
review-skill = Good places
review-figures = The figures
review-one-move = A move from round { $round }
review-try-again = Try it again
review-watch = Watch it
review-fills-sooner = Fills the garden sooner
# $reason is a hint-reason, or review-fills-sooner.
review-mended = Yes! { $reason }
review-not-mended = There is a better place
# It answers "Was it luck?" for a child, above stars for "Lucky dice" and "Good places", and must not contradict them.
# Those for bad luck, slips and trouble go with few stars. Those for bites and fit are for games where all get the same rolls.
review-short-answer =
    { $answer ->
        [won-by-dice] Yes, { $name } won with luckier dice than the runner-up.
        [won-by-less-bad-luck] Yes, { $name } won with less bad luck than the runner-up.
        [won-by-planting] No, { $name } won with better places than the runner-up.
        [won-by-smaller-slips] No, { $name } won with smaller slips than the runner-up.
        [won-by-both] Partly: { $name } won with better dice and places than the runner-up.
        [won-by-less-trouble] Partly: { $name } won with less trouble from dice and slips.
        [won-by-head-start] No, { $name } won because of the head start.
        [won-by-fence] No, { $name } won because of the fence.
        [won-by-seedlings] No, { $name } won because of the seedlings.
        [won-by-seedlings-and-fence] No, { $name } won because of the seedlings and the fence.
        [won-by-bites] Yes, { $name } won on the same dice because of where the rabbit bit.
        [won-by-fit] Partly: { $name } won with places that happened to fit the same dice.
        [won-by-going-first] Yes, { $name } won by going first.
        [planted-well] Yes: { $name } planted well, but the winner had luckier dice.
        [dice-would-help] Mostly: { $name } was not as lucky as the winner.
        [had-worse-luck] Mostly: { $name } had even less luck than the winner.
        [places-would-help] Not this time: { $name } could go further with better places.
        [lucky-but-outdone] Partly: { $name } was lucky, but the winner had more luck and skill.
        [lost-to-head-start] No, the head start put the winner in front of { $name }.
        [lost-to-fence] No, the fence put the winner in front of { $name }.
        [lost-to-seedlings] No, the seedlings put the winner in front of { $name }.
        [lost-to-seedlings-and-fence] No, seedlings and a fence put the winner in front of { $name }.
        [lost-to-bites] Yes: { $name } had the same dice, but the rabbit bit other squares.
        [lost-to-fit] Partly: { $name } had the same dice, but they fitted other places.
        [lost-to-going-first] Yes: { $name } was just as close, but the winner went first.
       *[both-would-help] Partly: { $name } needed kinder dice and some better places.
    }
# In place of review-lucky, when everyone had the same rolls: they suited this garden.
review-dice-fitted = The dice fitted well: { $turns } turns ahead of average
# In place of review-unlucky, when everyone had the same rolls.
review-dice-did-not-fit = The dice fitted badly: { $turns } turns behind average
# $answer is review-short-answer.
review-question-and-answer = Was it luck? { $answer }
chart-title = Squares planted, round by round
chart-start = Start
chart-chances = The chance of winning, turn by turn
chart-turning-point = Turning point: round { $round }
chart-working = Working out the chances…

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = A word from Nancy
name-title = Gardener’s name
name-limit = Up to { $most } characters.
dice-title = What did you roll?
dice-pick = Pick one die in each row
dice-face =
    { $die ->
        [1] First die: { $pips }
       *[other] Second die: { $pips }
    }
saved-games = Saved games
saved-progress = Round { $round }, { $side } × { $side }
# A row of Saved games. $garden is tour-garden or daily-of.
saved-progress-in = Round { $round }: { $garden }
saved-continue = Continue: { $names }. { $progress }
saved-delete-game = Delete the game of { $names }
saved-delete-title = Delete this game?
saved-delete-question = { $names }. { $progress }. It cannot be brought back.
saved-room-title = Make room?
saved-room-question = { $most } unfinished games are kept already. To start another, the oldest must go: { $names }. { $progress }.
saved-keep = Keep it
saved-delete = Delete it
saved-download = Download
saved-damaged = Download damaged save { $number }
saved-go-on-title = Go on?
saved-go-on-question = This game of { $names } has been begun. { $progress }.
# A short button, beside Continue.
saved-afresh = Start again
menu-with-seed = Menu · Seed { $seed }
menu-effects = Effects
menu-effects-down = Quieter effects
menu-effects-up = Louder effects
menu-music = Music
menu-music-down = Quieter music
menu-music-up = Louder music
menu-speed = Speed
menu-speed-name =
    { $speed ->
        [fast] Fast
        [instant] Instant
       *[normal] Normal
    }
menu-speed-choice =
    { $speed ->
        [fast] Fast speed
        [instant] Instant speed
       *[normal] Normal speed
    }
menu-speed-chosen =
    { $speed ->
        [fast] Fast speed, chosen
        [instant] Instant speed, chosen
       *[normal] Normal speed, chosen
    }
menu-mute = Mute
menu-auto-roll = Roll automatically
menu-reduced-motion = Reduced motion
menu-switch =
    { $state ->
        [on] { $label }: on
       *[off] { $label }: off
    }
menu-open = Open a file
menu-save = Save to file

## Help

help-goal = Fill your garden first to win. The track shows who leads.
help-roll = On your turn, roll two dice. The total says what to plant.
help-sizes = A flower takes one square. A tree takes four, two by two.
help-plant = Click a place to plant there. On a touch screen, tap it twice.
help-no-room = What has no room is lost, so keep space for trees!
help-rabbit = Roll the rabbit, and it eats one square of your garden.
help-team-goal = Fill every garden before the rabbit fills its plates, and you all win.
help-team-no-room = What has no room is a gift. A tree that fits nowhere becomes a flower.
help-team-rabbit = Each square that the rabbit eats fills a plate. A full garden is safe.
help-got-it = Got it
help-rules = The rules
help-keys = Keys
key-enter = Enter, Space
key-presses = Roll, plant or press
key-arrows = Arrows
key-moves = Move the cursor or the focus
key-tab = Tab
key-next = Next button
key-escape = Esc
key-back = Menu, or back
key-undo = Undo, redo
key-zoom = Zoom a large garden
key-mute = Sound on or off
key-spoken = { $key }: { $effect }.

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = That cannot be done: { $cause }.
no-malformed = That message is not in the protocol: { $detail }.
no-too-large = A message can have at most { $most } bytes.
no-hello = A socket begins with one hello, which names a room or opens one.
no-at = That command needs the at of the room’s state.
no-dice = This room plays with real dice, so a roll needs its dice.
no-token = That needs a token: 32 hex digits that you make up and keep.
no-old-client = This game and that server are different versions. Update the older one.
no-other-origin = Another site’s page cannot use this server. Behind a proxy, give the server its --public-url.
no-such-room = There is no room with those letters. It may have closed.
no-such-album = There is no album with that key.
no-such-route = The server has no such request.
no-such-seat = Nobody has that seat. They may have left.
no-seats-full = All { $most } seats are taken.
no-watchers-full = This room has as many watchers as it can take.
no-log-full = This room has played as much as a room can. Open a new one.
no-server-full = The server is full. Try again in a while.
no-garden-too-large = Online, a garden is at most { $most } × { $most }.
no-started = The game has begun. You can watch, and join the next one.
no-team-at-once = A team gives gifts, so it always plays in turn.
no-host-only = Only the host can do that.
no-not-your-seat = That needs a seat of your own.
no-not-away = That is only for the seat of someone who is away, or has kept everyone waiting.
no-not-open = The host has not handed that seat over.
no-not-a-bot = Only a computer has a level.
no-not-your-turn = It is not your turn.
no-not-local = This server answers only its own network. Its host can change that with --listen.
no-nothing-to-undo = You can take back only your own last move, until the next roll.
no-stale = The game has moved on since then.
no-too-many-messages = That is too many messages at once. Slow down.
no-too-many-rooms = Too many rooms were opened from your network. Wait a minute.
no-too-many-guesses = Too many wrong letters were tried from your network. Wait a minute.
no-too-many-sockets = Too many devices are connected from your network.
no-unavailable = The server cannot store anything just now. Try again.
no-damaged = This room is damaged, and cannot be opened.
no-restarting = The server is restarting.
no-replaced = This room is open in too many of your windows, so this one has left it.
no-unknown-name = This server does not know the name in that address. Its host can give it with --public-url.
# A proxy is a program such as nginx that stands in front of the server. Upgrade is the name of an HTTP header.
no-upgrade = That address takes only a WebSocket. A proxy in front of the server must pass on the Upgrade header.
cause-not-a-link = a server’s link looks like http://192.168.1.5:8080
cause-already-hosting = another copy of the game is hosting already
cause-not-a-domain = a domain is a public name such as garden.example.org, with no port or folder
cause-no-family-key = an album’s link ends with #album= and its key
cause-local-link = that address works only on this Wi-Fi
cause-other-rules = one of its moves is against the rules
cause-not-a-code = a room’s code is { $letters } letters, with no vowels or digits
cause-incomplete-link = that needs the room’s whole link, which ends in ?room= and its letters

## Starting a server

serve-listening = Listening on { $address }
serve-also = Also on { $address }
serve-scan = Open { $address } on each device, or scan this:
serve-no-site = This server has no site, so only the desktop game can use it. Start it with scripts/serve, or give it --site.
serve-how-to-stop = Ctrl-C stops the server. Its rooms are kept.
serve-no-folder = the data folder cannot be used, so give --database a file: { $cause }
serve-other-database = --database takes a file, or a URL that begins with postgres://
serve-not-a-site = { $folder } is not the built site: it has no index.html
serve-cannot-listen = cannot listen on { $address }: { $cause }. Choose another with --listen
serve-cannot-store = cannot keep rooms in { $place }: { $cause }
serve-later-schema = { $place } is in version { $found }, from a later release. This one knows version { $known }
serve-in-use = another server is using { $place }. Stop it, or give this one another file with --database
serve-local-only = Only devices on the local network are answered. Anyone on it can join, so use a network that you trust.
serve-everyone = Anyone who can reach this address is answered. Beyond your home, put HTTPS in front of it.
serve-local-link = This address works only on this network. For someone far away, use --domain, or a tunnel and --public-url.
serve-certifying = Anyone is answered, once there is a certificate for { $domain }. The log says when.
serve-no-certificate = cannot get a certificate: { $cause }

## Playing online

reaction-wave = Hello!
reaction-heart = Love it!
reaction-laugh = Ha ha!
reaction-wow = Wow!
reaction-clap = Well done!
online-title = Play online
online-about = Everyone plays on their own device, in one room or far apart.
online-elsewhere = Rooms are on the server’s page, which has its own album.
online-needs-server = Playing online needs a server’s link, from whoever runs your family’s.
online-open = Open a room
online-open-seats = Which one is you?
online-join = Join a room
online-other-server = Other server
online-return = Back to { $room }
online-code-title = Which room?
online-code-help = Type its six letters, or paste its link.
online-server-title = Which server?
online-server-help = Paste its link, such as http://192.168.1.5:8080
online-bad-address = Try again: { $cause }.
online-bad-certificate = The server’s certificate cannot be trusted. Check the link, and this device’s date. We will keep trying.
online-connecting = Finding the room…
online-unreachable = The server does not answer. Check the link and the Wi-Fi. We will keep trying.
online-reconnecting = Reconnecting…
online-refused = This room’s game cannot be shown: { $cause }.
online-join-in = Join in!
online-copy = Copy link
online-copied = The room’s link is copied. Send it to the others.
online-not-copied = The link could not be copied. It is { $link }
online-take-seat = Take a seat
online-add-bot = Computer
online-leave = Leave
online-leave-title = Leave the room?
online-leave-question = You give up your seat. In a game, a computer plays it to the end.
# $shape is the message called plot.
online-game = { $way }. { $shape }
online-waiting-for-more = Waiting for another gardener
online-waiting-for = { $name } will start the game
online-waiting-for-host = The host will start the game
online-change = Change
online-room = Our room
online-your-turn = Your turn! Crazy Nancy’s Garden
online-away = { $name } is away
online-away-kept = { $name } is away. The seat is kept, and the host can let a computer stand in.
online-away-choice = { $name } is away. You can wait, let a computer stand in, or hand the seat over to another device.
online-stood-in = { $name } is away, and a computer is standing in.
online-seat-open = { $name } can now be played from any device in this room.
online-seat-next = You play in the next game
online-seat-claimed = { $name } is now played from another device.
online-seat-removed = { $name } no longer has a seat in this room.
online-stand-in = Stand in
online-hand-over = Hand over
online-claim = That’s me
# A short button that takes over that gardener's seat.
online-claim-seat = I’m { $name }
online-go-on = Go on?
online-said-here = { $name } is here.
online-said-connected = Connected again.
online-said-reaction = { $name }: { $reaction }
online-watch = Watch too!
online-blocked = The server answers, but the game’s connection is not let through. Whoever runs it should check its proxy. We will keep trying.
# A tag on the screen of someone who has no seat.
online-watching = Watching
party-at-once = All at once
party-in-turn = Taking turns
# On the seat that this device plays. Keep it very short.
party-you = You
# Your turn of this round is over.
party-done = Done!
party-said-done = Your turn is done. Waiting for { $names }.
# A short button: asks for a seat in the next game.
online-ask-seat = Play next
online-idle = Waiting for { $name }
online-idle-choice = { $name } has not answered for a while. You can wait, let a computer stand in, or hand the seat over to another device.
online-left = { $name } has left, and a computer plays their seat to the end.
# A short button, beside Leave, Give up or Carry on.
online-stay = Not now
# A short button.
online-give-up = Give up
online-give-up-title = Give this game up?
online-give-up-question = It ends for everyone, with no winner, and you all go back to the seats.
# A short button.
online-carry-on = Carry on
online-carry-on-title = Carry on here?
online-carry-on-question = Nobody who has a seat is answering. You can play this game on from here, on this device alone. The room stays as it is.

## Hosting in the window, and inviting someone far away

hosting-phones = Play with phones
hosting-about = Phones on this Wi-Fi scan a code to join. This computer does the rest.
hosting-no-site = Phones need the folder called site, beside the program. In the game’s source, this command makes what they need: scripts/web build
hosting-failed = This computer cannot host: { $cause }.
hosting-no-phone = No phone yet? Use this Wi-Fi, not a guest one, and let the game through the firewall.
far-title = Far away?
far-wifi-only = This Wi-Fi only
far-local-link = This link works only on this Wi-Fi. To invite others, press “Far away?” in a room.
far-how = This room’s link works only on this Wi-Fi. For someone far away, the hosting computer needs a tunnel or a domain. Its README.txt has the steps.
far-how-here = This room’s link works only on this Wi-Fi. For someone far away, start a tunnel to { $address }, and enter the public address that it gives you. README.txt has the steps.
far-through = Links go through { $address }. They work anywhere, for as long as that tunnel runs.
far-enter = Public address
far-tunnel-help = Paste the tunnel’s address, or leave it empty for none.

## The family’s album on a server

family-title = On every device
family-this-computer = this computer
family-offer = A server ({ $server }) can keep this album, with its names and games, so that all your family’s devices stay in step. Only your family’s link opens it.
family-no-server = A server can keep one album for all your family’s devices. If you have one, enter its link. Play with phones, on a computer, makes one.
family-keep = Keep it there
family-enter = Enter link
family-link-help = Paste the link to your family’s album.
family-asking = Finding the album…
family-in-step = Scan this on each of the family’s devices. Whoever has it can see and change the album.
family-in-step-nearby = Scan this on each of the family’s devices, on this Wi-Fi only. Whoever has it can see and change the album.
family-key-unsaved = The new key cannot be stored here, so the album waits. Make some room on this device.
family-unreachable = The server does not answer. This device keeps its album, and will catch up later.
family-missing = The family’s album has a new key, or is no longer on its server. This device keeps its own. To catch up, scan the family’s code again.
family-copied = The album’s link is copied. Give it only to the family.
family-new-key = New key
family-new-key-question = The old link stops working. The family’s other devices must scan the new one.
family-delete-question = The server forgets the family’s album. Each device keeps what it has.
family-stop = Stop here
family-stop-question = This device keeps what it has, and no longer stays in step with the others.
family-join-title = One of the family?
family-join-question = If so, this device’s album goes to the family’s server ({ $server }), and the two albums become one. A guest sends nothing, and sees none of it.
family-switch-question = This device already follows a family’s album. Yes leaves that one, and sends everything in it to this new one ({ $server }).
family-yes = Yes, family
family-no = No, a guest
family-save-question = A browser may clear its storage, and your latest games are nowhere else. Save the album to a file?
family-icon-question = This icon starts with an empty album. To bring yours, enter your family’s link, or save the album in the browser and open it here.

## Nancy’s voice, and gamepads

speech-title = Nancy’s voice
speech-now =
    { $talk ->
        [off] Nancy speaks: never
        [little] Nancy speaks: for little ones
       *[everything] Nancy speaks: everything
    }
speech-name =
    { $talk ->
        [off] Never
        [little] For little gardeners, and when she is pressed
       *[everything] Everything, for playing by ear
    }
speech-help = Press Nancy, and she says what to do. In a room, one device in each place is enough.
speech-no-voice = This device has no voice of its own for English, so Nancy is silent. Add one in its speech settings.
speech-no-service = This device has no voices of its own, so Nancy is silent. On Linux, install speech-dispatcher and espeak-ng.
key-nancy = Ask Nancy what to do
pad-not-yours = It is { $name }’s turn, on another controller.
pad-cannot-type = This needs a keyboard or a touch screen.
pad-or-type = To type a name, press a key or touch the screen.

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = Hello, my little radish! Press me whenever you like.
nancy-turn =
    { $take ->
        [0] { $name }, it’s your turn! Roll the dice!
        [1] Wakey wakey, { $name }! Give the dice a shake!
       *[2] Here comes { $name }! Roll, my little turnip!
    }
nancy-cry =
    { $take ->
        [0] Ooh!
        [1] Well, bless my boots!
       *[2] Wiggly worms!
    }
nancy-rolled =
    { $outcome ->
        [tree] A big tree!
        [flower] A flower!
        [tree-and-flower] A tree and a flower!
        [two-flowers] Two flowers!
        [two-trees] Two big trees!
       *[rabbit] Here comes the rabbit!
    }
nancy-gift =
    { $take ->
        [0] A present for { $name }! How kind!
        [1] No room at home, so { $name } gets a present!
       *[2] Special delivery for { $name }!
    }
nancy-no-room = Oh, bother! No room for that one.
nancy-bite =
    { $take ->
        [0] Munch, munch! Cheeky rabbit!
        [1] Oi! That was not a salad!
       *[2] Nibble, nibble. Never mind, we’ll grow another!
    }
nancy-no-bite =
    { $take ->
        [0] Ha! No dinner for the rabbit!
        [1] Not today, long ears!
       *[2] Nothing to nibble! Hop along home!
    }
nancy-won = { $name } has filled the garden! Hooray, and hats off!
nancy-team-won = Every garden is full! We did it! I could kiss a cabbage!
nancy-rabbit-won = The rabbit is full, and very sleepy. Shall we try again?
nancy-award = A rosette for { $name }: { $title }!
nancy-plant =
    { $item ->
        [flower] Press a shiny square to plant your flower!
       *[tree] Find four empty squares together, and plant your tree!
    }
nancy-real-dice = Roll your own dice, then press the ones that look the same.
nancy-wait = Now { $name } is playing. Let’s watch!
nancy-away = We’re waiting for { $name }. Lost in the shed, perhaps? Ask a grown-up!
nancy-back = There you are, { $name }!
nancy-looking = We’re just having a nosy. Press the big button to go back.
nancy-replay = This is the game all over again. Sit back and watch!
nancy-dialog = Choose what you like. The little cross takes you back.
nancy-home = Hello, hello! Pick a garden gate. The first one is for playing together!
nancy-set-up = Who is playing? Choose your faces and a garden, then press the big red button!
nancy-tour = Follow my stepping stones! Press a garden, and I’ll race you.
nancy-album = Here are all your gardens and rosettes. Have a good look!
nancy-online = Open a room for your friends, or join theirs. A grown-up can help!
nancy-take-a-seat = There’s a place for you! Press the big button, and tell me your name.
nancy-lobby = We’re waiting for everyone. Then off we go!
nancy-roll-off = Who goes first? Let the dice decide!
nancy-results = What lovely gardens! Press the big button to play some more.
nancy-review = Here’s how the race went. Press a face to see more.
