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
parity-player-perfect = Perfect computer
parity-player-fallible = Fallible computer
parity-field-quiet = As in a study: do not show the rule, or the counts of disguised piles
parity-computer = Computer
parity-rule = Take { $take }. { $ending }
parity-rule-piles = Take { $take } from one pile. { $ending }
parity-won = { $name } wins!

## Looking back

parity-review-fated = { $name } would have won whatever anyone took.
parity-review-flips = The total began at { $total }, which is { $parity }. Every odd take swaps odd and even, so who takes the last stone is settled from the start.
parity-next-choices = Play “1 or 2”, where thinking helps
parity-next-table = See this rule’s ○× table

## The rule check

parity-explore-check-title = Rule check
parity-explore-check-question = Does thinking help under this rule?
parity-explore-check-intro = Every position is tried, to count where a choice can change the winner.
parity-field-pileCount = Piles
parity-field-each = Most in a pile
parity-guess-matters = Can a choice change the winner?
parity-matters-yes = Sometimes
parity-matters-no = Never
parity-axis-positions = Starting positions
parity-choices-procedure = I tried every start with { $piles } piles of up to { $each }, and counted those in which a choice can change the winner.
parity-choices-matter = Of all starts with piles of up to { $each }, { $share } have a choice that changes the winner. The rest have none.
parity-choices-never = No choice ever changes the winner.
parity-choices-larger = With piles of up to { $each }, no choice changes the winner. With one pile of { $stones }, a choice does.
parity-choices-counted = That is { $count } of { $positions } positions (piles: { $piles }, each up to { $each }).
parity-choices-now = In { $share }, the very next move can throw a win away.
parity-choices-why = Every move flips the total’s parity, so this holds for any number of stones. A random opponent is exactly as strong as a perfect one.
parity-choices-method = From each position, every way of playing on is followed. It counts if some games end in a win for one side and some for the other. The order of piles counts, and piles may be empty.
parity-stuck-title = Can a player be stuck?
parity-can-be-stuck = A player can be stuck with stones left.
parity-stuck-readings = Another reading makes a stuck player lose under either ending. Counts where the two differ are outlined.
parity-next-one-or-two = Compare with “1 or 2”
parity-next-stuck = What about “2 or 3”?
parity-next-choose = Let participants choose their side
