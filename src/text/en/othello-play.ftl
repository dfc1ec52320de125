## Set-up

othello-field-double = Who gets a double move
othello-double-none = Nobody
othello-double-black = Black
othello-double-white = White
othello-field-side = Who gets the double move
othello-field-side-black = Black
othello-field-side-white = White
othello-field-turn = When
othello-when-turn = Turn { $turn }
othello-when-every = Every turn
othello-when-choice = Any one turn
othello-field-corners = Corners (0–4)
othello-field-corners-hint = Black's handicap.
othello-field-komi = Komi (discs added to White)
othello-field-empties = Squares left empty go to
othello-field-empties-nobody = Nobody
othello-field-empties-winner = The side with more
othello-field-regions = Offer to count the empty regions
othello-computer = Level { $level } computer
othello-slow = Levels 7 and up are slow (about 10 seconds a game at level 10). You can stop at any time.
othello-name-standard = Standard rules
othello-name-turn = { $side } moves twice on turn { $turn }
othello-name-every = { $side } moves twice on every turn
othello-name-choice = { $side } may move twice on any one turn
othello-name-corners = Black's corners: { $corners }
othello-name-komi = Komi { $komi }
othello-name-empties = empty squares to the leader

## Play

othello-play-title = Play
othello-play-question = Which move decided this game?
othello-play-guide =
    # The name
    This game is also known as Othello, a registered trademark of MegaHouse Corporation.
    # Practising alone
    In the set-up, give Black or White to a level from 1 to 10 to play the computer. Hints are offered only then.
    # Odd and even regions
    Near the end, the empty squares fall into separate regions. Whoever plays first in an odd region often gets its last square too, though a pass upsets the order. Try it with “Count regions”.
othello-how =
    Black begins. Take turns placing a disc so that it traps the other colour against one of your own. Every trapped disc turns, along rows, columns and diagonals.
    With nowhere to place, you pass. When neither side can place, the one with more discs wins.
othello-how-double = { $rule }. The second disc must be placed if it can be; if not, it is lost and the other side moves. A pass uses up a turn.
othello-how-corners = Black starts with a disc on { $corners } of the corners: top left, bottom right, top right, bottom left, in that order.
othello-how-nobody = Squares left empty at the end count for nobody.
othello-how-winner = Squares left empty at the end go to the side with more discs.
othello-how-komi = A komi of { $komi } is then added to White's count.
othello-how-controls = Hover over a square or hold it to see what would turn. With a keyboard, use the arrows and Enter.
othello-score = Black { $black }, White { $white }
othello-end = { $score }: a margin of { $lead }.
othello-end-wipe-out = { $score }: a wipe-out, by { $lead }.
othello-end-adjusted = { $score }: a margin of { $lead } after komi and empty squares.
othello-board = Board: { $score }
othello-start = Start
othello-move = Move { $number }, { $side } { $square }

## The rule check

othello-foregone = There are only { $games } ways to play, and every one ends { $score }.
othello-foregone-why = White starts with only two discs. Black turns one with each move, so White is wiped out before ever moving. This rule cannot measure what a double move is worth.
othello-forced = { $side } can wipe out the other side by turn { $turn }, whatever the defence.
othello-next-line = Replay the wipe-out
othello-next-repair = Try it on turn { $turn } instead
## A pasted position

othello-field-start = Starting position
othello-start-usual = Use the usual opening
