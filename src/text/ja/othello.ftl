## Fields

field-rule = ルール
field-size = 盤の大きさ
field-doubleMove = 2回打ち
field-side = 石の色
field-turn = 手番
field-corners = ハンデの角
field-komi = コミ
field-empties = 空きマス
field-board = 盤面
field-black = 黒
field-white = 白

## Refusals

problem-othello-double-turn = 1から{ $max }までの整数か、every（毎回）、choice（好きなときに1回）にしてください。
problem-othello-komi = { $min }から{ $max }までの数を、0.5きざみで入れてください。
problem-othello-moves-or-board = 「手順」か「盤面と手番」の、どちらか一方を指定してください。
problem-othello-board = 盤面は{ $squares }文字で書いてください。黒は X、白は O、空きマスは - です。
problem-othello-board-and-side = 盤面の{ $squares }文字、次に打つ色（X か O）、手順の順に書いてください。
problem-othello-no-moves = 手が見つかりません。f5d6c3 のように書いてください。
problem-othello-broken-record = 記録がとちゅうで切れているか、こわれているか、2局以上入っています。1局分をまるごとはりつけてください。
problem-othello-unreadable-move = { $number }手目の「{ $given }」が読めません。f5 のように、アルファベットと数字で書いてください。
problem-othello-illegal-move = { $number }手目の { $square } に、{ $side ->
        [black] 黒
       *[white] 白
    }は打てません。
problem-othello-out-of-turn = { $number }手目は{ $side ->
        [black] 黒の番ですが、白
       *[white] 白の番ですが、黒
    }の手として書かれています。
problem-othello-needless-pass = { $number }手目は打てるマスがあるので、パスできません。
problem-othello-move-after-end = { $number }手目の { $square } の前に、対局は終わっています。
problem-othello-no-double-move = { $number }手目の { $square }+ では、2回打ちを選べません。

## The lab

othello-lab = リバーシ
othello-lab-question = 2回つづけて打てたら、どれだけ得？

## Set-up



othello-field-double = 2回つづけて打てるのは
othello-double-none = なし
othello-double-black = 黒
othello-double-white = 白
othello-field-side = 2回つづけて打てるのは
othello-field-side-black = 黒
othello-field-side-white = 白
othello-field-turn = いつ
othello-when-turn = { $turn }回目の番
othello-when-every = 毎回
othello-when-choice = 好きなときに1度
othello-field-corners = 黒の角（0〜4）
othello-field-corners-hint = 黒のハンデです。
othello-field-komi = コミ（白に足す石）
othello-field-empties = 最後に空いているマスは
othello-field-empties-nobody = 数えない
othello-field-empties-winner = 多いほうに足す
othello-field-regions = 「空きマスを数える」ボタンを出す
othello-field-name = 名前
othello-field-player = 打ち手
othello-person = 人
othello-computer = レベル{ $level }ロボット
othello-slow = レベル7から上は時間がかかります（レベル10は1局に10秒ほど）。とちゅうで止められます。
othello-name-standard = ふつうのルール
othello-name-turn = { $side }が{ $turn }回目の番に2回打ち
othello-name-every = { $side }が毎回2回打ち
othello-name-choice = { $side }が好きなときに1度だけ2回打ち
othello-name-corners = 黒に角{ $corners }つ
othello-name-komi = コミ{ $komi }
othello-name-empties = 空きマスは多いほうへ

## Play

othello-play-title = あそぶ
othello-play-question = この一局は、どの手で決まった？
othello-play-guide =
    # 名前のこと
    このゲームは「オセロ」という名前でも知られています。その名前は、株式会社メガハウスの登録商標です。
    # ひとりで練習する
    「相手・名前・ルールを変える」で、黒か白の打ち手をレベル1〜10にすると、ロボットと対局できます。ヒントが使えるのは、そのときだけです。
    # 空きマスの偶数・奇数
    終わりが近づくと、空きマスはいくつかのかたまりに分かれます。奇数のかたまりに先に打つと、そこの最後の1マスも自分が打てることが多くなります。パスがあると順番はずれます。「空きマスを数える」でたしかめてみましょう。
