## How far a difference can be trusted

effect-none = But luck alone gives gaps like this.
effect-tendency = It looks like a real gap, but it is too soon to be sure.
effect-clear = That is a clear gap, which luck alone seldom gives.
luck-gives = Luck alone gives a gap like this in about { $times } of 100 tries.
luck-hardly-ever = Luck alone gives such a gap less than once in 100 tries.
luck-always = Luck alone nearly always gives a gap like this.

## Who notices parity

parity-groups-clear = Group { $group } clearly noticed later.
parity-groups-tendency = Group { $group } seems to notice later, but it is too soon to be sure.
parity-groups-none = The two groups differ no more than luck would make them.
parity-groups-too-few = Groups of { $a } and { $b } are too small to compare. Find four people for each.
parity-groups-middles = The person in the middle: “{ $a }” in group A, “{ $b }” in group B.
parity-groups-mean-A = Splitting the pile may even make the trick easier to see.
parity-groups-mean-B = Splitting the pile may hide the trick.
parity-groups-mean-neither = Splitting the pile may not matter. With more people, a small gap could still show.
parity-study-procedure = Group A ({ $a }) played with one pile and group B ({ $b }) with three, { $games } games each against the robot. We compared the game in which they noticed how to win.
parity-groups-method = Everyone is ranked by when they noticed. Those who noticed only in the final explanation come next, and those who never did come last. Of all the ways to split the same people into two groups, fewer than 9% must be this uneven for “seems”, and fewer than 4% for “clearly” (a two-sided rank-sum test). Above { $most } people an approximation is used.

## Two people at Reversi

othello-rule-clear = Rule { $name } clearly helped { $side }.
othello-rule-tendency = Rule { $name } seems to help { $side }, but it is too soon to be sure.
othello-rule-none = Rule { $name } made no more difference than luck would.
othello-rule-wins = { $wins } of { $games } under { $name }
othello-rule-numbers = Black won { $wins }.
othello-rule-means = The mean disc difference was { $means }.
othello-study-procedure = We played { $base } games by the usual rules (A) and { $games } by the changed rule ({ $name }), and counted the black and white discs at the end.
othello-rule-method = Games in which the same person had Black are ranked by how well Black did, with wipe-outs at the ends. Of all the ways to swap the two rules among them, fewer than 9% must be this uneven for “seems”, and fewer than 4% for “clearly” (a two-sided stratified rank-sum test).
