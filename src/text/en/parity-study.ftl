## The study: set-up

parity-study-title = Study
parity-study-question = Do three piles make the secret harder to notice?
parity-study-intro = People play the computer one at a time: group A with one pile, group B with the same total in three. This screen is for the organiser, so keep it from participants.
parity-study-guide =
    # One participant’s turn
    They read the rules, write one line on how to win after each game, then judge three new positions and explain why. Afterwards the organiser reads their words and confirms the reading.
    # What counts as noticing
    All three answers must be right, and the explanation must mention parity. One guesser in eight gets three right by luck. The noticing game is the one from which the one-line answers mention parity.
    # Common mistakes
    Saying “try counting what is left” is a hint. Nobody may play in both groups. “Early” and “late” are locked at the start, because lines drawn afterwards bend to fit the results.
    # With real counters
    Print the blank sheet and import the table later. Count both players’ moves. The quiz and the judgement go on each person’s last row.
parity-field-sides = The participant’s side
parity-sides-first = 1st, 2nd, 1st…
parity-sides-second = 2nd, 1st, 2nd…
parity-sides-choose = They choose
parity-field-counts = Stones in each game
parity-field-counts-hint = Everyone gets them in this order.
parity-regenerate = Make a new list
parity-field-splits = Group B’s splits
parity-field-quiz = The three quiz positions (one pile for group A)
parity-field-early = Early
parity-field-early-hint = Noticed by this game
parity-field-late = Late
parity-field-late-hint = From this game on
parity-study-look = How group B’s stones look (a disguise also hides the counts)
parity-field-script = The rule script (a sentence a line)
parity-field-script-hint = Participants are told this and nothing more.
problem-parity-script-unchecked = The rule has changed. Change this text to match.
parity-script-checked = It is right as it is
parity-script =
    Two players take turns.
    On your turn, take one of these from one pile: { $takes }
    { $ending }
parity-guess-later = Which group notices later?
parity-later-A = Group A
parity-later-B = Group B
parity-later-neither = About the same
parity-guess-ease = How hard is it?
parity-ease-easy = Too easy
parity-ease-fair = In between
parity-ease-hidden = Too hidden
parity-plan-finding = The stones start odd in { $odd } of the { $games } games, and the participant can win { $wins }.
parity-plan-choose = The stones start odd in { $odd } of the { $games } games. Choosing the right side wins every one.
parity-plan-no-choice = No take changes the winner under this rule, so noticing brings no extra wins. If participants choose their side, it does.
parity-plan-lopsided-results = Wins and losses are lopsided, which is easy to put down to luck.
parity-plan-lopsided-counts = Odd and even counts are lopsided. Aim for about half of each.
parity-plan-hints = The script says “{ $words }”, which may be a hint.
parity-materials = You need this screen and five or more people (eight or more to show a difference). At a real table, add counters and the blank sheet.
parity-plan-table = The schedule
parity-game = Game
parity-plan-stones = Stones (B)
parity-plan-side = Side
parity-side-chosen = Chosen
parity-winning-side = Winning side
parity-keywords = parity|odd|odds|even|evens|uneven|pair|pairs|by 2|by two|multiple of 2|multiple of two|in twos
parity-hint-words = total|remains|remaining|left over|count|watch
problem-parity-not-a-parity-rule = This study needs a rule that parity decides: allow 1, and only odd numbers.
problem-parity-one-parity = Mix odd and even totals.
problem-parity-fixed-results = Parity and side both alternate, so every game has the same result. Put two odd or two even counts in a row.
problem-parity-wrong-total = { $split } does not add up to { $total }.
problem-parity-splits = List { $count } splits, like “2+3+4, 1+5+6”.
problem-parity-quiz-played = A total of { $total } comes up in the games. Use one that was not played.

## The study: stages

parity-stage-admit = For the organiser
parity-stage-admit-text = Press the button, then hand the screen to the next person. They get an ID and a group, and the records stay hidden until they finish.
parity-so-far = So far: { $a } in group A, { $b } in group B.
parity-field-who = Next
parity-who-new = A new person
parity-who-resume = Resume { $id }
parity-who-close = End the study
parity-field-fresh = This person has not played in either group
parity-hand-over = Start and hand over
parity-stage-rules = The rules
parity-stage-game = Game { $number } of { $games }
parity-you = You
parity-you-won = You won.
parity-you-lost = You lost.
parity-field-side = Which side do you want?
parity-field-answer = In one line: how will you win next time?
parity-field-answer-hint = “I don’t know” is fine.
parity-field-classNumber = Your class number (if you have one)
parity-predict-wins = Predict: how many of your { $games } games against the robot will you win?
parity-own-wins = You predicted { $guess } and won { $wins }.
parity-stop = Stop early
parity-stage-stopping = Stop here?
parity-stop-now = Stop
parity-carry-on = Carry on
parity-stage-quiz = Question { $number } of 3
parity-stage-explain = One last thing
parity-you-said = You said: { $answer }
parity-field-canWin = It is your turn. Can you win?
parity-can-win-yes = I can win
parity-can-win-no = I cannot
parity-field-explanation = Why do you think so?
parity-stage-thanks = Thank you
parity-stage-thanks-text = Please hand the screen back. Keep your ideas from those who have yet to play.
parity-field-organiser = The organiser has the screen
parity-stage-confirm = Confirm { $id }
parity-stage-confirm-text = ★ marks answers with a parity keyword. The reading below comes from keywords alone, so check it.
parity-said = { $label }: { $words }
parity-said-keyword = { $label }: { $words } ★
parity-confirm-from = First game whose answer mentions parity
parity-confirm-from-hint = Merely restating the rule, as in “take an odd number”, does not count.
parity-field-explained = The final explanation mentions parity
parity-field-score = Quiz answers right, out of 3
parity-confirm = Confirm
parity-stage-closed = The study is over
parity-stage-closed-text = Now you can tell the participants the secret.
problem-parity-choose = Choose one.
problem-parity-tick = Check this, then tick the box.

