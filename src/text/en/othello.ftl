## Fields

field-rule = Rule
field-size = Board size
field-doubleMove = Double move
field-side = Colour
field-turn = Turn
field-corners = Handicap corners
field-komi = Komi
field-empties = Empty squares
field-board = Board
field-black = Black
field-white = White

## Refusals

problem-othello-double-turn = Use a whole number from 1 to { $max }, “every” or “choice”.
problem-othello-komi = Use a number from { $min } to { $max } in steps of 0.5.
problem-othello-moves-or-board = Give either the moves, or a board together with whose turn it is.
problem-othello-board = Write the board as { $squares } characters: X for black, O for white and - for empty.
problem-othello-board-and-side = Write the board's { $squares } characters, then X or O for whose turn it is, then the moves.
problem-othello-no-moves = No moves were found. Write them like f5d6c3.
problem-othello-broken-record = This record is cut short or damaged, or holds several games. Paste one whole game.
problem-othello-unreadable-move = Move { $number }, “{ $given }”, cannot be read. Write a letter and a digit, like f5.
problem-othello-illegal-move = Move { $number }: { $side ->
        [black] Black
       *[white] White
    } cannot place on { $square }.
problem-othello-out-of-turn = Move { $number } is { $side ->
        [black] Black's, but it is written as White's.
       *[white] White's, but it is written as Black's.
    }
problem-othello-needless-pass = Move { $number } cannot be a pass, because there is a square to place on.
problem-othello-move-after-end = Move { $number }, { $square }, comes after the end of the game.
problem-othello-no-double-move = Move { $number }, { $square }+: a double move cannot be chosen here.

## The lab

othello-lab = Reversi
othello-lab-question = How much is a double move worth?

## Set-up



othello-field-double = Who gets a double move
othello-double-none = Nobody
othello-double-black = Black
othello-double-white = White
othello-field-side = Who gets the double move
othello-field-side-black = Black
othello-field-side-white = White
othello-field-turn = When
othello-when-turn = Turn { $turn }
othello-when-every = Every turn
othello-when-choice = Any one turn
othello-field-corners = Corners (0–4)
othello-field-corners-hint = Black's handicap.
othello-field-komi = Komi (discs added to White)
othello-field-empties = Squares left empty go to
othello-field-empties-nobody = Nobody
othello-field-empties-winner = The side with more
othello-field-regions = Offer to count the empty regions
othello-field-name = Name
othello-field-player = Played by
othello-person = A person
othello-computer = Level { $level } computer
othello-slow = Levels 7 and up are slow (about 10 seconds a game at level 10). You can stop at any time.
othello-name-standard = Standard rules
othello-name-turn = { $side } moves twice on turn { $turn }
othello-name-every = { $side } moves twice on every turn
othello-name-choice = { $side } may move twice on any one turn
othello-name-corners = Black's corners: { $corners }
othello-name-komi = Komi { $komi }
othello-name-empties = empty squares to the leader

## Play

othello-play-title = Play
othello-play-question = Which move decided this game?
othello-play-guide =
    # The name
    This game is also known as Othello, a registered trademark of MegaHouse Corporation.
    # Practising alone
    In the set-up, give Black or White to a level from 1 to 10 to play the computer. Hints are offered only then.
    # Odd and even regions
    Near the end, the empty squares fall into separate regions. Whoever plays first in an odd region often gets its last square too, though a pass upsets the order. Try it with “Count regions”.
othello-how =
    Black begins. Take turns placing a disc so that it traps the other colour against one of your own. Every trapped disc turns, along rows, columns and diagonals.
    With nowhere to place, you pass. When neither side can place, the one with more discs wins.
