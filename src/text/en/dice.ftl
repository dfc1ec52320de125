field-expression = Dice notation

## Refusals

problem-dice-empty = Type some dice, such as 2D6+3.
problem-dice-unfinished = The notation stops too soon. A number or dice must come next, as in 2D6+3.
problem-dice-unexpected = “{ $given }” cannot be read here. Write as in 2D6+3, and put a space or # before a comment.
problem-dice-doubtful-comment = “{ $given }” may be part of the roll. If it is, write as in 4D6KH3, 1D8+2D6 or 3D6*10. If it is a comment, put # before it.
problem-dice-doubtful-label = “{ $given }” would be only a label. To make it count, leave out the [ ], as in 3D6R<3.
problem-dice-unclosed = This bracket needs a closing { $bracket }.
problem-dice-stray-bracket = This ) closes nothing, or closes too soon.
problem-dice-too-deep = Put at most { $max } brackets inside one another.
problem-dice-too-long = Written out in full, with 1D6 for D6, this passes { $max } characters. Shorten the notation or the comment.
problem-dice-count = Use from 0 to { $max } dice in all.
problem-dice-sides = A die has from 1 to { $max } sides.
problem-dice-guess-impossible = These dice cannot make a total of { $total }.
problem-dice-guess-one = Enter just one number, from { $low } to { $high }.
problem-dice-bare-d = D needs a count or sides, as in 2D or D6.
problem-dice-not-constant = The count, the sides and the target of B dice cannot be rolled, as in (1D4)D6. Use a number: 4D6.
problem-dice-overflow = A number here could grow too large. Use smaller numbers.
problem-dice-divides-by-zero = This could divide by 0. Divide by something that is never 0.
problem-dice-endless-reroll = Every face would be rerolled for ever. Leave a face out, or reroll only once with RO.
problem-dice-endless-explosion = Every face would explode for ever. Leave a face that does not explode.
problem-dice-too-many-throws = One roll would take about { $throws } throws, and the limit is { $max }. Use fewer dice, or reroll and explode on fewer faces.
problem-dice-modifier-order = The modifiers are out of order. Write { $spelling }.
problem-dice-repeated-modifier = These dice already have a modifier of this kind. To drop from both ends, write as in 5D6DH1DL1.
problem-dice-d66-modifier = D66 takes modifiers only with a count. Write { $spelling }.
problem-dice-divisor-reroll = R after a divisor rounds the answer. To reroll, write RR, as in 10/1D6RR1.
problem-dice-count-condition = CS needs a condition, as in 5D6CS>=4.
problem-dice-pool-target = B dice stand alone with a target, as in 5B6>=4. To work with the count, bracket them: (5B6>=4)+1.
problem-dice-chained-test = Comparisons do not chain. Bracket the first, as in (5B6>=4)>=3.
problem-dice-upward-roll = The R and U rolls of BCDice (3R6, 3U6) are not supported. Write 3D6!CS>=5 to count with extra dice, or 3D6!! to add throws up.
problem-dice-game-command = Commands of particular games, such as { $given }, are not supported. Write the dice out, as in 1D100<=50.
problem-dice-braces = Groups in {"{ }"} are not supported. Use ( ), or keep dice as in 2D20KH1.
problem-dice-penetrating = Penetrating dice (!P) are not supported. Use ! or !!.
problem-dice-letter-x = X could mean two things. Write * to multiply, or ! to explode.
problem-dice-too-large = The exact odds would take too long to work out. You can still roll these dice or simulate them.
problem-dice-too-many-rolls = These dice can be rolled at most { $max } times in one go.
problem-dice-part = { $why }
dice-as-comment = { $dice } with a comment

## How an expression was read

dice-words-numbered = { $count ->
        [one] one { $sides }-sided die
       *[other] { $count } dice with { $sides } sides
    }
dice-words-fudge = { $count } Fudge { $count ->
        [one] die
       *[other] dice
    } (−1, 0 or +1)
