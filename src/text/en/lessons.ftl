## A plan has a line for each step, and a worksheet a line for each question and each answer.

lesson-plan = Lesson plan
lesson-minutes = min
lesson-worksheet = Worksheet
lesson-answers = Answers (for the teacher)
lesson-print-worksheet = Print the worksheet
lesson-print-plan = Print the plan and answers
lesson-changed = The plan and worksheet go with the 45-minute lesson’s own set-up:

lesson-nim-title = Stones for three
lesson-nim-year = Ages 9–10: tables and charts
lesson-nim-grouping = Three to a device
lesson-nim-aim = Does one seat lose more? Pupils compare their six games with the class's, and see that a few games settle nothing.
lesson-nim-plan =
    Three pupils show one game. From 21 stones each takes 1 to 3 in turn, and whoever takes the last one loses.
    Show the QR code. Each group enters its names and prediction, and answers question 1.
    They play six games. Seats change by themselves, and talking is allowed in the last three. Then questions 2 to 4.
    Scan each group's QR code.
    Project the results and compare them with each group's. Pupils answer question 5 and discuss it.
lesson-nim-questions =
    Which seat do you think loses most often? Say why.
    In your group, how many times did the first, second and third seat lose?
    Five stones are left and it is your turn. How many do you take to be sure of not losing?
    Why did you change seats after every game?
    Compare your group's result with the whole class's. What do you notice?
lesson-nim-answers =
    It is a prediction, so any seat will do. Look for a reason.
    Groups differ. The three numbers add up to 6.
    Three. That leaves two, so the game ends before your next turn.
    If everyone kept their seat, we could not tell whether the seat or the person was losing.
    For example: the worst seat differs from group to group. Six games can be lopsided by luck alone.

lesson-parity-title = The stone game
lesson-parity-year = Ages 10–11: odd and even
lesson-parity-grouping = One device each
lesson-parity-aim = Pupils choose to go first or second against a robot. Whoever notices odd and even wins every game.
lesson-parity-plan =
    Go on to "Hand out" before you connect the projector. Say only "Find a way to beat the robot every time". Do not name the topic, or say "odd" or "even".
    Show the QR code. Pupils enter a prediction and their class number. The number gives half of them one pile and half three.
    Without talking, they play six games and answer three puzzles, keeping notes under question 1. Then questions 2 to 4.
    Scan the QR codes. Anyone who runs out of time hands in through "Stop early".
    Reveal that there were two groups, take a vote on which noticed sooner, and project the results. Discuss question 5.
lesson-parity-questions =
    For each game, write down how many stones it began with, and whether the first or second player won.
    There is one pile of 15 stones. Do you go first or second?
    There are three piles, of 4, 5 and 7 stones. Do you go first or second?
    Write down a way to win every time.
    Why does your way work?
lesson-parity-answers =
    8: second. 11: first. 7: first. 12: second. 10: second. 9: first.
    First: 15 is odd.
    Second: the total, 16, is even.
    Go first if the total is odd, and second if it is even. What you take makes no difference.
    Every take is odd, so what is left switches between odd and even. Zero is even, so whoever leaves even numbers takes the last stone.

lesson-othello-title = Reversi with a double move
lesson-othello-year = Ages 10–11: averages
lesson-othello-grouping = Two to a device
lesson-othello-aim = What is one double move worth to Black? Pairs play on a 6×6 board and compare averages.
lesson-othello-plan =
    Go over how discs are turned, and the rule that once gives Black two moves in a row.
    Show the QR code. Each pair enters its names and prediction, and answers question 1.
    They play each rule twice, by turns, at up to five minutes a game. Then questions 2 to 4.
    Scan each pair's QR code. Unfinished pairs can hand in too.
    Project the results and compare them with each pair's averages. Pupils answer question 5 and discuss it.
lesson-othello-questions =
    How many more discs do you think Black gets with the double move? Say why.
    Work out Black's average number of discs in your games, for each of the two rules.
    In one pair's games Black had 20, 14, 23 and 15 discs. What is the average?
    Why did you swap colours halfway?
    Which do you trust more, your own result or the class's? Say why.
lesson-othello-answers =
    It is a prediction, so any number will do. Look for a reason.
    Pairs differ. For each rule, add Black's discs in the two games and divide by 2.
    18, since (20 + 14 + 23 + 15) ÷ 4 = 18.
    If one person kept Black, we could not tell their skill from the colour's advantage.
    The class's. Over more games, lucky big wins and losses even out.

lesson-dice-title = The total of two dice
lesson-dice-year = Ages 11–12: counting outcomes
lesson-dice-grouping = One device each
lesson-dice-aim = Each pupil's chart is ragged, but the class's is a hill. Pupils explain why by counting the ways.
lesson-dice-plan =
    Roll two dice and ask, "Does every total come up as often as the others?"
    Show the QR code. Pupils enter a prediction and answer question 1.
    They roll real or screen dice 20 times, and answer question 2.
    Scan the QR codes. Those who are waiting go on to question 3.
    Project the results. Explain the hill with questions 3 to 5, and check with a 6×6 table.
lesson-dice-questions =
    Which total do you think comes up most? Say why.
    Which total came up most in your 20 rolls? Compare with your neighbour.
    In how many ways can a big die and a small die land?
    How many of those ways make 7? How many make 2?
    In 600 rolls, about how many will make 7?
lesson-dice-answers =
    It is a prediction, so any total will do. Look for a reason.
    Pupils differ. In 20 rolls, many will not have 7 on top.
    36, since 6 × 6 = 36.
    Six make 7 (1 and 6, 2 and 5, 3 and 4, 4 and 3, 5 and 2, 6 and 1). One makes 2 (1 and 1).
    About 100. It is 6 ways of 36, and 600 ÷ 6 = 100.
