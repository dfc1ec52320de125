## Studies with rotating seats

field-person = Person { $number }
column-seat = Seat { $number }
column-seat-also = Person in seat { $number }
column-loserSeat = Losing seat
column-loser = Loser
column-winnerSeat = Winning seat
column-winner = Winner
problem-same-name = Give each person a different name.
problem-not-seated = Nobody of this name has a seat in this game.
rotation-draw = Draw
rotation-draw-also = Drawn|Tie|Tied
rotation-seat-1 = Seat 1
rotation-seat-2 = Seat 2
rotation-seat-3 = Seat 3
rotation-seat-4 = Seat 4
rotation-seat-5 = Seat 5
rotation-seat-6 = Seat 6
rotation-finished = { $goal ->
        [wins] won
       *[loses] lost
    }
rotation-finishes = { $goal ->
        [wins] win
       *[loses] lose
    }
rotation-plan = Over { $games } games, everyone sits in each seat equally often.
rotation-seats-guess = Which seat will { rotation-finishes } most?
rotation-people-guess = Who will { rotation-finishes } most?
rotation-tie = All the same
rotation-axis = Games { rotation-finished }
rotation-seats-title = By seat
rotation-seats-most = In { $games } { $games ->
        [one] game
       *[other] games
    }, { $names } { rotation-finished } most ({ $times }).
rotation-seats-level = Of { $games } games, each seat { rotation-finished } { $times }.
rotation-people-title = By person
rotation-people-most = In { $games } { $games ->
        [one] game
       *[other] games
    }, { $names } { rotation-finished } most ({ $times }).
rotation-people-level = Of { $games } games, everyone { rotation-finished } { $times }.
rotation-all-drawn = Every game was drawn or tied ({ $games }).
rotation-draws = Draws and ties count for nobody ({ $draws }).
rotation-people-changing = There are { $people } different names, so people are not compared. If they are the same people, spell each name one way.
rotation-kept-seat = { $name } sat in { $seat } for { $games } games, which mixes skill with seat.
rotation-need-many = It takes thousands of games to see a small gap between seats. Ask the computer about seats, and people about tactics.
rotation-procedure = We played in groups of { $people }, and wrote down who { rotation-finished } in which seat. Games played: { $games }.
rotation-method = The figure is the chance of a split at least this uneven if every seat or person did equally well. For few games every case is counted. No computer games are mixed in.