dice-words-digits = { $count } D66
dice-words-less = less than { $value }
dice-words-at-most = { $value } or less
dice-words-equal = { $value }
dice-words-not-equal = anything but { $value }
dice-words-at-least = { $value } or more
dice-words-greater = more than { $value }
dice-read-roll = Roll { $dice }.
dice-read-digits = A D66 is two six-sided dice, read as tens and units.
dice-read-digits-smaller = A D66 is two six-sided dice; the smaller gives the tens.
dice-read-digits-larger = A D66 is two six-sided dice; the larger gives the tens.
dice-read-reroll = Reroll a die for as long as it shows { $faces }.
dice-read-reroll-once = Reroll a die once if it shows { $faces }.
dice-read-explode = Whenever a die shows { $faces }, roll one more die.
dice-read-compound = Whenever a die shows { $faces }, roll it again and add to it.
dice-read-floor = A die below { $value } counts as { $value }.
dice-read-ceiling = A die above { $value } counts as { $value }.
dice-read-keep-highest = Keep the highest { $count }.
dice-read-keep-lowest = Keep the lowest { $count }.
dice-read-drop-highest = Drop the highest { $count }.
dice-read-drop-lowest = Drop the lowest { $count }.
dice-read-sum = Add the dice up.
dice-read-count = Count the dice that show { $faces }.
dice-read-failures = Take off one for each die that shows { $faces }.
dice-read-constant = No dice are rolled: the result is { $value }.
dice-read-start = Start from { $value }.
dice-read-negate = Change the sign.
dice-read-add = Add { $value }.
dice-read-add-dice = Roll { $dice } and add that.
dice-read-subtract = Subtract { $value }.
dice-read-subtract-dice = Roll { $dice } and subtract that.
dice-read-multiply = Multiply by { $value }.
dice-read-divide-down = Divide by { $value }, rounding down.
dice-read-divide-up = Divide by { $value }, rounding up.
dice-read-divide-nearest = Divide by { $value }, rounding to the nearest.
dice-read-test = It is a success (1) if the result is { $goal }, otherwise a failure (0).
dice-read-aside = ({ $value }: { $steps })
dice-read-secret = The S of a secret roll does not change the odds.
dice-read-undecided = The target is ?, so there is no success or failure.
dice-read-comment = “{ $comment }” is a comment.

## The lab

dice-lab = Dice
dice-lab-question = What do these dice really give?
dice-field-roll = Dice notation
dice-field-count = Dice
dice-field-sides = Sides
dice-field-modifier = Modifier
dice-field-games = Rolls
dice-advantage = Advantage
dice-disadvantage = Disadvantage
dice-drop-lowest = Drop lowest
dice-exploding = Exploding
dice-so-many =
    { $count } { $count ->
        [one] die
       *[other] dice
    }
dice-field-variations = Role-playing variations
dice-total = Total
dice-result = Result
dice-success = Success
dice-failure = Failure
dice-chance = Chance
dice-span = { $low } to { $high }
dice-pair = { $first } and { $second }
dice-min = Min
dice-max = Max
dice-mean = Mean
dice-median = Median
dice-spread = Spread
dice-rolls =
    { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    }
dice-with-fraction = { $chance } ({ $fraction })
dice-grouped = Total, in groups of { $width }
dice-off-chart = The chance of a total off the chart is { $chance }.
dice-either-side = The chance of { $total } or more is { $least }, and of { $total } or less { $most }.
dice-next-guess = Guess, then find out
dice-next-many = Roll { $rolls } times
dice-next-negative = How low can 1D6−5 go?
dice-next-article = 1D20 against 4D6
dice-next-more-dice = What if you add dice?
dice-next-advantage = What is advantage worth?
dice-next-drop-lowest = What does drop lowest do?
dice-next-exploding = What does exploding do?
dice-next-streak = Are streaks strange?
dice-next-fairness = Test a real die

## Rolling

dice-play-title = Roll
dice-play-question = What totals come up when these dice are rolled?
dice-play-guide =
    # Reading the notation
    2D6+3 means “roll two six-sided dice and add 3”. The count comes before the D and the sides after it. Every face is equally likely, whatever the other dice show.
    # The modifier comes last, once
    Total = (die + die + …) + modifier. It may be negative: 1D6-5 runs from −4 to 1.
    # Advantage and disadvantage
    Roll one extra die. Advantage keeps the higher (2D20KH1) and disadvantage the lower (2D20KL1).
    # Drop lowest and exploding dice
    Drop lowest (4D6DL1 or 4D6KH3) leaves the smallest die out. Exploding dice (3D6!) add a die whenever the top face shows, so the total has no ceiling.
    # More to type
    1D8+2D6 (mixed dice), 2D6>=7 (success or failure), 5B6>=4 (how many show 4 or more), 2D6R1 (reroll ones), D66, D% and 4DF. A comment goes after a space or #.
    # A link holds only the set-up
    Links and codes never hold a roll. Whoever opens one rolls afresh.
