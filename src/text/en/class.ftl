## The teacher's page

class = For teachers
class-intro = Hand out by QR code and collect by QR code.
class-lessons = 45-minute lessons
class-hand-outs = Your hand-outs
class-count = { $count } { $count ->
        [one] record
       *[other] records
    }
class-handed-in = { $count } handed in
class-full-studies = The longer studies can be handed out from each lab's Study tab.
class-field-title = Title (pupils see it)
class-field-title-hint = Add the class's name to tell it apart later.
class-setup = Change the set-up
class-make = Hand out to the class
class-tab-give = Hand out
class-tab-collect = Collect
class-tab-results = Results
class-tab-plan = Plan
class-back = Back to the class
problem-class-missing = This device has no record of that hand-out.
problem-class-not-a-hand-in = This is not a hand-in for a hand-out. Other records can be imported in the Notebook.

## Handing out

class-scan = Scan this with your camera
class-qr = QR code
class-qr-too-long = This is too long for a QR code.
class-link = Link (to paste into your classroom app)
class-try = Try it as a pupil
class-file = File for PCs
class-file-help = The file runs on Windows, a Mac or a Chromebook, but not on an iPad. Pupils then hand in a code or a file.
class-no-address = The lab was opened from a file, so it has no link or QR code to give.
class-get-address = For iPads, put this index.html on any web space, such as the school's, and open it at that address.
class-local-address = This address opens on this device only.
class-framed = The lab is inside another page, where scanned hand-ins may not arrive. Open it in its own tab before handing out.
class-own-tab = Open in a new tab

## Collecting

class-collect-scan = Scan each pupil's QR code with this device's camera, and open the link. Scanning twice adds nothing.
class-paste = Paste hand-in codes (any number)
class-files = Read files
class-own-sheet = Type in single games
class-paper = Paper records
class-move = Move to another device
class-nobody = Results appear once records are in.
class-stopped = Stopped early
class-repeats = { $count } rows that another record has count only once
class-size = { $count } { $lab ->
        [dice] rolled
       *[other] played
    }
class-received-added = ✓ { $who }: received.
class-received-updated = ✓ { $who }: brought up to date.
class-received-known = ✓ { $who }: already here.
class-received-unsaved = { $who }: there is no room to store this. It will be lost when the page is closed.
class-elsewhere = { $who }: this is for “{ $title }”, and went there.

## Results

class-project = Show on the projector
class-previous = Previous
class-no-slides = There is no chart to show yet.
class-provisional = Provisional
class-judgements = Check the judgements
class-judgements-help = A pupil has noticed if all three answers are right and the explanation mentions parity. The words marked ★ gave these provisional judgements; correct any that are wrong.
class-confirm = Confirm them all
class-guesses = The class's predictions
class-guesses-right = The result: { $answer }. { $right } of { $count } predicted it.
class-guesses-open = There is no answer yet.
class-guesses-axis = Predictions
class-guess-right = Right
class-guess-other = Others

## A pupil hands in

class-show-teacher = Show this to your teacher
class-name-first = Write your name to hand in.
class-record-first = Record what you have begun, then hand in.
class-unfinished = You have not finished. This hands in the { $count } so far.
class-other-ways = Hand in a code or a file
class-ask-teacher = This link cannot be opened. Ask your teacher to show it again.
