## The study

othello-study-title = みんなで実験
othello-study-question = 人どうしでも、2回打ちで黒は有利になる？
othello-study-intro = 同じ2人で、ふつうのルールと変えたルールを交互に打ちます。とちゅうでやめて、別の日につづけられます。
othello-study-guide =
    # 黒は交代で持つ
    同じ人が黒を持ちつづけると、うでまえの差がルールの差に見えてしまいます。2回ごとに交代すると、どちらの条件でも半分ずつ黒を持てます。
    # 条件は交互に
    片方をまとめて先に打つと、なれて上手になったぶんが、あとの条件にまざります。
    # とちゅうでルールを変えない
    2手目が打てないときのあつかいも、最後まで同じにします。変えたくなったら、新しい名前の条件で、はじめから記録します。
    # 数えまちがいに注意
    終わったらすぐに2人で数え、声に出してたしかめます。空きマスは、石の数に書き入れません。
    # 勝ち数だけで決めない
    石差と気づきも合わせて読みます。10回ずつで言えるのは、傾向が見えたかどうかまでです。コンピューターの結果は参考にとどめ、人の記録とはまぜません。
othello-field-person = { $number }人目の名前
othello-someone = { $number }人目
problem-othello-same-name = 2人の名前は、別のものにしてください。
othello-games-a-condition = 1つの条件の回数
othello-field-draws = 引き分けの数え方
othello-draws-half = 0.5勝にする
othello-draws-apart = 別に数える
othello-field-letter = 変えたルールの条件名
othello-plan = Aと{ $name }を交互に{ $games }回ずつ、全部で{ $all }回打ちます。
othello-plan-colours = 黒は2回ごとに交代します。2人とも、どちらの条件でも{ $games }回ずつ黒を持ちます。
othello-plan-same = 2つの条件が同じルールです。出てくる差は、運だけの差になります。
othello-order = ゲームの順番
othello-next-article = 条件B（最初の番に2回打ち）にする
othello-ask-helps = ふつうのルール（A）とくらべて、変えたルール（{ $name }）では？
othello-helps-black = 黒が有利になる
othello-helps-none = 差は見えない
othello-helps-white = 白が有利になる
othello-agree-title = 2人で、声に出してたしかめよう
othello-agree-half = 引き分けは、黒の0.5勝として数えます。
othello-agree-apart = 引き分けは、勝ちに入れず別に数えます。
othello-field-where = どこで打つ？
othello-where-screen = この画面
othello-where-board = 本物の盤
othello-to-board = 本物の盤で打つ
othello-to-screen = この画面で打つ
othello-agreed = { $name }がたしかめた
problem-othello-not-agreed = たしかめたら、チェックを入れてください。
othello-agree-button = 始める
othello-count-text = 黒を持つのは{ $name }です。終わったらすぐに石を数え、2人で読み上げてから入れてください。空きマスは入れません。
othello-count-button = 記録する
othello-field-note = 気づき（なくてもOK）
othello-note-title = { $number }回目で、気づいたことは？
othello-note-text = 「2手目に打てるマスが少なかった」など、ひとことで大丈夫です。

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
problem-othello-unfinished = この棋譜は、ゲームのとちゅうで終わっています。
problem-othello-other-count = 石の数と合いません。この棋譜は{ $score }で終わります。

## Reading the sheet

othello-too-few = まだ結論は出せません。2つの条件が{ $games }回ずつたまると、傾向を読みます。
othello-stranger = 条件{ $name }は、この実験で決めたルールではありません。ほかの条件とまぜずに、別に数えています。
othello-kept-black = 黒を持った人がかたよっています。うでまえの差が、ルールの差に見えているかもしれません。
othello-in-blocks = 条件を交互でなく、まとめて打っています。なれて上手になったぶんがまざっているかもしれません。
othello-axis-game = その条件での何回目
othello-class-usual = ふつう（{ $name }）
othello-class-changed = 変えたルール（{ $name }）
othello-class-means = 黒の石の数の平均
othello-class-mean = { $name }は{ $games }回で平均{ $mean }個
othello-draws-counted = 引き分けは、{ $wins }勝と数えています。
othello-counted-wins = 決めた数え方での黒の勝ち
othello-step-base = 1. まず、Aを見る
othello-base-even = { $games }回で、黒が{ $black }勝、白が{ $white }勝。ふつうのルールでどちらかが有利とは、言えません。
othello-base-lopsided = { $games }回で、黒が{ $black }勝、白が{ $white }勝。運にしては、かたよっています。黒を半分ずつ持ったのなら、うでまえの差ではなく、この2人の打ち方と色の相性かもしれません。
othello-step-wins = 2. 勝ち数の差を見る
othello-step-mean = 3. 石差でたしかめる
othello-mean-pairs = 順に1回ずつ組にすると、{ $pairs }組のうち{ $better }組で、{ $name }のほうが黒によい石差でした。
othello-step-notes = 4. 気づきを読み返す
othello-reread = 2手目に打てるマスが少なかったゲームや、黒が急によくなったゲームに、にたところはありませんか。
othello-no-notes = 気づきは、まだありません。記録シートの行を直すと、書き足せます。
othello-next-simulate = 参考：コンピューターの3,000回
othello-next-condition = ルールを変えて条件{ $name }を始める