othello-how-double = { $rule }. The second disc must be placed if it can be; if not, it is lost and the other side moves. A pass uses up a turn.
othello-how-corners = Black starts with a disc on { $corners } of the corners: top left, bottom right, top right, bottom left, in that order.
othello-how-nobody = Squares left empty at the end count for nobody.
othello-how-winner = Squares left empty at the end go to the side with more discs.
othello-how-komi = A komi of { $komi } is then added to White's count.
othello-how-controls = Hover over a square or hold it to see what would turn. With a keyboard, use the arrows and Enter.
othello-named = { $name } ({ $side })
othello-order-black = First
othello-order-white = Second
othello-turn = { $name } to move
othello-turn-double = { $name } moves twice!
othello-turn-second = { $name }: one more move!
othello-countdown = Double move in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
othello-placed = { $side } played { $square } and turned { $count }
othello-news = { $move }.
othello-passed = { $side } has nowhere to place and passes.
othello-second-lost = { $side }'s second disc has nowhere to go and is lost.
othello-call-pass = { $side } passes
othello-call-lost = No second move
othello-won = { $name } wins!
othello-drawn = A draw!
othello-score = Black { $black }, White { $white }
othello-end = { $score }: a margin of { $lead }.
othello-end-wipe-out = { $score }: a wipe-out, by { $lead }.
othello-end-adjusted = { $score }: a margin of { $lead } after komi and empty squares.
othello-board = Board: { $score }
othello-square-empty = empty
othello-square-legal = playable, turns { $count }
othello-square-last = { $side }, just placed
othello-region = empty region of
othello-use-double = Use double move
othello-count-regions = Count regions
othello-start = Start
othello-move = Move { $number }, { $side } { $square }

## Looking back

othello-turning = { $move }, turned the game: from “{ $before }” to “{ $after }”.
othello-no-turning-move = No single mistake was found that decided this game.
othello-level = level
othello-lead = { $side } by { $lead }
othello-ahead = { $side } ahead
othello-turning-move = Turning move
othello-advised = Better at move { $number }: { $square }
othello-review-chart = Who was ahead
othello-axis-move = Move
othello-axis-lead = Expected final difference
othello-next-retry = Try it again from here
othello-review-method = After each move the computer estimates the final difference under good play; near the end it is exact. The turning move is the last one that gave away a game not yet lost, or failing that the loser's costliest.

## The rule check

othello-foregone = There are only { $games } ways to play, and every one ends { $score }.
othello-foregone-why = White starts with only two discs. Black turns one with each move, so White is wiped out before ever moving. This rule cannot measure what a double move is worth.
othello-forced = { $side } can wipe out the other side by turn { $turn }, whatever the defence.
othello-none-by-turn = Neither side can force a wipe-out by turn { $turn }.
othello-rest-unsearched = Later turns were not searched, and this does not show that the rule is even.
othello-double-unsearched = The double move comes later, so the search did not reach it. This does not show that the rule is even.
othello-never-forced = Neither side can ever force a wipe-out.
othello-solved = With perfect play, { $side } wins by { $lead }.
othello-solved-draw = Perfect play is a draw.
othello-never-stuck = A side that cannot place passes, so the game never gets stuck.
othello-next-line = Replay the wipe-out
othello-next-repair = Try it on turn { $turn } instead

## Reading results

othello-games = Games
othello-black-wins = Black wins
othello-white-wins = White wins
othello-wins-of = { $side } wins
othello-draws = Draws
othello-mean = Mean diff.
othello-highest = Highest difference
othello-lowest = Lowest difference
othello-wipe-outs = Wipe-outs
othello-axis-share = Share of games
othello-axis-points = { $side }'s share of points
othello-rate = { $rate } under { $name }
othello-rates = Black won { $rates }.
othello-minus = { $name } − { $base }
othello-gap = Against { $base }, Black's win rate changes by { $points } points and the mean difference by { $discs } discs.
othello-range = { $low } to { $high }
othello-range-unknown = not yet known
othello-interval = Likely range
othello-sure = Luck alone would rarely give this gap in wins (likely range in points: { $range }).
othello-unsure = Luck alone could give this gap in wins (likely range in points: { $range }).
othello-mean-range = Likely range of the gap in mean difference: { $range }.
othello-distorted = Under { $name }, { $share } of the games were wipe-outs. An early one is a total win but scores few discs, so the mean misleads.
othello-coin-tails = Even a tossed coin wins { $wins } or more of { $games } with a chance of { $chance }, and { $more } or more with { $moreChance }.
othello-coin-tail = Even a tossed coin wins { $wins } of { $games } with a chance of { $chance }.
othello-random-caveat = Random players know nothing of corners or of leaving the other side few moves, so this is not the answer for people.
othello-computer-caveat = These are games between computers. People may differ.

