## Seats

play-you = You
field-name = Name
play-person = A person
play-player = Played by
play-first = First
play-second = Second
play-named = { $name } ({ $side })
robot-option = { $face } { $strength } ({ $name })
robot-easy = Pip
robot-easy-strength = Easy
robot-normal = Foxy
robot-normal-strength = Normal
robot-strong = Hoot
robot-strong-strength = Strong
robot-any = Robot
robot-other = Robo
robot-more = More
field-slip = Chance of a slip (%)

## Turns and endings

play-begins = The game begins.
problem-play-too-many-stones = A pile on the table can hold up to { $max } stones.
play-goal-take = Take { $take }.
play-goal-both = Or take the same from two piles.
play-goal-stones-wins = Whoever takes last wins.
play-goal-stones-loses = Whoever takes last loses.
play-goal-line-wins = { $line } in a row wins.
play-goal-line-loses = { $line } in a row loses.
play-goal-most-wins = Trap pieces to turn them. The most pieces win.
play-goal-most-loses = Trap pieces to turn them. The most pieces lose.
play-goal-race-wins = The first to reach { $length } wins.
play-goal-race-loses = The first to reach { $length } loses.
play-turn = { $name ->
        [You] Your turn
       *[other] { $name }'s turn
    }
play-turn-again = { $name }: one more move!
play-turn-double = { $name }: a double move!
play-countdown = { $turns ->
        [one] Double move in { $turns } turn.
       *[other] Double move in { $turns } turns.
    }
play-won = { $name ->
        [You] You win!
       *[other] { $name } wins!
    }
play-won-together = { $names } win!
play-lost = { $name ->
        [You] You lose!
       *[other] { $name } loses!
    }
play-drawn = A draw!
play-end-winners = Winners: { $names }
play-end-stuck = Nothing more can be taken.
play-count = { $name } { $count }
play-wins = Wins:
match-wins = { $name } { $wins }
match-score = { $score } (first to { $needed })
match-won = 🏆 The match goes to: { $name }! { $score }
match-next = Next: { $robot }

## Moves

play-sentence = { $text }.
play-took = { $name } took { $move }
play-move-both = { $count } each from piles { $pile } and { $also }
take-button-both = Take { $count } from each
play-placed = { $name } played { $square }
play-turned = { $name } played { $square } and turned { $count }
play-roll = Roll
play-roll-again = Roll again
play-stop = Stop here
play-use = Use { $total }
play-rolled = { $name } rolled { $total }
play-used = { $name } used the { $total }
play-stopped = { $name } stopped
play-went-on = { $name } rolled again
play-passed = { $name } had nowhere to play and passed.
play-passed-stones = { $name } could not take and passed.
play-call-pass = { $name ->
        [You] You pass
       *[other] { $name } passes
    }
play-call-lost = No second move
play-mute = Mute
problem-play-roll-first = Roll the dice first.

## Boards

play-board = Board, { $columns } by { $rows }
play-square-empty = empty
play-square-hole = hole
play-square-legal = { $square } playable
play-square-flanks = { $square } playable, turns { $count }
play-square-last = { $square }, just placed
play-region = empty region of
play-use-double = Use double move
play-count-regions = Count regions

## Tracks

track-start = Start
track-goal = Goal
track-rest = Rest
track-at = Square { $square }
track-at-risk = { $safe } + { $gain } at risk
track-label = A track of { $length } squares
track-label-jump = a jump from { $from } to { $to }
track-label-rest = a rest on { $square }
track-hopped = To { $to }.
track-bounced = Bounced back to { $to }.
track-jumped = A jump to { $to }!
track-fell = Back to { $to }!
track-finished = That reaches the goal!
track-stayed = That is past the goal, so the piece stays.
track-bust = Bust! Back to { $to }.
track-must-rest = The next turn is missed.
track-rested = { $name } missed a turn.
track-call-bust = Bust!
track-call-stayed = Too far!
track-call-rest = { $name ->
        [You] You miss a turn
       *[other] { $name } misses a turn
    }

## The review

review = Review
review-end = Back to the game
review-position = Move
review-played = played
review-carry-on = Play on from here
review-opponent = Opponent
review-same-players = Same players
review-exact = exact
review-estimated = estimated
review-about = about { $worth }
review-best = Best: { $move }.
review-all-equal = Every move comes to the same.
review-discs = { $lead } discs
review-wins = a win
review-draws = a draw
review-loses = a loss
review-win-chance = { $chance } to win
review-loss-chance = { $chance } to lose
review-win-chances = Chances of winning: { $chances }.
review-loss-chances = Chances of losing: { $chances }.
review-forced-win = With no slips, a win for { $name }.
review-forced-draw = With no slips, a draw.
review-forced-discs = With no slips, a win for { $name } by { $lead }.
review-level = The game is level.
review-lead = { $name }: ahead by { $lead }.
review-whole = The moves that mattered
review-show = Show
review-turning = Turning move
review-costliest = { $name ->
        [You] Your costliest move
       *[other] { $name }'s costliest move
    }
review-turning-costliest = { $name ->
        [You] Turning move, and your costliest
       *[other] Turning move, and { $name }'s costliest
    }
review-change = Move { $number }: { $deed }. Before: { $before }. After: { $after }.
review-better = Better: { $move }.
review-faultless = { $name } made no mistake that was found.
review-no-turning-move = No single move decided this game.
review-kingmaker = A move that saved someone else
review-kingmaker-favoured = Move { $number }: { $deed }. With no safe take, this one made { $names } safe.
review-chart = Move by move
review-axis-move = Move
review-axis-lead = Lead in discs: { $name }
review-axis-win = Chance of winning
review-axis-loss = Chance of losing
review-method-exact = Every position was calculated to the end, with everyone playing their best.
review-method-estimated = Positions too large to calculate were estimated by a robot's search.
review-method = A draw counts as a win shared by all.
## A published game

ladder-button = Solo
