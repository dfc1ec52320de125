parity-lab = Odd or even
parity-lab-question = When does odd or even decide the game?

## Shared words

parity-field-piles = Stones in each pile
parity-field-piles-hint = “3, 5, 7” makes three piles. Up to five.
parity-field-last = Last taker
parity-last-wins = Wins
parity-last-loses = Loses
parity-last-stuck = Loses (so does being stuck)
parity-last-stuck-meaning = “Stuck” means that stones are left but no take is allowed.
parity-field-name = Name
parity-field-look = How the stones look
parity-look-plain = Plain
parity-look-coloured = Coloured
parity-look-scattered = Scattered
parity-side-first = First player
parity-side-first-also = 1st|went first
parity-side-second = Second player
parity-side-second-also = 2nd|went second
parity-odd = odd
parity-even = even
parity-move = { $count }
parity-pile = Pile { $number }
parity-move-from = { $count } from pile { $pile }
parity-ending-wins = Whoever takes the last stone wins.
parity-ending-loses = Whoever takes the last stone loses.
parity-ending-stuck = Whoever takes the last stone loses.
parity-stuck-loses = Nobody can take from { $most } or fewer. The player who is stuck there loses.
problem-parity-counts = List { $length } whole numbers from 1 to { $most }, like “3, 5, 7”.
problem-parity-move-unreadable = Write moves like “a3 b1”. a3 takes three from the first pile.

## Play

parity-play-title = Play
parity-play-question = When was this game decided?
parity-play-guide =
    # The secret of the odd-take game (play first)
    Watch the total that is left. Taking an odd number always turns an odd total even and an even total odd.
    With one pile, a player facing an odd number can take it all and win. A player facing an even number hands over an odd one, whatever they take.
    More piles change nothing. Zero is even, so the last stone always goes to the player who keeps facing odd totals.
    # Make it your own
    After changing the takes, run the rule check to see whether thinking helps. Publishing makes a page for two people on one screen. A hosting site’s “how to play” and “maximum players” boxes only describe a game: they do not add online play.
parity-field-player = Played by
parity-player-person = A person
parity-player-perfect = Perfect computer
parity-player-fallible = Fallible computer
parity-field-slip = Chance of a slip (%)
parity-field-quiet = As in a study: do not show the rule, or the counts of disguised piles
parity-computer = Computer
parity-rule = Take { $take }. { $ending }
parity-rule-piles = Take { $take } from one pile. { $ending }
parity-how = Stones at the start: { $piles }. Two players take turns, and nobody may pass.
parity-begins = The game begins.
parity-took = { $name } took { $move }
parity-won = { $name } wins!
parity-ended-stuck = { $move }. Nothing more can be taken.

## Looking back

parity-review-fated = { $name } would have won whatever anyone took.
parity-review-flips = The total began at { $total }, which is { $parity }. Every odd take swaps odd and even, so who takes the last stone is settled from the start.
parity-review-faultless = { $name } began on the winning side and never slipped.
parity-review-favourite = { $name } began on the winning side.
parity-slip = Move { $number } ({ $move }) gave the win away. Taking { $better } would have kept it.
parity-review-caption = The total left, and whether the mover can win (○×)
parity-insight-lost = { $name } cannot win unless the other side slips.
parity-insight-any = Every move keeps the win for { $name }.
parity-insight-wins = Winning takes for { $name }: { $moves }
parity-next-choices = Play “1 or 2”, where thinking helps
parity-next-what-if = Replay move { $number }
parity-next-table = See this rule’s ○× table

## Tables

parity-explore-tables-title = ○× tables
parity-explore-tables-question = From how many stones can the mover win?
parity-explore-tables-intro = One pile, and neither player slips. ○ means the player to move wins, × that they lose. “0” is just after the other player took the last stone.
parity-explore-tables-guide =
    # Making a table
    Work upwards from 0. A count is ○ if some take hands the other player a ×, and × otherwise.
    # Reading a table
    If ○ and × alternate from 0 for ever, parity (odd or even) decides the game. If they repeat every 3 or every 5, the remainder by that number decides. The length of the repeat is the period.
    # Writing a rule
    Try “1, 4”, “odd up to 5” or “squares”, or a JavaScript condition such as “k => k % 2 === 1”.
    # Common mistakes
    The mark at 0 flips with the ending. Alternating up to 16 does not mean alternating for ever. Any answer looks obvious afterwards, so predict first.
    # Parity elsewhere
    Late in a game of Reversi, count the empty squares to see who is likely to move last. The parity of a sliding puzzle’s arrangement decides whether it can be solved.
