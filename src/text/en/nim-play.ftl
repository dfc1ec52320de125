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
nim-how =
    The game starts with { $stones } { $stones ->
        [one] stone
       *[other] stones
    }. The { $seats } players take turns, starting from seat 1.
    On your turn, take { $take }. You may not pass.
nim-how-loses = Whoever takes the last stone loses, and everyone else wins.
nim-how-wins = Whoever takes the last stone is the only winner.
nim-end-loses = { $name } loses!
nim-end-loses-news = Well played, { $others }.
nim-end-wins = { $name } wins!
nim-end-wins-news = Better luck next time, { $others }.
nim-field-aim = Whom was it aimed at?
nim-aim-nobody = Nobody
nim-field-moment = What kind of moment?
nim-moment-kingmaker = Chose who survives (kingmaker)
nim-moment-ganged = Two ganged up on one
nim-moment-forgot = Forgot the third player
nim-moment-plain = Nothing special

## Looking back

nim-decisive-title = The moves that decided it
nim-move-name = move { $number } ({ $name } took { $count } of { $stones })
nim-swing-loses = On { $move }, { $name }'s chance of losing rose from { $before } to { $after }.
nim-swing-wins = On { $move }, { $name }'s chance of winning rose from { $before } to { $after }.
nim-no-decisive-move = No single move changed the odds much.
nim-kingmaker-favoured = Kingmaker on { $move }: with no safe take, this one made { $names } safe.
nim-kingmaker-spared-nobody = Kingmaker on { $move }: another take would have made a rival safe, and this one did not.
nim-no-kingmaker = Nobody was a kingmaker in this game.
nim-assumed-players = The chances assume that from then on people play as “{ $player }” and computers by their own method.
nim-review-chart = Chance of losing, move by move
nim-review-method = The chances of every position are worked out backwards from the end. “Safe” means having a way not to lose even if all the others combine.
nim-axis-move = Move
nim-axis-chance = Chance of losing
nim-column-hurt = Hurt most
nim-what-if = What if move { $number } took { $count }?
nim-option = After taking { $count }, the chances of losing are { $chances }
nim-option-played = After taking { $count } (as played), the chances of losing are { $chances }
