## The lab

othello-lab = リバーシ
othello-lab-question = 2回つづけて打てたら、どれだけ得？
othello-about = 黒と白がかわりばんこに石を置き、はさんだ相手の石をひっくり返します。最後に石が多いほうの勝ちです。
othello-about-double = 「2回打ち」は、1回の番に2つつづけて置くことです。
othello-about-corners = 「黒に角{ $corners }つ」では、はじめから角{ $corners }つに黒の石を置いておきます。
othello-about-komi = 「コミ{ $komi }」では、最後に白の石の数に{ $komi }を足してくらべます。
othello-about-size = 「{ $size }×{ $size }」では、たて{ $size }マス、横{ $size }マスであそびます。

## Reading results

othello-games = ゲーム数
othello-times = { $times }回
othello-black-wins = 黒の勝ち
othello-white-wins = 白の勝ち
othello-wins-of = { $side }の勝ち
othello-draws = 引き分け
othello-mean = 石差の平均
othello-highest = 石差の最大
othello-lowest = 石差の最小
othello-wipe-outs = 全滅
othello-axis-share = ゲームの割合
othello-axis-black = 黒が勝った割合
othello-axis-points = { $side }の勝率（引き分けは0.5勝）
othello-rate = { $name }で{ $rate }
othello-rates = 黒の勝率は、{ $rates }でした。
othello-minus = { $name }−{ $base }
othello-against = { $name }を{ $base }とくらべる
othello-gap-none = { $name }にしても、運より大きな差は見えませんでした。
othello-gap-tendency-more = { $name }では、{ $base }より黒の勝ちがふえるようですが、まだ言い切れません。
othello-gap-tendency-fewer = { $name }では、{ $base }より黒の勝ちがへるようですが、まだ言い切れません。
othello-gap-clear-more = { $name }では、{ $base }より黒の勝ちがはっきりふえました。
othello-gap-clear-fewer = { $name }では、{ $base }より黒の勝ちがはっきりへりました。
othello-gap-wins = 黒の勝ちの差は、100回あたり{ $gap }回です（ありそうな範囲：{ $range }）。
othello-gap-mean = 石差の平均の差は、{ $gap }石です（ありそうな範囲：{ $range }）。
othello-range = { $low }〜{ $high }
othello-range-unknown = まだ不明
othello-interval = ありそうな範囲
othello-distorted = { $name }では、{ $share }のゲームが全滅で終わりました。早い全滅は完勝でも石差が小さいので、平均だけでくらべないでください。
othello-coin-tails = コイン投げでも、{ $games }回のうち{ $wins }回以上勝つ確率は{ $chance }、{ $more }回以上は{ $moreChance }あります。
othello-coin-tail = コイン投げでも、{ $games }回のうち{ $wins }回勝つ確率は{ $chance }あります。
othello-random-caveat = でたらめに打つロボットは、角のよさも、作戦も知りません。人どうしでは、ちがうかもしれません。
othello-computer-caveat = コンピューターどうしの結果です。人どうしでは、ちがうかもしれません。
othello-last-move = 最後の1手は返されないので、打つ人が少し得です。ふつうは白が最後ですが、どちらかが1度だけ2回打つと、黒が最後になりやすくなります。

## Conditions side by side

othello-explore-conditions-title = くらべる
othello-explore-conditions-question = ルールを変えると、黒はどれだけ勝つ？
othello-explore-conditions-intro = ふつうのルールと変えたルールで、ロボットにたくさんあそばせてみよう。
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
othello-field-few = 少ないゲーム数
othello-many = 多いゲーム数
othello-versus = 黒 { $black } 対 白 { $white }
othello-ask-wins = 「{ $name }」で黒が勝つのは、100回のうち何回？
othello-run = { $name } { $games }回
othello-conditions-procedure = それぞれのルール（{ $rules }）で、ロボットどうしに{ $games }回ずつあそばせて、黒が勝った回数を数えました。
othello-spread-title = 石差のちらばり
othello-conditions-method = グラフは、多いほうのゲーム数の結果です。引き分けは勝ちに入れていません。でたらめなロボットは、打てるマスをどれも同じ確率で選びます。レベルどうしでは、はじめの数手をばらつかせます。運だけで起きる確率が4%より小さければ「はっきり」、9%より小さければ「よう」とし、くらべる条件が多いときは、その数で割ります。「ありそうな範囲」は95%信頼区間です。予想は、ちがいが5回までなら当たりです。
othello-next-turns = 何回目の番なら得かしらべる
othello-next-luck = 少ない回数のぶれを見る
othello-next-play = このルールであそぶ

## What ten games can show