parity-field-rules = {""}
parity-field-rules-row = Rule { $number }
parity-field-upTo = Up to how many stones?
parity-field-from = Show the tables from
parity-window-back = Earlier
parity-window-on = Later
parity-window-end = To the end
parity-field-stuck = A player stuck with stones left always loses
parity-repeat-marks = Repeat this pattern
parity-marks-help = Each cell is a number of stones. Tap for ○, again for ×, again to clear.
parity-tables-finding = Parity alone decides { $count } of the { $tables } tables.
parity-under = { $ending }: { $text }
parity-from = {" "}from { $start } on
parity-verdict-parity = Odd or even decides.
parity-verdict-remainder = The remainder after dividing by { $length } decides{ $from }.
parity-verdict-constant = Every count is { $sign }{ $from }.
parity-verdict-none = No repeat shows up to { $searched } stones.
parity-proven = (Proven.)
parity-seen = Seen up to { $searched }, not proven.
parity-brief-parity = Parity
parity-brief-period = Period { $length }
parity-brief-seen = Period { $length }?
parity-brief-none = None found
parity-losing-parity = { $parity } counts are ×
parity-losing = × where dividing by { $length } leaves { $remainders }
parity-losing-remainders = Losing remainders
parity-losing-many = × at { $count } of every { $length }
parity-key-wins = ○ wins
parity-key-loses = × loses
parity-missed = differs at { $counts } (outlined)
parity-cells = { $count } marked
parity-all-flipped = all reversed. At 0, who has just won?
parity-all-right = all correct
parity-breaks = the marks alternate up to { $last }, then break at { $stones }.
parity-break-caption = where alternation breaks
parity-wrapped = { $ending }: from { $first }, in rows of { $length }, the marks line up
parity-stacked = { $ending }: rows of { $length } line up (only their starts are shown)
parity-onward-title = What next?
parity-one-pile-only = These tables are for one pile. With several piles, looking up the total can give the wrong answer.
parity-tables-method = Every take is tried, from 0 upwards. If no take exceeds m, each mark depends only on the m before it, so once a run of m marks comes round again, the table repeats for ever. Takes that go on in a regular pattern, such as odd numbers, allow a similar proof. For squares or primes, only what was searched is known.
parity-next-own = Try “odd up to 5” and “1 or 4”
parity-next-trap = Try “1, 3, 5 or 18”
parity-next-long = Try “1, 8, 31, 38 or 39”
parity-next-piles = Try several piles
parity-next-play-rule = Play with { $rule }

## Several piles

parity-explore-piles-title = Piles
parity-explore-piles-question = With several piles, is the total enough?
parity-explore-piles-intro = Each take comes from one pile. Find out who wins when neither player slips.
parity-guess-winner = Who wins?
parity-guess-enough = Under this rule, does the same total always give the same winner?
parity-enough-yes = Always
parity-enough-no = The split matters
parity-piles-title = Who wins?
parity-piles-lost = The second player wins. The first has no winning move.
parity-piles-any = The first player wins, and any first move will do.
parity-piles-won = The first player wins. Winning takes: { $moves }
parity-winning-moves = Winning moves ({ $count })
parity-winning-move = Take
parity-leaves = Leaves
parity-grundy = Grundy values
parity-binary = In binary
parity-grundy-sum = Sum without carries
parity-grundy-method = Each pile gets a Grundy value: the smallest number that is not the value of a pile one move away. Add them in binary without carrying. The mover loses if the sum is 0, and wins otherwise.
parity-search-method = Grundy values give wrong answers when the last taker loses, so every position that can follow was searched.
parity-total-title = Is the total enough?
parity-total-misleads = No. One pile of { $total } and the split { $split } have opposite winners.
parity-total-proven = Yes. Every move flips the total’s parity, so the split never matters.
parity-total-seen = It was enough wherever it was checked. That is not a proof.
parity-total-smallest = The example above is the smallest of them.
parity-total-checked = Of { $positions } positions with { $piles } piles of up to { $each }, the total misleads in { $wrong }.
parity-next-beat = Take the winning side against the computer
parity-next-one-or-three = What about “1 or 3”?

## The rule check

