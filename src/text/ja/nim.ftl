nim-lab = 三人ニム
nim-lab-question = 3人目が入ると、負けやすい席は変わる？

## Fields

nim-seat = 席{ $number }
nim-field-seat = 席{ $number }
nim-field-seatCount = 人数
nim-field-slip = 席{ $number }のうっかり（%）
nim-field-name = 名前
nim-field-last = 最後の石を取った人は
nim-field-last-loses = 一人だけ負け
nim-field-last-wins = 一人だけ勝ち
nim-field-rows = {""}
nim-field-rows-row = 条件{ $number }
nim-field-games = 1回の局数
nim-field-repeats = くり返す回数
nim-field-from = 何個から
nim-up-to = 何個まで
nim-player = 打ち手
nim-player-slip = 最善だが、ときどきうっかり
nim-person = 人
nim-computer = ロボット
nim-line-up = 石{ $stones }個：{ $players }
nim-even = ほぼ同じ
nim-no-seat = どの席もできない

## Loss rates by seat

nim-explore-seats-title = 席ごとの負け率
nim-explore-seats-question = どの席がいちばん負けやすい？
nim-explore-seats-intro = コンピューターに石取りを何万局も打たせて、席ごとの負け率を数えます。もとのルールは、1〜3個ずつ取り、最後の石を取ったら負け。「ランダム」はでたらめに、「mod4」は2人用の必勝法で取ります。
nim-explore-seats-guide =
    # まだたしかめていない3つの仮説
    1. 3人になると、有利な席・不利な席が変わる。
    2. 2人用の必勝法は通じなくなる。
    3. 「だれをねらうか」という選択が生まれる。
    # 進め方
    予想して3回実行します。差が出たら、石の数や席を変えても同じになるかをたしかめます。そのあと「みんなで実験」で6局あそび、だれをねらった手だったかを読み返しましょう。
    # 打ち手
    mod4 は、のこりから1を引いて4で割ったあまりだけ取ります（あまりが0なら1個）。2人なら、相手に 1、5、9、13… をわたしつづける必勝法です。「最後だけ気をつける」は、ほかに手がないときだけ最後の石を取ります。「最善をつくす」は、ほかの席の打ち方を知ったうえで、自分の負ける確率をいちばん小さくします。「ねらう」は、同じくらい安全な手の中から、その席がいちばん負けやすい手を選びます。「組む」は、2人の負けの合計をいちばん小さくします。
    # よくあるまちがい
    負け率は勝ち率ではありません。高いほど不利です。1局や1回の実行、1つの石の数だけで決めつけないようにしましょう。「一人だけ勝ち」は別のゲームなので、別の実験として記録されます。
nim-guess-highest = いちばん負けやすい席
nim-guess-lowest = いちばん負けにくい席
nim-finding = いちばん負けやすいのは{ $high }（{ $highRate }）、負けにくいのは{ $low }（{ $lowRate }）です。
nim-finding-even = どの席も、負け率はほぼ同じ（{ $rate }）です。
nim-run = { $number }回目
nim-exact = 計算した値
nim-fair-share = 公平なら
nim-axis-loss = 負け率
nim-size = 差の大きさ：本当の差は{ $gap }ポイントです。公平な席でも、{ $games }局では{ $noise }ポイントくらいまで揺れます。
nim-needed = この差を見分けるには、約{ $games }局いります。
nim-needed-endless = この差は、1億局打っても見分けられません。
nim-sure = たしかさ：あわせて{ $games }局のかたよりは、偶然では説明しにくいものです（偶然で起きる確率 { $chance }）。
nim-unsure = たしかさ：あわせて{ $games }局では、かたよりがあるとは言えません（偶然でも { $chance } の確率で起きます）。
nim-false-alarm = たしかさ：あわせて{ $games }局はかたよって見えます（偶然で起きる確率 { $chance }）。でも本当の差はずっと小さいので、ただの偶然です。20回に1回は、こういうことが起きます。
nim-same-direction = { $runs }回とも、{ $seat }がいちばん高くなりました。
nim-mixed-direction = いちばん高い席は、回によってちがいました。
nim-same-experiment = 石{ $stones }個のときと、負け率がぴったり同じです。中身は同じ実験なので、「再現できた」には数えられません。
nim-reading-no-bias = 解釈の候補：この局数で見るかぎり、同じ打ち手どうしなら席のかたよりは出ないようです。
nim-reading-order = 解釈の候補：打ち手が同じなのに差があるので、手番の順番そのものにかたよりがありそうです。
nim-reading-mixed = 解釈の候補：打ち手のちがいと席のちがいが、まざっています。
nim-reading-skill = 解釈の候補：mod4 を置くと、{ $seat }の負け率が{ $before }から{ $after }に動きました。席よりも打ち方のほうが効いていそうです。
nim-reading-no-transfer = 解釈の候補：mod4 を置いても、{ $seat }の負け率は{ $before }から{ $after }にしか動きません。2人用の必勝法は、ここでは通じにくいようです。
nim-reading-interfere = 解釈の候補：mod4 が1人のときの負け率は{ $before }なのに、ふえると平均{ $after }に上がります。同じ打ち方どうしが、じゃまし合っていそうです。
nim-reading-no-interference = 解釈の候補：mod4 が1人のときは{ $before }、ふえても平均{ $after }で、じゃまし合ってはいないようです。
nim-reading-follower = 目立つのは、mod4 のすぐあとの{ $seat }です（{ $rate }）。mod4 は、2人用なら負けになる数を、いつも次の人にわたすからかもしれません。
nim-reading-title = 読むときの注意
nim-higher-is-worse = 数字は負け率です。高い席ほど不利です。
nim-only-candidates = 解釈（結果の読み方）は、まだ候補です。別の席や別の石の数でも同じになったら、結論にできます。
nim-seats-method = 棒は、コンピューターがじっさいに打った結果です。「計算した値」は、終わりの局面からさかのぼって求めた正確な確率です。たしかさは、全部の回をあわせたカイ二乗検定（5%）でしらべています。1つの席の揺れ（2万局で±0.3〜0.7ポイント）を席どうしの差に当てはめると、公平な席でもしょっちゅう「かたよっている」と出てしまうので、席どうしの差そのものの揺れ（95%）を示しています。必要な局数は、5回に4回その差を見つけられる局数です。
nim-next-sweep = 石の数ごとの変わり方を見る
nim-next-counts = ほかの石の数でたしかめる
nim-next-move-mod4 = mod4 をほかの席に置く
nim-next-reorder = 席の並びを入れかえる
nim-next-play = 石{ $stones }個であそぶ
nim-next-two = 2人のときとくらべる
nim-next-simulate = 席のかたよりを計算する
nim-next-twelve = 12局の計画でやってみる

