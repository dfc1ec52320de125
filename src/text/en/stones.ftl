## Fields

field-stones = Stones
field-take = Take rule
field-seats = Players
field-seatCount = Number of seats
field-last = Whoever takes last
field-upTo = Stones up to
field-piles = Piles
field-pile = Pile

## Endings and players

stones-ending-wins = Whoever takes last wins
stones-ending-loses = Whoever takes last loses
stones-ending-stuck = Taking the last stone loses, and so does being stuck
player-random = Random
player-mod4 = Fours
player-fewest = Always the fewest
player-most = Always the most
player-careful = Careful at the end
player-best = Best reply
player-aim = Aims at seat { $seat }
player-ally = Allied with seat { $seat }
player-slip = Best, but slips { $percent }% of the time
player-perfect = Never slips
player-easy = Easy robot
player-normal = Normal robot
player-strong = Strong robot