parity-explore-check-title = Rule check
parity-explore-check-question = Does thinking help under this rule?
parity-explore-check-intro = Every position is tried, to count where a choice can change the winner.
parity-field-pileCount = Piles
parity-field-each = Most in a pile
parity-guess-matters = Can a choice change the winner?
parity-matters-yes = Sometimes
parity-matters-no = Never
parity-choices-title = Do choices matter?
parity-choices-matter = In { $share } of positions, the winner depends on what is taken.
parity-choices-never = No choice ever changes the winner.
parity-choices-unseen = No choice changed the winner in any position checked.
parity-choices-counted = That is { $count } of { $positions } positions (piles: { $piles }, each up to { $each }).
parity-choices-now = In { $share }, the very next move can throw a win away.
parity-choices-why = Every move flips the total’s parity, so this holds for any number of stones. A random opponent is exactly as strong as a perfect one.
parity-choices-method = From each position, every way of playing on is followed. It counts if some games end in a win for one side and some for the other. The order of piles counts, and piles may be empty.
parity-stuck-title = Can a player be stuck?
parity-can-be-stuck = A player can be stuck with stones left.
parity-stuck-readings = Another reading makes a stuck player lose under either ending. Counts where the two differ are outlined.
parity-check-winner = { $side } wins if nobody slips.
parity-next-one-or-two = Compare with “1 or 2”
parity-next-stuck = What about “2 or 3”?
parity-next-choose = Let participants choose their side

## The map

parity-explore-map-title = Map
parity-explore-map-question = Where is the border between parity rules and the rest?
parity-explore-map-intro = Choosing which of 1 to 8 stones may be taken gives 255 rules. All their ○× tables go on one map.
parity-guess-howMany = How many does parity alone decide?
parity-how-many-few = Under 20
parity-how-many-some = 20 to 99
parity-how-many-many = 100 or more
parity-map-finding = Parity alone decides { $count } of the { $rules } rules.
parity-map-count = { $count } rules
parity-map-with-one = Rules that allow 1. Odd takes run across and even takes down; each cell is the period
parity-map-without-one = Rules that do not allow 1. Again, odd takes run across and even takes down
parity-map-parity = Parity decides
parity-map-remainder = A remainder decides
parity-map-later = Repeats after a while
parity-map-border = They are the ones that allow 1 and no even number.
parity-map-longest = The longest period is { $length }, as with { $rule }.
parity-map-by-period = Rules by period
parity-period = Period
parity-map-rules = Rules
parity-map-examples = Examples
parity-next-longest = See the table with the longest period
parity-next-border = Compare both sides of the border

## The study: set-up

parity-study-title = Study
parity-study-question = Do three piles make the secret harder to notice?
parity-study-intro = People play the computer one at a time: group A with one pile, group B with the same total in three. This screen is for the organiser, so keep it from participants.
parity-study-guide =
    # One participant’s turn
    They read the rules, write one line on how to win after each game, then judge three new positions and explain why. Afterwards the organiser reads their words and confirms the reading.
    # What counts as noticing
    All three answers must be right, and the explanation must mention parity. One guesser in eight gets three right by luck. The noticing game is the one from which the one-line answers mention parity.
    # Common mistakes
    Saying “try counting what is left” is a hint. Nobody may play in both groups. “Early” and “late” are locked at the start, because lines drawn afterwards bend to fit the results.
    # With real counters
    Print the blank sheet and import the table later. Count both players’ moves. The quiz and the judgement go on each person’s last row.
parity-field-sides = The participant’s side
parity-sides-first = 1st, 2nd, 1st…
parity-sides-second = 2nd, 1st, 2nd…
parity-sides-choose = They choose
parity-field-counts = Stones in each game
parity-field-counts-hint = Everyone gets them in this order.
parity-regenerate = Make a new list
parity-field-splits = Group B’s splits
parity-field-quiz = The three quiz positions (one pile for group A)
parity-field-early = Early
parity-field-early-hint = Noticed by this game
parity-field-late = Late
parity-field-late-hint = From this game on
parity-study-look = How group B’s stones look (a disguise also hides the counts)
parity-field-script = The rule script (a sentence a line)
parity-field-script-hint = Participants are told this and nothing more.
parity-script =
    Two players take turns.
    On your turn, take one of these from one pile: { $takes }
    { $ending }
