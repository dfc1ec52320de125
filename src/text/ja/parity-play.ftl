## Play

parity-play-title = あそぶ
parity-play-question = この勝負は、いつ決まった？
parity-play-guide =
    # 奇数個ずつ取るゲームのひみつ（あそんでから読もう）
    のこりの合計に目をつけます。奇数個を取ると、合計は奇数から偶数へ、偶数から奇数へ、かならず入れかわります。
    山が1つなら、奇数で番が来た人は全部取って勝てます。偶数で番が来た人は、何個取っても相手に奇数をわたしてしまいます。
    山がいくつあっても同じです。0は偶数なので、最後の石を取るのは、いつも合計が奇数で番が来るほうの人です。
    # 自分のゲームにする
    取り方を変えたら、ルールチェックで「考える意味があるか」をたしかめましょう。「作品にする」で、1つの画面で2人があそべるページになります。投稿サイトの「遊び方」や「最大参加人数」は説明を書くところで、書いても通信対戦ができるようにはなりません。
parity-player-perfect = 最強ロボット
parity-player-fallible = うっかりロボット
parity-field-quiet = 実験用にする（ルールと、色つき・ばらばらの石の数を表示しない）
parity-computer = ロボット
parity-rule = { $take }取れます。{ $ending }
parity-rule-piles = 1つの山から{ $take }取れます。{ $ending }
parity-won = { $name }の勝ち！

## Looking back

parity-review-fated = じつは、どう取っても{ $name }の勝ちでした。
parity-review-flips = はじめの合計は{ $total }個で、{ $parity }です。奇数個を取るたびに奇数と偶数が入れかわるので、どちらが最後の石を取るかは、はじめから決まっています。
parity-next-choices = 考える意味のある「1個か2個」であそぶ
parity-next-table = このルールの○×表を見る

## The rule check

parity-explore-check-title = ルールチェック
parity-explore-check-question = このルールは、考えて取る意味がある？
parity-explore-check-intro = 石のならべ方を全部ためして、取り方で勝ち負けが変わるかを数えます。
parity-field-pileCount = 山の数
parity-field-each = 1つの山に何個まで
parity-guess-matters = 取り方で、勝ち負けは変わる？
parity-matters-yes = 変わることがある
parity-matters-no = 変わらない
parity-choices-matter = { $each }個までの山のならべ方のうち{ $share }で、取り方によって勝つ人が変わります。のこりでは変わりません。
parity-axis-positions = 石のならべ方（通り）
parity-choices-procedure = { $each }個までの山{ $piles }つのならべ方を全部ためして、取り方で勝つ人が変わるものを数えました。
parity-choices-never = どう取っても、勝つ人は変わりません。
parity-choices-larger = { $each }個までの山では、どう取っても勝つ人は同じです。でも{ $stones }個の山なら、取り方で変わります。
parity-choices-counted = 山{ $piles }つ・{ $each }個までの{ $positions }通りのうち、変わるのは{ $count }通りです。
parity-choices-now = すぐ次の1手で勝ちをのがすことがあるのは、{ $share }です。
parity-choices-why = どの手でも合計の偶奇が入れかわるので、石がもっと多くても同じです。でたらめに取る相手も、最強の相手と同じ強さになります。
parity-choices-method = それぞれの配置から、2人のあらゆる取り方をたどります。先手が勝つ終わり方と後手が勝つ終わり方の両方があれば、「変わる」と数えます。山の順番は区別し、空の山もふくめます。
parity-stuck-title = 取れなくなることはある？
parity-can-be-stuck = 石がのこったまま、取れなくなることがあります。
parity-stuck-readings = 取れなくなった人をいつも負けにする決め方もあります。2つの決め方で○×がちがうところに、わくをつけました。
parity-next-one-or-two = 「1個か2個」とくらべる
parity-next-stuck = 「2個か3個」ならどうなる？
parity-next-choose = 先手か後手かを選べる実験にする