dice-roll = Roll
dice-tray = The dice
dice-history = Every roll so far
dice-standing = How likely was that?
dice-range = min { $min } · max { $max }
dice-undrawn = { $count } more
dice-sign-rerolled = rerolled
dice-sign-exploded = exploded
dice-sign-dropped = dropped
dice-sign-success = success
dice-sign-failure = failure
dice-sign-clamped = counts as
dice-spoken = Roll { $number }. { $label }: { $total }. Dice: { $faces }
dice-rolled = { $total } comes up { $chance } of the time.
dice-this-roll = This roll
dice-on-a-streak = That is a streak of { $length }. In { $rolls } rolls, { $total } makes such a streak { $chance } of the time. It does not change the odds of the next roll.
dice-not-at-once = These dice are too large for instant odds.
dice-roll-many = Roll { $rolls }
dice-roll-up-to = Up to { $rolls }
dice-clear = Clear the history
dice-cleared = The history of { $rolls } is cleared. It is still in the notebook.
dice-restore = Bring it back
dice-older = Older
dice-newer = Newer
problem-dice-history-full = One entry holds { $max } rolls. Start afresh, and this one stays in the notebook.
dice-own-title = My own rolls
dice-counted-none = The chart grows with every roll.
dice-counted =
    After { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    }, the commonest is { $total } (×{ $count }).
dice-counted-tied = After { $rolls } rolls, the commonest are { $totals } (×{ $count } each).
dice-counted-all-once = After { $rolls } rolls, no total has come up twice.
dice-counted-test = { $count } out of { $rolls } succeeded.
dice-counted-mean = The average is { $mean }.
dice-procedure-screen = I rolled { $dice } on the screen and counted the totals ({ $rolls } in all).
dice-procedure-real = I rolled real dice and counted what came up ({ $rolls } in all).
dice-procedure-both = I rolled real dice ({ $real }) and the screen’s ({ $screen }), and counted the totals.
dice-step-roll = Roll them yourself
dice-which = Which dice?
dice-on-screen = On the screen
dice-by-hand = Real dice
dice-goal = Start with { $goal } rolls: { $left } to go
dice-goal-met = { $goal } rolls done! Roll more if you like
dice-tap = Roll, and tap what came up.
dice-take-back = Take one back
dice-write = Type or paste a tally
dice-add = Add these rolls

## Exact odds

dice-explore-odds-title = Odds
dice-explore-odds-question = Which total is likeliest?
dice-explore-odds-intro = Guess, roll them yourself, and compare with 10,000 rolls by the computer.
dice-explore-odds-guide =
    # Flat, triangle, bell
    One die gives a flat chart. The sum of two gives a triangle, and with three, four and more it smooths into a bell, because more combinations lead to the middle totals.
    # The words in the table
    The mean, or expected value, is what a great many rolls average. The median is the middle roll when they are put in order. The spread, or standard deviation, is roughly how far a roll lands from the mean.
dice-field-target = A total to look up
dice-guess-mode = The likeliest total?
dice-guess-peak = Its chance, in %?
dice-guess-success = The chance of success, in %?
dice-guess-between = From { $low } to { $high }
dice-all-equal = All equal
dice-sample = Let the computer roll { $rolls }
dice-sample-title = The computer’s rolls
dice-exact-count = As calculated
dice-exact-title = By calculation
dice-procedure-computer = The computer rolled { $dice } { $rolls } times.
dice-procedure-exact = The chances were worked out from every way that the dice can fall.
dice-faces = { $first } & { $second }
dice-picture = { $count } { $count ->
        [one] die
       *[other] dice
    } with { $sides } sides
dice-why = { $total }: { $ways } of the { $all } ways ({ $each }).
dice-finding = The likeliest total of { $dice } is { $modes }, at { $chance }.
dice-finding-tied = The likeliest totals of { $dice } are { $modes }, at { $chance } each.
dice-finding-flat = Every total of { $dice } is equally likely, at { $chance }.
dice-finding-certain = { $dice } always comes to { $total }.
dice-finding-test = { $dice } succeeds { $chance } of the time.
dice-ways = Of the { $all } ways that the dice can fall, { $ways } make { $total }, and no total has more.
dice-usual = The range { $span } holds { $chance } of all rolls.
dice-below-one = The modifier of { $modifier } comes after the dice are added up, so the total can fall to { $min }.
dice-grid = All { $ways } ways
dice-tails-title = At least and at most
dice-exactly-target = The chance of exactly { $total } is { $chance }.
dice-exactly = Exactly
dice-fraction = Fraction
dice-at-least = At least
dice-at-most = At most
dice-some-rows = There are too many totals to list, so the table goes in steps of { $width }. Look up any other under “More settings”.
dice-tail-left-out = The totals never end, so the table covers { $span }. The chance of anything beyond is { $chance }.
dice-odds-method = The chance of every total is built up die by die. The spread is the standard deviation. A guessed percentage is right within 5.

