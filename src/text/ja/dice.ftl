field-expression = ダイスの式

## Refusals

problem-dice-empty = 2D6+3 のように、ダイスの式を入力してください。
problem-dice-unfinished = 式がとちゅうで終わっています。2D6+3 のように、数かダイスを続けてください。
problem-dice-unexpected = ここの「{ $given }」は読めません。2D6+3 のように書き、メモの前には空白か # を入れてください。
problem-dice-unclosed = かっこが閉じていません。{ $bracket } を足してください。
problem-dice-stray-bracket = この ) には相手の ( がないか、前に数が足りません。
problem-dice-too-deep = かっこの入れ子は{ $max }重までにしてください。
problem-dice-count = ダイスの数は、全部で0個から{ $max }個までにしてください。
problem-dice-sides = 面の数は1から{ $max }までにしてください。
problem-dice-bare-d = 2D や D6 のように、D には個数か面の数をつけてください。
problem-dice-not-constant = (1D4)D6 のように、個数・面の数・B の目標をダイスで決めることはできません。4D6 のように数で書いてください。
problem-dice-overflow = ここの数が{ $max }をこえることがあります。もっと小さい数にしてください。
problem-dice-divides-by-zero = 0でわることになるかもしれません。0にならない数でわってください。
problem-dice-endless-reroll = どの目でもふり直すので、終わりません。ふり直さない目を残すか、1回だけふり直す RO を使ってください。
problem-dice-endless-explosion = どの目でもふり足すので、終わりません。ふり足さない目を残してください。
problem-dice-too-many-throws = 1回で約{ $throws }回もふることになります（{ $max }回まで）。ダイスの数か、ふり直す目・ふり足す目をへらしてください。
problem-dice-modifier-order = 書く順番がちがいます。{ $spelling } と書いてください。
problem-dice-repeated-modifier = 同じ種類の指定が2つあります。大きい目と小さい目の両方をのぞくときは 5D6DH1DL1 のように書いてください。
problem-dice-d66-modifier = D66 に指定をつけるときは、個数も必要です。{ $spelling } と書いてください。
problem-dice-divisor-reroll = わる数のあとの R は四捨五入です。ふり直すときは 10/1D6RR1 のように RR と書いてください。
problem-dice-count-condition = 5D6CS>=4 のように、CS には条件をつけてください。
problem-dice-pool-target = B のダイスは 5B6>=4 のように目標をつけて書きます。個数を計算に使うときは (5B6>=4)+1 のようにかっこに入れてください。
problem-dice-chained-test = 続けてくらべることはできません。(5B6>=4)>=3 のように、前のほうをかっこに入れてください。
problem-dice-upward-roll = BCDice の R と U のロール（3R6、3U6）は使えません。ふり足して数えるなら 3D6!CS>=5、目を足していくなら 3D6!! と書いてください。
problem-dice-game-command = { $given } のような、ゲームごとのコマンドは使えません。1D100<=50 のようにダイスの式で書いてください。
problem-dice-braces = {"{ }"} のグループは使えません。( ) を使うか、2D20KH1 のように書いてください。
problem-dice-penetrating = !P（1を引きながらのふり足し）は使えません。! か !! を使ってください。
problem-dice-letter-x = X は意味が2通りあるので使えません。かけ算は *、ふり足しは ! と書いてください。
problem-dice-too-large = 大きすぎて、正確な確率は計算できません。ふってみることや、何回もふって調べることはできます。
problem-dice-too-many-rolls = この式を一度にふれるのは{ $max }回までです。

## How an expression was read

dice-words-numbered = { $sides }面ダイスを{ $count }個
dice-words-fudge = −1・0・+1が出るダイスを{ $count }個
dice-words-digits = D66を{ $count }組
dice-words-less = { $value }未満
dice-words-at-most = { $value }以下
dice-words-equal = { $value }
dice-words-not-equal = { $value }以外
dice-words-at-least = { $value }以上
dice-words-greater = { $value }より上
dice-read-roll = { $dice }ふります。
dice-read-digits = D66は、6面ダイス2個を十の位と一の位として読みます。
dice-read-digits-smaller = 6面ダイス2個のうち、小さい目を十の位にします。
dice-read-digits-larger = 6面ダイス2個のうち、大きい目を十の位にします。
dice-read-reroll = { $faces }が出たら、何度でもふり直します。
dice-read-reroll-once = { $faces }が出たら、1回だけふり直します。
dice-read-explode = { $faces }が出るたびに、もう1個ふり足します。
dice-read-compound = { $faces }が出るたびに、もう一度ふってそのダイスの目に足します。
dice-read-floor = { $value }より小さい目は{ $value }とします。
dice-read-ceiling = { $value }より大きい目は{ $value }とします。
dice-read-keep-highest = 大きいほうから{ $count }個を残します。
dice-read-keep-lowest = 小さいほうから{ $count }個を残します。
dice-read-drop-highest = 大きいほうから{ $count }個をのぞきます。
dice-read-drop-lowest = 小さいほうから{ $count }個をのぞきます。
dice-read-sum = 目を合計します。
dice-read-count = { $faces }が出たダイスの個数を数えます。
dice-read-failures = { $faces }が出たダイスの個数を引きます。
dice-read-constant = ダイスはふりません。答えは{ $value }です。
dice-read-start = { $value }から始めます。
dice-read-negate = プラスとマイナスを逆にします。
dice-read-add = { $value }を足します。
dice-read-subtract = { $value }を引きます。
dice-read-multiply = { $value }をかけます。
dice-read-divide-down = { $value }でわって、小さいほうの整数にします。
dice-read-divide-up = { $value }でわって、大きいほうの整数にします。
dice-read-divide-nearest = { $value }でわって、四捨五入します。
dice-read-test = その数が{ $goal }なら成功（1）、そうでなければ失敗（0）です。
dice-read-aside = （{ $value }：{ $steps }）
dice-read-secret = ひみつでふる印の S は、確率を変えません。
dice-read-comment = 「{ $comment }」はメモです。

## Fairness of a real die

dice-fairness-too-few = { $rolls }回では少なすぎて、まだわかりません。ある目が{ $bias }倍出やすいダイスを見つけるには、約{ $needed }回ふる必要があります。
dice-fairness-fair = かたよりは見つかりませんでした。公平なダイスでも、{ $chance }の確率でこれ以上ばらつきます。{ $rolls }回ふれば、ある目が{ $bias }倍出やすいダイスはたいてい見つかりますが、もっと小さなかたよりは見のがすことがあります。
dice-fairness-uneven = このダイスはかたよっているかもしれません。公平なダイスがこれほどばらつく確率は{ $chance }です。たしかめるには、新しく約{ $needed }回ふって数えましょう。

## The lab

dice-lab = サイコロ
dice-lab-question = このサイコロ、本当は何が出やすい？
