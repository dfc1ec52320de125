## Reading a sheet

sheet-footnote = Note|NB|Source
sheet-ignored = Columns not read: { $items }
sheet-passed-remark = Titles and notes, not read: { $items }
sheet-passed-summary = Totals and means, not read: { $items }
sheet-passed-beside = Cells under no heading, not read: { $items }
sheet-passed-unplayed = No result yet: { $items }
sheet-merged = An empty cell was read as the one above it: { $items }
sheet-assumed = Empty cells filled in from the plan: { $items }
sheet-excessive = Check for a slip: { $items }
problem-over-plan = The counts add up to { $count }, but the plan has { $most }.
row-keep = Save it as it is
sheet-more = and { $count } more
problem-misnamed-column = There is no column “{ $heading }”. These headings were not understood: { $unknown }.
problem-binary-file = This is not a text file; it may be an Excel workbook. Save it as “CSV UTF-8”, or copy the cells and paste them.
problem-not-utf8 = The file is not in UTF-8, so line { $line } would be garbled. Save it as “CSV UTF-8”, or copy the cells and paste them.
