## The home page's three ways in

door-play = Play
door-explore = Guided project
door-explore-line = Predict, then find out
door-make = Make
door-make-line = Invent a game of your own
home-labs = The four labs