othello-how =
    黒から交代で、相手の石を自分の石ではさめるマスに打ちます。たて・よこ・ななめに、はさんだ石は全部返ります。
    打てるマスがなければパスです。2人とも打てなくなったら終わりで、石の多いほうが勝ちです。
othello-how-double = 「{ $rule }」の2手目は、打てるマスがあればかならず打ちます。なければその1手は消えて、相手の番になります。パスも1回の番に数えます。
othello-how-corners = はじめから、角{ $corners }つに黒の石を置いておきます（左上、右下、右上、左下の順）。
othello-how-nobody = 最後に空いているマスは、どちらの石にも数えません。
othello-how-winner = 最後に空いているマスは、石の多いほうに足します。
othello-how-komi = 最後に、白の石の数にコミ（{ $komi }）を足してくらべます。
othello-how-controls = マスを長おしすると、返る石が先に見えます。キーボードでは、矢印で選んで Enter で打ちます。
othello-named = { $side }（{ $name }）
othello-order-black = 先手
othello-order-white = 後手
othello-turn = { $name }の番
othello-turn-double = { $name }の2回打ち！
othello-turn-second = { $name }、もう1手！
othello-countdown = 2回打ちまであと{ $turns }回。
othello-placed = { $side }が{ $square }で{ $count }個返しました
othello-news = { $move }。
othello-passed = { $side }は打てるマスがないので、パスです。
othello-second-lost = { $side }の2手目は、打てるマスがないので消えました。
othello-call-pass = { $side }はパス
othello-call-lost = 2手目は打てません
othello-won = { $name }の勝ち！
othello-drawn = 引き分け！
othello-score = 黒{ $black }・白{ $white }
othello-end = { $score }で、{ $lead }石差です。
othello-end-wipe-out = { $score }。全滅で、{ $lead }石差です。
othello-end-adjusted = { $score }。コミや空きマスを入れて{ $lead }石差です。
othello-board = 盤（{ $score }）
othello-square-empty = 空き
othello-square-legal = 打てます、{ $count }個返る
othello-square-last = { $side }、いま打った石
othello-region = 空きマスのかたまり
othello-use-double = 2回打ちを使う
othello-count-regions = 空きマスを数える
othello-start = はじめ
othello-move = { $number }手目の{ $side }{ $square }

## Looking back

othello-turning = 分かれ目は{ $move }です。「{ $before }」から「{ $after }」に変わりました。
othello-no-turning-move = 勝負を分けた大きなミスは、見つかりませんでした。
othello-level = 互角
othello-lead = { $side }が{ $lead }石よい
othello-ahead = { $side }がよい
othello-turning-move = 分かれ目
othello-advised = { $number }手目のおすすめは { $square }
othello-review-chart = 形勢のうつり変わり
othello-axis-move = 手数
othello-axis-lead = 予想される最後の石差
othello-next-retry = ここからやり直す
othello-review-method = 1手ごとにコンピューターが先を読み、おたがいにうまく打ったときの最後の石差を予想しました。終わり近くは最後まで読みきり、それより前は見積もりです。分かれ目は、負けていなかった側が最後に形勢を手ばなした手です。それがなければ、いちばん損をした手です。

## The rule check

othello-foregone = 打ち方は全部で{ $games }通り。どれを選んでも、{ $score }で終わります。
othello-foregone-why = はじめの盤に、白は2個しかありません。黒が1手で1個ずつ返すと、白は一度も打てないまま全滅します。これでは「どれだけ得か」は測れません。
othello-forced = { $side }は、相手がどう打っても、{ $turn }回目の番までに相手を全滅させられます。
othello-none-by-turn = { $turn }回目の番までに相手を確実に全滅させる打ち方は、どちらにもありません。
othello-rest-unsearched = その先はしらべていません。公平だとわかったわけでもありません。
othello-double-unsearched = 2回打ちはそれより後なので、ここではしらべきれていません。公平だとわかったわけでもありません。
othello-never-forced = 最後までしらべました。相手を確実に全滅させる打ち方は、どちらにもありません。
othello-solved = おたがいに最善なら、{ $side }が{ $lead }石差で勝ちます。
othello-solved-draw = おたがいに最善なら、引き分けです。
othello-never-stuck = 打てないときはパスになるので、とちゅうで進めなくなることはありません。
othello-next-line = 全滅の手順を盤でたどる
othello-next-repair = 2回打ちを{ $turn }回目の番にうつす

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

