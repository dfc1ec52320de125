## A rule in sentences

rule-seat = Seat { $number }
rule-first = First
rule-second = Second
rule-seats = For { $seats } players.
rule-order-first-twice = “{ $seat }” begins with two turns in a row.
rule-order-pairs = “{ $seat }” begins with one turn. After that, everyone has two turns in a row.
rule-order-cycle = Turns go { $cycle }, over and over.
rule-order-opening = Turns begin { $opening }, then go { $cycle }, over and over.
rule-goal-wins = { $finisher } wins.
rule-goal-loses = { $seats ->
        [2] { $finisher } loses.
       *[other] { $finisher } loses, and the others win.
    }
rule-dice = { $count ->
        [1] a die
       *[other] { $count } dice
    }
rule-die = a 1–{ $faces } die
rule-dice-notation = the dice ({ $notation })
rule-count = { $count }
rule-piles = { $piles ->
        [1] The game starts with a pile of { $counts }.
       *[other] There are { $piles } piles of stones ({ $counts }).
    }
rule-take = { $piles ->
        [1] On your turn, take { $take }.
       *[other] On your turn, choose one pile and take { $take }.
    }
rule-take-dice = First roll { $dice }. You cannot take more than you rolled. If you cannot take any, you pass.
rule-two-piles = You may also take the same number from each of two piles.
rule-at-most-double = Take at most twice as many as the last take. The first take cannot be all the stones.
rule-no-repeat = You cannot take the same number as the last take.
rule-at-most-half = Take at most half of the pile.
rule-stones-left = The game ends when nobody can take, even if stones are left.
rule-stuck-wins = But if stones are left, the player who is stuck wins.
rule-stuck-loses = But if stones are left, the player who is stuck loses.
rule-finisher-stones = Whoever takes last
rule-place-anywhere = Put a piece on any empty square of the { $width }×{ $height } board.
rule-place-drop = Drop a piece into the { $width }×{ $height } board. Pieces stack up from the bottom.
rule-place-flank = Put a piece on the { $width }×{ $height } board so that it traps others' pieces against one of yours. They become yours.
rule-pass = If you cannot, you pass.
rule-first-pieces = “{ $seat }” starts on { $squares }.
rule-holes = Nothing can go on a hole.
rule-holes-drop = Nothing can go on a hole, but a piece can rest on top of one.
rule-draw = If nobody does, it is a draw.
rule-finisher-line = The first to get { $line } in a row, across, down or diagonally,
rule-finisher-most = When nobody can move, whoever has the most pieces
rule-choice-none = Roll { $dice } and move that many squares.
rule-choice-pick = Roll { $dice } twice, choose one roll and move that many squares.
rule-choice-push = Roll { $dice } and move. Roll again as often as you dare, or stop.
rule-bust = If you roll { $totals }, you go back to where your turn began, and the turn is over.
rule-start = “{ $seat }” starts on square { $square }.
rule-jump-ahead = Land on { $from } and jump ahead to { $to }.
rule-jump-back = Land on { $from } and slide back to { $to }.
rule-jumps = Land on an arrow and follow it ({ $jumps }).
rule-rests = Land on { $squares } and miss a turn.
rule-overshoot-bounce = You must reach the goal exactly. Roll too many and you bounce back.
rule-overshoot-stay = You must reach the goal exactly. Roll too many and you stay where you are.
rule-finisher-race = The first to reach the goal on { $length }

## A name for a game that has none

name-own = { $seats ->
        [2] My { $kind }
       *[other] My { $kind } for { $seats }
    }
name-stones = Nim
name-dice-stones = dice Nim
name-line-anywhere = { $line } in a row
name-line-drop = drop { $line }
name-line-flank = flip { $line }
name-reversi = Reversi
name-race = race
name-pig = Pig
