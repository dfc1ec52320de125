## The guided path

start = Start a project
start-lead = Play, guess and find out. One step at a time, you end up with a report of your own.
start-this = Choose this
start-resume = Carry on
start-anew = Start afresh
start-next = Next
start-skip = Skip
start-back = Back
start-losses = Games lost
start-seat = Seat{" "}
start-earlier = What you found before
start-change = Which one thing will you change?
start-change-text = Change only one, and you will know what made the difference.
start-guess-again = What will happen now?
start-guess-again-text = Use what you found before to make a guess.
start-result-again = What did the change do?
start-result-again-text = Compare it with what you found before.
start-change-more = Try another
start-write = What did you find out?
start-write-text = Your guesses and results are already in.
start-nothing-yet = There is no experiment yet. Go back and try one.

## Nim

start-nim = With three players, which seat loses most?
start-nim-lose = Can you beat the robot?
start-nim-lose-text = Take 1 to 3 stones. Whoever takes the last one loses. You go first.
start-nim-trick = What is the robot's trick?
start-nim-trick-text = It always handed you a count marked ×. Tap one.
start-nim-win = Can you win with its trick?
start-nim-win-text = This time the robot goes first. Try to leave 9, then 5, then 1.
start-nim-three = Can you win among three?
start-nim-three-text = There are 21 stones, and two robots that take at random.
start-nim-guess = What if all three take at random?
start-nim-guess-text = There are 21 stones, and seats 1, 2 and 3 go in turn. It is fine to be wrong.
start-nim-watch = Which seat will lose?
start-nim-watch-text = The robots play slowly by themselves. Watch about three games.
start-nim-thousands = What about 60,000 games?
start-nim-thousands-text = A few games are mostly luck, so the computer played many at once.
start-nim-change-trick = Only seat 1 uses the trick
start-nim-change-fewer = Play with 9 stones
start-nim-change-four = Add a fourth player

## Odd or even

start-parity = Can the number of stones decide the game?
start-parity-lose = Can you beat the robot?
start-parity-lose-text = There are 10 stones. Take 1 or 3. Whoever takes the last one wins.
start-parity-win = What about one more stone?
start-parity-win-text = Now there are 11. The rules and the robot are the same.
start-parity-guess = From which counts can you win?
start-parity-guess-text = 10 loses and 11 wins. What about the others?
start-parity-result = Can you see the pattern?
start-parity-result-text = Look at how ○ and × line up.
start-parity-change-two = Take 1 or 2 instead
start-parity-change-loses = The last stone loses
start-parity-change-piles = Split the stones into three piles

## Reversi

start-othello = How often do you win with a double move?
start-othello-play = Can you beat the robot at Reversi?
start-othello-play-text = You are Black. Trap white discs to turn them over. Most discs at the end wins.
start-othello-guess = What if Black starts with two moves?
start-othello-guess-text = Under the usual rules, Black wins about 45 games in 100.
start-othello-try = What happens when you move twice?
start-othello-try-text = You are Black. Place two discs wherever you like.
start-othello-thousands = Was that luck, or does it always happen?
start-othello-thousands-text = Robots that move at random played 3,000 games.
start-othello-change-later = The double move comes on turn 10
start-othello-change-white = White gets the opening double move
start-othello-change-corner = Black gets a corner instead

## Dice

start-dice = Which total do two dice give most?
start-dice-guess = Which total comes up most?
start-dice-guess-text = Roll two dice and add them.
start-dice-roll = What do 36 rolls give?
start-dice-roll-text = You can use real dice too.
start-dice-thousands = What about 10,000 rolls?
start-dice-thousands-text = Compare this shape with that of your own rolls.
start-dice-why = Why that shape?
start-dice-why-text = Here is every way that two dice can fall.
start-dice-change-three = Roll three dice
start-dice-change-twelve = Roll one twelve-sided die
start-dice-change-four = Roll two four-sided dice
