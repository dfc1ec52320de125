## Studies

study-earlier = 前の実験を開く
study-onward = つぎへ
study-stage = { $number }回目（全{ $games }回）
study-done = 全部終わりました
study-done-text = 記録シートの「リプレイ」で見直して、気づいたことをメモしてみましょう。
study-recorded = このゲームの結果
study-restart = はじめからやり直す
study-discard = 記録しないでやり直す
study-aside = とちゅうでやめたゲーム（{ $moves }手）
study-aside-open = 開く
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
problem-code-is-hand-in = これは提出のコードです。「ノートを読みこむ」にはりつけてください。
copy = コピー
copied = コピーしました。
copy-failed = コピーできませんでした。文字をえらんであるので、自分でコピーしてください。
as-text = 文字としてコピーする
too-long-to-show = （長いので表示していません。「コピー」で全部コピーできます）
save-file = ファイルに保存
save-blocked = おしても何も起きないときは、この場所では保存が止められています。下の文字をコピーしてください。
choose-file = ファイルを選ぶ
paste-here = ここにはりつける
read-in = 読みこむ
read-shift-jis = Shift_JIS として読む
