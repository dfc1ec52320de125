## The frame

app-name = あそびラボ
other-language = English
footer = 通信もアカウントもいりません。記録はこのブラウザの中だけに残ります。
licences = ライセンス
home-title = ルールを変えたら、どうなる？
home-lead = 予想して、たしかめて、あそんでみよう。
home-play = 3人で石取りをあそぶ
home-recent = さいきんの記録
tab-play = あそぶ
tab-explore = しらべる
tab-study = みんなで実験
experiments = しらべること
guide = もっとくわしく・気をつけること
cannot-open = このページは開けません
go-home = はじめのページへ
problem-unknown-screen = そのような画面はありません。リンクがとちゅうで切れていないか、たしかめてください。
problem-not-now = いまは、その操作はできません。
close = とじる
back = もどる
cancel = やめる
save = 保存する
working = 計算しています

## Forms

yes = はい
yes-also = あり|○|有|する
no = いいえ
no-also = なし|×|無|しない
fact = { $label }：{ $value }
more-settings = くわしい設定
add-row = ＋ ふやす
remove-row = けす
field-seed-hint = 空のままなら毎回ちがう運になります。同じ数を入れると同じ結果になります。

## Set up, predict, run, compare

step-setup = 条件を決める
step-plan = 進め方をたしかめる
step-predict = 予想する
step-results = 結果
fix-setup = まず、上の条件の赤いところを直してください。
predict-help = わかるところだけで大丈夫。始めたあとは、予想を書きかえられません。
predict-words = そう思うわけや、ほかの予想（自由に）
predicted-on = 予想した日時：
predict-anew = 答えをかくして予想する
predict-again = 新しく予想する
no-prediction = 予想せずに始めました。
problem-prediction-locked = 始めたあとは、予想を書きかえられません。
start-explore = この予想でたしかめる
skip-ahead = とばす
skip-explore = 予想せずにたしかめる
start-study = この予想で始める
skip-study = 予想せずに始める
results-hidden = 答えは、予想のあとでここに出ます。
trying = 条件を変えると、すぐに結果も変わります。
keep = ノートに残す
run-stop = 止める
run-stopped = とちゅうで止めました。
run-resume = はじめから実行する
run-partial = とちゅうまでの結果です。最後まで進むと変わることがあります。
run-again = もう一度たしかめる
run-repeat = 同じ運でくり返す
mark-right = ○ 当たり
mark-wrong = × ちがった
mark-guess = 予想
mark-answer = 結果
method = どうやって計算した？
show-table = 表で見る：
show-numbers = 数字を表で見る
save-image = 画像で保存

## Games

play-setup = 相手・名前・ルールを変える
play-names = あそぶ人を変える
play-again = もう一回
play-anew = はじめからやり直す
setup-restarts = ルールや打ち手を変えると、新しいゲームになります。いまのゲームはそのまま残ります。
how-to-play = 遊び方
rule-check = ルールチェック（答えが見えます）
undo = 一手もどす
hint = ヒント
standing-won = 勝ち
standing-lost = 負け
replay = リプレイ
replay-back = 一手前へ
replay-on = 一手先へ
replay-branch = ここからやり直す
replay-end = リプレイを終わる
review = このゲームをふりかえる
notes = 手にメモをつける
notes-help = 最後の一手にメモがつきます。前の手につけるには、ゲームのあとでリプレイを使います。
numbered-move = { $number }手目　{ $move }
field-said = メモ（だれが何と言った？）
transcript = 棋譜
transcript-import = 棋譜を読みこむ
transcript-help = いま選んでいるルールで、はじめから並べ直します。
take-pick = 取る石をタップしてね
take-not-that-many = その数は取れません
take-more = 取る数をふやす
take-fewer = 取る数をへらす

## Studies

study-onward = つぎへ
study-recorded = このゲームの結果
study-fixed = 決めた条件と予想
study-anew = 新しい実験を始める
study-anew-help = 始めたあとで条件は変えられません。変えたいときは、別の実験にします。いまの実験はそのまま残ります。

## Sharing

share = 条件をおくる
share-help = 入るのは条件だけです。名前、予想、結果、出た目は入りません。
share-code = コード（「コードで開く」にはりつけます）
share-link = リンク
share-link-local = リンク（このパソコンの中だけで使えます）
open-code = コードで開く
open-code-help = 受け取ったコード（ASOBI- で始まります）かリンクをはりつけてください。
problem-not-a-code = ASOBI- で始まるコードか、リンクをはりつけてください。
problem-broken-code = コードがとちゅうで切れているか、まちがっています。全部をもう一度コピーしてください。
copy = コピー
copied = コピーしました。
as-text = 文字としてコピーする
too-long-to-show = （長いので表示していません。「コピー」で全部コピーできます）
save-file = ファイルに保存
save-blocked = おしても何も起きないときは、この場所では保存が止められています。下の文字をコピーしてください。
choose-file = ファイルを選ぶ
paste-here = ここにはりつける
read-in = 読みこむ
