## Games

play-setup = Players and rules
play-names = Players
play-again = Play again
play-anew = Start over
setup-restarts = Changing a rule starts a new game. This one is kept as it is.
how-to-play = How to play
rule-check = Is this rule fair? (spoilers)
undo = Undo
hint = Hint
standing-won = Won
standing-lost = Lost
replay = Replay
replay-back = One move back
replay-on = One move forward
notes = Notes on moves
notes-help = The note goes on the last move shown. For an earlier one, step back in the review.
numbered-move = Move { $number }, { $move }
field-said = Note (who said what?)
transcript = Transcript
transcript-import = Read a transcript
transcript-help = Its moves are played from the start under the rule that is chosen now.
take-pick = Tap the stones to take
take-not-that-many = You cannot take that many
take-more = Take more:
take-fewer = Take fewer:

## On the table

take-read-as = Read as: { $rule }
take-button = Take { $count }
stones-left = { $stones } left
stones-left-in-pile = Pile { $pile }: { $stones }
stones-default-name = Player { $letter }
stones-stuck-note = Nobody can take from { $most } or fewer. Whoever moved last then counts as the last taker.
stones-never-stuck = Nobody can be stuck with stones left.
