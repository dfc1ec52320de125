## Everyone rolls

dice-study-title = みんなで実験
dice-study-question = みんなの目を合わせると、どんな形になる？
dice-study-intro = ひとりずつサイコロをふって、クラス全員のグラフを足していきます。
dice-field-each = ひとりがふる回数
problem-dice-study-totals = みんなで実験には、合計が0以上で、2〜{ $max }通りになるサイコロを使ってください。
dice-plan = ひとり{ $rolls }回ずつ { $dice } をふります。本物でも、画面のサイコロでもOKです。
dice-stage-who = { $number }人目
dice-field-pupil = 名前か番号
problem-dice-pupil-twice = この名前は、もう記録にあります。べつの人なら、名前を少し変えてください。
dice-field-way = どのサイコロ？
dice-stage-begin = { $rolls }回ふる
dice-stage-rolling = { $name }：{ $done } / { $rolls }回
dice-stage-rest = のこりを全部ふる
dice-stage-by-hand = ふるたびに、出た数の「+1」をタップしよう。回数を書いてもOK。
dice-field-times = { $number }
dice-stage-record = 記録する
dice-stage-through = { $name }：記録しました
dice-stage-next = 次の人へ
dice-column-pupil = 名前
dice-column-pupil-hint = 下のマスには、その数が出た回数を書きます。
dice-column-pupil-also = なまえ|氏名|名前か番号|番号|出席番号|班
dice-column-times = { $number }
dice-column-times-also = { $number }の目|{ $number }の回数|{ $number }が出た回数|合計{ $number }
dice-column-rolls = ふった回数
dice-column-rolls-also = 回数|合計|計

## What the class found

dice-class-title = { $people }人分の記録
dice-class-close = でも、2番目との差は、まだ運のうちかもしれません。
dice-class-lead = 1番目と2番目の回数をくらべました。
dice-class-procedure = { $people }人が { $dice } をふって、全部で{ $rolls }回の合計を数えました。
dice-class-method = いちばん多い合計と2番目の合計が同じ確率だとして、これ以上の差がつく確率を出します（両側の二項検定）。4%より大きいうちは「運のうちかもしれない」とします。
dice-class-agreeing = 自分の記録でも「{ $total }」がいちばん多かった人は、{ $people }人のうち{ $count }人です。
dice-class-people = はじめの{ $people }人だけだと
dice-class-each = ひとりずつのグラフ
dice-class-first = はじめの{ $people }人のグラフです。
