nim-lab = Nim
nim-lab-question = Does a third player change which seat loses?

## Fields

nim-seat = Seat { $number }
nim-field-seat = Seat { $number }
nim-field-seatCount = Players
nim-field-slip = Seat { $number } slips (%)
nim-field-name = Name
nim-field-last = The last taker
nim-field-last-loses = Is the only loser
nim-field-last-wins = Is the only winner
nim-field-rows = {""}
nim-field-rows-row = Line-up { $number }
nim-field-games = Games in a run
nim-field-repeats = Runs
nim-field-from = From
nim-up-to = Up to
nim-player-slip = Best, with slips
nim-line-up = { $stones } { $stones ->
        [one] stone
       *[other] stones
    }: { $players }
nim-all-alike = { $seats } × { $player }
nim-about-takes = Players take stones in turn: { $rule }.
nim-about-loses = Whoever takes the last stone loses.
nim-about-wins = Whoever takes the last stone is the only winner.
nim-about-random = “{ $player }” is a robot that takes without thinking.
nim-about-mod4 = “{ $player }” tries to leave 1, 5, 9, 13…, which is how to win with two players.
nim-about-mod4-elsewhere = “{ $player }” tries to leave 1, 5, 9, 13…, a trick made for other rules.
nim-even = All equal
nim-no-seat = No seat can

## Loss rates by seat

nim-explore-seats-title = Seats
nim-explore-seats-question = Which seat loses most often?
nim-explore-seats-intro = Let robots play thousands of games, and count.
nim-explore-seats-guide =
    # Three things to find out
    1. With three players, are different seats favoured?
    2. Does the two-player trick still work?
    3. Can a player choose whom to aim at?
    # The whole path
    If there is a gap, see whether it holds at other counts and seats. Then play with people under Study.
    # The robots
    The careful player takes the last stone only when forced. The best player knows the others' methods and makes its own chance of losing as small as it can. An aiming player picks, among equally safe takes, the one worst for its target. Allies make the sum of their losses as small as they can.
    # Pitfalls
    The bars show losses: higher is worse. Do not conclude from one game or one count of stones.
nim-article = Compare four line-ups at once
nim-guess-highest = Which seat loses most?
nim-guess-lowest = Which seat loses least?
nim-ask-of = { $game }. { $question }
nim-finding = Most often, the loser was { $seats }.
nim-finding-even = Every seat loses about equally often.
nim-finding-unshown = So few games ({ $games }) cannot tell a gap from luck. By calculation, the likeliest loser is { $seats }.
nim-run = Run { $number }
nim-exact = Exact
nim-fair-share = If fair
nim-axis-loss = Loss rate
nim-axis-lost-of = Share of games lost (out of { $games })
nim-size = By calculation, the seats are { $gap } games in 100 apart.
nim-needed = Seeing a gap of this size takes about { $games } games.
nim-same-experiment = These rates are exactly those of { $stones } stones. It is the same experiment, so it does not count as a second check.
nim-cause-no-bias = With this many stones, the seat hardly matters when everyone plays alike.
nim-cause-order = Everyone plays alike, so the gap seems to come from the order of turns itself.
nim-cause-mixed = The players differ and so do their seats. Swapping seats would tell the two apart.
nim-cause-known-win = With two players, “{ $player }” in { $seat } can always hand over 1, 5, 9, 13…, so it always wins.
nim-cause-matters = Changing { $seat } from random play to “{ $player }” moves its losses from { $before } to { $after }. The way of playing seems to matter.
nim-cause-idle = Changing { $seat } from random play to “{ $player }” only moves its losses from { $before } to { $after }.
nim-cause-crowded = As the only “{ $player }”, { $seat } would lose { $before }; with another, it loses { $after }. The same trick seems to get in its way.
nim-cause-uncrowded = Several “{ $player }” players do not seem to get in each other's way.
nim-cause-follower = { $seat } comes right after “{ $player }”. Perhaps it loses more because it is often handed 1, 5, 9, 13….
nim-seats-procedure = Robots ({ $players }) played with { $stones } stones, in { $runs } runs of { $games } games. I counted which seat lost.
nim-seats-procedure-once = Robots ({ $players }) played with { $stones } stones, and I counted which seat lost. Games played: { $games }.
nim-seats-method = The bars add up all the runs. The exact rates are worked out backwards from the end of the game, and guesses are marked against them. Seats less than one game in 100 apart count as even. A chi-squared test at 4% decides whether the games tell a gap from luck. The games needed would find the gap four times in five.
nim-next-sweep = See it at every count of stones
nim-next-counts = Recheck at other counts
nim-next-move-mod4 = Put “{ $player }” in the other seats
nim-next-reorder = Reorder the seats
nim-next-play = Play with { $stones } { $stones ->
        [one] stone
       *[other] stones
    }