othello-explore-luck-title = 10回の運
othello-explore-luck-question = 10回あそぶだけで、どちらが有利かわかる？
othello-explore-luck-intro = 10回勝負を何セットもくり返して、黒の勝ち数がどれだけぶれるか見てみよう。
othello-run-length = 1セットのゲーム数
othello-field-runs = セット数
othello-ask-lucky = { $games }回のうち黒が{ $wins }勝以上するのは、100セットのうち何回？
othello-luck = 同じルールなのに、{ $games }回勝負での黒の勝ちは、{ $low }勝から{ $high }勝までぶれました。
othello-luck-same = どのセットも、{ $games }回勝負での黒の勝ちは{ $low }勝でした。
othello-luck-chart = 点1つが、{ $games }回勝負の1セット
othello-axis-runs = セット数
othello-long-run = { $games }回での割合
othello-luck-long = { $long }回では、黒の勝率は{ $rate }でした。黒が{ $wins }勝以上したセットは、全体の{ $share }です。
othello-or-more = それ以上勝ったセット
othello-luck-procedure = 「{ $rule }」で、でたらめに打つロボットどうしの{ $games }回勝負を{ $runs }セットくり返して、黒が何勝したかを数えました。
othello-or-more-coin = コイン投げなら
othello-luck-method = 引き分けは勝ちに入れていません。コイン投げの確率は、二項分布で正確に計算しました。予想は、ちがいが5回までなら当たりです。
othello-next-study = 人どうしで実験する

## The turn of the double move

othello-explore-turns-title = いつ打つ？
othello-explore-turns-question = 2回打ちは、何回目の番がいちばん得？
othello-explore-turns-intro = 2回打ちの番を、最初から最後まで1つずつずらして、勝率をくらべます。
othello-field-level = 打ち手（黒も白も）
othello-games-a-turn = 1つの番あたりのゲーム数
othello-guess-phase = いちばん得なのは、いつごろ？
othello-phase-early = はじめのほう
othello-phase-middle = まん中
othello-phase-late = 終わりのほう
othello-both = { $player }どうし
othello-best-turn = { $side }がいちばん勝ったのは{ $turn }回目の番で、{ $rate }でした（2回打ちなしでは{ $usual }）。
othello-best-turns = { $side }がいちばん勝ったのは{ $turn }回目の番で、どれもほぼ同じでした（最高{ $rate }、2回打ちなしでは{ $usual }）。
othello-many-best-turns = 2回打ちで{ $side }の勝ちは{ $usual }から最高{ $rate }にふえましたが、どの番がいちばんかは、この回数ではわかりません。
othello-no-best-turn = この回数では、どの番も、2回打ちなし（{ $side }の勝ち{ $usual }）よりよいとは言えません。
othello-no-double = 2回打ちなし
othello-forced-dots = 必勝法がある
othello-forced-turns = { $turns }回目の番なら、{ $side }は正しく打てばかならず相手を全滅させられます。点が100%より低いのは、打ち手がそれを見のがすからです。
othello-axis-turn = 2回打ちの番（何回目）
othello-points-gap = なしとの差（100回あたり）
othello-open-turns = 必勝法が見つからなかった{ $turns }通りの番のうち、はっきり得だったのは{ $better }通り、はっきり損だったのは{ $worse }通りです。
othello-turns-procedure = { $side }が2回打ちをする番を1回目から{ $turns }回目まで変えて、ロボットどうしに{ $games }回ずつあそばせました。
othello-turns-method = 引き分けは0.5勝と数えます。点のたての線と「ありそうな範囲」は95%信頼区間です。たくさんの番をくらべると運だけでも目立つ番が出るので、「はっきり」の線（4%）は番の数で割っています。必勝法は、はじめの数回の番だけ、すべての打ち方をしらべました。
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
othello-worth = 黒の得は、でたらめどうしで{ $from }石、{ $player }どうしで{ $to }石でした。
othello-worth-clear = { $player }どうしでは、{ $side }が{ $discs }石ほど得をするルールです。
othello-worth-tendency = { $player }どうしでは{ $side }が得をするようですが、まだ言い切れません。
othello-worth-none = { $player }どうしでは、運より大きな得は見えませんでした。
othello-worth-procedure = ロボットを、でたらめから{ $player }までだんだん強くしました。同じ出だしから、「{ $rule }」とふつうのルールであそばせて、石の差をくらべました。
othello-axis-gain = ふつうのルールとくらべた黒の得（石）
othello-gain = 黒の得
othello-no-gain = 得も損もなし
othello-pair-count = 回数
othello-worth-method = 同じ出だしから、このルールとふつうのルールで1ゲームずつ打ち、石差を引き算します。これが1回ぶんです。弱い打ち手は速いので、{ $times }倍の回数を打ちます。10回より少ないときは、差があるとは言いません。たての線と「ありそうな範囲」は95%信頼区間です。2回打ちの2手目は、打ちたくなくても打たなければなりません。
othello-komi-title = つり合うハンデ（コミ）
othello-komi-few = 回数が少ないので、つり合うコミはまだわかりません。
othello-komi-fair = { $player }どうしなら、{ $side }に{ $discs }石足す（コミ{ $komi }）と、勝ち負けがほぼ半々になります。
othello-komi-zero = { $player }どうしなら、コミなしで勝ち負けがほぼ半々です。
othello-komi-none = { $player }どうしでは半分より多くが全滅で終わるので、コミではつり合いません。
othello-komi-method = 石差を小さい順に並べたときの、まん中の値（中央値）をコミにします。範囲は符号検定による95%信頼区間です。勝率はコミを変える前のもので、引き分けを0.5勝と数えます。
othello-next-komi = このコミであそぶ
