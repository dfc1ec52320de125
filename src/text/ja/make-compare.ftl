## Two versions compared

make-explore-title = 2つのルールをくらべる
make-explore-question = ルールを変えると、公平になる？
make-explore-intro = 2つのルールをコンピューターが何回もあそんで、席ごとの勝ちをくらべます。
make-field-before = 変える前のルール
make-field-other = くらべるルール
make-field-players = あそぶのは
make-guess-fairer = どちらが公平？
compare-players-random = でたらめに打つロボット
compare-players-normal = 考えて打つロボット
compare-own = いまのルール
compare-before = 変える前
compare-same = 同じくらい
compare-change = { $knob }：{ $chip }
compare-differs = くらべる「{ $name }」では、こう変わります。{ $rules }
compare-lacks = くらべる「{ $name }」には、次のルールがありません。{ $rules }
compare-fairer = 「{ $name }」のほうが公平でした。
compare-maybe-fairer = 「{ $name }」のほうが公平かもしれません。回数をふやすと、はっきりします。
compare-no-difference = 公平さに、はっきりしたちがいは見つかりませんでした。
compare-axis = 勝ったわりあい
compare-draws = 引き分け
compare-size = 「{ $name }」では、いちばん勝つ席が{ $high }、いちばん勝たない席が{ $low }でした。1ゲームはだいたい{ $turns }回の番で終わりました。
compare-drawn = 「{ $name }」は、{ $draws }が引き分けでした。
compare-open = 「{ $name }」でつくる
compare-procedure-random = できる手からでたらめにえらぶロボットどうしで、2つのルールを{ $games }回ずつあそびました。
compare-procedure-normal = 先を考えるロボットどうしで、2つのルールを{ $games }回ずつあそびました。
compare-method = いちばん勝つ席と勝たない席の勝率の差が小さいほうを「公平」とします。2つの差のちがいを正規近似で検定し、ちがいが2%に満たないときは「ちがいなし」とします。打ち手が変われば結果も変わります。