parity-guess-later = Which group notices later?
parity-later-A = Group A
parity-later-B = Group B
parity-later-neither = About the same
parity-guess-ease = How hard is it?
parity-ease-easy = Too easy
parity-ease-fair = In between
parity-ease-hidden = Too hidden
parity-plan-finding = The stones start odd in { $odd } of the { $games } games, and the participant can win { $wins }.
parity-plan-choose = The stones start odd in { $odd } of the { $games } games. Choosing the right side wins every one.
parity-plan-no-choice = No take changes the winner under this rule, so noticing brings no extra wins. If participants choose their side, it does.
parity-plan-lopsided-results = Wins and losses are lopsided, which is easy to put down to luck.
parity-plan-lopsided-counts = Odd and even counts are lopsided. Aim for about half of each.
parity-plan-hints = The script says “{ $words }”, which may be a hint.
parity-materials = You need this screen and five or more people (eight or more to show a difference). At a real table, add counters and the blank sheet.
parity-plan-table = The schedule
parity-game = Game
parity-plan-stones = Stones (B)
parity-plan-side = Side
parity-side-chosen = Chosen
parity-winning-side = Winning side
parity-keywords = parity|odd|odds|even|evens|uneven|pair|pairs|by 2|by two|multiple of 2|multiple of two|in twos
parity-hint-words = total|remains|remaining|left over|count|watch
problem-parity-not-a-parity-rule = This study needs a rule that parity decides: allow 1, and only odd numbers.
problem-parity-one-parity = Mix odd and even totals.
problem-parity-fixed-results = Parity and side both alternate, so every game has the same result. Put two odd or two even counts in a row.
problem-parity-wrong-total = { $split } does not add up to { $total }.
problem-parity-splits = List { $count } splits, like “2+3+4, 1+5+6”.
problem-parity-quiz-played = A total of { $total } comes up in the games. Use one that was not played.

## The study: stages

parity-stage-admit = For the organiser
parity-stage-admit-text = Press the button, then hand the screen to the next person. They get an ID and a group, and the records stay hidden until they finish.
parity-so-far = So far: { $a } in group A, { $b } in group B.
parity-field-who = Next
parity-who-new = A new person
parity-who-resume = Resume { $id }
parity-who-close = End the study
parity-field-fresh = This person has not played in either group
parity-hand-over = Start and hand over
parity-stage-rules = The rules
parity-stage-game = Game { $number } of { $games }
parity-you = You
parity-you-won = You won.
parity-you-lost = You lost.
parity-field-side = Which side do you want?
parity-field-answer = In one line: how will you win next time?
parity-field-answer-hint = “I don’t know” is fine.
parity-field-leave = Stop taking part here
parity-stage-quiz = Question { $number } of 3
parity-stage-explain = One last thing
parity-you-said = You said: { $answer }
parity-field-canWin = It is your turn. Can you win?
parity-can-win-yes = I can win
parity-can-win-no = I cannot
parity-field-explanation = Why do you think so?
parity-stage-thanks = Thank you
parity-stage-thanks-text = Please hand the screen back. Keep your ideas from those who have yet to play.
parity-field-organiser = The organiser has the screen
parity-stage-confirm = Confirm { $id }
parity-stage-confirm-text = ★ marks answers with a parity keyword. The reading below comes from keywords alone, so check it.
parity-said = { $label }: { $words }
parity-said-keyword = { $label }: { $words } ★
parity-confirm-from = First game whose answer mentions parity
parity-confirm-from-hint = Merely restating the rule, as in “take an odd number”, does not count.
parity-field-explained = The final explanation mentions parity
parity-field-score = Quiz answers right, out of 3
parity-confirm = Confirm
parity-stage-closed = The study is over
parity-stage-closed-text = Now you can tell the participants the secret.
problem-parity-choose = Choose one.
problem-parity-tick = Check this, then tick the box.

## The study: its sheet

