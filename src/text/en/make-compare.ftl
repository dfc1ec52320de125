## Two versions compared

make-explore-title = Two rules compared
make-explore-question = Does a change make it fairer?
make-explore-intro = The computer plays both rules many times and compares each seat's wins.
make-field-before = The rules before the change
make-field-other = Compare with
make-field-players = Played by
make-guess-fairer = Which is fairer?
compare-players-random = Random robots
compare-players-normal = Thinking robots
compare-own = This rule
compare-before = Before the change
compare-same = About the same
compare-change = { $knob }: { $chip }
compare-differs = “{ $name }” differs like this. { $rules }
compare-lacks = “{ $name }” leaves this out. { $rules }
compare-fairer = “{ $name }” was fairer.
compare-maybe-fairer = “{ $name }” may be fairer. More games would tell.
compare-no-difference = Neither rule was clearly fairer.
compare-axis = Games won
compare-draws = draws
compare-size = Under “{ $name }” the best seat won { $high } and the worst { $low }. A game took about { $turns } turns.
compare-drawn = Under “{ $name }”, { $draws } of games were drawn.
compare-open = Go on making “{ $name }”
compare-procedure-random = Robots that pick any legal move at random played each rule { $games } times.
compare-procedure-normal = Robots that look ahead played each rule { $games } times.
compare-method = The fairer rule has the smaller gap between the win rates of its best and worst seats. The difference between the two gaps is tested with the normal approximation, and counts as none below 2 points. Other players may give another result.