## Conditions side by side

othello-explore-conditions-title = Compare
othello-explore-conditions-question = How often does Black win with a double move?
othello-explore-conditions-intro = The computer plays many games under the standard rules and under changed ones.
othello-explore-conditions-guide =
    # Say what “twice” means
    Twice on the first turn and twice on every turn are different rules. B is the first turn only. Tap a condition to change it.
    # The difference
    Black's discs minus White's at the end. Above zero Black has won, and below it White.
    # Other players
    In each condition, either colour can be any level from 1 to 10.
othello-field-rows = {""}
othello-field-rows-row = Condition
othello-field-blackLevel = Black's player
othello-field-whiteLevel = White's player
othello-field-few = Short run (games)
othello-many = Long run (games)
othello-versus = { $black } (Black) v { $white }
othello-ask-wins = Black's wins under { $name } (%)
othello-run = { $name } × { $games }
othello-spread-title = How the differences spread
othello-conditions-method = Rates and charts come from the long run, and a draw is not a win. A random player picks each legal square equally often. Games between levels vary their first few moves. A likely range is a 95% interval. A guess within 5 points counts as right. Each bar of a histogram spans four discs.
othello-next-turns = Try every turn
othello-next-luck = See how a short run varies
othello-next-play = Play this rule

## What ten games can show

othello-explore-luck-title = Ten games
othello-explore-luck-question = Can ten games tell which side has the edge?
othello-explore-luck-intro = Random players play ten games again and again, to show how far Black's wins swing.
othello-run-length = Games in a run
othello-field-runs = Runs
othello-ask-lucky = Runs in which Black wins { $wins } or more of { $games } (%)
othello-luck = Under one and the same rule, Black won anything from { $low } to { $high } of { $games } games.
othello-luck-same = Black won { $low } of { $games } games in every run.
othello-luck-chart = Each dot is one run of { $games }
othello-axis-runs = Runs
othello-long-run = Rate over { $games } games
othello-luck-long = Over { $long } games Black won { $rate }. Black won { $wins } or more in { $share } of the short runs.
othello-or-more = That many or more
othello-or-more-coin = With a coin
othello-luck-method = Every move is a random legal one, and a draw is not a win. The coin's chances are exact binomial tails. A guess within 5 points counts as right.
othello-next-study = Try it with people

## The turn of the double move

othello-explore-turns-title = Which turn
othello-explore-turns-question = On which turn is a double move worth most?
othello-explore-turns-intro = The double move is tried on every turn from the first to the last.
othello-field-level = Both players
othello-games-a-turn = Games a turn
othello-guess-phase = When is it worth most?
othello-phase-early = Early
othello-phase-middle = In the middle
othello-phase-late = Late
othello-both = { $player } on both sides
othello-best-turn = { $side } did best with it on turn { $turn }: { $rate }, against { $usual } without it.
othello-no-double = No double move
othello-forced-dots = Forced win
othello-forced-turns = { $side } can force a wipe-out by moving twice on turn { $turns }. A dot below 100% there only means that the players miss it.
othello-axis-turn = Turn of the double move
othello-points-gap = Gap in points
othello-open-turns = On the { $turns } turns with no known forced win, it changed the share by { $range } points. It clearly helped on { $better } and clearly hurt on { $worse }.
othello-turns-method = A draw counts half. Strokes and likely ranges are 95% intervals, so about one turn in twenty looks clear by luck. Forced wins come from a full search of the first few turns only.
othello-next-worth = What about stronger players?

