## The study

nim-study-title = Study
nim-study-question = What tactics appear when three people play?
nim-study-intro = Play a few games in rotating seats, with and without talking. The sheet fills itself in.
nim-study-guide =
    # What to watch for
    Does someone in trouble take so as to help one of the other two (a kingmaker)? With talking, do two gang up on one, and from how many stones? Does anyone forget the third player? Put what you notice under “Notes on moves”.
    # Pitfalls
    A few games cannot say which seat is better. Ask the computer about seats, and people about tactics. If someone keeps one seat, skill and seat get mixed up.
nim-field-plan = Games
nim-plan-3 = 3
nim-plan-6 = 6
nim-plan-12 = 12 (every order)
nim-materials = All you need is three people; a parent and children will do. For a real table, bring { $stones } coins or buttons, paper and a pen.
nim-plan-confounded = With rotation alone, { $second } always follows { $first }. Twelve games swap that too, and mix the talking games in with the silent ones.
nim-stage-no = Game { $number } of { $games }: no talking
nim-stage-no-text = Play this one in silence.
nim-stage-yes = Game { $number } of { $games }: talking allowed
nim-stage-yes-text = Make deals if you like, and note what is said.
nim-column-takes = Takes (in turn order)
nim-column-takes-also = Stones taken|Moves
nim-column-takes-hint = Such as 3 1 2 …, or leave it empty
nim-column-talk = Talking
nim-column-talk-also = Talk|Talked|Discussion
nim-talk-no = No
nim-talk-no-also = silent|n|false
nim-talk-yes = Yes
nim-talk-yes-also = talking|y|true
problem-nim-takes-unreadable = Write the takes in order, such as “3 1 2”.
problem-nim-takes-unfinished = { $left } of the { $stones } stones are left. Write the takes up to the last one.
problem-nim-no-loser = Choose the losing seat, or write the takes.
nim-always-follows = { $second } followed { $first } in every game, so what looks like skill may be the effect of who moves before whom.
nim-talk-title = Silent and talking
nim-talk-one-sided = Play both silent and talking games to compare them.
nim-talk-no-notes = Games played: { $silent } silent and { $talking } with talking. Note whom moves were aimed at to count the difference.
nim-talk-aimed = Moves aimed at someone: { $silentAimed } in { $silent } silent { $silent ->
        [one] game
       *[other] games
    }, and { $talkingAimed } in { $talking } with talking.
nim-aimed-moves = Moves aimed at someone
nim-talk-unknown = Games left out here because their Talking cell is empty: { $games }.
nim-talk-came-last = All the talking games came last, so any difference may be practice.
nim-reread = So few games can only show that something happened. Which takes appeared and who said what tell you more than the tally does.
