## Play

nim-play-title = Play
nim-play-question = Which move decided this game?
nim-play-guide =
    # Two players have a winning method
    Whoever faces 1, 5, 9, 13, 17, 21… (one more than a multiple of four) loses, because the other player can always make the two takes add up to four. So from 21, seat 1 loses if both play their best.
    # With three it breaks
    Two others move before your next turn, and together they take anything from two to six. You can no longer make each round add up to four.
    # Kingmakers
    A kingmaker has no way to be safe, yet decides by a take which of the others is. The look back after a game finds these moments.
nim-rule-loses = Take { $take }. The last stone loses.
nim-rule-wins = Take { $take }. The last stone wins.
nim-field-aim = Whom was it aimed at?
nim-aim-nobody = Nobody
nim-field-moment = What kind of moment?
nim-moment-kingmaker = Chose who survives (kingmaker)
nim-moment-ganged = Two ganged up on one
nim-moment-forgot = Forgot the third player
nim-moment-plain = Nothing special
