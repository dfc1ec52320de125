## Studies

study-earlier = Open the last study
study-onward = Next
study-stage = Game { $number } of { $games }
study-done = All games are played
study-done-text = Replay a game from the sheet, and note what you notice.
study-recorded = How this game went
study-restart = Start this game again
study-discard = Discard this game
study-aside = A game left unfinished (moves: { $moves })
study-aside-open = Open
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
problem-code-is-hand-in = This is a hand-in. Paste it under Import.
copy = Copy
copied = Copied.
copy-failed = It could not be copied. The text is selected, so copy it yourself.
as-text = As text to copy
too-long-to-show = (Too long to show. “Copy” takes all of it.)
save-file = Save as a file
save-blocked = If nothing happens, this host blocks downloads. Copy the text below instead.
choose-file = Choose a file
paste-here = Paste here
read-in = Import
read-shift-jis = Read it as Shift_JIS