parity-column-participant = Participant
parity-column-participant-also = Participant ID|Person|Name|Subject
parity-column-group = Group
parity-column-group-also = Condition
parity-column-number = Game
parity-column-number-also = Game number|Game no|Round|No
parity-column-piles = Starting count (split)
parity-column-piles-also = Stones|Count|Start|Split|Starting count and split
parity-column-side = First or second
parity-column-side-also = Side|Turn|First/second|Order
parity-column-result = Result
parity-column-result-also = Outcome|Win/loss|Won
parity-column-length = Moves (both players)
parity-column-length-also = Number of moves|Turns
parity-column-answer = One-line answer
parity-column-answer-also = How to win|Comment
parity-column-quizPiles = Quiz positions
parity-column-quizAnswers = Quiz answers
parity-column-quizAnswers-also = Quiz
parity-column-quizAnswers-hint = ○ or o for “can win”, × or x for “cannot”, as in oxo
parity-column-score = Quiz score
parity-column-score-also = Correct|Correct answers
parity-column-explanation = Explanation
parity-column-explanation-also = Reason|Why
parity-column-explained = Explanation mentions parity
parity-column-explained-also = Mentions parity|Noticed
parity-column-from = Mentions parity from game
parity-column-from-also = Noticed at|Noticed at game|Noticing game
parity-column-takes = Takes
parity-group-A = Group A
parity-group-A-also = One pile
parity-group-B = Group B
parity-group-B-also = Three piles
parity-result-won = Won
parity-result-won-also = Win|W|o|yes
parity-result-lost = Lost
parity-result-lost-also = Loss|Lose|L|x|no
parity-explained-yes = Yes
parity-explained-yes-also = Y|true|1
parity-explained-no = No
parity-explained-no-also = N|false|0
parity-from-none = None
parity-from-none-also = Never|No|n/a|0
problem-parity-one-pile = Group A has one pile.
problem-parity-unfinished = The takes stop with { $left } left. Write them to the end.
problem-parity-quiz-answers = Give three answers, like “oxo”.

## The study: results

parity-compare-title = Group A and group B
parity-compare-waiting = The groups can be compared once each has a confirmed participant.
parity-compare-B-sure = Group B noticed clearly later. Splitting the pile seems to hide parity.
parity-compare-A-sure = Group A noticed clearly later. Splitting the pile seems to make parity easier to see.
parity-compare-B = Group B tended to notice later, but that may be chance.
parity-compare-A = Group A tended to notice later, but that may be chance.
parity-compare-neither = No clear difference shows. The split may be only decoration.
parity-sure = How sure: if the group made no difference, a gap this large would come up { $chance } of the time. Chance is an unlikely explanation.
parity-unsure = How sure: even if the group made no difference, a gap this large would come up { $chance } of the time.
parity-few = With groups of { $a } and { $b }, this shows only a tendency.
parity-too-few = With groups of { $a } and { $b }, no result could be told from chance, so this is only a tendency. Aim for four or more in each.
parity-two-disguises = Group B’s stones also looked different, so the effects of the split and the look cannot be told apart.
parity-study-method = Everyone is ranked by when they noticed. Those who first mentioned parity in the final explanation come after the last game, and those who never noticed come last. The median is the middle of that order. The chance is the share of all ways to regroup the same people that give ranks at least this lopsided (a two-sided permutation test at 5%). Above { $most } people, the normal approximation is used.
parity-people = People
parity-median = Median game
parity-range = Range
parity-middle-half = Middle half
parity-at-game = Game { $number }
parity-at-games = Games { $first }–{ $last }
parity-at-end = At the end
parity-never = Never
parity-plot = When each person noticed (a dot each)
parity-plot-axis = Game (End: only in the final explanation)
parity-plot-A = A (one pile)
parity-plot-B = B (three piles)
parity-plot-end = End
parity-plot-never = Never
parity-thresholds = Early and late lines
parity-next-coloured = Try again with coloured stones
parity-next-scattered = Try again with scattered stones
parity-ease-title = How hard was it?
parity-ease-easy-finding = Everyone noticed by game { $early }. The puzzle seems too easy.
parity-ease-hidden-finding = Nobody noticed within { $games } games. The secret seems too hidden.
parity-ease-fair-finding = { $noticed } of { $people } noticed during the games: neither too easy nor too hidden.
parity-all-late = Still, nobody noticed before game { $late }, which is late.
parity-few-so-far = With only { $people } so far, this may change.
parity-early = Early (by game { $game })
parity-between = In between
parity-late = Late (from game { $game })
parity-caution-both-groups = Left out for playing in both groups: { $count } ({ $ids }).
parity-caution-unjudged = Left out as unfinished or unconfirmed: { $count } ({ $ids }).
parity-caution-repeated = The same game twice, so the later row was used: { $count } ({ $ids }). Different people need different IDs.
parity-caution-no-quiz = No quiz on the sheet, so the written judgement stands: { $count } ({ $ids }).
parity-caution-impossible = A result that this rule cannot give: { $count } ({ $ids }). Look for a slip in the record or in play.
parity-people-title = Person by person
parity-quiz = Quiz
parity-noticed = Noticed
parity-unjudged = Unconfirmed
parity-lengths = Games averaged { $a } moves in group A and { $b } in group B.
parity-lengths-differ = Games averaged { $a } moves in group A and { $b } in group B, so the groups also differ in how much play they saw.
parity-right-side = Right side ({ $games })

## Publishing

parity-study-work = A game of stones
