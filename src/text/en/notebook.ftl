## The notebook

notebook = Notebook
notebook-empty = Nothing yet. Whatever you play or find out is kept here automatically.
notebook-entries = Entries
notebook-entries-help = Export what matters to you.
notebook-pools = Pooled sheets
notebook-pools-help = Each hand-out's studies, read together as one sheet.
notebook-unreadable = Entries that cannot be opened
notebook-unreadable-help = They are kept untouched, and go along with every export.
notebook-more = Show more
notebook-bin = Bin
notebook-bin-help = When storage runs short, the oldest go first.
bin-empty = Empty the bin
bin-empty-help = The entries in the bin cannot be brought back after this.
entry-received = This is “{ $name }”, which was imported. Games played here are added to it.
entry-name = { $lab }: { $activity }
entry-by = { $name } ({ $author })
entry-copy = { $name } (version changed elsewhere)
entry-unfinished = Unfinished
entry-damaged = A damaged entry
entry-newer = An entry from a newer Asobi Lab
entry-elsewhere = The entry in this link is not in this notebook, so only its set-up was opened.
link-unread = “{ $keys }” in this link was not understood, and is not used.
entry-rename = Rename
entry-delete = Delete
entry-deleted = The entry was deleted.
entry-restore = Undo
field-title = Title
field-text = Text
problem-damaged-results = The saved results do not fit this set-up. Please run it again.
problem-no-such-entry = The notebook has no such entry.
storage-refused = This host does not let the page store anything, so this will not be kept. Export it before you close the page.
storage-full = The browser's storage is full, so your latest work will not be kept. Export it, then delete entries that you no longer need.
keep-help = This browser may erase your work after some days unused.
problem-damaged-sheet = This record sheet is damaged and cannot be opened.

## Export and import

export = Export
export-all = Export all
import = Import
import-help = Paste hand-in codes or choose files, a whole class's at once if you like. Nothing is ever added twice.
imported = Entries added: { $added }.
imported-updates = Brought up to date: { $updated }.
imported-nothing = The notebook already had all of it.
imported-unsaved = Only { $stored } could be stored. The other { $count } will be gone when you close the page.
hand-in-code = Hand-in code (paste it into mail or chat)
problem-broken-hand-in = Code number { $number } is cut off or mistyped. Nothing was imported.
problem-code-too-long = This entry is too large for a code. Save it as a file.
problem-import-too-large = At most { $megabytes } MB can be read at once.
problem-notebook-cut-off = The notebook is cut off. Nothing was imported.
problem-not-a-notebook = This is not a notebook exported from Asobi Lab. Nothing was imported.
pool-name = { $name } (sheets: { $sheets }, rows: { $rows })
pooled-title = Everyone's sheets
pool-members = Hand-ins
pool-members-help = Untick one to leave it out.
pool-member = No name { $number }
pool-rows = Count
pool-versions = the furthest of { $count } versions
pool-predictions = Predictions in words
pool-open = Open

## Record sheets

sheet-title = Record sheet
sheet-empty = Results from a real table can go here too.
sheet-import = Paste or open a sheet
sheet-import-help = Copy the rows with their headings from a spreadsheet, or choose a CSV file.
sheet-export = Export the sheet
sheet-line = Row { $line }
sheet-cell = { $heading } “{ $cell }”
sheet-summary = Total|Totals|Sum|Mean|Average
row-new = Enter a result by hand
row-edit = Edit
row-save = Put it on the sheet
row-editing = Correct this row
row-remove = Take it off the sheet
row-clash = The sheet already has “{ $row }”. What is this one?
row-replace = The same game: replace it
row-add = Another game: add it
sheet-earlier = Earlier rows
sheet-later = Later rows
sheet-honorific = -san|-kun|-chan
sheet-invalid-rows = Rows that are impossible, and not counted: { $count }.
people-rename = Correct a name
people-from = Whose name?
people-to = The right name
problem-name-taken = Someone else has this name.
note-line = Move { $number } { $note }
note-loose = (was move { $number }) { $note }
note-said = note
note-aim = aimed at
note-moment = moment
column-source = From
column-source-also = Team
column-rowId = Row ID (leave as it is)
column-number = Game
column-number-also = Game number|No|Number
column-note = Note
column-note-also = Notes|Observation|Comment
column-moveNotes = Notes on moves
problem-contradiction = This does not agree with the other columns, which give “{ $expected }”.
problem-no-headings = No row of headings was found. Include the row with: { $headings }.
problem-missing-column = There is no column “{ $heading }”.
problem-repeated-column = There are two columns “{ $heading }”.
problem-extra-cells = There are more cells than headings. Put quotes around a cell that holds the separator.
problem-open-quote = A quote is never closed, so the rows below would vanish into this cell.
problem-too-many-rows = A sheet holds at most { $max } rows.
problem-no-rows = There are no rows under the headings.

## Importing a sheet, and undoing

import-preview = What this import will do
import-added = New rows
import-changed = Changed rows
import-missing = Rows not in this file
import-same = Unchanged rows
import-changed-row = { $row }: { $cells }
import-missing-row = Not in this file: { $row }
import-empty-cell = (empty)
import-repeated-game = “{ $row }” comes more than once.
import-assumed = Columns that this file lacks are filled in, starting with: { $items }
import-add = Add to the sheet
import-merge = Correct the sheet
import-merge-keep = Merge, keeping the missing rows
import-replace = Replace the sheet with this
import-against = Compare with
import-own-group = Our own group
import-group = If it is another group's
import-as-group = Add as another group's
import-group-name = Group { $number }
problem-import-group-taken = Give the group a name of its own.
changes = Earlier changes
change-removal = Taken off: { $about }
change-correction = Corrected: { $about }
change-import = Imported: { $about }
change-rows = { $count } { $count ->
    [one] row
   *[other] rows
  }
change-redo = Redo