## Comparing

dice-explore-compare-title = Compare
dice-explore-compare-question = Which dice are strongest?
dice-explore-compare-intro = 1D20 is one 20-sided die, and 4D6 is four 6-sided ones.
dice-compare-rules = Each is rolled once, and the highest total wins.
dice-explore-compare-guide =
    # What designers use it for
    One die reaches its extremes often, which suits upsets. A sum of several keeps to the middle, which rewards planning.
    # Totals gather only relative to their range
    Adding like dice makes the spread larger, not smaller. But the range grows faster still, so the extremes become rare.
dice-field-rows = {""}
dice-field-rows-row = Dice { $number }
dice-field-atLeast = Chance of this total or more (optional)
dice-guess-winner = Which of the two wins more often?
dice-guess-best = Which wins most often?
dice-guess-steadiest = Which strays least from its mean?
dice-even = The same
dice-shapes-title = The shapes
dice-steadiest = The least spread belongs to { $dice }.
dice-most-gathered = { $dice } keeps closest to the middle of its range.
dice-same-mean = They all average { $mean }.
dice-highest-mean = { $dice } has the highest mean, { $mean }.
dice-same-spread = They all have the same spread.
dice-shape-flat = { $dice } is flat.
dice-shape-peak = { $dice } peaks at { $modes } ({ $top }).
dice-shape-rare-end = { $dice } peaks at { $modes } ({ $top }) and reaches { $max } only { $rare } of the time.
dice-dice = Dice
dice-reach = Range
dice-middle = Mid
dice-gathers = { $most } lands in the middle third of its range { $high } of the time, and { $least } only { $low }. That makes { $most } the easier to plan around.
dice-gathers-but-strays = { $most } lands in the middle third of its range { $high } of the time, and { $least } only { $low }. { $most } has the larger spread, yet for its range it keeps closer to the middle.
dice-contest-title = The highest roll wins
dice-contest = { $winner } wins most often: { $wins } of the time.
dice-contest-even = They are evenly matched: each wins { $wins } of the time.
dice-contest-table = One against one: how often the left beats the top
dice-at-least-title = A total or more
dice-at-least-finding = The chance of { $total } or more is { $each }.
dice-each = { $chance } for { $dice }
dice-or-more = This total or more
dice-winning = Chance of winning
dice-tie = Tie
dice-compare-method = Every figure is exact. The spread is the standard deviation, and “Mid” is the chance of a total in the middle third of the range, to the nearest whole total.

## Rolling many times

dice-explore-many-title = Trials
dice-explore-many-question = How many rolls until it matches the maths?
dice-explore-many-intro = Compare the chart after 10 rolls and after a million.
dice-explore-many-guide =
    # A few rolls settle nothing
    In 10 or 20 rolls the mean can sit far from the expected value, and the likeliest total may never appear. Nothing is wrong with the dice.
    # Luck does not make amends
    Low rolls do not make high ones likelier. The early gap is only watered down by all the rolls that follow.
dice-guess-mean = What will the mean be?
dice-guess-alike = After 10 rolls, the chart and the exact one will be…
dice-alike = Much alike
dice-unlike = Quite different
dice-many-shapes = The shape
dice-many-finding = The chart overlapped the exact one by { $early } after 10 rolls, and by { $late } after { $rolls }.
dice-many-short = By roll { $rolls }, the chart overlapped the exact one by { $late }.
dice-many-sampled = In { $rolls } rolls of { $dice }, the commonest was { $commonest }.
dice-no-exact = These dice are too large to show the exact odds alongside.
dice-sampled = Rolled
dice-exact = Exact
dice-share = Share of rolls
dice-many-means = What about the average?
dice-mean-finding = By roll { $rolls }, the mean was { $mean }.
dice-mean-exact = By calculation it is { $exact }.
dice-running-mean = Mean so far
dice-expected = By calculation
dice-usual-gap = Usual gap
dice-mean-note = It takes 100 times the rolls to make the gap a tenth as large.
dice-many-method = One unbroken run is counted up at several stops. The overlap is the share that two charts have in common; 90% or more is “much alike”. The usual gap is 1.96 standard errors, which holds about 19 runs in 20 and is rough for very few rolls. A guessed mean is right within a quarter of a standard deviation.

## Streaks

