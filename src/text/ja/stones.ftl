## Fields

field-stones = 石の数
field-take = 取り方
field-seats = 席ごとの打ち手
field-seatCount = 席の数
field-last = 最後に取った人
field-upTo = しらべる石の数
field-piles = 山の石の数
field-pile = 山

## Endings and players

stones-ending-wins = 最後に取ると勝ち
stones-ending-loses = 最後に取ると負け
stones-ending-stuck = 最後の石を取ると負け、取れなくなっても負け
player-random = でたらめ
player-mod4 = 4ずつ作戦
player-fewest = いつも最少
player-most = いつも最多
player-careful = 最後だけ気をつける
player-best = 最善をつくす
player-aim = 席{ $seat }をねらう
player-ally = 席{ $seat }と組む
player-slip = 最善だが{ $percent }%でうっかり
player-perfect = まちがえない
player-easy = よわいロボット
player-normal = ふつうのロボット
player-strong = つよいロボット
