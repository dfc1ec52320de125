## Fields

field-rule = Rule
field-size = Board size
field-doubleMove = Double move
field-side = Colour
field-turn = Turn
field-corners = Handicap corners
field-komi = Komi
field-empties = Empty squares
field-board = Board
field-black = Black
field-white = White

## Refusals

problem-othello-double-turn = Use a whole number from 1 to { $max }, “every” or “choice”.
problem-othello-komi = Use a number from { $min } to { $max } in steps of 0.5.
problem-othello-moves-or-board = Give either the moves, or a board together with whose turn it is.
problem-othello-board = Write the board as { $squares } characters: X for black, O for white and - for empty.
problem-othello-board-and-side = Write the board's { $squares } characters, then X or O for whose turn it is, then the moves.
problem-othello-whose-turn = Whose turn is it? Write “Black to move” or “White to move” after the board.
othello-side-to-move = { $side ->
        [black] Black
       *[white] White
    } to move
problem-othello-no-moves = No moves were found. Write them like f5d6c3.
problem-othello-broken-record = This record is cut short or damaged, or holds several games. Paste one whole game.
problem-othello-unreadable-move = Move { $number }, “{ $given }”, cannot be read. Write a letter and a digit, like f5.
problem-othello-illegal-move = Move { $number }: { $side ->
        [black] Black
       *[white] White
    } cannot place on { $square }.
problem-othello-out-of-turn = Move { $number } is { $side ->
        [black] Black's, but it is written as White's.
       *[white] White's, but it is written as Black's.
    }
problem-othello-needless-pass = Move { $number } cannot be a pass, because there is a square to place on.
problem-othello-move-after-end = Move { $number }, { $square }, comes after the end of the game.
problem-othello-no-double-move = Move { $number }, { $square }+: a double move cannot be chosen here.
