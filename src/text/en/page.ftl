## The frame

app-name = Asobi Lab
other-language = 日本語
furigana = Furigana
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
almost-never = almost 0%
almost-always = almost 100%
