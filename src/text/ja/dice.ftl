field-expression = サイコロの式

## Refusals

problem-dice-empty = 2D6+3 のように、サイコロの式を入力してください。
problem-dice-unfinished = 式がとちゅうで終わっています。2D6+3 のように、数かサイコロをつづけてください。
problem-dice-unexpected = ここの「{ $given }」は読めません。2D6+3 のように書き、メモの前には空白か # を入れてください。
problem-dice-doubtful-comment = 「{ $given }」が式のつづきかメモか、わかりません。式なら 4D6KH3、1D8+2D6、3D6*10 のように、メモなら # のあとに書いてください。
problem-dice-doubtful-label = [ ] の中はメモなので、「{ $given }」は計算に入りません。計算に入れるなら、3D6R<3 のように [ ] を外してください。
problem-dice-unclosed = かっこが閉じていません。{ $bracket } を足してください。
problem-dice-stray-bracket = この ) には相手の ( がないか、前に数が足りません。
problem-dice-too-deep = かっこの入れ子は{ $max }重までにしてください。
problem-dice-too-long = D6 を 1D6 のように略さず書くと、{ $max }文字をこえます。式かメモを短くしてください。
problem-dice-count = サイコロの数は、全部で0個から{ $max }個までにしてください。
problem-dice-sides = 面の数は1から{ $max }までにしてください。
problem-dice-guess-impossible = このサイコロでは、合計は{ $total }になりません。
problem-dice-guess-one = { $low }から{ $high }までの数を、1つだけ書いてください。
problem-dice-bare-d = 2D や D6 のように、D には個数か面の数をつけてください。
problem-dice-not-constant = (1D4)D6 のように、個数・面の数・B の目標をサイコロで決めることはできません。4D6 のように数で書いてください。
problem-dice-overflow = ここの数は、大きくなりすぎます。もっと小さい数にしてください。
problem-dice-divides-by-zero = 0でわることになるかもしれません。0にならない数でわってください。
problem-dice-endless-reroll = どの目でもふり直すので、終わりません。ふり直さない目を残すか、1回だけふり直す RO を使ってください。
problem-dice-endless-explosion = どの目でもふり足すので、終わりません。ふり足さない目を残してください。
problem-dice-too-many-throws = 1回で約{ $throws }回もふることになります（{ $max }回まで）。サイコロの数か、ふり直す目・ふり足す目をへらしてください。
problem-dice-modifier-order = 書く順番がちがいます。{ $spelling } と書いてください。
problem-dice-repeated-modifier = 同じ種類の指定が2つあります。大きい目と小さい目の両方をのぞくときは 5D6DH1DL1 のように書いてください。
problem-dice-d66-modifier = D66 に指定をつけるときは、個数も必要です。{ $spelling } と書いてください。
problem-dice-divisor-reroll = わる数のあとの R は四捨五入です。ふり直すときは 10/1D6RR1 のように RR と書いてください。
problem-dice-count-condition = 5D6CS>=4 のように、CS には条件をつけてください。
problem-dice-pool-target = B のサイコロは 5B6>=4 のように目標をつけて書きます。個数を計算に使うときは (5B6>=4)+1 のようにかっこに入れてください。
problem-dice-chained-test = つづけてくらべることはできません。(5B6>=4)>=3 のように、前のほうをかっこに入れてください。
problem-dice-upward-roll = BCDice の R と U のロール（3R6、3U6）は使えません。ふり足して数えるなら 3D6!CS>=5、目を足していくなら 3D6!! と書いてください。
problem-dice-game-command = { $given } のような、ゲームごとのコマンドは使えません。1D100<=50 のようにサイコロの式で書いてください。
problem-dice-braces = {"{ }"} のグループは使えません。( ) を使うか、2D20KH1 のように書いてください。
problem-dice-penetrating = !P（1を引きながらのふり足し）は使えません。! か !! を使ってください。
problem-dice-letter-x = X は意味が2通りあるので使えません。かけ算は *、ふり足しは ! と書いてください。
problem-dice-too-large = 大きすぎて、正確な確率は計算できません。ふってみることや、何回もふってしらべることはできます。
problem-dice-too-many-rolls = この式を一度にふれるのは{ $max }回までです。
problem-dice-part = { $why }
dice-as-comment = { $dice } とメモ

## How an expression was read

dice-words-numbered = { $sides }面サイコロを{ $count }個
dice-words-fudge = −1・0・+1が出るサイコロを{ $count }個
dice-words-digits = D66を{ $count }組
dice-words-less = { $value }未満
dice-words-at-most = { $value }以下
dice-words-equal = { $value }
dice-words-not-equal = { $value }以外
dice-words-at-least = { $value }以上
dice-words-greater = { $value }より上
dice-read-roll = { $dice }ふります。
dice-read-digits = D66は、6面サイコロ2個を十の位と一の位として読みます。
dice-read-digits-smaller = 6面サイコロ2個のうち、小さい目を十の位にします。
dice-read-digits-larger = 6面サイコロ2個のうち、大きい目を十の位にします。
dice-read-reroll = { $faces }が出たら、何度でもふり直します。
dice-read-reroll-once = { $faces }が出たら、1回だけふり直します。
dice-read-explode = { $faces }が出るたびに、もう1個ふり足します。
dice-read-compound = { $faces }が出るたびに、もう一度ふってそのサイコロの目に足します。
dice-read-floor = { $value }より小さい目は{ $value }とします。
dice-read-ceiling = { $value }より大きい目は{ $value }とします。
dice-read-keep-highest = 大きいほうから{ $count }個を残します。
dice-read-keep-lowest = 小さいほうから{ $count }個を残します。
dice-read-drop-highest = 大きいほうから{ $count }個をのぞきます。
dice-read-drop-lowest = 小さいほうから{ $count }個をのぞきます。
dice-read-sum = 目を合計します。
dice-read-count = { $faces }が出たサイコロの個数を数えます。
dice-read-failures = { $faces }が出たサイコロの個数を引きます。
dice-read-constant = サイコロはふりません。答えは{ $value }です。
dice-read-start = { $value }から始めます。
dice-read-negate = プラスとマイナスを逆にします。
dice-read-add = { $value }を足します。
dice-read-add-dice = { $dice }ふって足します。
dice-read-subtract = { $value }を引きます。
dice-read-subtract-dice = { $dice }ふって引きます。
dice-read-multiply = { $value }をかけます。
dice-read-divide-down = { $value }でわって、小さいほうの整数にします。
dice-read-divide-up = { $value }でわって、大きいほうの整数にします。
dice-read-divide-nearest = { $value }でわって、四捨五入します。
dice-read-test = その数が{ $goal }なら成功（1）、そうでなければ失敗（0）です。
dice-read-aside = （{ $value }：{ $steps }）
dice-read-secret = ひみつでふる印の S は、確率を変えません。
dice-read-undecided = 目標が ? なので、成功か失敗かは決めません。
dice-read-comment = 「{ $comment }」はメモです。

## The lab

dice-lab = サイコロ
dice-lab-question = このサイコロ、本当は何が出やすい？
dice-field-roll = サイコロの式
dice-field-count = サイコロの数
dice-field-sides = 面数
dice-field-modifier = 修正値
dice-field-games = ふる回数
dice-advantage = アドバンテージ
dice-disadvantage = ディスアドバンテージ
dice-drop-lowest = 最低値除外
dice-exploding = 爆発ダイス
dice-so-many = { $count }個
dice-field-variations = TRPGのふり方
dice-total = 合計
dice-result = 判定
dice-success = 成功
dice-failure = 失敗
dice-chance = 確率
dice-span = { $low }〜{ $high }
dice-pair = { $first }と{ $second }
dice-min = 最小
dice-max = 最大
dice-mean = 平均
dice-median = 中央値
dice-spread = ばらつき
dice-rolls = { $rolls }回
dice-with-fraction = { $chance }（{ $fraction }）
dice-grouped = 合計（{ $width }ずつまとめて）
dice-off-chart = グラフの外になる確率は{ $chance }です。
dice-either-side = { $total }以上が出る確率は{ $least }、{ $total }以下は{ $most }です。
dice-next-guess = 予想してしらべる
dice-next-many = { $rolls }回ふってみる
dice-next-negative = 1D6−5 はどこまで下がる？
dice-next-article = 1D20 と 4D6
dice-next-more-dice = サイコロをふやすと？
dice-next-advantage = アドバンテージの効果は？
dice-next-drop-lowest = 最低値除外の効果は？
dice-next-exploding = 爆発ダイスの効果は？
dice-next-streak = 同じ目がつづくのはへん？
dice-next-fairness = 本物のサイコロをしらべる

## Rolling

dice-play-title = ふる
dice-play-question = サイコロをふると、どんな合計が出る？
dice-play-guide =
    # 式の読み方
    2D6+3 は「6面サイコロを2個ふって、3を足す」という意味です。D の前が個数、あとが面数です。どの目も同じ確率で出て、ほかのサイコロには左右されません。
    # 修正値は最後に1回だけ
    合計 ＝（出目 ＋ 出目 ＋ …）＋ 修正値 です。マイナスにもでき、1D6-5 なら −4 から 1 までになります。
    # アドバンテージとディスアドバンテージ
    1個多くふって、大きいほうを使うのがアドバンテージ（2D20KH1）、小さいほうを使うのがディスアドバンテージ（2D20KL1）です。
    # 最低値除外と爆発ダイス
    最低値除外（4D6DL1、4D6KH3）は、いちばん小さい目を数えません。爆発ダイス（3D6!）は、いちばん大きい目が出るたびに1個ふり足すので、合計に上限がありません。
    # ほかの書き方
    1D8+2D6（ちがうサイコロを足す）、2D6>=7（成功か失敗か）、5B6>=4（4以上の個数）、2D6R1（1はふり直す）、D66、D%、4DF。全角でもかまいません。空白か # のあとはメモになります。
    # おくれるのは条件だけ
    リンクやコードに出目は入りません。受け取った人がふると、その人だけの新しい目が出ます。
dice-roll = ふる
dice-tray = 出目
dice-history = これまでの記録
dice-standing = いまの結果はめずらしい？
dice-range = 最小 { $min }・最大 { $max }
dice-undrawn = ほか{ $count }個
dice-sign-rerolled = ふり直し
dice-sign-exploded = 爆発
dice-sign-dropped = 数えない
dice-sign-success = 成功
dice-sign-failure = 失敗
dice-sign-clamped = この数とする
dice-spoken = { $number }回目、{ $label } { $total }。出目：{ $faces }
dice-rolled = { $total }になる確率は{ $chance }です。
dice-this-roll = いま出た合計
dice-on-a-streak = { $total }が{ $length }回つづきました。{ $rolls }回ふる間に{ $total }がこれだけつづく確率は{ $chance }です。つづいたあとも、次の確率は変わりません。
dice-not-at-once = この式は大きいので、確率はすぐには出せません。
dice-roll-many = { $rolls }回ふる
dice-roll-up-to = { $rolls }回まで
dice-clear = 記録を消す
dice-cleared = { $rolls }回の記録を消しました。ノートには残っています。
dice-restore = もとにもどす
dice-older = 前の記録
dice-newer = あとの記録
problem-dice-history-full = 1つの記録には{ $max }回までです。新しく始めると、この記録はノートに残ります。
dice-own-title = 自分でふった結果
dice-counted-none = ふるたびに、グラフがのびていきます。
dice-counted = { $rolls }回のうち、いちばん多いのは「{ $total }」で{ $count }回です。
dice-counted-tied = { $rolls }回のうち、いちばん多いのは「{ $totals }」で{ $count }回ずつです。
dice-counted-all-once = { $rolls }回ふって、同じ数はまだ出ていません。
dice-counted-test = { $rolls }回ふって、成功は{ $count }回。
dice-counted-mean = 平均は{ $mean }です。
dice-procedure-screen = 画面のサイコロで { $dice } を{ $rolls }回ふって、出た回数を数えました。
dice-procedure-real = 本物のサイコロを{ $rolls }回ふって、出た回数を数えました。
dice-procedure-both = 本物のサイコロを{ $real }回、画面のサイコロを{ $screen }回ふって、出た回数を数えました。
dice-step-roll = 自分でふる
dice-which = どのサイコロ？
dice-on-screen = 画面のサイコロ
dice-by-hand = 本物のサイコロ
dice-goal = まず{ $goal }回（あと{ $left }回）
dice-goal-met = { $goal }回ふれました！ もっとふってもOK
dice-tap = ふって、出た数をタップしよう。
dice-take-back = 1つもどす
dice-write = 紙や表の記録を入れる
dice-add = この記録を足す

## Exact odds

dice-explore-odds-title = 出やすさ
dice-explore-odds-question = どの合計が、いちばん出やすい？
dice-explore-odds-intro = 予想して、自分でふって、コンピューターの1万回とくらべよう。
dice-explore-odds-guide =
    # 平らな形、三角、釣鐘型
    サイコロが1個なら、グラフは平らです。2個の合計は三角になり、3個、4個とふやすほど、なめらかな釣鐘型（つりがねの形）に近づきます。まん中の合計ほど、そうなる組み合わせが多いからです。
    # 表のことば
    平均は、とてもたくさんふったときに近づく数です。中央値は、小さい順にならべたときのまん中です。ばらつき（標準偏差）は、ふだん平均からどのくらいはなれるかの目安です。
dice-field-target = 確率を知りたい合計
dice-guess-mode = いちばん出やすい合計は？
dice-guess-peak = その確率は何%？
dice-guess-success = 成功する確率は何%？
dice-guess-between = { $low }から{ $high }まで
dice-all-equal = どれも同じ
dice-sample = コンピューターで{ $rolls }回ふる
dice-sample-title = コンピューターがふった結果
dice-exact-count = 計算どおりなら
dice-exact-title = 計算すると
dice-procedure-computer = コンピューターで { $dice } を{ $rolls }回ふりました。
dice-procedure-exact = 目の出方を全部数えて、確率を計算しました。
dice-faces = { $first }と{ $second }
dice-picture = { $sides }面のサイコロを{ $count }こ
dice-why = { $total }になるのは、{ $all }通りのうち{ $ways }通り（{ $each }）。
dice-finding = { $dice } でいちばん出やすいのは{ $modes }で、確率は{ $chance }です。
dice-finding-tied = { $dice } でいちばん出やすいのは{ $modes }で、確率はそれぞれ{ $chance }です。
dice-finding-flat = { $dice } は、どの合計も同じ確率{ $chance }で出ます。
dice-finding-certain = { $dice } は、かならず{ $total }になります。
dice-finding-test = { $dice } が成功する確率は{ $chance }です。
dice-ways = { $all }通りの出方のうち、{ $total }になるのは{ $ways }通りで、いちばん多いからです。
dice-usual = 合計は、{ $chance }の確率で{ $span }におさまります。
dice-below-one = 修正値の{ $modifier }は目を合計したあとに足すので、{ $min }まで下がることがあります。
dice-grid = { $ways }通りの出方
dice-tails-title = 「以上」と「以下」
dice-exactly-target = ちょうど{ $total }になる確率は{ $chance }です。
dice-exactly = ちょうど
dice-fraction = 分数
dice-at-least = 以上
dice-at-most = 以下
dice-some-rows = 合計の種類が多いので、表は一部だけです（{ $width }ごと）。ほかの合計は「くわしい設定」でしらべられます。
dice-tail-left-out = 合計にはかぎりがないので、表は{ $span }で止めています。その外になる確率は{ $chance }です。
dice-odds-method = サイコロを1個ずつ足しながら、すべての合計の確率を計算しています。ばらつきは標準偏差です。%の予想は、差が5以内なら当たりです。

## Comparing

dice-explore-compare-title = くらべる
dice-explore-compare-question = どのサイコロが、いちばん強い？
dice-explore-compare-intro = 1D20 は「20面サイコロを1個」、4D6 は「6面を4個」です。
dice-compare-rules = 1回ずつふって、合計がいちばん大きいサイコロの勝ちです。
dice-explore-compare-guide =
    # ゲームを作る人の使い分け
    大逆転を起こしたいなら、はしの目もよく出る1個のサイコロが向いています。作戦どおりに進みやすくしたいなら、まん中に集まる何個かの合計が向いています。
    # 「集まる」のは、範囲とくらべたとき
    同じサイコロをふやすと、ばらつきそのものは大きくなります。でも出る範囲はもっと速く広がるので、はしの合計はめったに出なくなります。
dice-field-rows = {""}
dice-field-rows-row = { $number }つ目
dice-field-atLeast = この数以上が出る確率は？（なくてもOK）
dice-guess-winner = よく勝つのはどっち？
dice-guess-best = いちばんよく勝つのは？
dice-guess-steadiest = ばらつきがいちばん小さいのは？
dice-even = 同じ
dice-shapes-title = グラフの形
dice-steadiest = ばらつきがいちばん小さいのは { $dice } です。
dice-most-gathered = まん中にいちばん集まるのは { $dice } です。
dice-same-mean = 平均は、どれも{ $mean }です。
dice-highest-mean = 平均がいちばん大きいのは { $dice }（{ $mean }）です。
dice-same-spread = ばらつきは、どれも同じです。
dice-shape-flat = { $dice } のグラフは平らです。
dice-shape-peak = { $dice } は{ $modes }が山のてっぺん（{ $top }）です。
dice-shape-rare-end = { $dice } は{ $modes }が山のてっぺん（{ $top }）で、はしの{ $max }は{ $rare }しか出ません。
dice-dice = 式
dice-reach = 範囲
dice-middle = まん中
dice-gathers = 範囲を3つに分けたまん中に入る確率は、{ $most } が{ $high }、{ $least } が{ $low }です。{ $most } のほうがまん中に集まり、結果を読みやすいサイコロです。
dice-gathers-but-strays = 範囲を3つに分けたまん中に入る確率は、{ $most } が{ $high }、{ $least } が{ $low }です。{ $most } は、ばらつきは大きくても、範囲の広さとくらべるとまん中に集まっています。
dice-contest-title = 勝負すると
dice-contest = いちばんよく勝つのは { $winner } で、{ $wins }です。
dice-contest-even = 強さは同じです。どれも{ $wins }勝ちます。
dice-contest-table = 1対1で、左の式が上の式に勝つ確率
dice-at-least-title = ある数以上が出るのは？
dice-at-least-finding = { $total }以上が出る確率は、{ $each }です。
dice-each = { $dice } が{ $chance }
dice-or-more = この数以上
dice-winning = 勝つ確率
dice-tie = 同点
dice-compare-method = どの数も、すべての出方から計算した正確な値です。ばらつきは標準偏差、「まん中」は、範囲をほぼ3等分したまん中に入る確率です。

## Rolling many times

dice-explore-many-title = 何回もふる
dice-explore-many-question = 何回ふれば、計算どおりになる？
dice-explore-many-intro = 10回と100万回で、グラフの形をくらべよう。
dice-explore-many-guide =
    # 少ない回数では決められない
    10回や20回では、平均が計算とずれたり、出やすいはずの合計が一度も出なかったりします。サイコロがおかしいわけではありません。
    # 運がうめ合わせをするわけではない
    小さい目がつづいても、そのあと大きい目が出やすくはなりません。回数がふえて、はじめのずれがうすまっていくだけです。
dice-guess-mean = 平均はいくつになる？
dice-guess-alike = 10回ふったときのグラフは、計算した形と…
dice-alike = そっくり
dice-unlike = かなりちがう
dice-many-shapes = グラフの形
dice-many-finding = 計算した形との重なりは、10回では{ $early }、{ $rolls }回では{ $late }でした。
dice-many-short = 計算した形との重なりは、{ $rolls }回では{ $late }でした。
dice-many-sampled = { $dice } を{ $rolls }回ふって、いちばん多かったのは{ $commonest }でした。
dice-no-exact = この式は大きいので、計算した形とはくらべていません。
dice-sampled = ふった結果
dice-exact = 計算した確率
dice-share = 出た割合
dice-many-means = 平均はどうなる？
dice-mean-finding = { $rolls }回の平均は{ $mean }でした。
dice-mean-exact = 計算で出る平均は{ $exact }です。
dice-running-mean = そこまでの平均
dice-expected = 計算で出る平均
dice-usual-gap = ふつうのずれ
dice-mean-note = 回数を100倍にして、ずれはやっと10分の1になります。
dice-many-method = ひとつづきの記録を、とちゅうで何度か集計しています。重なりは2つのグラフに共通する部分の割合で、90%以上を「そっくり」とします。ふつうのずれは、20回のうち約19回がおさまるはば（標準誤差の1.96倍）で、回数が少ないうちは目安です。平均の予想は、差が標準偏差の4分の1以内なら当たりです。

## Streaks

dice-explore-streak-title = 連続
dice-explore-streak-question = 同じ目がつづくのは、めずらしい？
dice-explore-streak-intro = ふっているうちに、同じ目が何回もつづくことがあります。
dice-field-length = つづく回数
dice-field-face = つづく目
dice-any-face = どの目でもよい
dice-one-face = 先に決めた目
dice-streak-rules-any = { $sides }面サイコロを{ $rolls }回ふって、同じ目が{ $length }回つづけば当たりです。
dice-streak-rules-one = { $sides }面サイコロを{ $rolls }回ふって、先に決めた目が{ $length }回つづけば当たりです。
dice-guess-streak = そうなる確率は何%？
dice-streak-any = { $rolls }回ふる間に、同じ目が{ $length }回つづく確率は{ $chance }です。
dice-streak-one = { $rolls }回ふる間に、決めた目が{ $length }回つづく確率は{ $chance }です。
dice-streak-impossible = ふる回数が、つづく回数より少ないからです。
dice-streak-common = 公平なサイコロでも、ふつうに起こることです。
dice-streak-rare = めずらしいことです。
dice-streak-class = { $people }人のクラス全員でためしたとき、だれかに起こる確率は{ $chance }です。
dice-no-memory = サイコロは前の目をおぼえていません。何回つづいたあとでも、次に同じ目が出る確率は{ $sides }分の1です。
dice-in-a-row = { $length }回以上
dice-within = { $rolls }回の間に起こる確率
dice-procedure-streak = 1回目から順に、そこまでに同じ目がつづく確率を計算しました。
dice-streak-method = 「この回ではじめて連続ができあがる確率」を、1回目から順に足しています。ためしにふった結果ではありません。5%より小さいとき「めずらしい」とします。%の予想は、差が5以内なら当たりです。

## Fairness of a real die

dice-explore-fairness-title = かたより
dice-explore-fairness-question = 手もとのサイコロは公平？
dice-explore-fairness-intro = 本物のサイコロをふって、出やすい目があるかしらべよう。
dice-field-tally = 出た回数、または出た目
dice-tally-hint = 「{ $low }が3回 { $high }が5回」のように書くか、出た数を順にならべます。正の字や、表のはりつけも使えます。
dice-face-count = { $face }が{ $count }回
dice-tally-read = { $counts }（全部で{ $rolls }回）と読みました。
problem-dice-tally = 回数を{ $faces }個（{ $low }から順に）書くか、{ $low }〜{ $high }の出た目をならべてください。
problem-dice-tally-faces = 1回ごとに、目をたした数を書いてください。「3と4」なら「7」です。
problem-dice-tally-too-wide = この式の記録は、ボタンで入れてください。
problem-dice-tally-not-whole = マイナスや小数は使えません。数は空白で区切ってください。
problem-dice-tally-sum = 合計は{ $stated }回と書いてありますが、数えると{ $counted }回です。
problem-dice-tally-no-face = { $given }は出ないはずです（{ $low }〜{ $high }）。
problem-dice-tally-unread = 「{ $given }」が読めません。「6が8回」のように書くか、出た数をならべてください。
problem-dice-tally-which = どう読めばいいですか？
dice-tally-as-rolls = 出た目のならび（{ $counts }…、全部で{ $rolls }回）
dice-tally-as-counts = 出た回数（{ $counts }…、全部で{ $rolls }回）
dice-guess-verdict = ふってしらべると、かたよりは…
dice-verdict-fair = 公平らしい
dice-verdict-uneven = 見つかる
dice-verdict-none = 見つからない
dice-check = かたよりをしらべる
dice-verdict-unknown = まだわからない
dice-fairness-unknown = { $rolls }回では、かたよりは見つかりません。「公平」と言うには、{ $needed }回くらいふりましょう。
dice-fairness-fair = { $rolls }回ふっても、かたよりは見つかりません。公平なサイコロのようです。
dice-fairness-uneven = { $rolls }回の結果からみて、かたよっているかもしれません。
dice-fairness-uneven-often = { $face }が出やすいのかもしれません（{ $rolls }回のうち{ $count }回）。
dice-fairness-uneven-seldom = { $face }が出にくいのかもしれません（{ $rolls }回のうち{ $count }回）。
dice-fairness-biased = { $rolls }回の結果からみて、このサイコロはかたよっています。
dice-fairness-biased-often = このサイコロはかたよっています。{ $face }が出すぎです（{ $rolls }回のうち{ $count }回）。
dice-fairness-biased-seldom = このサイコロはかたよっています。{ $face }が少なすぎます（{ $rolls }回のうち{ $count }回）。
dice-fairness-unknown-note = ある目が{ $bias }倍出やすいサイコロを見つけるには、約{ $needed }回ふる必要があります。
dice-fairness-fair-note = ある目が{ $bias }倍出やすいなら、約{ $needed }回でたいてい見つかります。もっと小さなかたよりは、見のがすことがあります。
dice-fairness-uneven-note = 偶然のこともあります。新しく約{ $needed }回ふって、同じ目が多いかたしかめましょう。
dice-if-even = どの目も同じなら、{ $count }回ずつです。
dice-face = 目
dice-times = 出た回数
dice-fairness-method = ピアソンの適合度検定と、目ごとの二項検定です。公平なサイコロで5%より起きにくい差なら「かもしれない」、約0.1%より起きにくければ「かたよっている」とします。ふる回数は先に決めましょう。何度もしらべると、たまたまの差をかたよりと思いやすくなります。