nim-next-two = Compare with two players
nim-next-simulate = Ask the computer about the seats
nim-next-twelve = Try the twelve-game plan

## Sweeps

nim-explore-sweep-title = Stone counts
nim-explore-sweep-question = Does the worst seat change with the number of stones?
nim-explore-sweep-intro = Work it out for every count of stones.
nim-guess-trend = As stones are added, the gap between seats…
nim-trend-fades = nearly vanishes
nim-trend-stays = remains
nim-sweep-fades = Towards { $stones } stones the seats are nearly even: at most { $gap } games in 100 apart.
nim-sweep-stays = Towards { $stones } stones the seats still differ, by up to { $gap } games in 100.
nim-sweep-procedure = I had the computer work out how often each robot ({ $players }) loses, for every count of stones from { $from } to { $to }.
nim-fairest-title = The fairest counts
nim-fairest = The fairest counts here are { $counts }. The smallest gap is { $gap } games in 100.
nim-column-gap = Gap in 100 games
nim-exact-method = Nothing is sampled. The chances of every position are worked out backwards from the end of the game, so there is no wobble.
nim-explore-seatings-title = Seatings
nim-explore-seatings-question = Is it the player, or the seat?
nim-explore-seatings-intro = Seats the same players in every possible order. The player who starts in seat 1 is called A, the next B, and so on.
nim-guess-safest = Who loses least on average?
nim-seatings-finding = Over all { $orders } orders, “{ $names }” loses least.
nim-seatings-even = Over all { $orders } orders, everyone loses about equally often.
nim-seatings-chart = Loss rate in each order
nim-seatings-mean = Average loss rate
nim-seatings-sizes = The players are { $skill } games in 100 apart. The order alone moves one player by up to { $seating }.
nim-seatings-fairest = The fairest order is { $order }, with a gap of { $gap } games in 100.
nim-seatings-procedure = I seated the same { $seats } robots in all { $orders } orders, worked out how often each loses, and took the average.
nim-column-order = Order

## Who can force what

nim-explore-forcing-title = Who can force what
nim-explore-forcing-question = Can any seat save itself if all the others combine?
nim-explore-forcing-intro = Looks at what the rule itself allows, whoever is playing.
nim-guess-safe = Which seat can always save itself?
nim-nobody-safe = From { $stones } { $stones ->
        [one] stone
       *[other] stones
    } no seat has a sure method. If the others combine, they can make anyone lose.
nim-safe = From { $stones } { $stones ->
        [one] stone
       *[other] stones
    }, { $seats } can always win by playing correctly.
nim-nobody-safe-from = No seat is safe at any count from { $from } to { $to }.
nim-map-title = Who is safe
nim-map-caption = Stones with seat 1 to move (top) and the safe seats (bottom). A ring marks a kingmaker, who decides others' fate
nim-map-procedure = I had the computer try every take from up to { $stones } stones, looking for a seat that wins whatever the others do.
nim-map-mover = The mover is safe
nim-map-others = Only others are
nim-map-nobody = Nobody is
nim-map-kingmakers = The mover is a kingmaker at { $count } of the counts ({ $counts }): with no safe take, it still decides who else is safe.
nim-map-no-kingmaker = Nobody is ever a kingmaker.
nim-map-method = Worked backwards from the end: on its own turn a seat is safe if some take keeps it safe, and on another's turn if every take does.
nim-targeting-title = How much does targeting matter?
nim-targeting-matters = Even among perfect players, whom they aim at moves a seat's losses by up to { $gap } games in 100.
nim-targeting-idle = Among perfect players, whom they aim at changes next to nothing.
nim-case-best = Nobody aims
nim-case-next = At the next seat
nim-case-previous = At the one before
nim-case-allies = Seats 1 and 2 ally
