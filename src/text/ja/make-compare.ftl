## Two versions compared

make-explore-title = 2つのルールをくらべる
make-explore-question = ルールを変えると、公平になる？
make-field-other = くらべるルール
make-guess-fairer = どちらが公平？
compare-own = いまのルール
compare-before = 変える前
compare-saved = ほかのゲーム
compare-twists = ひとつ変えるなら
compare-same = 同じくらい
compare-change = { $knob }：{ $chip }
compare-only = 「{ $name }」だけのルール：{ $rules }
compare-no-pieces = はじめのコマはなし。
compare-layouts = はじめのコマやあなの場所がちがいます。
compare-fairer = 「{ $name }」のほうが公平でした。
compare-no-difference = 公平さに、はっきりしたちがいは見つかりませんでした。
compare-both-forced = うまい人どうしなら、どちらも結果が決まっています。うっかりする人どうしでは、{ $finding }
compare-open = 「{ $name }」でつくる
compare-procedure = 2つのルールで、どの席がどれくらい勝つかを、コンピューターでしらべました。いまのルールは、こうです。{ $rules }
compare-method = いちばん勝つ席と勝たない席の勝率の差が小さいほうを「公平」とします。2%に満たないちがいと、標準誤差の2.5倍に満たないちがいは「ちがいなし」とします。
