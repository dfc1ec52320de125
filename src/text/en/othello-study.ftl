## The study

othello-study-title = Study
othello-study-question = Does a double move help Black when people play?
othello-study-intro = The same two people alternate between the standard game and a changed rule. Stop whenever you like and go on another day.
othello-study-guide =
    # Take turns with Black
    If one person keeps Black, a gap in skill looks like an effect of the rule. Swapping after every two games gives each of you Black in half the games of each condition.
    # Alternate the conditions
    If one condition is played first, the other gets all the benefit of practice.
    # Keep the rule fixed
    That includes what happens to a second move with nowhere to go. To change it, start a new condition under a new letter.
    # Count with care
    Count together as soon as the game ends, and say the numbers aloud. Never write empty squares down as discs.
    # Look beyond wins
    Read the differences and your notes too. Ten games each can show a tendency at most. Computer games are a reference, and are never mixed with yours.
othello-field-person = Name { $number }
othello-someone = Player { $number }
problem-othello-same-name = Give the two players different names.
othello-games-a-condition = Games for each condition
othello-field-draws = A draw counts
othello-draws-half = As half a win
othello-draws-apart = Separately
othello-field-letter = Letter of the changed rule
othello-plan = Play A and { $name } in turn, { $games } games each and { $all } in all.
othello-plan-colours = Colours swap after each pair, so each of you has Black in { $games } of each condition's games.
othello-plan-same = The two conditions are the same rule, so any gap will be luck.
othello-order = Order of games
othello-next-article = Use condition B (twice on turn 1)
othello-ask-helps = Compared with the usual rule (A), the changed rule ({ $name }) will…
othello-helps-black = Help Black
othello-helps-none = Show no gap
othello-helps-white = Help White
othello-agree-title = Read this aloud together
othello-agree-half = A draw counts as half a win for Black.
othello-agree-apart = Draws are counted separately from wins.
othello-field-where = Where will you play?
othello-where-screen = On this screen
othello-where-board = On a real board
othello-to-board = Use a real board
othello-to-screen = Play on this screen
othello-agreed = { $name } agrees
problem-othello-not-agreed = Tick this once you agree.
othello-agree-button = Begin the games
othello-count-text = { $name } has Black. As soon as the game ends, count the discs and both say the numbers aloud. Leave out empty squares.
othello-count-button = Record it
othello-field-note = What you noticed (optional)
othello-note-title = What did you notice in game { $number }?
othello-note-text = A few words will do, such as “few squares for the second move”.

## The sheet

othello-column-condition = Condition
othello-column-condition-also = Rule
othello-column-blackPlayer = Who had Black
othello-column-blackPlayer-also = Black player|Who held Black
othello-column-black = Black discs
othello-column-black-also = Black|Black disks|Black count
othello-column-white = White discs
othello-column-white-also = White|White disks|White count
othello-column-difference = Difference (Black − White)
othello-column-difference-also = Disc difference|Diff|Margin
othello-column-result = Result (for Black)
othello-column-result-also = Outcome
othello-column-transcript = Transcript
othello-column-transcript-also = Moves
othello-result-win = Win
othello-result-win-also = Won|W|o
othello-result-loss = Loss
othello-result-loss-also = Lost|Lose|L|x
othello-result-draw = Draw
othello-result-draw-also = Drawn|Tie|D
problem-othello-letter = Write one letter, such as A, B or C.
problem-othello-total = Black and White add up to { $total }, but a game ends with { $min } to { $max } discs. Count again.
problem-othello-only-count = Under this rule every game ends { $score }.
problem-othello-unfinished = This transcript stops before the end of the game.
problem-othello-other-count = This does not match the counts: the transcript ends { $score }.

## Reading the sheet

othello-too-few = It is too early to conclude. That takes { $games } games under each condition.
othello-stranger = This study does not define condition { $name }. Its games are counted apart from the others.
othello-kept-black = One person had Black more often, so a gap in skill may look like an effect of the rule.
othello-in-blocks = The conditions were played in blocks, so practice may be mixed into the gap.
othello-axis-game = Game within its condition
othello-class-usual = Usual ({ $name })
othello-class-changed = Changed ({ $name })
othello-class-means = Black’s mean number of discs
othello-class-mean = { $name }: { $mean } over { $games } games
othello-draws-counted = A draw counts as { $wins } of a win.
othello-counted-wins = Black's wins as agreed
othello-step-base = 1. Look at A first
othello-base-even = In { $games } { $games ->
        [one] game
       *[other] games
    } Black won { $black } and White { $white }. That shows no clear edge in the standard game.
othello-base-lopsided = Of { $games } games Black won { $black } and White { $white }, which is lopsided for luck. If you shared Black evenly, skill cannot explain it; one colour may suit how you two play.
othello-step-wins = 2. Compare the wins
othello-step-mean = 3. Check the differences
othello-mean-pairs = Pairing the games in order, Black did better under { $name } in { $better } of { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }.
othello-step-notes = 4. Reread your notes
othello-reread = Is there a pattern in games where the second move had few squares, or where Black suddenly got ahead?
othello-no-notes = There are no notes yet. Edit a row of the sheet to add one.
othello-next-simulate = For reference: 3,000 computer games
othello-next-condition = Start condition { $name } with another rule
