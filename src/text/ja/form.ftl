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
problem-point-or-thousands = 「.」は小数点ですか、けたの区切りですか？ 「.」を使わずに書いてください。