## The worth of a rule

othello-explore-worth-title = Worth
othello-explore-worth-question = How many discs is a rule worth under good play?
othello-explore-worth-intro = As the players get stronger, see how many discs Black gains over the standard game, and which komi evens it.
othello-field-topLevel = Strongest level
othello-pairs = Pairs of games
othello-guess-trend = As play improves, Black's gain…
othello-trend-grows = Grows
othello-trend-stays = Shows no clear change
othello-trend-shrinks = Shrinks
othello-worth = Black's gain in discs is { $from } under random play and { $to } at { $player }.
othello-axis-gain = Black's gain over the standard game (discs)
othello-gain = Gain
othello-no-gain = No gain
othello-pair-count = Pairs
othello-worth-sure = At { $player } the rule favours { $side } by about { $discs } discs, which luck alone would rarely give.
othello-worth-unsure = At { $player }, luck alone could give this gain. More pairs narrow the range.
othello-worth-method = A pair is two games from the same opening, one under each rule; the gain is the gap between their differences. Weaker players are quick, so they play { $times } times as many. Strokes and likely ranges are 95% intervals. The second disc of a double move must be placed even when it is unwelcome.
othello-komi-title = The komi that evens it
othello-komi-fair = At { $player }, giving { $side } { $discs } more (komi { $komi }) splits the games about evenly.
othello-komi-zero = At { $player }, the games split about evenly with no komi.
othello-komi-none = At { $player }, most games are wipe-outs, which no komi can even.
othello-komi-method = The komi is the median difference, with the sign test's 95% interval. The share of points is from before that change, a draw counting half.
othello-next-komi = Play with this komi

## The study

othello-study-title = Study
othello-study-question = Does a double move help Black when people play?
othello-study-intro = The same two people alternate between the standard game and a changed rule. Stop whenever you like and go on another day.
othello-study-guide =
    # Take turns with Black
    If one person keeps Black, a gap in skill looks like an effect of the rule. Swapping after every two games gives each of you Black in half the games of each condition.
    # Alternate the conditions
    If one condition is played first, the other gets all the benefit of practice.
    # Keep the rule fixed
    That includes what happens to a second move with nowhere to go. To change it, start a new condition under a new letter.
    # Count with care
    Count together as soon as the game ends, and say the numbers aloud. Never write empty squares down as discs.
    # Look beyond wins
    Read the differences and your notes too. Ten games each can show a tendency at most. Computer games are a reference, and are never mixed with yours.
othello-field-person = Name { $number }
othello-someone = Player { $number }
problem-othello-same-name = Give the two players different names.
othello-games-a-condition = Games for each condition
othello-field-draws = A draw counts
othello-draws-half = As half a win
othello-draws-apart = Separately
othello-field-letter = Letter of the changed rule
othello-plan = Play A and { $name } in turn, { $games } games each and { $all } in all.
othello-plan-colours = Colours swap after each pair, so each of you has Black in { $games } of each condition's games.
othello-plan-same = The two conditions are the same rule, so any gap will be luck.
othello-order = Order of games
othello-check-title = Rule check of condition { $name }
othello-next-article = Use condition B (twice on turn 1)
othello-ask-helps = Compared with A, { $name } will…
othello-helps-black = Help Black
othello-helps-none = Show no gap
othello-helps-white = Help White
othello-agree-title = Read this aloud together
othello-agree-half = A draw counts as half a win for Black.
othello-agree-apart = Draws are counted separately from wins.
othello-field-where = Where will you play?
othello-where-screen = On this screen
othello-where-board = On a real board
othello-agreed = { $name } agrees
problem-othello-not-agreed = Tick this once you agree.
othello-agree-button = Begin the games
othello-stage = Game { $number } of { $games }
othello-count-text = { $name } has Black. As soon as the game ends, count the discs and both say the numbers aloud. Leave out empty squares.
othello-count-button = Record it
othello-field-note = What you noticed (optional)
othello-note-title = What did you notice in game { $number }?
othello-note-text = A few words will do, such as “few squares for the second move”.
othello-done = All the planned games are played
othello-done-text = Now read the results below.