## The study

othello-study-title = みんなで実験
othello-study-question = 人どうしでも、2回打ちで黒は有利になる？
othello-study-intro = 同じ2人で、ふつうのルールと変えたルールを交互に打ちます。とちゅうでやめて、別の日につづけられます。
othello-study-guide =
    # 黒は交代で持つ
    同じ人が黒を持ちつづけると、うでまえの差がルールの差に見えてしまいます。2局ごとに交代すると、どちらの条件でも半分ずつ黒を持てます。
    # 条件は交互に
    片方をまとめて先に打つと、なれて上手になったぶんが、あとの条件にまざります。
    # とちゅうでルールを変えない
    2手目が打てないときのあつかいも、最後まで同じにします。変えたくなったら、新しい名前の条件で、はじめから記録します。
    # 数えまちがいに注意
    終わったらすぐに2人で数え、声に出してたしかめます。空きマスは、石の数に書き入れません。
    # 勝ち数だけで決めない
    石差と気づきも合わせて読みます。10局ずつで言えるのは、傾向が見えたかどうかまでです。コンピューターの結果は参考にとどめ、人の記録とはまぜません。
othello-field-person = { $number }人目の名前
othello-someone = { $number }人目
problem-othello-same-name = 2人の名前は、別のものにしてください。
othello-games-a-condition = 1つの条件の局数
othello-field-draws = 引き分けの数え方
othello-draws-half = 0.5勝にする
othello-draws-apart = 別に数える
othello-field-letter = 変えたルールの条件名
othello-plan = Aと{ $name }を交互に{ $games }局ずつ、全部で{ $all }局打ちます。
othello-plan-colours = 黒は2局ごとに交代します。2人とも、どちらの条件でも{ $games }局ずつ黒を持ちます。
othello-plan-same = 2つの条件が同じルールです。出てくる差は、運だけの差になります。
othello-order = 局の順番
othello-check-title = 条件{ $name }のルールチェック
othello-next-article = 条件B（最初の番に2回打ち）にする
othello-ask-helps = Aとくらべて、{ $name }では？
othello-helps-black = 黒が有利になる
othello-helps-none = 差は見えない
othello-helps-white = 白が有利になる
othello-agree-title = 2人で、声に出してたしかめよう
othello-agree-half = 引き分けは、黒の0.5勝として数えます。
othello-agree-apart = 引き分けは、勝ちに入れず別に数えます。
othello-field-where = どこで打つ？
othello-where-screen = この画面
othello-where-board = 本物の盤
othello-agreed = { $name }がたしかめた
problem-othello-not-agreed = たしかめたら、チェックを入れてください。
othello-agree-button = 対局を始める
othello-stage = { $number }局目（全{ $games }局）
othello-count-text = 黒を持つのは{ $name }です。終わったらすぐに石を数え、2人で読み上げてから入れてください。空きマスは入れません。
othello-count-button = 記録する
othello-field-note = 気づき（なくてもOK）
othello-note-title = { $number }局目で、気づいたことは？
othello-note-text = 「2手目に打てるマスが少なかった」など、ひとことで大丈夫です。
othello-done = 予定の局が、全部終わりました
othello-done-text = 下の結果を読んでみましょう。

## The sheet

