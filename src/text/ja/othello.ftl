## The lab

othello-lab = リバーシ
othello-lab-question = 2回つづけて打てたら、どれだけ得？

## Reading results

othello-games = 局数
othello-black-wins = 黒の勝ち
othello-white-wins = 白の勝ち
othello-wins-of = { $side }の勝ち
othello-draws = 引き分け
othello-mean = 石差の平均
othello-highest = 石差の最大
othello-lowest = 石差の最小
othello-wipe-outs = 全滅
othello-axis-share = 局の割合
othello-axis-points = { $side }の勝率（引き分けは0.5勝）
othello-rate = { $name }で{ $rate }
othello-rates = 黒の勝率は、{ $rates }でした。
othello-minus = { $name }−{ $base }
othello-gap = { $base }との差は、黒の勝率が{ $points }ポイント、石差の平均が{ $discs }石です。
othello-range = { $low }〜{ $high }
othello-range-unknown = まだ不明
othello-interval = ありそうな範囲
othello-sure = 勝率の差は、運だけでは説明しにくい大きさです（ありそうな範囲：{ $range }ポイント）。
othello-unsure = 勝率の差は、運だけでも起きる大きさです（ありそうな範囲：{ $range }ポイント）。
othello-mean-range = 石差の平均の差は、ありそうな範囲が{ $range }です。
othello-distorted = { $name }では、{ $share }の局が全滅で終わりました。早い全滅は完勝でも石差が小さいので、平均だけでくらべないでください。
othello-coin-tails = コイン投げでも、{ $games }回のうち{ $wins }回以上勝つ確率は{ $chance }、{ $more }回以上は{ $moreChance }あります。
othello-coin-tail = コイン投げでも、{ $games }回のうち{ $wins }回勝つ確率は{ $chance }あります。
othello-random-caveat = ランダムな打ち手は、角のよさも、相手の打てるマスをへらす作戦も知りません。人どうしの答えとは別のものです。
othello-computer-caveat = コンピューターどうしの結果です。人どうしでは、ちがうかもしれません。

## Conditions side by side

othello-explore-conditions-title = くらべる
othello-explore-conditions-question = 黒が2回つづけて打てたら、どれだけ勝つ？
othello-explore-conditions-intro = ふつうのルールと変えたルールを、コンピューターにたくさん打たせてくらべます。
othello-explore-conditions-guide =
    # 「2回つづけて」を1つに決める
    最初の番だけなのか、毎回なのかで、まったく別のルールになります。Bは最初の番だけです。条件をタップすると、毎回や、ほかの番にも変えられます。
    # 石差
    終わったときの「黒の石 − 白の石」です。プラスなら黒の勝ち、マイナスなら白の勝ちです。
    # 打ち手を変える
    条件ごとに、黒と白の強さをレベル1〜10から選べます。
othello-field-rows = {""}
othello-field-rows-row = 条件
othello-field-blackLevel = 黒の打ち手
othello-field-whiteLevel = 白の打ち手
othello-field-few = 少ない局数
othello-many = 多い局数
othello-versus = 黒 { $black } 対 白 { $white }
othello-ask-wins = { $name }で黒が勝つのは何%？
othello-run = { $name } { $games }局
othello-spread-title = 石差のちらばり
othello-conditions-method = 勝率とグラフは、多いほうの局数の結果です。引き分けは勝ちに入れていません。ランダムな打ち手は、打てるマスをどれも同じ確率で選びます。レベルどうしでは、毎回ちがう局になるように、はじめの数手をばらつかせます。「ありそうな範囲」は95%信頼区間です。予想は、ちがいが5ポイントまでなら当たりです。石差のグラフは4石ごとにまとめています。
othello-next-turns = 何回目の番なら得かしらべる
othello-next-luck = 少ない局数のぶれを見る
othello-next-play = このルールであそぶ

## What ten games can show

