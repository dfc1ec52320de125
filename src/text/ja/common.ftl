list-separator = 、
sentence-separator = {""}

## Refusals

fault-in = { $place }：{ $fault }
fault-at = { $fault }（{ $place }文字目）
problem-out-of-range = { $min }から{ $max }までの整数にしてください。
problem-not-a-number = { $min }から{ $max }までの数にしてください。
problem-number-too-far = この数は、大きすぎるか、小さすぎます。
problem-one-whole-number = 整数を1つ書いてください。
problem-one-number = 数を1つ書いてください。
problem-unknown-choice = 「{ $given }」は選べません。選べるのは { $choices } です。
problem-unknown-field = この項目はありません。使える項目は { $fields } です。
problem-missing = 入力してください。
problem-not-text = 文字列で指定してください。
problem-not-an-object = 名前つきの項目をもつオブジェクトで指定してください。
problem-list-length = { $min }個から{ $max }個までのリストにしてください。
problem-too-long = { $max }文字までにしてください。

## Fields that several labs share

field-game = ゲーム
field-games = ゲーム数
field-seed = 乱数のたね
field-moves = 手順
field-action = 操作

## Faults of the page itself

problem-crashed = ラボの中で問題が起きました。記録は消えていません。もう一度ためしてください。
problem-stopped = 止めました。