## The study: its sheet

parity-column-participant = Participant
parity-column-participant-also = Participant ID|Person|Name|Subject
parity-column-group = Group
parity-column-group-also = Condition
parity-column-number = Game
parity-column-number-also = Game number|Game no|Round|No
parity-column-piles = Starting count (split)
parity-column-piles-also = Stones|Count|Start|Split|Starting count and split
parity-column-side = First or second
parity-column-side-also = Side|Turn|First/second|Order
parity-column-result = Result
parity-column-result-also = Outcome|Win/loss|Won
parity-column-length = Moves (both players)
parity-column-length-also = Number of moves|Turns
parity-column-answer = One-line answer
parity-column-answer-also = How to win|Comment
parity-column-quizPiles = Quiz positions
parity-column-quizAnswers = Quiz answers
parity-column-quizAnswers-also = Quiz
parity-column-quizAnswers-hint = ○ or o for “can win”, × or x for “cannot”, as in oxo
parity-quiz-yes = o|y|yes|w|win|wins|won|can win|can|true
parity-quiz-no = x|n|no|l|lose|loses|loss|lost|cannot win|can't win|cannot|can't|false
parity-column-score = Quiz score
parity-column-score-also = Correct|Correct answers|Quiz points|Score|Points
parity-column-explanation = Explanation
parity-column-explanation-also = Reason|Why
parity-column-explained = Explanation mentions parity
parity-column-explained-also = Mentions parity|Noticed
parity-column-from = Mentions parity from game
parity-column-from-also = Noticed at|Noticed at game|Noticing game
parity-column-takes = Takes
parity-column-predicted = Predicted wins
parity-group-A = Group A
parity-group-A-also = One pile
parity-group-B = Group B
parity-group-B-also = Three piles
parity-result-won = Won
parity-result-won-also = Win|W|o|yes
parity-result-lost = Lost
parity-result-lost-also = Loss|Lose|L|x|no
parity-explained-yes = Yes
parity-explained-yes-also = Y|true|1
parity-explained-no = No
parity-explained-no-also = N|false|0
parity-from-none = None
parity-from-none-also = Never|No|n/a|0
problem-parity-one-pile = Group A has one pile.
problem-parity-unfinished = The takes stop with { $left } left. Write them to the end.
problem-parity-quiz-answers = Give three answers, like “oxo”.

## The study: results

parity-compare-title = Group A and group B
parity-compare-waiting = The groups can be compared once each has a confirmed participant.
parity-two-disguises = Group B’s stones also looked different, so the effects of the split and the look cannot be told apart.
parity-people = People
parity-wins = Games won
parity-predictions = Of { $people } who predicted their wins, { $right } got it right, { $more } won more and { $fewer } won fewer.
parity-median = Median game
parity-range = Range
parity-middle-half = Middle half
parity-at-game = Game { $number }
parity-at-games = Games { $first }–{ $last }
parity-at-end = At the end
parity-never = Never
parity-plot = When each person noticed (a dot each)
parity-plot-axis = Game (End: only in the final explanation)
parity-plot-A = A (one pile)
parity-plot-B = B (three piles)
parity-plot-end = End
parity-plot-never = Never
parity-thresholds = Early and late lines
parity-next-coloured = Try again with coloured stones
parity-next-scattered = Try again with scattered stones
parity-ease-title = How hard was it?
parity-ease-easy-finding = Everyone noticed by game { $early }. The puzzle seems too easy.
parity-ease-hidden-finding = Nobody noticed within { $games } games. The secret seems too hidden.
parity-ease-fair-finding = { $noticed } of { $people } noticed during the games: neither too easy nor too hidden.
parity-all-late = Still, nobody noticed before game { $late }, which is late.
parity-few-so-far = With only { $people } so far, this may change.
parity-early = Early (by game { $game })
parity-between = In between
parity-late = Late (from game { $game })
parity-caution-both-groups = Left out for playing in both groups: { $count } ({ $ids }).
parity-judgement = Group { $group }, quiz { $score }/{ $questions }, { $noticed }
parity-caution-provisional = Judged provisionally, by keywords alone: { $count } ({ $ids }).
parity-caution-unjudged = Left out as unfinished or unconfirmed: { $count } ({ $ids }).
parity-caution-repeated = The same game twice, so the later row was used: { $count } ({ $ids }). Different people need different IDs.
parity-caution-no-quiz = No quiz on the sheet, so the written judgement stands: { $count } ({ $ids }).
parity-caution-impossible = A result that this rule cannot give: { $count } ({ $ids }). Look for a slip in the record or in play.
parity-people-title = Person by person
parity-quiz = Quiz
parity-noticed = Noticed
parity-unjudged = Unconfirmed
parity-lengths = Games averaged { $a } moves in group A and { $b } in group B.
parity-lengths-differ = Games averaged { $a } moves in group A and { $b } in group B, so the groups also differ in how much play they saw.
parity-right-side = Right side ({ $games })

## Publishing

parity-study-work = A game of stones
