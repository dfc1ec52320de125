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
