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
problem-othello-whose-turn = どちらの番ですか？ 盤面のあとに「黒番」か「白番」と書いてください。
othello-side-to-move = { $side ->
        [black] 黒番
       *[white] 白番
    }
problem-othello-no-moves = 手が見つかりません。f5d6c3 のように書いてください。
problem-othello-broken-record = 記録がとちゅうで切れているか、こわれているか、2ゲーム以上入っています。1局分をまるごとはりつけてください。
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
problem-othello-move-after-end = { $number }手目の { $square } の前に、ゲームは終わっています。
problem-othello-no-double-move = { $number }手目の { $square }+ では、2回打ちを選べません。