## The sheet

othello-column-condition = Condition
othello-column-condition-also = Rule
othello-column-blackPlayer = Who had Black
othello-column-blackPlayer-also = Black player|Who held Black
othello-column-black = Black discs
othello-column-black-also = Black|Black disks|Black count
othello-column-white = White discs
othello-column-white-also = White|White disks|White count
othello-column-difference = Difference (Black − White)
othello-column-difference-also = Disc difference|Diff|Margin
othello-column-result = Result (for Black)
othello-column-result-also = Outcome
othello-column-transcript = Transcript
othello-column-transcript-also = Moves
othello-result-win = Win
othello-result-win-also = Won|W|o
othello-result-loss = Loss
othello-result-loss-also = Lost|Lose|L|x
othello-result-draw = Draw
othello-result-draw-also = Drawn|Tie|D
problem-othello-letter = Write one letter, such as A, B or C.
problem-othello-total = Black and White add up to { $total }, but a game ends with { $min } to { $max } discs. Count again.
problem-othello-only-count = Under this rule every game ends { $score }.
problem-othello-unfinished = This transcript stops before the end of the game.
problem-othello-other-count = This does not match the counts: the transcript ends { $score }.

## Reading the sheet

othello-too-few = It is too early to conclude. That takes { $games } games under each condition.
othello-tendency = Condition { $name } showed a tendency to help { $side }.
othello-no-tendency = Condition { $name } showed no tendency to help either side.
othello-size = How large
othello-certainty = How sure
othello-stranger = This study does not define condition { $name }. Its games are counted apart from the others.
othello-kept-black = One person had Black more often, so a gap in skill may look like an effect of the rule.
othello-in-blocks = The conditions were played in blocks, so practice may be mixed into the gap.
othello-axis-game = Game within its condition
othello-counted-wins = Black's wins as agreed
othello-step-base = 1. Look at A first
othello-base-even = In { $games } { $games ->
        [one] game
       *[other] games
    } Black won { $black } and White { $white }. That shows no clear edge in the standard game.
othello-base-lopsided = Of { $games } games Black won { $black } and White { $white }, which is lopsided for luck. If you shared Black evenly, skill cannot explain it; one colour may suit how you two play.
othello-step-wins = 2. Compare the wins
othello-wins-close = Luck alone often gives a gap like this.
othello-wins-wide = The gap stands out, but luck can give it in so few games.
othello-wins-clear = Luck alone would rarely give this gap. See whether it holds a second time.
othello-step-mean = 3. Check the differences
othello-mean-sure = The mean moved by { $discs } discs, towards { $side }, which luck would rarely do (likely range: { $range }).
othello-mean-unsure = The mean moved by { $discs } discs, which luck alone could do (likely range: { $range }).
othello-mean-pairs = Pairing the games in order, Black did better under { $name } in { $better } of { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }.
othello-step-notes = 4. Reread your notes
othello-reread = Is there a pattern in games where the second move had few squares, or where Black suddenly got ahead?
othello-no-notes = There are no notes yet. Edit a row of the sheet to add one.
othello-study-method = A tendency is a gap of 30 points or more (three wins in ten), or a gap in wins or mean difference whose 95% interval leaves out zero. If wins and mean disagree there is none, and a mean that wipe-outs distort is not used. Even with no real effect, ten games each give a gap of three wins about one time in four.
othello-next-simulate = For reference: 3,000 computer games
othello-next-condition = Start condition { $name } with another rule
