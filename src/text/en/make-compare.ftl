## Two versions compared

make-explore-title = Two rules compared
make-explore-question = Does a change make it fairer?
make-field-other = Compare with
make-guess-fairer = Which is fairer?
compare-own = This rule
compare-before = Before the change
compare-saved = Other games
compare-twists = One change away
compare-same = About the same
compare-change = { $knob }: { $chip }
compare-only = Only in “{ $name }”: { $rules }
compare-no-pieces = No pieces at the start.
compare-layouts = The holes or the first pieces differ.
compare-fairer = “{ $name }” was fairer.
compare-no-difference = Neither rule was clearly fairer.
compare-both-forced = Best play settles both games, so players who slip were compared. { $finding }
compare-open = Go on making “{ $name }”
compare-procedure = The computer found how often each seat wins under each rule. This rule is as follows. { $rules }
compare-method = The fairer rule has the smaller gap between the win rates of its best and worst seats. A difference below 2 points, or below 2.5 standard errors, counts as none.
