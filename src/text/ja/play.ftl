## Games

play-setup = 相手・名前・ルールを変える
play-names = あそぶ人を変える
play-again = もう一回
play-anew = はじめからやり直す
setup-restarts = ルールを変えると、新しいゲームになります。いまのゲームはそのまま残ります。
how-to-play = 遊び方
rule-check = このルールは公平？（答えが見えます）
undo = 一手もどす
hint = ヒント
standing-won = 勝ち
standing-lost = 負け
replay = リプレイ
replay-back = 一手前へ
replay-on = 一手先へ
notes = 手にメモをつける
notes-help = 最後の一手にメモがつきます。前の手につけるには、「ふりかえる」でもどります。
numbered-move = { $number }手目　{ $move }
field-said = メモ（だれが何と言った？）
transcript = 棋譜
transcript-import = 棋譜を読みこむ
transcript-help = いま選んでいるルールで、はじめから並べ直します。
take-pick = 取る石をタップしてね
take-not-that-many = その数は取れません
take-more = 取る数をふやす
take-fewer = 取る数をへらす

## On the table

take-read-as = 読み方：{ $rule }
take-button = { $count }個取る
stones-left = のこり { $stones }個
stones-left-in-pile = 山{ $pile }：{ $stones }個
stones-default-name = { $letter }さん
stones-stuck-note = のこりが{ $most }個以下になると、だれも取れません。そのときは、最後に取った人が「最後の石を取った」ことになります。
stones-never-stuck = 石がのこったまま取れなくなることはありません。
