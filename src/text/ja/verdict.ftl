## The verdict card

verdict-title = このルールは公平？
verdict-working = しらべています…
verdict-refining = もっとくわしく、しらべています
verdict-wins = 勝ち
verdict-rates = { $measure }は{ $rates }
verdict-losses = 負け
verdict-draws = 引き分け
verdict-skilled = うまい人どうし
verdict-robots = ロボットどうし
verdict-among-robots = ロボットどうしだと、{ $finding }
verdict-beginners = でたらめどうし
verdict-anyone = だれがやっても
verdict-calculated = 計算
verdict-sampled = { $games }回ためした

verdict-forced-win = うまい人どうしなら、かならず{ $name }の勝ち
verdict-forced-loss = うまい人どうしなら、かならず{ $name }の負け
verdict-forced-draw = うまい人どうしなら、かならず引き分け
verdict-foregone-win = どうやっても、{ $name }の勝ち
verdict-foregone-loss = どうやっても、{ $name }の負け
verdict-foregone-draw = どうやっても、引き分け
verdict-never-wins = うまい人どうしだと、{ $name }は勝てません
verdict-lopsided = { $name }が、とても有利
verdict-ahead = { $name }が有利
verdict-leaning = { $name }が、少し有利
verdict-trailing = { $name }が不利
verdict-mostly-drawn = ほとんど引き分け
verdict-even = だいたい公平
verdict-unclear = はっきりした差はなし

verdict-skill = うまさ
verdict-skill-none = 関係なし。
verdict-skill-unknown = しらべきれませんでした。
verdict-skill-much = とても大事。{ $rate }
verdict-skill-some = そこそこ大事。{ $rate }
verdict-skill-little = あまり関係なし。{ $rate }
verdict-skill-calculated = うまい人は、でたらめな人に{ $wins }勝ちます。
verdict-skill-sampled = うまい人は、でたらめな人に{ $games }回中{ $wins }回勝ちました。

verdict-length = 長さ
verdict-length-exactly = ふつうは{ $usual }手。いちばん長くて{ $most }手。
verdict-length-seen = ふつうは{ $usual }手。ためした中では、長くて{ $most }手。
verdict-length-unbounded = ふつうは{ $usual }手。サイコロしだいで、もっと長くなります。

verdict-sure = たしかさ
verdict-sure-robots = { $games }回ためしただけなので、{ $margin }%くらいはずれます。名人どうしだと、ちがうかも。
verdict-sure-games = { $games }回ためしました。{ $margin }%くらいは、ずれます。
verdict-sure-none = 1回が長すぎて、あまりためせませんでした。

verdict-slipping = 5手に1手うっかりする人どうしなら、{ $rates }。
verdict-shared = 同点の人もいっしょに数えるので、合計は100%をこえます。
verdict-stuck = のこりが{ $least }個より少ない山からは、取れません。
verdict-stuck-loses = のこりが{ $least }個より少ない山からは、取れません。取れなくなった人の負けです。
verdict-wipe-out = { $name }は、{ $turn }回目の番までに、相手の石をかならず全部取れます（たとえば { $moves }）。
verdict-out-unasked = { $name }は、一度もえらべないまま負けることがあります。

## Make it fair

repair-fair = このルールは、もう公平です。
repair-seems-fair = ためしたかぎり、はっきりした差はありません。
repair-none = 少し変えるだけで公平になる方法は、見つかりませんでした。
repair-by-games = 何回もためして、くらべました。
repair-by-slipping = 5手に1手うっかりする人どうしでの結果です。
repair-by-robots = ロボットどうしで何回もためして、くらべました。
repair-start = { $name }はマス{ $square }から
repair-head-start = { $starts }スタートする。
repair-no-head-start = みんな同じ所からスタートする。
repair-komi = コミを{ $from }から{ $to }にする。
repair-stones = 石を{ $from }個から{ $to }個にする。
repair-pile = 山{ $pile }の石を{ $from }個から{ $to }個にする。
repair-usual-order = ふつうの順番にもどす。
repair-twice = { $name }は、最初の番だけ2回つづける。
repair-two-each = 先手がまず1回、そのあとは2回ずつ交代する。
repair-there-and-back = 順番を「行ってもどる」（{ $order }）にする。
repair-rotating = 1周するたびに、はじめる人を1人ずらす。
repair-dice = 取る前に{ $dice }をふって、出た目まで取れることにする。
repair-piece = はじめから、{ $cell }に{ $name }のコマを置く。
repair-hole = { $cell }を、あなにする。
repair-corners = 黒がもらう角を{ $from }個から{ $to }個にする。
repair-no-double-move = 2回打ちをやめる。
repair-length = ゴールをマス{ $from }からマス{ $to }にする。
repair-line = ならべる数を{ $from }から{ $to }にする。

## Requests

field-players = 打ち手
field-player = 打ち手
field-depth = しらべる深さ
problem-players-count = 打ち手を{ $seats }人ぶん書いてください。
problem-player-not-here = 「{ $player }」は、このゲームではあそべません。
problem-player-not-exact = 「{ $player }」の結果は計算では出せません。何回もためして（simulate）しらべてください。
problem-players-or-player = はじめからの勝ちやすさには players だけを、次の1手には moves と player を書いてください。
problem-game-too-large = このゲームは大きすぎて、最後まで計算できません。小さくするか、ロボット（strong）でためしてください。
problem-game-over = ゲームはもう終わっているので、次の手はありません。