dice-explore-streak-title = Streaks
dice-explore-streak-question = Is a streak strange?
dice-explore-streak-intro = Now and then a die repeats itself.
dice-field-length = In a row
dice-field-face = Which face
dice-any-face = Any face
dice-one-face = One named beforehand
dice-streak-rules-any = Roll a { $sides }-sided die ({ $rolls } in all). Any face must come up { $length } times in a row.
dice-streak-rules-one = Roll a { $sides }-sided die ({ $rolls } in all). A face named beforehand must come up { $length } times in a row.
dice-guess-streak = Its chance, in %?
dice-streak-any = In a run of { $rolls }, some face comes up { $length } times in a row { $chance } of the time.
dice-streak-one = In a run of { $rolls }, the named face comes up { $length } times in a row { $chance } of the time.
dice-streak-impossible = There are fewer rolls than the streak is long.
dice-streak-common = That is ordinary luck for a fair die.
dice-streak-rare = That is rare.
dice-streak-class = If a class of { $people } all tried, the chance that someone sees it is { $chance }.
dice-no-memory = A die has no memory. However long the streak, the chance of that face again is 1 in { $sides }.
dice-in-a-row = { $length } or more
dice-within = Chance in a run of { $rolls }
dice-procedure-streak = The chance of a streak so far was worked out roll by roll.
dice-streak-method = The chance that a first streak ends on each roll is added up, roll by roll; nothing is sampled. Below 5% counts as rare. A guess is right within 5 points.

## Fairness of a real die

dice-explore-fairness-title = Bias
dice-explore-fairness-question = Is your own die fair?
dice-explore-fairness-intro = Roll a real die, and see whether it favours a face.
dice-field-tally = Counts, or the rolls themselves
dice-tally-hint = Write “{ $low }: 3, { $high }: 5” for how often each came up, or list the results in order. Tally marks and pasted tables work too.
dice-face-count = { $face } ×{ $count }
dice-tally-read = Read as { $counts }: { $rolls } in all.
problem-dice-tally = Write { $faces } counts, from { $low } upwards, or list rolls from { $low } to { $high }.
problem-dice-tally-faces = Write the total of each throw: “7” for “3 and 4”.
problem-dice-tally-too-wide = Use the buttons for these dice.
problem-dice-tally-not-whole = Use whole numbers, none negative, with spaces between them.
problem-dice-tally-sum = The total says { $stated }, but the counts come to { $counted }.
problem-dice-tally-no-face = { $given } cannot come up: the range is { $low } to { $high }.
problem-dice-tally-unread = “{ $given }” cannot be read. Write as in “1:8 2:12”, or list the rolls.
problem-dice-tally-which = What do these numbers stand for?
dice-tally-as-rolls = Rolls ({ $counts }…, { $rolls } in all)
dice-tally-as-counts = Counts ({ $counts }…, { $rolls } in all)
dice-guess-verdict = Will the rolls show a bias?
dice-verdict-fair = Fair
dice-verdict-uneven = A bias shows
dice-verdict-none = No bias shows
dice-check = Check for a bias
dice-verdict-unknown = Too soon to say
dice-fairness-unknown = No bias shows so far ({ $rolls } rolled). It takes about { $needed } rolls to call a die fair.
dice-fairness-fair = No bias shows in { $rolls } rolls. This die looks fair.
dice-fairness-uneven = Going by { $rolls } rolls, this die may be biased.
dice-fairness-uneven-often = This die may favour { $face } ({ $count } of { $rolls } rolls).
dice-fairness-uneven-seldom = This die may be short of { $face } ({ $count } of { $rolls } rolls).
dice-fairness-biased = Going by { $rolls } rolls, this die is biased.
dice-fairness-biased-often = This die is biased: { $face } comes up too often ({ $count } of { $rolls } rolls).
dice-fairness-biased-seldom = This die is biased: { $face } comes up too seldom ({ $count } of { $rolls } rolls).
dice-fairness-unknown-note = It takes about { $needed } rolls to catch a face that comes up { $bias } times as often as it should.
dice-fairness-fair-note = A face that comes up { $bias } times as often as it should usually shows within { $needed } rolls. A slighter bias might not.
dice-fairness-uneven-note = It could still be chance. Tally about { $needed } fresh rolls and see whether the same faces lead.
dice-if-even = An even share would be { $count } each.
dice-face = Face
dice-times = Times rolled
dice-fairness-method = Pearson’s goodness-of-fit test, and a binomial test of each face. What a fair die gives less than 5% of the time may be a bias, and below about 0.1% it is called one. Decide the number of rolls beforehand: checking again and again mistakes chance for bias.
