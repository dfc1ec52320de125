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
nim-field-games = 1セットのゲーム数
nim-field-repeats = セット数
nim-field-from = 何個から
nim-up-to = 何個まで
nim-player-slip = 最善だが、ときどきうっかり
nim-line-up = 石{ $stones }個：{ $players }
nim-all-alike = { $seats }人とも{ $player }
nim-about-takes = 順番に石を取ります。取り方は「{ $rule }」。
nim-about-loses = 最後の石を取った人の負けです。
nim-about-wins = 最後の石を取った人だけが勝ちです。
nim-about-random = 「{ $player }」は、考えずに取るロボットです。
nim-about-mod4 = 「{ $player }」は、2人のときの勝ち方どおり、1、5、9、13…個をのこそうとします。
nim-about-mod4-elsewhere = 「{ $player }」は1、5、9、13…個をのこそうとしますが、このルール用の作戦ではありません。
nim-even = どれも同じ
nim-no-seat = どの席もできない

## Loss rates by seat

nim-explore-seats-title = どの席？
nim-explore-seats-question = どの席がいちばん負けやすい？
nim-explore-seats-intro = ロボットに何万回もあそばせて、数えてみよう。
nim-explore-seats-guide =
    # たしかめたい3つのこと
    1. 3人になると、とくな席・そんな席は変わる？
    2. 2人のときの勝ち方は、3人でも通じる？
    3. 「だれをねらうか」をえらべるようになる？
    # 進め方
    差が出たら、石の数や席を変えても同じになるか、たしかめます。そのあと「みんなで実験」で、人どうしでもあそんでみましょう。
    # ロボット
    「最後だけ気をつける」は、ほかに手がないときだけ最後の石を取ります。「最善をつくす」は、ほかの席の取り方を知っていて、自分がいちばん負けにくい手をえらびます。「ねらう」は、同じくらい安全な手の中から、その席がいちばん負けやすい手をえらびます。「組む」は、2人の負けの合計をいちばん小さくします。
    # よくあるまちがい
    グラフは負けの多さです。高いほど、そんな席です。1回のゲームや、1つの石の数だけで決めつけないようにしましょう。
nim-article = 4つの条件をまとめてくらべる
nim-guess-highest = いちばん負けやすい席は？
nim-guess-lowest = いちばん負けにくい席は？
nim-ask-of = 「{ $game }」で、{ $question }
nim-finding = いちばん負けやすいのは「{ $seats }」でした。
nim-finding-even = どの席も、負けやすさはほぼ同じです。
nim-finding-unshown = { $games }回では、運の差と見分けられません。計算すると、いちばん負けやすいのは{ $seats }です。
nim-run = { $number }セット目
nim-exact = 計算した答え
nim-fair-share = 公平なら
nim-axis-loss = 負け率
nim-axis-lost-of = 負け率（{ $games }回のうち）
nim-size = 席の差は、計算すると100回あたり{ $gap }回です。
nim-needed = この差を見分けるには、{ $games }回くらいあそぶ必要があります。
nim-same-experiment = 石{ $stones }個のときと、負け率がぴったり同じです。中身は同じ実験なので、2回たしかめたことにはなりません。
nim-cause-no-bias = みんなが同じ取り方なら、この石の数では、席はほとんど関係ないようです。
nim-cause-order = みんな同じ取り方なのに差があるので、順番そのものに、とくやそんがあるようです。
nim-cause-mixed = 取り方のちがいと席のちがいが、まざっています。席を入れかえると、分けて見られます。
nim-cause-known-win = 2人なら、{ $seat }の「{ $player }」は、相手にいつも1、5、9、13…個をわたせます。だから、かならず勝ちます。
nim-cause-matters = { $seat }をでたらめから「{ $player }」にすると、負け率は{ $before }から{ $after }になります。取り方で結果が変わるようです。
nim-cause-idle = { $seat }をでたらめから「{ $player }」にしても、負け率は{ $before }から{ $after }で、あまり変わりません。
nim-cause-crowded = { $seat }の「{ $player }」は、1人だけなら負け率{ $before }なのに、なかまがいると{ $after }になります。同じ作戦が、じゃまになっているようです。
nim-cause-uncrowded = 「{ $player }」がふえても、じゃまし合ってはいないようです。
nim-cause-follower = { $seat }は、「{ $player }」のすぐあとの席です。1、5、9、13…個をわたされやすいので、負けがふえるのかもしれません。
nim-seats-procedure = ロボット（{ $players }）に、石{ $stones }個のゲームを{ $games }回ずつ{ $runs }セットあそばせて、どの席が負けたかを数えました。
nim-seats-procedure-once = ロボット（{ $players }）に、石{ $stones }個のゲームを{ $games }回あそばせて、どの席が負けたかを数えました。
nim-seats-method = グラフは全部のセットを合わせた結果です。「計算した答え」は、ゲームの終わりからさかのぼって求めた正確な確率で、予想はこれとくらべます。差が100回あたり1回より小さければ「ほぼ同じ」とします。運と見分けられるかは、カイ二乗検定（4%）で決めます。必要な回数は、5回に4回その差を見つけられる回数です。
nim-next-sweep = 石の数ごとの変わり方を見る
nim-next-counts = ほかの石の数でたしかめる
nim-next-move-mod4 = 「{ $player }」をほかの席に置く
nim-next-reorder = 席の並びを入れかえる
nim-next-play = 石{ $stones }個であそぶ
nim-next-two = 2人のときとくらべる
nim-next-simulate = 席のかたよりを計算する
nim-next-twelve = 12回の計画でやってみる

