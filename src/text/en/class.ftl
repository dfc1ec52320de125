## The teacher's page

class = For teachers
class-intro = Hand out by QR code and collect by QR code. There are no accounts, and the records stay in this device's browser.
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
class-get-address = For iPads, put the lab's index.html on any web space, such as the school's, and open this page at that address. A posted copy of the lab works too.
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
class-nobody = Nobody has handed in yet.
class-none-finished = There is no finished record yet.
class-stopped = Stopped early
class-received-added = ✓ { $who }: received.
class-received-updated = ✓ { $who }: brought up to date.
class-received-known = ✓ { $who }: already here.
class-received-unsaved = { $who }: there is no room to store this. It will be lost when the page is closed.
class-elsewhere = Of these, { $count } went to another hand-out.

## Results

class-project = Show on the projector
class-sheet = Record sheet and report
class-previous = Previous
class-no-slides = There is no chart to show yet.
class-provisional = Provisional
class-judgements = Check the judgements
class-judgements-help = They are provisional, and follow the words marked ★. Correct any that are wrong.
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
class-other-ways = Hand in a code or a file
class-ask-teacher = This link cannot be opened. Ask your teacher to show it again.