othello-explore-luck-title = 10局の運
othello-explore-luck-question = 10局だけで、どちらが有利かわかる？
othello-explore-luck-intro = ランダムどうしの10局勝負を何度もくり返して、黒の勝ち数がどれだけぶれるかを見ます。
othello-run-length = 1回の局数
othello-field-runs = くり返す回数
othello-ask-lucky = { $games }局で黒が{ $wins }勝以上する回は、何%ありそう？
othello-luck = 同じルールなのに、{ $games }局での黒の勝ちは{ $low }勝から{ $high }勝までぶれました。
othello-luck-same = どの回も、{ $games }局での黒の勝ちは{ $low }勝でした。
othello-luck-chart = 点1つが、{ $games }局の勝負1回
othello-axis-runs = 回数
othello-long-run = { $games }局での割合
othello-luck-long = { $long }局では、黒の勝率は{ $rate }でした。黒が{ $wins }勝以上した回は、全体の{ $share }です。
othello-or-more = それ以上勝った回
othello-or-more-coin = コイン投げなら
othello-luck-method = どの局も、打てるマスをランダムに選びます。引き分けは勝ちに入れていません。コイン投げの確率は、二項分布で正確に計算しました。予想は、ちがいが5ポイントまでなら当たりです。
othello-next-study = 人どうしで実験する

## The turn of the double move

othello-explore-turns-title = いつ打つ？
othello-explore-turns-question = 2回打ちは、何回目の番がいちばん得？
othello-explore-turns-intro = 2回打ちの番を、最初から最後まで1つずつずらして、勝率をくらべます。
othello-field-level = 打ち手（黒も白も）
othello-games-a-turn = 1つの番あたりの局数
othello-guess-phase = いちばん得なのは、いつごろ？
othello-phase-early = はじめのほう
othello-phase-middle = まん中
othello-phase-late = 終わりのほう
othello-both = { $player }どうし
othello-best-turn = { $side }の勝率がいちばん高かったのは{ $turn }回目の番で、{ $rate }でした（2回打ちなしでは{ $usual }）。
othello-no-double = 2回打ちなし
othello-forced-dots = 必勝法がある
othello-forced-turns = { $turns }回目の番なら、{ $side }は正しく打てばかならず相手を全滅させられます。点が100%より低いのは、打ち手がそれを見のがすからです。
othello-axis-turn = 2回打ちの番（何回目）
othello-points-gap = なしとの差
othello-open-turns = 必勝法が見つからなかった{ $turns }通りの番では、2回打ちなしとの差は{ $range }ポイントでした。はっきり得だったのは{ $better }通り、はっきり損だったのは{ $worse }通りです。
othello-turns-method = 引き分けは0.5勝と数えます。点のたての線と「ありそうな範囲」は95%信頼区間なので、20回に1回くらいは運だけで「はっきり」に入ります。必勝法は、はじめの数回の番だけ、すべての打ち方をしらべました。
othello-next-worth = 強い打ち手ならどうなる？

## The worth of a rule

othello-explore-worth-title = 何石ぶん？
othello-explore-worth-question = うまく打つと、そのルールは何石ぶんの得？
othello-explore-worth-intro = 打ち手をだんだん強くして、黒が得をする石の数と、つり合うコミをしらべます。
othello-field-topLevel = いちばん強いレベル
othello-pairs = くらべる回数
othello-guess-trend = 打ち手が強くなると、黒の得は？
othello-trend-grows = ふえる
othello-trend-stays = はっきり変わらない
othello-trend-shrinks = へる
othello-worth = 黒の得は、ランダムどうしで{ $from }石、{ $player }どうしで{ $to }石でした。
othello-axis-gain = ふつうのルールとくらべた黒の得（石）
othello-gain = 黒の得
othello-no-gain = 得も損もなし
othello-pair-count = 回数
othello-worth-sure = { $player }では、{ $side }に{ $discs }石ほど有利なルールです。運だけでは説明しにくい差です。
othello-worth-unsure = { $player }での差は、運だけでも起きる大きさです。回数をふやすと、範囲がせまくなります。
othello-worth-method = 同じ出だしから、このルールとふつうのルールで1局ずつ打ち、石差を引き算します。これが1回ぶんです。弱い打ち手は速いので、{ $times }倍の回数を打ちます。たての線と「ありそうな範囲」は95%信頼区間です。2回打ちの2手目は、打ちたくなくても打たなければなりません。
othello-komi-title = つり合うコミ
othello-komi-fair = { $player }どうしなら、{ $side }に{ $discs }石足す（コミ{ $komi }）と、勝ち負けがほぼ半々になります。
othello-komi-zero = { $player }どうしなら、コミなしで勝ち負けがほぼ半々です。
othello-komi-none = { $player }どうしでは半分より多くが全滅で終わるので、コミではつり合いません。
othello-komi-method = 石差を小さい順に並べたときの、まん中の値（中央値）をコミにします。範囲は符号検定による95%信頼区間です。勝率はコミを変える前のもので、引き分けを0.5勝と数えます。
othello-next-komi = このコミであそぶ