## Sweeps

nim-explore-sweep-title = 石の数
nim-explore-sweep-question = 石の数を変えると、負けやすい席は入れかわる？
nim-explore-sweep-intro = 石の数を1個ずつ変えて、計算してみよう。
nim-guess-trend = 石をふやしていくと、席の差は？
nim-trend-fades = ほとんどなくなる
nim-trend-stays = のこる
nim-sweep-fades = 石が{ $stones }個に近づくと、席の差はほとんどありません（100回あたり{ $gap }回まで）。
nim-sweep-stays = 石が{ $stones }個に近づいても、席の差はのこります（100回あたり{ $gap }回まで）。
nim-sweep-procedure = 石の数を{ $from }個から{ $to }個まで1個ずつ変えて、ロボット（{ $players }）の負けやすさをコンピューターで計算しました。
nim-fairest-title = いちばん公平な石の数
nim-fairest = 公平に近いのは、順に{ $counts }個です。いちばん小さい差は、100回あたり{ $gap }回です。
nim-column-gap = 差（100回あたり）
nim-exact-method = ためしにあそぶのではなく、ゲームの終わりからさかのぼって、すべての場面の確率を計算しています。だから、何度やっても同じ答えです。
nim-explore-seatings-title = 席がえ
nim-explore-seatings-question = 強いのは、作戦？ それとも席？
nim-explore-seatings-intro = 同じメンバーで、全部の席がえをためします。はじめの席1の人をA、席2の人をB…とよびます。
nim-guess-safest = 全部の席がえを合わせると、いちばん負けにくいのは？
nim-seatings-finding = { $orders }通りの席がえを合わせると、いちばん負けにくいのは「{ $names }」です。
nim-seatings-even = { $orders }通りの席がえを合わせると、全員ほぼ同じです。
nim-seatings-chart = 並び方ごとの負け率
nim-seatings-mean = 負け率の平均
nim-seatings-sizes = 作戦による差は、100回あたり{ $skill }回です。同じ人でも、ならび方で{ $seating }回まで変わります。
nim-seatings-fairest = いちばん公平なならびは { $order } で、席の差は100回あたり{ $gap }回です。
nim-seatings-procedure = 同じ{ $seats }人のロボットを{ $orders }通り全部の順番ですわらせて、それぞれの負けやすさを計算し、平均しました。
nim-column-order = 並び

## Who can force what

nim-explore-forcing-title = 必勝法の地図
nim-explore-forcing-question = ほかの全員が手を組んでも、助かる席はある？
nim-explore-forcing-intro = だれがあそんでも変わらない、ルールそのもののひみつをしらべます。
nim-guess-safe = かならず助かる取り方がある席は？
nim-nobody-safe = 石{ $stones }個では、どの席にも必勝法はありません。ほかの全員が組めば、だれでも負けにできます。
nim-safe = 石{ $stones }個では、{ $seats }は正しく取ればかならず勝てます。
nim-nobody-safe-from = { $from }個から{ $to }個まで、安全な席は一つもありません。
nim-map-title = だれが安全か
nim-map-caption = 上は席1の番での石の数、下は安全な席。太いわくは、ほかの人の勝ち負けを決められる場面（キングメーカー）
nim-map-procedure = 石が少ないときから{ $stones }個まで、全部の取り方をしらべて、ほかの人がどう取っても負けない席をさがしました。
nim-map-mover = 手番の人が安全
nim-map-others = ほかの人だけ安全
nim-map-nobody = だれも安全でない
nim-map-kingmakers = 手番の人がキングメーカーになる石の数は{ $count }通りあります（{ $counts }）。自分が確実に助かる手はないのに、だれが助かるかを選べます。
nim-map-no-kingmaker = キングメーカーの場面はありません。
nim-map-method = 自分の番では安全な取り方が一つでもあれば安全、ほかの人の番ではどう取られても安全なら安全、として、終わりからさかのぼって決めています。
nim-targeting-title = だれをねらうかで、どれだけ変わる？
nim-targeting-matters = 全員がいちばんよい手をえらんでも、だれをねらうかで、負けは100回あたり{ $gap }回まで変わります。
nim-targeting-idle = 全員がいちばんよい手をえらぶと、だれをねらっても結果はほぼ同じです。
nim-case-best = だれもねらわない
nim-case-next = 次の人をねらう
nim-case-previous = 前の人をねらう
nim-case-allies = 席1と席2が組む
