## The frame

app-name = Asobi Lab
other-language = 日本語
footer = No network and no account. Your records stay in this browser.
licences = Licences
home-title = What happens if you change a rule?
home-lead = Change it, predict, find out, and play it.
home-play = Play three-player Nim
home-recent = Recent entries
tab-play = Play
tab-explore = Explore
tab-study = Study
experiments = Experiments
guide = Background and pitfalls
cannot-open = This page cannot be opened
go-home = Go to the start
problem-unknown-screen = There is no such screen. Check that the link was not cut off.
problem-not-now = That cannot be done just now.
close = Close
back = Back
cancel = Cancel
save = Save
working = Working

## Forms

yes = Yes
yes-also = y|true|1
no = No
no-also = n|false|0
fact = { $label }: { $value }
more-settings = More settings
add-row = + Add
remove-row = Remove
field-seed-hint = Leave it empty for new luck each time. The same number gives the same result.

## Set up, predict, run, compare

step-setup = Set up
step-plan = Check the plan
step-predict = Predict
step-results = Results
fix-setup = First fix what is marked in red above.
predict-help = Guess as much or as little as you like. Once you start, the prediction is locked.
predict-words = Why you think so, or anything else you expect
predicted-on = Predicted on{" "}
predict-anew = Hide the answer and predict
predict-again = Make a new prediction
no-prediction = Started without a prediction.
problem-prediction-locked = A prediction cannot be changed once its run has started.
start-explore = Save and find out
skip-ahead = Skip
skip-explore = Skip and find out
start-study = Save and begin
skip-study = Skip and begin
results-hidden = The answer appears here after your prediction.
trying = The results follow the set-up as you change it.
keep = Keep in the notebook
run-stop = Stop
run-stopped = Stopped part-way.
run-resume = Run from the start
run-partial = These results are partial and may still change.
run-again = Run again
run-repeat = Repeat exactly
mark-right = ✓ Right
mark-wrong = ✗ Not quite
mark-guess = Guess
mark-answer = Result
method = How this was worked out
show-table = As a table:{" "}
show-numbers = The numbers as a table
save-image = Save image

## Games

play-setup = Players and rules
play-names = Players
play-again = Play again
play-anew = Start over
setup-restarts = Changing a rule or a player starts a new game. This one is kept as it is.
how-to-play = How to play
rule-check = Rule check (spoilers)
undo = Undo
hint = Hint
standing-won = Won
standing-lost = Lost
replay = Replay
replay-back = One move back
replay-on = One move forward
replay-branch = Try it again from here
replay-end = End the replay
review = Look back at this game
notes = Notes on moves
notes-help = The note goes on the last move shown. For an earlier one, use the replay after the game.
numbered-move = Move { $number }, { $move }
field-said = Note (who said what?)
transcript = Transcript
transcript-import = Read a transcript
transcript-help = Its moves are played from the start under the rule that is chosen now.
take-pick = Tap the stones to take
take-not-that-many = You cannot take that many
take-more = Take more:
take-fewer = Take fewer:

## Studies

study-onward = Next
study-recorded = How this game went
study-fixed = The set-up and the prediction
study-anew = Start a new study
study-anew-help = The set-up cannot change part-way. To change it, start another study; this one is kept as it is.

## Sharing

share = Share the set-up
share-help = Only the settings travel: no names, predictions, results or rolls.
share-code = Code (paste it under “Open a code”)
share-link = Link
share-link-local = Link (works on this computer only)
open-code = Open a code
open-code-help = Paste the code that you were given (it begins with ASOBI-), or a link.
problem-not-a-code = Paste a code that begins with ASOBI-, or a link.
problem-broken-code = The code is cut off or mistyped. Copy all of it again.
copy = Copy
copied = Copied.
as-text = As text to copy
too-long-to-show = (Too long to show. “Copy” takes all of it.)
save-file = Save as a file
save-blocked = If nothing happens, this host blocks downloads. Copy the text below instead.
choose-file = Choose a file
paste-here = Paste here
read-in = Import
