## Play

nim-play-title = あそぶ
nim-play-question = この一局は、どの手で決まった？
nim-play-guide =
    # 2人なら必勝法がある
    のこりが 1、5、9、13、17、21…（4の倍数より1多い数）で自分の番になると、負けです。相手が「2人あわせて4個」になるように取り返しつづけるからです。だから21個の2人ゲームは、おたがいに最善なら席1が負けます。
    # 3人になると
    自分の番が回ってくるまでに2人が取るので、あわせて2個から6個まで減ります。「あわせて4個」に合わせることは、もうできません。
    # キングメーカー
    自分は助かる手がないのに、取る数でほかのだれが助かるかを決められる人のことです。ゲームのあと「ふりかえる」で見つけられます。
nim-rule-loses = { $take }取れます。最後の石を取ったら負け。
nim-rule-wins = { $take }取れます。最後の石を取ったら勝ち。
nim-how =
    石が{ $stones }個あります。{ $seats }人で、席1から順番に取ります。
    1回に取れるのは{ $take }です。パスはできません。
nim-how-loses = 最後の石を取った人だけが負けで、ほかの人は勝ちです。
nim-how-wins = 最後の石を取った人だけが勝ちです。
nim-end-loses = { $name }の負け！
nim-end-loses-news = 勝ったのは{ $others }。
nim-end-wins = { $name }の勝ち！
nim-end-wins-news = { $others }は負け。
nim-field-aim = だれをねらった手？
nim-aim-nobody = だれも
nim-field-moment = どんな場面？
nim-moment-kingmaker = 勝つ人を選んだ（キングメーカー）
nim-moment-ganged = 2人で1人をねらった
nim-moment-forgot = 3人目をわすれていた
nim-moment-plain = とくになし

## Looking back

nim-decisive-title = 勝負を決めた手
nim-move-name = { $number }手目（{ $name }が{ $stones }個から{ $count }個）
nim-swing-loses = { $move }で、{ $name }の負ける確率が{ $before }から{ $after }に上がりました。
nim-swing-wins = { $move }で、{ $name }の勝つ確率が{ $before }から{ $after }に上がりました。
nim-no-decisive-move = 確率を大きく動かした手はありませんでした。
nim-kingmaker-favoured = キングメーカー：{ $move }。自分が確実に助かる手はなく、この手で{ $names }が安全になりました。
nim-kingmaker-spared-nobody = キングメーカー：{ $move }。ほかの人を安全にする手もありましたが、選びませんでした。
nim-no-kingmaker = このゲームに、キングメーカーの場面はありませんでした。
nim-assumed-players = この確率は、人は「{ $player }」の打ち方で、ロボットは自分の打ち方でつづけた場合のものです。
nim-review-chart = 一手ごとの負ける確率
nim-review-method = 終わりの局面からさかのぼって、すべての局面の確率を計算しています。「安全」とは、ほかの全員が手を組んでも負けずにすむ取り方があることです。
nim-axis-move = 手
nim-axis-chance = 負ける確率
nim-column-hurt = 損をした人
nim-what-if = { $number }手目で{ $count }個取っていたら？
nim-option = { $count }個なら、負ける確率は { $chances }
nim-option-played = { $count }個（じっさいの手）なら、負ける確率は { $chances }
