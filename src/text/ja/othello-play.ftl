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
othello-computer = レベル{ $level }ロボット
othello-slow = レベル7から上は時間がかかります（レベル10は1ゲームに10秒ほど）。とちゅうで止められます。
othello-name-standard = ふつうのルール
othello-name-turn = { $side }が{ $turn }回目の番に2回打ち
othello-name-every = { $side }が毎回2回打ち
othello-name-choice = { $side }が好きなときに1度だけ2回打ち
othello-name-corners = 黒に角{ $corners }つ
othello-name-komi = コミ{ $komi }
othello-name-empties = 空きマスは多いほうへ

## Play

othello-play-title = あそぶ
othello-play-question = このゲームは、どの手で決まった？
othello-play-guide =
    # 名前のこと
    このゲームは「オセロ」という名前でも知られています。その名前は、株式会社メガハウスの登録商標です。
    # ひとりで練習する
    「相手・名前・ルールを変える」で、黒か白の打ち手をレベル1〜10にすると、ロボットとあそべます。ヒントが使えるのは、そのときだけです。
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
othello-score = 黒{ $black }・白{ $white }
othello-end = { $score }で、{ $lead }石差です。
othello-end-wipe-out = { $score }。全滅で、{ $lead }石差です。
othello-end-adjusted = { $score }。コミや空きマスを入れて{ $lead }石差です。
othello-board = 盤（{ $score }）
othello-start = はじめ
othello-move = { $number }手目の{ $side }{ $square }

## The rule check

othello-foregone = 打ち方は全部で{ $games }通り。どれを選んでも、{ $score }で終わります。
othello-foregone-why = はじめの盤に、白は2個しかありません。黒が1手で1個ずつ返すと、白は一度も打てないまま全滅します。これでは「どれだけ得か」は測れません。
othello-forced = { $side }は、相手がどう打っても、{ $turn }回目の番までに相手を全滅させられます。
othello-next-line = 全滅の手順を盤でたどる
othello-next-repair = 2回打ちを{ $turn }回目の番にうつす
## A pasted position

othello-field-start = はじめの盤
othello-start-usual = ふつうの盤にもどす
