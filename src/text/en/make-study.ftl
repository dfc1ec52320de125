## The workshop's study

make-study-title = Study
make-study-work = Our study
make-study-question = What decides the game: the seat or the person?
make-study-intro = Play a few games and change seats each time. The sheet fills itself.
make-field-rounds = Games
make-study-games = { $games }
make-study-next = Check with the computer
make-column-moves = Moves
make-column-moves-hint = Leave it empty if you do not know them
problem-make-moves-unfinished = The game is not over yet. Write the moves up to the last one.
problem-make-no-result = Choose a seat, or Draw.
