## Everyone rolls

dice-study-title = Study
dice-study-question = What shape do everyone’s rolls make together?
dice-study-intro = Each pupil rolls in turn, and their charts add up to the class’s.
dice-field-each = Rolls each
problem-dice-study-totals = For a study, use dice with 2 to { $max } totals, none below 0.
dice-plan = Everyone rolls { $dice } ({ $rolls } each), with real dice or on the screen.
dice-stage-who = Pupil { $number }
dice-field-pupil = Name or number
problem-dice-pupil-twice = This name is on the sheet already. If this is someone else, change it a little.
dice-field-way = Which dice?
dice-stage-begin = Roll { $rolls }
dice-stage-rolling = { $name }: { $done } of { $rolls }
dice-stage-rest = Roll the rest
dice-stage-by-hand = After each roll, tap +1 under what came up. Or type the counts.
dice-field-times = { $number }
dice-stage-record = Record these
dice-stage-through = Recorded for { $name }
dice-stage-next = Next pupil
dice-column-pupil = Name
dice-column-pupil-hint = In each box below, write how often that total came up.
dice-column-pupil-also = Pupil|Student|Name or number|Number|Group
dice-column-times = { $number }
dice-column-times-also = { $number }s|Total { $number }
dice-column-rolls = Rolls
dice-column-rolls-also = Total|Sum

## What the class found

dice-class-title = Everyone together ({ $people })
dice-class-close = Its lead over the next could still be luck.
dice-class-lead = The first and second counts were compared.
dice-class-procedure = The class ({ $people }) rolled { $dice } and counted the totals, { $rolls } in all.
dice-class-method = A two-sided binomial test of whether the commonest total and the next are equally likely. Above 4%, the lead could still be luck.
dice-class-agreeing = { $total } was also the commonest for { $count } of the { $people } pupils on their own.
dice-class-people = With only the first { $people }
dice-class-each = Each pupil’s chart
dice-class-first = These are the first { $people } pupils.