othello-column-condition = 条件
othello-column-condition-also = 条件名|ルール
othello-column-blackPlayer = 黒を持った人
othello-column-blackPlayer-also = 黒の人|黒番|先手|黒をもった人
othello-column-black = 黒の石
othello-column-black-also = 黒|黒石|黒の石数|黒の石の数|黒の数
othello-column-white = 白の石
othello-column-white-also = 白|白石|白の石数|白の石の数|白の数
othello-column-difference = 石差（黒−白）
othello-column-difference-also = 差
othello-column-result = 勝敗（黒視点）
othello-column-result-also = 結果|勝ち負け
othello-column-transcript = 棋譜
othello-column-transcript-also = 手順
othello-result-win = 勝
othello-result-win-also = 勝ち|かち|○|〇|◯|黒勝ち|黒の勝ち
othello-result-loss = 負
othello-result-loss-also = 負け|まけ|敗|×|✕|✖|白勝ち|白の勝ち
othello-result-draw = 分
othello-result-draw-also = 引き分け|引分|引分け|ひきわけ|分け|△
problem-othello-letter = A、B、C のように、アルファベット1文字で書いてください。
problem-othello-total = 黒と白を合わせると{ $total }個です。合わせて{ $min }個から{ $max }個のはずなので、数え直してください。
problem-othello-only-count = このルールは、かならず{ $score }で終わります。
problem-othello-unfinished = この棋譜は、対局のとちゅうで終わっています。
problem-othello-other-count = 石の数と合いません。この棋譜は{ $score }で終わります。

## Reading the sheet

othello-too-few = まだ結論は出せません。2つの条件が{ $games }局ずつたまると、傾向を読みます。
othello-tendency = 条件{ $name }では、{ $side }が有利になる傾向が見えました。
othello-no-tendency = 条件{ $name }で、どちらかが有利になる傾向は見えませんでした。
othello-size = 差の大きさ
othello-certainty = たしかさ
othello-stranger = 条件{ $name }は、この実験で決めたルールではありません。ほかの条件とまぜずに、別に数えています。
othello-kept-black = 黒を持った人がかたよっています。うでまえの差が、ルールの差に見えているかもしれません。
othello-in-blocks = 条件を交互でなく、まとめて打っています。なれて上手になったぶんがまざっているかもしれません。
othello-axis-game = その条件での何局目
othello-counted-wins = 決めた数え方での黒の勝ち
othello-step-base = 1. まず、Aを見る
othello-base-even = { $games }局で、黒が{ $black }勝、白が{ $white }勝。ふつうのルールでどちらかが有利とは、言えません。
othello-base-lopsided = { $games }局で、黒が{ $black }勝、白が{ $white }勝。運にしては、かたよっています。黒を半分ずつ持ったのなら、うでまえの差ではなく、この2人の打ち方と色の相性かもしれません。
othello-step-wins = 2. 勝ち数の差を見る
othello-wins-close = このくらいの差は、運だけでよく起きます。
othello-wins-wide = 目立つ差ですが、この局数では運でも起きるので、言いきれません。
othello-wins-clear = 運だけでは起きにくい差です。もう一度やっても同じになるか、たしかめましょう。
othello-step-mean = 3. 石差でたしかめる
othello-mean-sure = 石差の平均は{ $discs }石、{ $side }のほうへ動きました。運だけでは起きにくい動きです（ありそうな範囲：{ $range }）。
othello-mean-unsure = 石差の平均の差は{ $discs }石で、運だけでも起きる大きさです（ありそうな範囲：{ $range }）。
othello-mean-pairs = 順に1局ずつ組にすると、{ $pairs }組のうち{ $better }組で、{ $name }のほうが黒によい石差でした。
othello-step-notes = 4. 気づきを読み返す
othello-reread = 2手目に打てるマスが少なかった局や、黒が急によくなった局に、にたところはありませんか。
othello-no-notes = 気づきは、まだありません。記録シートの行を直すと、書き足せます。
othello-study-method = 「傾向が見えた」とするのは、勝率の差が30ポイント（10局なら3勝）以上のときか、勝率か石差の差の95%信頼区間が0をふくまないときです。勝率と石差が反対を向いていれば、見えなかったとします。全滅でゆがんだ平均は使いません。ルールに差がなくても、10局ずつなら4回に1回くらいは3勝以上の差が出ます。
othello-next-simulate = 参考：コンピューターの3,000局
othello-next-condition = ルールを変えて条件{ $name }を始める
