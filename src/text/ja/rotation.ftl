## Studies with rotating seats

field-person = { $number }人目の名前
column-seat = 席{ $number }
column-seat-also = 席{ $number }の人
column-loserSeat = 負けた席
column-loser = 負けた人
column-winnerSeat = 勝った席
column-winner = 勝った人
problem-same-name = ほかの人とちがう名前にしてください。
problem-not-seated = どの席にもいない名前です。
rotation-draw = 引き分け
rotation-draw-also = 引分|引分け|ひきわけ|同点|あいこ|△
rotation-seat-1 = 席1
rotation-seat-2 = 席2
rotation-seat-3 = 席3
rotation-seat-4 = 席4
rotation-seat-5 = 席5
rotation-seat-6 = 席6
rotation-finished = { $goal ->
        [wins] 勝った
       *[loses] 負けた
    }
rotation-finishes = { $goal ->
        [wins] 勝つ
       *[loses] 負ける
    }
rotation-plan = { $games }回で、全員がどの席にも同じ回数ずつすわります。
rotation-seats-guess = いちばん多く{ rotation-finishes }席は？
rotation-people-guess = いちばん多く{ rotation-finishes }人は？
rotation-tie = どれも同じ
rotation-axis = { rotation-finished }回数
rotation-seats-title = 席ごとに見ると
rotation-seats-most = { $games }回のうち、いちばん多く{ rotation-finished }席は{ $names }（{ $times }回）でした。
rotation-seats-level = { $games }回で、どの席も{ $times }回ずつ{ $goal ->
        [wins] 勝ちました。
       *[loses] 負けました。
    }
rotation-people-title = 人ごとに見ると
rotation-people-most = { $games }回のうち、いちばん多く{ rotation-finished }人は{ $names }（{ $times }回）でした。
rotation-people-level = { $games }回で、全員が{ $times }回ずつ{ $goal ->
        [wins] 勝ちました。
       *[loses] 負けました。
    }
rotation-all-drawn = { $games }回とも、引き分けか同点でした。
rotation-draws = 引き分けか同点の{ $draws }回は、だれの分にも数えていません。
rotation-people-changing = 名前が{ $people }通りあるので、人ごとにはくらべません。同じ人たちなら、名前の書き方をそろえてください。
rotation-kept-seat = { $name }は{ $games }回で{ $seat }にすわっています。うでまえの差と席の差がまざってしまいます。
rotation-need-many = 席の小さな差を見分けるには、何千回もあそぶ必要があります。席のことはコンピューターに、かけひきのことは人に聞きましょう。
rotation-procedure = { $people }人のゲームを{ $games }回あそび、だれがどの席で{ rotation-finished }かを記録しました。
rotation-method = どの席（人）も同じ確率で勝ち負けするとしたとき、これ以上にかたよる確率を求めています。回数が少ないときは、全部の場合を数えています。コンピューターのゲームはまぜていません。
