parity-lab = Odd or even
parity-lab-question = When does odd or even decide the game?

## Shared words

parity-field-piles = Stones in each pile
parity-field-piles-hint = “3, 5, 7” makes three piles. Up to five.
parity-piles-read-as = Read as: { $sizes } (piles: { $piles })
parity-field-last = Last taker
parity-last-wins = Wins
parity-last-loses = Loses
parity-last-both = Try both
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
parity-about = Two players take turns to take stones from one pile.
parity-about-takes = Allowed takes: { $rule }.
parity-about-endings = The last taker wins in one table, and loses in the other.
parity-stuck-loses = Nobody can take from { $most } or fewer. The player who is stuck there loses.
problem-parity-counts = List { $length } whole numbers from 1 to { $most }, like “3, 5, 7”.
problem-parity-move-unreadable = Write moves like “a3 b1”. a3 takes three from the first pile.

## Tables

parity-explore-tables-title = ○× tables
parity-explore-tables-question = From how many stones can the mover win?
parity-explore-tables-intro = If neither player slips, ○ means that the player to move wins, and × that they lose.
parity-article = Compare three rules at once
parity-ask-marks = ○ where you would win, × where you would lose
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
parity-marks-help = Each cell is a number of stones. Tap for ○, again for ×. At 0, the other player has just taken the last one.
parity-tables-finding = Parity alone decides { $count } of the { $tables } tables.
parity-under = { $ending }: { $text }
parity-from = {" "}from { $start } on
parity-verdict-parity = Odd or even decides.
parity-verdict-remainder = The remainder after dividing by { $length } decides{ $from }.
parity-verdict-constant = Every count is { $sign }{ $from }.
parity-verdict-none = No repeat shows up to { $searched } stones.
parity-proven = The computer proved that the pattern goes on, however many stones there are.
parity-seen = Seen up to { $searched }, not proven.
parity-brief-parity = Odd or even
parity-brief-constant = All { $sign } in the end
parity-brief-period = Repeats every { $length }
parity-brief-seen = Repeats every { $length }?
parity-brief-none = None found
parity-losing-parity = { $parity } counts are ×
parity-losing = × where dividing by { $length } leaves { $remainders }
parity-losing-remainders = Losing remainders
parity-losing-many = × at { $count } of every { $length }
parity-key-wins = ○ wins
parity-key-loses = × loses
parity-why-empty-won = The other player took the last stone, and lost. So ○.
parity-why-empty-lost = The other player took the last stone, and won. So ×.
parity-why-stuck-won = Nothing can be taken from { $stones }. The other player took last, so ○.
parity-why-stuck-lost = Nothing can be taken from { $stones }. Being stuck loses, so ×.
parity-why-won = Take { $take } from { $stones } and you hand over { $left }, which is ×. So ○.
parity-why-lost = Whatever you take from { $stones } ({ $takes }), you hand over a ○. So ×.
parity-missed = { $count } turned out otherwise (outlined)
parity-all-flipped = ○ and × were the other way round
parity-all-right = all correct
parity-breaks = the marks alternate up to { $last }, then break at { $stones }.
parity-break-caption = where alternation breaks
parity-wrapped = { $ending }: from { $first }, in rows of { $length }, the marks line up
parity-stacked = { $ending }: rows of { $length } line up (only their starts are shown)
parity-onward-title = What to try next
parity-tables-procedure = I marked each count from 0 to { $stones } in turn: ○ if some take hands over a ×, and × if none does.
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
parity-explore-piles-intro = Does splitting the same stones into piles change who wins?
parity-guess-winner = Who wins?
parity-guess-enough = Does the same total always give the same winner?
parity-enough-yes = Always
parity-enough-no = The split matters
parity-piles-title = Who wins from { $piles }?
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
parity-total-misleads = The total is not enough. One pile of { $total } and the split { $split } have opposite winners.
parity-total-proven = The total is enough. Every move flips it between odd and even, so the split never matters.
parity-total-seen = The total was enough wherever it was checked. That is not a proof.
parity-total-procedure = I tried every split into { $piles } piles of up to { $each }, and compared its winner with that of one pile of the same total.
parity-total-smallest = The example above is the smallest of them.
parity-total-checked = Of { $positions } positions with { $piles } piles of up to { $each }, the total misleads in { $wrong }.
parity-next-beat = Take the winning side against the computer
parity-next-one-or-three = What about “1 or 3”?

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
parity-map-with-one = Rules that allow 1. Odd takes run across and even takes down; each cell says how soon the marks repeat
parity-map-without-one = Rules that do not allow 1. Again, odd takes run across and even takes down
parity-map-parity = Parity decides
parity-map-remainder = A remainder decides
parity-map-later = Repeats after a while
parity-map-border = They are the ones that allow 1 and no even number.
parity-map-longest = The longest repeat is { $length }, as with { $rule }.
parity-map-by-period = Rules by length of repeat
parity-map-procedure = I made the ○× table of all { $rules } rules whose takes are from 1 to 8, and saw how soon each repeats.
parity-period = Repeat
parity-map-rules = Rules
parity-map-examples = Examples
parity-next-longest = See the table with the longest repeat
parity-next-border = Compare both sides of the border
