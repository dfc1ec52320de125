## How far a difference can be trusted

effect-none = でも、このくらいの差は、運だけでも起きます。
effect-tendency = 本当に差がありそうですが、まだ言い切れません。
effect-clear = 運だけでは起きにくい、はっきりした差です。
luck-gives = 運だけでも、このくらいの差は100回に{ $times }回くらい起きます。
luck-hardly-ever = 運だけでこんな差がつくことは、100回に1回もありません。
luck-always = 運だけでも、このくらいの差はいつも起きます。

## Who notices parity

parity-groups-clear = { $group }組のほうが、はっきりおそく気づきました。
parity-groups-tendency = { $group }組のほうが気づくのがおそいようですが、まだ言い切れません。
parity-groups-none = 2つの組に、運より大きな差は見えませんでした。
parity-groups-too-few = { $a }人と{ $b }人では、まだくらべられません。4人ずつ集めましょう。
parity-groups-middles = まん中の人は、A組が「{ $a }」、B組が「{ $b }」でした。
parity-groups-mean-A = 山を分けると、かえって気づきやすいのかもしれません。
parity-groups-mean-B = 山を分けると、勝ち方がかくれるのかもしれません。
parity-groups-mean-neither = 山の分け方は関係ないのかもしれません。人数をふやすと、小さな差が見つかることもあります。
parity-study-procedure = A組の{ $a }人は山1つ、B組の{ $b }人は山3つで、ロボットと{ $games }回ずつあそびました。何回目に勝ち方に気づいたかをくらべました。
parity-groups-method = 気づいた順に全員をならべます。最後の説明で気づいた人はそのうしろ、気づかなかった人はいちばんうしろです。同じ人たちを2組に分けるすべての分け方のうち、順位がこれ以上かたよるものが9%より少なければ「差がありそう」、4%より少なければ「はっきり」とします（両側の順位和検定）。{ $most }人をこえると、近似式を使います。

## Two people at Reversi

othello-rule-clear = { $name }のルールでは、はっきり{ $side }が有利になりました。
othello-rule-tendency = { $name }のルールでは{ $side }が有利になるようですが、まだ言い切れません。
othello-rule-none = { $name }のルールにしても、運より大きな差は見えませんでした。
othello-rule-wins = { $name }で{ $games }回中{ $wins }回
othello-rule-numbers = 黒の勝ちは、{ $wins }です。
othello-rule-means = 石差の平均は、{ $means }でした。
othello-study-procedure = ふつうのルール（A）で{ $base }回、変えたルール（{ $name }）で{ $games }回あそび、終わったときの黒と白の石を数えました。
othello-rule-method = 同じ人が黒を持ったゲームどうしを、黒の成績がよい順にならべます。全滅させた勝ちは、いちばん上です。2つのルールを入れかえるすべての入れかえ方のうち、順位がこれ以上かたよるものが9%より少なければ「有利になるよう」、4%より少なければ「はっきり」とします（両側の層別順位和検定）。
