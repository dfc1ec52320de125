## Projects

notebook-projects = Projects
notebook-projects-help = Experiments done one after another make one report.
project-size = { $count } { $count ->
        [one] entry
       *[other] entries
    }
entry-tools = Rename, export or delete
project-blind = The report gives the answer away, so it stays closed until the present participant has finished.
paper-chapters = What goes in the report
paper-continue = Add an experiment

## Paper

paper-report = Make a report
paper-blank = Print a blank sheet
paper-help = Use your own words. Whatever you leave empty prints as lines to write on.
paper-field-title = Title
paper-field-author = Name
paper-field-motive = Why I chose this
paper-field-motive-hint = What made you curious? What puzzled you when you played?
paper-field-question = My question
paper-field-question-hint = What you most wanted to know, in one sentence.
paper-field-found = What I found
paper-field-found-hint = How did it compare with your guess? Why do you think it came out so?
paper-field-reflection = Looking back
paper-field-reflection-hint = What surprised you? What would you change next?
paper-field-photo = Leave room for a photo
paper-field-interpretation = Add the lab’s explanations and calculations
paper-field-sheets = Add every row that was recorded
paper-rules = The rules
paper-experiment = Experiment
paper-contrast = Set-up
paper-games = Games played
paper-prediction = My guess
paper-method = What I did
paper-results = Results
paper-photo = Photo or drawing
paper-tool = Made with Asobi Lab
paper-save = Save as HTML
print = Print
print-blocked = If printing does nothing here, choose “Save as HTML” and print that file.
