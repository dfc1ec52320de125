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
nim-player = Played by
nim-player-slip = Best, with slips
nim-person = A person
nim-computer = Computer
nim-line-up = { $stones } { $stones ->
        [one] stone
       *[other] stones
    }: { $players }
nim-even = About even
nim-no-seat = No seat can

## Loss rates by seat

nim-explore-seats-title = Seats
nim-explore-seats-question = Which seat loses most often?
nim-explore-seats-intro = The computer plays tens of thousands of games and counts each seat's losses. The usual rule is to take 1 to 3 stones, and the last one loses. “Random” takes any allowed number, and “mod4” uses the two-player winning method.
nim-explore-seats-guide =
    # Three hypotheses, all untested
    1. With three players, different seats are favoured.
    2. The two-player winning method stops working.
    3. A choice appears of whom to aim at.
    # The whole path
    Predict, then run three times. If there is a gap, see whether it holds at other counts and seats. Then play six games under Study, and reread whom each take was aimed at.
    # The players
    mod4 takes the remainder of (stones − 1) ÷ 4, or one if that is zero. With two players this keeps handing over 1, 5, 9, 13… and wins. The careful player takes the last stone only when forced. The best player knows the others' methods and makes its own chance of losing as small as it can. An aiming player picks, among equally safe takes, the one worst for its target. Allies make the sum of their losses as small as they can.
    # Pitfalls
    A loss rate is not a win rate: higher is worse. Do not conclude from one game, one run or one count of stones. A single winner makes another game, and is kept as another experiment.
nim-guess-highest = Loses most
nim-guess-lowest = Loses least
nim-finding = The loss rate is highest for { $high } ({ $highRate }) and lowest for { $low } ({ $lowRate }).
nim-finding-even = Every seat loses about equally often ({ $rate }).
nim-run = Run { $number }
nim-exact = Exact
nim-fair-share = If fair
nim-axis-loss = Loss rate
nim-size = How large: the true gap is { $gap } points. In { $games } { $games ->
        [one] game
       *[other] games
    }, even fair seats differ by up to about { $noise }.
nim-needed = Seeing a gap of this size takes about { $games } games.
nim-needed-endless = A hundred million games would not show a gap this small.
nim-sure = How sure: chance hardly explains the { $games } games together (it would do this { $chance } of the time).
nim-unsure = How sure: no bias shows in { $games } { $games ->
        [one] game
       *[other] games
    } (chance would do this { $chance } of the time).
nim-false-alarm = How sure: the { $games } games look biased (chance would do this { $chance } of the time), yet the true gap is far too small to be the cause. One run in twenty does this.
nim-same-direction = { $seat } was highest in all { $runs } runs.
nim-mixed-direction = The highest seat changed from run to run.
nim-same-experiment = These rates are exactly those of { $stones } stones. It is the same experiment, so it does not count as a replication.
nim-reading-no-bias = It may mean: as far as these games show, identical players get no bias from their seats.
nim-reading-order = It may mean: the players are alike, so the turn order itself is biased.
nim-reading-mixed = It may mean either: the players differ and so do their seats.
nim-reading-skill = It may mean: method outweighs seat, since mod4 moves { $seat } from { $before } to { $after }.
nim-reading-no-transfer = It may mean: the two-player method does not carry over, since mod4 only moves { $seat } from { $before } to { $after }.
nim-reading-interfere = It may mean: identical players get in each other's way. One mod4 loses { $before }, but several lose { $after } on average.
nim-reading-no-interference = It may mean: they do not get in each other's way. One mod4 loses { $before }, and several lose { $after } on average.
nim-reading-follower = The seat right after mod4 stands out: { $seat } loses { $rate }. Perhaps that is because mod4 keeps handing it the counts that lose with two players.
nim-reading-title = Reading these results
nim-higher-is-worse = The numbers are loss rates, so a higher one is a worse seat.
nim-only-candidates = Each interpretation is only a candidate until it holds at another seat and another count of stones.
nim-seats-method = The bars are games that the computer really played. The exact values are worked out backwards from the end of the game. Certainty is a chi-squared test at 5% on all runs together. One seat's own wobble (±0.3 to 0.7 points in 20,000 games) would call fair seats biased much of the time, so the wobble shown is that of the gap between seats (95%). The games needed would find the gap four times in five.
nim-next-sweep = See it at every count of stones
nim-next-counts = Recheck at other counts
nim-next-move-mod4 = Put mod4 in the other seats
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
nim-explore-sweep-intro = Works out each seat's exact loss rate for every count of stones.
nim-guess-trend = As stones are added, the gap between seats…
nim-trend-fades = nearly vanishes
nim-trend-stays = remains
nim-sweep-fades = Towards { $stones } stones the seats are nearly even: at most { $gap } points apart.
nim-sweep-stays = Towards { $stones } stones the seats still differ, by up to { $gap } points.
nim-sweep-chart = Loss rate by count of stones
nim-fairest-title = The fairest counts
nim-fairest = The fairest counts here are { $counts }. The smallest gap is { $gap } points.
nim-column-gap = Gap (points)
nim-exact-method = Nothing is sampled. The chances of every position are worked out backwards from the end of the game, so there is no wobble.
nim-explore-seatings-title = Seatings
nim-explore-seatings-question = Is it the player, or the seat?
nim-explore-seatings-intro = Seats the same players in every possible order. The player who starts in seat 1 is called A, the next B, and so on.
nim-guess-safest = Who loses least on average?
nim-seatings-finding = Averaged over all { $orders } orders, the loss rate is lowest for { $names } ({ $rate }).
nim-seatings-even = Averaged over all { $orders } orders, everyone loses about equally often.
nim-seatings-chart = Loss rate in each order
nim-seatings-mean = Average
nim-seatings-sizes = The players differ by { $skill } points. The order alone moves one player by up to { $seating } points.
nim-seatings-fairest = The fairest order is { $order }, with a gap of { $gap } points.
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
nim-map-caption = Stones with seat 1 to move (top) and the safe seats (bottom). A ring marks a kingmaker
nim-map-mover = The mover is safe
nim-map-others = Only others are
nim-map-nobody = Nobody is
nim-map-kingmakers = The mover is a kingmaker at { $count } of the counts ({ $counts }): with no safe take, it still decides who else is safe.
nim-map-no-kingmaker = Nobody is ever a kingmaker.
nim-map-method = Worked backwards from the end: on its own turn a seat is safe if some take keeps it safe, and on another's turn if every take does.
nim-targeting-title = How much does targeting matter?
nim-targeting-matters = Even among perfect players, whom they aim at moves a loss rate by up to { $gap } points.
nim-targeting-idle = Among perfect players, whom they aim at changes nothing.
nim-case-best = Nobody aims
nim-case-next = At the next seat
nim-case-previous = At the one before
nim-case-allies = Seats 1 and 2 ally
nim-check-title = Rule check
nim-check-no-choice = No choice ever changes the result, so there is nothing to think about.
nim-check-choices = Choices change the result. With everyone taking at random, the loss rates are { $rates }.
