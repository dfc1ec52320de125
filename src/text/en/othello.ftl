## The lab

othello-lab = Reversi
othello-lab-question = How much is a double move worth?
othello-about = Black and White take turns to place a disc, turning over the other side's discs that it traps. Whoever ends with more discs wins.
othello-about-double = A double move places two discs in one turn.
othello-about-corners = With “Black's corners: { $corners }”, Black starts with a disc on { $corners } of the corners.
othello-about-komi = With “Komi { $komi }”, { $komi } is added to White's count at the end.
othello-about-size = “{ $size }×{ $size }” is played on a board of { $size } squares by { $size }.

## Reading results

othello-games = Games
othello-times = { $times }
othello-black-wins = Black wins
othello-white-wins = White wins
othello-wins-of = { $side } wins
othello-draws = Draws
othello-mean = Mean diff.
othello-highest = Highest difference
othello-lowest = Lowest difference
othello-wipe-outs = Wipe-outs
othello-axis-share = Share of games
othello-axis-black = Share that Black won
othello-axis-points = { $side }'s share of points
othello-rate = { $rate } under { $name }
othello-rates = Black won { $rates }.
othello-minus = { $name } − { $base }
othello-against = { $name } against { $base }
othello-gap-none = { $name } made no more difference than luck would.
othello-gap-tendency-more = Black seems to win more under { $name } than { $base }, but it is too soon to be sure.
othello-gap-tendency-fewer = Black seems to win less under { $name } than { $base }, but it is too soon to be sure.
othello-gap-clear-more = Black clearly won more under { $name } than { $base }.
othello-gap-clear-fewer = Black clearly won less under { $name } than { $base }.
othello-gap-wins = Black's wins changed by { $gap } games in 100 (likely range: { $range }).
othello-gap-mean = The mean disc difference changed by { $gap } (likely range: { $range }).
othello-range = { $low } to { $high }
othello-range-unknown = not yet known
othello-interval = Likely range
othello-distorted = Under { $name }, { $share } of the games were wipe-outs. An early one is a total win but scores few discs, so the mean misleads.
othello-coin-tails = Even a tossed coin wins { $wins } or more of { $games } with a chance of { $chance }, and { $more } or more with { $moreChance }.
othello-coin-tail = Even a tossed coin wins { $wins } of { $games } with a chance of { $chance }.
othello-random-caveat = Random players know nothing of corners or of leaving the other side few moves, so this is not the answer for people.
othello-computer-caveat = These are games between computers. People may differ.
othello-last-move = Nothing can turn the last move back, so it is worth a little. It usually falls to White, but one double move by either side tends to hand it to Black.

## Conditions side by side

othello-explore-conditions-title = Compare
othello-explore-conditions-question = How often does Black win when the rules change?
othello-explore-conditions-intro = Let robots play many games under the usual rules and under changed ones.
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
othello-ask-wins = Out of 100 games, how many does Black win under “{ $name }”?
othello-conditions-procedure = I let two robots play under each rule ({ $rules }) and counted Black's wins. Games for each rule: { $games }.
othello-run = { $name } × { $games }
othello-spread-title = How the differences spread
othello-conditions-method = The chart shows the long run, and a draw is not a win. A random player picks each legal square equally often. Games between levels vary their first few moves. “Clearly” needs a gap that luck gives less than 4% of the time and “seems” 9%, each divided by the number of comparisons. A likely range is a 95% interval. A guess within 5 counts as right.
othello-next-turns = Try every turn
othello-next-luck = See how a short run varies
othello-next-play = Play this rule

## What ten games can show

othello-explore-luck-title = Ten games
othello-explore-luck-question = Can ten games tell which side has the edge?
othello-explore-luck-intro = Random players play ten games again and again, to show how far Black's wins swing.
othello-run-length = Games in a run
othello-field-runs = Runs
othello-ask-lucky = Out of 100 runs, in how many does Black win { $wins } or more of { $games }?
othello-luck-procedure = Two random robots played { $runs } runs of { $games } ({ $rule }), and I counted Black's wins in each run.
othello-luck = Under one and the same rule, Black won anything from { $low } to { $high } of { $games } games.
othello-luck-same = Black won { $low } of { $games } games in every run.
othello-luck-chart = Each dot is one run of { $games }
othello-axis-runs = Runs
othello-long-run = Rate over { $games } games
othello-luck-long = Over { $long } games Black won { $rate }. Black won { $wins } or more in { $share } of the short runs.
othello-or-more = That many or more
othello-or-more-coin = With a coin
othello-luck-method = A draw is not a win. The coin's chances are exact binomial tails. A guess within 5 counts as right.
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
othello-best-turns = { $side } did best, and about equally well, on turns { $turn }: up to { $rate }, against { $usual } without it.
othello-many-best-turns = It raised { $side } from { $usual } to as much as { $rate }, but so few games cannot tell which turn is best.
othello-no-best-turn = In so few games, no turn clearly beats having no double move ({ $usual } for { $side }).
othello-no-double = No double move
othello-forced-dots = Forced win
othello-forced-turns = { $side } can force a wipe-out by moving twice on turn { $turns }. A dot below 100% there only means that the players miss it.
othello-axis-turn = Turn of the double move
othello-points-gap = Gap in 100 games
othello-open-turns = Of the { $turns } turns with no known forced win, it clearly helped on { $better } and clearly hurt on { $worse }.
othello-turns-procedure = I gave { $side } the double move on each turn from 1 to { $turns }, and let two robots play. Games for each turn: { $games }.
othello-turns-method = A draw counts half. Strokes and likely ranges are 95% intervals. Among many turns some stand out by luck, so the 4% needed for “clearly” is divided by the number of turns. Forced wins come from a full search of the first few turns only.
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
othello-worth-clear = At { $player } the rule is worth about { $discs } discs to { $side }.
othello-worth-tendency = At { $player } the rule seems to help { $side }, but it is too soon to be sure.
othello-worth-none = At { $player } the rule made no more difference than luck would.
othello-worth-procedure = I made the robots stronger, from random play up to { $player }. They played the same openings under “{ $rule }” and under the usual rules, and I compared the discs.
othello-axis-gain = Black's gain over the standard game (discs)
othello-gain = Gain
othello-no-gain = No gain
othello-pair-count = Pairs
othello-worth-method = A pair is two games from the same opening, one under each rule; the gain is the gap between their differences. Weaker players are quick, so they play { $times } times as many. Fewer than ten pairs claim nothing. Strokes and likely ranges are 95% intervals. The second disc of a double move must be placed even when it is unwelcome.
othello-komi-title = The komi that evens it
othello-komi-few = Too few games to say which komi evens it.
othello-komi-fair = At { $player }, giving { $side } { $discs } more (komi { $komi }) splits the games about evenly.
othello-komi-zero = At { $player }, the games split about evenly with no komi.
othello-komi-none = At { $player }, most games are wipe-outs, which no komi can even.
othello-komi-method = The komi is the median difference, with the sign test's 95% interval. The share of points is from before that change, a draw counting half.
othello-next-komi = Play with this komi