## Sweeps

nim-explore-sweep-title = 石の数
nim-explore-sweep-question = 石の数を変えると、負けやすい席は入れかわる？
nim-explore-sweep-intro = すべての石の数について、席ごとの負け率を正確に計算します。
nim-guess-trend = 石をふやしていくと、席の差は？
nim-trend-fades = ほとんどなくなる
nim-trend-stays = のこる
nim-sweep-fades = 石が{ $stones }個に近づくころには、席の差はほとんどありません（大きくても{ $gap }ポイント）。
nim-sweep-stays = 石が{ $stones }個に近づいても、席の差はのこります（大きいところで{ $gap }ポイント）。
nim-sweep-chart = 石の数と負け率
nim-fairest-title = いちばん公平な石の数
nim-fairest = この中で公平に近いのは、順に{ $counts }個です。いちばん小さい差は{ $gap }ポイントです。
nim-column-gap = 差（ポイント）
nim-exact-method = 試しに打つのではなく、終わりの局面からさかのぼって、すべての局面の確率を計算しています。だから揺れはありません。
nim-explore-seatings-title = 席の並び
nim-explore-seatings-question = 強いのは、打ち手？ それとも席？
nim-explore-seatings-intro = 同じメンバーを、すべての並び方ですわらせてくらべます。はじめの席1の人をA、席2の人をB…とよびます。
nim-guess-safest = 平均でいちばん負けにくいのは？
nim-seatings-finding = { $orders }通りの並びを平均すると、いちばん負けにくいのは { $names }（{ $rate }）です。
nim-seatings-even = { $orders }通りの並びを平均すると、全員ほぼ同じです。
nim-seatings-chart = 並び方ごとの負け率
nim-seatings-mean = 平均
nim-seatings-sizes = 打ち手による差は{ $skill }ポイントです。同じ人でも、並び方で最大{ $seating }ポイント変わります。
nim-seatings-fairest = いちばん公平な並びは { $order } で、席の差は{ $gap }ポイントです。
nim-column-order = 並び

## Who can force what

nim-explore-forcing-title = 必勝法の地図
nim-explore-forcing-question = ほかの全員が手を組んでも、助かる席はある？
nim-explore-forcing-intro = 打ち手がだれでも変わらない、ルールそのものの性質をしらべます。
nim-guess-safe = かならず助かる取り方がある席は？
nim-nobody-safe = 石{ $stones }個では、どの席にも必勝法はありません。ほかの全員が組めば、だれでも負けにできます。
nim-safe = 石{ $stones }個では、{ $seats }は正しく取ればかならず勝てます。
nim-nobody-safe-from = { $from }個から{ $to }個まで、安全な席は一つもありません。
nim-map-title = だれが安全か
nim-map-caption = 席1の番での石の数（上）と、安全な席（下）。わくはキングメーカーの場面
nim-map-mover = 手番の人が安全
nim-map-others = ほかの人だけ安全
nim-map-nobody = だれも安全でない
nim-map-kingmakers = 手番の人がキングメーカーになる石の数は{ $count }通りあります（{ $counts }）。自分が確実に助かる手はないのに、だれが助かるかを選べます。
nim-map-no-kingmaker = キングメーカーの場面はありません。
nim-map-method = 自分の番では安全な取り方が一つでもあれば安全、ほかの人の番ではどう取られても安全なら安全、として、終わりからさかのぼって決めています。
nim-targeting-title = だれをねらうかで、どれだけ変わる？
nim-targeting-matters = 全員が最善をつくしても、だれをねらうかで負け率は最大{ $gap }ポイント変わります。
nim-targeting-idle = 全員が最善をつくすと、だれをねらっても結果は変わりません。
nim-case-best = だれもねらわない
nim-case-next = 次の人をねらう
nim-case-previous = 前の人をねらう
nim-case-allies = 席1と席2が組む
nim-check-title = ルールチェック
nim-check-no-choice = どう取っても結果は同じです。このルールでは、考える意味がありません。
nim-check-choices = 取り方で結果は変わります。全員がでたらめに取ったときの負け率は、{ $rates }です。
