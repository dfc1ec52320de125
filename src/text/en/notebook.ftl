## The notebook

notebook = Notebook
notebook-empty = Nothing yet. Whatever you play or find out is kept here automatically.
notebook-entries = Entries
notebook-entries-help = These are kept in this browser only, so export what matters.
notebook-pools = Pooled sheets
notebook-pools-help = Studies with the same set-up, read together as one sheet.
notebook-unreadable = Entries that cannot be opened
notebook-unreadable-help = They are kept untouched, and go along with every export.
notebook-more = Show more
entry-name = { $lab }: { $activity }
entry-by = { $name } ({ $author })
entry-copy = { $name } (version changed elsewhere)
entry-unfinished = Unfinished
entry-damaged = A damaged entry
entry-newer = An entry from a newer Asobi Lab
entry-elsewhere = The entry in this link is not in this notebook, so only its set-up was opened.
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

## Export and import

export = Export
export-all = Export all
import = Import
import-help = Adds exported files or text to this notebook. You can choose a whole class's files at once, and nothing is ever added twice.
imported = Entries added: { $added }.
imported-updates = Brought up to date: { $updated }.
imported-nothing = The notebook already had all of it.
problem-import-too-large = At most { $megabytes } MB can be read at once.
problem-notebook-cut-off = The notebook is cut off. Nothing was imported.
problem-not-a-notebook = This is not a notebook exported from Asobi Lab. Nothing was imported.
pool-name = { $name } (sheets: { $sheets }, rows: { $rows })
pooled-title = Everyone's sheets
pooled-text = Every sheet with this set-up, shown as one. The entries themselves are unchanged.

## Record sheets

sheet-title = Record sheet
sheet-show = Show every row
sheet-empty = Games on screen fill this in by themselves. You can also enter games played on a real table.
sheet-import = Paste or open a sheet
sheet-import-help = Copy the rows with their headings from a spreadsheet, or choose a CSV file.
sheet-export = Export the sheet
sheet-line = Row { $line }
sheet-cell = { $heading } “{ $cell }”
sheet-summary = Total|Totals|Sum|Mean|Average
row-new = Enter a result by hand
row-editing = Correct this row
row-edit = Edit
row-save = Put it on the sheet
row-remove = Take it off the sheet
column-source = From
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

## Paper

paper-report = Make a report
paper-blank = Print a blank sheet
paper-help = Write the last two parts in your own words. Left empty, they print as lines to write on.
paper-field-title = Title
paper-field-author = Name
paper-field-question = Question
paper-field-found = What I found
paper-field-reflection = Reflection, and what to try next
paper-question = Question
paper-prediction = Prediction
paper-method = Method
paper-date = Date
paper-results = Results
paper-found = What I found
paper-reflection = Reflection
paper-tool = Tool
paper-tool-version = Asobi Lab { $version }
paper-save = Save as HTML
print = Print
print-blocked = If printing does nothing here, save as HTML, then open that file and print it.
