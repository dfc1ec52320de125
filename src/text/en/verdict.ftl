## The verdict card

verdict-title = Is this rule fair?
verdict-working = Finding out…
verdict-refining = Looking more closely
verdict-wins = Wins
verdict-rates = { $measure }: { $rates }
verdict-losses = Losses
verdict-draws = Draws
verdict-skilled = Skilled
verdict-robots = Robots
verdict-among-robots = { $finding } between robots
verdict-beginners = Random
verdict-anyone = Anyone
verdict-calculated = calculated
verdict-sampled = from { $games } { $games ->
        [one] game
       *[other] games
    }

verdict-forced-win = With best play, { $name } always wins
verdict-forced-loss = With best play, { $name } always loses
verdict-forced-draw = With best play, it is always a draw
verdict-foregone-win = { $name } wins, whatever anyone does
verdict-foregone-loss = { $name } loses, whatever anyone does
verdict-foregone-draw = It is a draw, whatever anyone does
verdict-never-wins = With best play, { $name } never wins
verdict-lopsided = { $name } has a big advantage
verdict-ahead = { $name } has the advantage
verdict-leaning = { $name } has a small advantage
verdict-trailing = { $name } is at a disadvantage
verdict-mostly-drawn = Nearly always a draw
verdict-even = About fair
verdict-unclear = No clear advantage

verdict-skill = Skill
verdict-skill-none = Does not count.
verdict-skill-unknown = Could not be measured.
verdict-skill-much = Counts a lot. { $rate }
verdict-skill-some = Counts somewhat. { $rate }
verdict-skill-little = Counts little. { $rate }
verdict-skill-calculated = A skilled player wins { $wins } against random play.
verdict-skill-sampled = A skilled player won { $wins } of { $games } against random play.

verdict-length = Length
verdict-length-exactly = Usually { $usual } { $usual ->
        [one] turn
       *[other] turns
    }, and never more than { $most }.
verdict-length-seen = Usually { $usual } { $usual ->
        [one] turn
       *[other] turns
    }. The longest game tried took { $most }.
verdict-length-unbounded = Usually { $usual } { $usual ->
        [one] turn
       *[other] turns
    }. The dice can make it much longer.

verdict-sure = How sure
verdict-sure-robots = From { $games } games, so it may be about { $margin }% off. Perfect play could differ.
verdict-sure-games = From { $games } games, so it may be about { $margin }% off.
verdict-sure-none = A game takes too long to try often.

verdict-slipping = { $rates }, if everyone slips on one move in five.
verdict-shared = Tied seats all count, so the total passes 100%.
verdict-stuck = Nobody can take from a pile of fewer than { $least }.
verdict-stuck-loses = Nobody can take from a pile of fewer than { $least }. A player who is stuck there loses.
verdict-wipe-out = { $name } can always take every disc by its turn { $turn }, as in { $moves }.
verdict-out-unasked = { $name } can lose without ever having had a choice.

## Make it fair

repair-fair = This rule is fair already.
repair-seems-fair = The games tried show no clear advantage.
repair-none = No small change was found that makes it fair.
repair-by-games = Wins are from many trial games.
repair-by-slipping = This is for players who slip on one move in five.
repair-by-robots = Wins are from many games between robots.
repair-start = { $name } on square { $square }
repair-head-start = Start { $starts }.
repair-no-head-start = Start everyone on the same square.
repair-komi = Change the komi from { $from } to { $to }.
repair-stones = Play with { $to } stones instead of { $from }.
repair-pile = Change pile { $pile } from { $from } to { $to }.
repair-usual-order = Go back to the usual order of turns.
repair-twice = Let { $name } go twice on their first turn.
repair-two-each = After First's opening turn, take two turns each.
repair-there-and-back = Take turns there and back: { $order }.
repair-rotating = Begin each round one seat later.
repair-dice = Roll { $dice } before each take, and take no more than the roll.
repair-piece = Start with a piece for { $name } on { $cell }.
repair-hole = Make { $cell } a hole.
repair-corners = Change Black's free corners from { $from } to { $to }.
repair-no-double-move = Drop the double move.
repair-length = Move the goal from square { $from } to square { $to }.
repair-line = Change the line from { $from } in a row to { $to }.

## Requests

field-players = Players
field-player = Player
field-depth = Depth
problem-players-count = Give one player for each of the { $seats } seats.
problem-player-not-here = “{ $player }” does not play this game.
problem-player-not-exact = The odds of “{ $player }” cannot be calculated. Simulate its games instead.
problem-players-or-player = Give players alone for the odds from the start, or moves and one player for the next move.
problem-game-too-large = This game is too large to solve. Make it smaller, or simulate it with the strong robot.
problem-game-over = The game is over, so there is no move to choose.
