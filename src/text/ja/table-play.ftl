## Seats

play-you = あなた
field-name = 名前
play-person = 人
play-player = だれが
play-first = 先手
play-second = 後手
play-named = { $side }（{ $name }）
robot-option = { $face } { $strength }（{ $name }）
robot-easy = ぴよ
robot-easy-strength = やさしい
robot-normal = コン
robot-normal-strength = ふつう
robot-strong = はかせ
robot-strong-strength = つよい
robot-any = ロボット
robot-other = ロボ
robot-more = もっと
field-slip = うっかりする確率（%）

## Turns and endings

play-begins = ゲーム開始！
problem-play-too-many-stones = 画面であそべるのは、1つの山が{ $max }個までです。
play-goal-take = { $take }取れます。
play-goal-both = 2つの山から同じ数でもOK。
play-goal-stones-wins = 最後に取った人の勝ち。
play-goal-stones-loses = 最後に取った人の負け。
play-goal-line-wins = { $line }個ならべたら勝ち。
play-goal-line-loses = { $line }個ならべたら負け。
play-goal-most-wins = はさんで返します。多い人の勝ち。
play-goal-most-loses = はさんで返します。多い人の負け。
play-goal-race-wins = 先に{ $length }に着いたら勝ち。
play-goal-race-loses = 先に{ $length }に着いたら負け。
play-turn = { $name }の番
play-turn-again = { $name }、もう1手！
play-turn-double = { $name }の2回打ち！
play-countdown = 2回打ちまであと{ $turns }回。
play-won = { $name }の勝ち！
play-won-together = { $names }の勝ち！
play-lost = { $name }の負け！
play-drawn = 引き分け！
play-end-winners = 勝ったのは{ $names }。
play-end-stuck = もう取れません。
play-count = { $name } { $count }
play-wins = 勝った回数
match-wins = { $name } { $wins }勝
match-score = { $score }（{ $needed }勝で優勝）
match-won = 🏆 { $name }が優勝！　{ $score }
match-next = つぎの相手：{ $robot }

## Moves

play-sentence = { $text }。
play-took = { $name }が{ $move }取った
play-move-both = 山{ $pile }と山{ $also }から{ $count }個ずつ
take-button-both = { $count }個ずつ取る
play-placed = { $name }が{ $square }に置いた
play-turned = { $name }が{ $square }で{ $count }個返した
play-roll = サイコロをふる
play-roll-again = もう1回ふる
play-stop = ここで止める
play-use = { $total }を使う
play-rolled = { $name }は{ $total }が出た
play-used = { $name }が{ $total }を使った
play-stopped = { $name }が止めた
play-went-on = { $name }がもう1回ふった
play-passed = { $name }は置けないので、パス。
play-passed-stones = { $name }は取れないので、パス。
play-call-pass = { $name }はパス
play-call-lost = 2手目は打てません
play-mute = 音を消す
problem-play-roll-first = 先にサイコロをふります。

## Boards

play-board = 盤（横{ $columns }マス、たて{ $rows }マス）
play-square-empty = 空き
play-square-hole = あな
play-square-legal = { $square } 置けます
play-square-flanks = { $square } 打てます、{ $count }個返る
play-square-last = { $square }、いま打った石
play-region = 空きマスのかたまり
play-use-double = 2回打ちを使う
play-count-regions = 空きマスを数える

## Tracks

track-start = スタート
track-goal = ゴール
track-rest = 休み
track-at = { $square }マス目
track-at-risk = { $safe } ＋ いま{ $gain }
track-label = ゴールまで{ $length }マスの道
track-label-jump = { $from }から{ $to }へジャンプ
track-label-rest = { $square }は1回休み
track-hopped = { $to }マス目へ。
track-bounced = はね返って{ $to }へ。
track-jumped = { $to }へジャンプ！
track-fell = { $to }へもどる！
track-finished = ゴール！
track-stayed = ゴールをこえるので、進めない。
track-bust = アウト！　{ $to }にもどる。
track-must-rest = つぎは1回休み。
track-rested = { $name }は休み。
track-call-bust = アウト！
track-call-stayed = ぴったりでないと進めない
track-call-rest = { $name }は1回休み

## The review

review = ふりかえる
review-end = ゲームにもどる
review-position = 何手目
review-played = じっさいの手
review-carry-on = ここからやり直す
review-opponent = 相手
review-same-players = 同じ人で
review-exact = 読みきり
review-estimated = 見つもり
review-about = だいたい{ $worth }
review-best = いちばんよい手は「{ $move }」。
review-all-equal = どの手でも同じです。
review-discs = { $lead }石
review-wins = 勝てる
review-draws = 引き分け
review-loses = 負ける
review-win-chance = 勝率{ $chance }
review-loss-chance = 負け率{ $chance }
review-win-chances = 勝つ見こみは、{ $chances }。
review-loss-chances = 負ける見こみは、{ $chances }。
review-forced-win = まちがえなければ、{ $name }の勝ち。
review-forced-draw = おたがいにまちがえなければ、引き分け。
review-forced-discs = まちがえなければ、{ $name }が{ $lead }石差で勝ち。
review-level = いい勝負です。
review-lead = { $name }が{ $lead }石よい。
review-whole = 勝負を分けた手
review-show = 見る
review-turning = 分かれ目
review-costliest = { $name }がいちばんそんをした手
review-turning-costliest = 分かれ目（{ $name }がいちばんそんをした手）
review-change = { $number }手目、{ $deed }。{ $before } → { $after }。
review-better = よい手は「{ $move }」でした。
review-faultless = { $name }に、そんをした手は見つかりませんでした。
review-no-turning-move = 勝負を分けた1手は、見つかりませんでした。
review-kingmaker = ほかの人を助けた手
review-kingmaker-favoured = { $number }手目、{ $deed }。自分がかならず助かる手はなく、この手で{ $names }が安全になりました。
review-chart = 1手ごとのうつり変わり
review-axis-move = 何手目
review-axis-lead = { $name }のリード（石）
review-axis-win = 勝つ見こみ
review-axis-loss = 負ける見こみ
review-method-exact = どの場面も、全員がいちばんよい手を選ぶとして、最後まで計算しました。
review-method-estimated = 最後まで計算できない場面は、ロボットが先を読んで見つもりました。
review-method = 引き分けは、勝ちを全員で分けたものとして数えます。
## A published game

ladder-button = ひとりで
