## The guided path

start = 自由研究をはじめる
start-lead = あそぶ、予想する、たしかめる。1つずつ進むと、自分のレポートができます。
start-this = これにする
start-resume = つづきから
start-anew = 新しくはじめる
start-next = つぎへ
start-skip = とばす
start-back = もどる
start-losses = 負けた回数
start-seat = 席
start-earlier = さっきの結果
start-change = 1つだけ変えるなら、どれ？
start-change-text = 1つだけにすると、何のせいで結果が変わったのか、わかるよ。
start-guess-again = こんどは、どうなると思う？
start-guess-again-text = さっきの結果をヒントに、予想しよう。
start-result-again = 変えたら、どうなった？
start-result-again-text = さっきの結果と、くらべてみよう。
start-change-more = ほかも変える
start-write = 何がわかった？
start-write-text = 予想と結果は、もう入っているよ。
start-nothing-yet = まだ実験がありません。もどって、1つためしてみよう。

## Nim

start-nim = 3人であそぶと、どの席が負けやすい？
start-nim-lose = ロボットに勝てる？
start-nim-lose-text = 石を1〜3個ずつ取って、最後の1個を取ったら負け。あなたが先だよ。
start-nim-trick = ロボットのひみつは？
start-nim-trick-text = ロボットは、いつも×の数をあなたにわたしていたよ。×をタップしてみよう。
start-nim-win = ひみつを使えば、勝てる？
start-nim-win-text = こんどはロボットが先。9個、5個、1個をのこしてみよう。
start-nim-three = 3人になっても、勝てる？
start-nim-three-text = 石は21個。でたらめに取るロボット2人と、あそんでみよう。
start-nim-guess = 3人ともでたらめなら？
start-nim-guess-text = 石は21個。席1、席2、席3の順に取るよ。はずれても大丈夫。
start-nim-watch = どの席が負けるかな？
start-nim-watch-text = ロボットだけで、ゆっくりあそぶよ。3回くらい見てみよう。
start-nim-thousands = 6万回あそんだら？
start-nim-thousands-text = 少しの回数では、運で決まってしまう。いっきに数えてもらったよ。
start-nim-change-trick = 席1だけ、ひみつの作戦を使う
start-nim-change-fewer = 石を9個にへらす
start-nim-change-four = 4人にふやす

## Odd or even

start-parity = 石の数だけで、勝ち負けは決まる？
start-parity-lose = ロボットに勝てる？
start-parity-lose-text = 石は10個。1個か3個ずつ取って、最後の石を取ったら勝ち。
start-parity-win = 石が1個ふえたら？
start-parity-win-text = こんどは11個。ルールもロボットも、さっきと同じだよ。
start-parity-guess = 何個なら、勝てると思う？
start-parity-guess-text = 10個では負けて、11個では勝てるね。ほかの数はどうだろう。
start-parity-result = どんなきまりがある？
start-parity-result-text = ○と×のならび方を見てみよう。
start-parity-change-two = 「1個か2個」取れるようにする
start-parity-change-loses = 最後の石を取ったら、負けにする
start-parity-change-piles = 石を3つの山に分ける

## Reversi

start-othello = 2回つづけて打てたら、どれだけ勝てる？
start-othello-play = リバーシで、ロボットに勝てる？
start-othello-play-text = あなたは黒。白をはさんでひっくり返し、最後に多いほうが勝ち。
start-othello-guess = 最初だけ、2回打てたら？
start-othello-guess-text = ふつうのルールで黒が勝つのは、100回のうち45回くらい。
start-othello-try = 2回つづけて打つと、どうなる？
start-othello-try-text = あなたは黒。すきなところに、2つ置いてみよう。
start-othello-thousands = たまたま？ それとも、いつも？
start-othello-thousands-text = でたらめに打つロボットに、3000回あそんでもらったよ。
start-othello-change-later = 2回打ちを、10回目の番にする
start-othello-change-white = 白が、最初に2回打つ
start-othello-change-corner = 2回打ちのかわりに、角を1つもらう

## Dice

start-dice = サイコロ2つで、いちばん出る数は？
start-dice-guess = どの合計が、いちばん出る？
start-dice-guess-text = サイコロを2つふって、目をたすよ。
start-dice-roll = 36回ふると、どうなる？
start-dice-roll-text = 本物のサイコロでもいいよ。
start-dice-thousands = 1万回ふったら？
start-dice-thousands-text = 自分でふったときと、形をくらべてみよう。
start-dice-why = どうして、その形になる？
start-dice-why-text = 2つの目の出方を、全部ならべたよ。
start-dice-change-three = サイコロを3つにする
start-dice-change-twelve = 12面のサイコロ1つにする
start-dice-change-four = 4面のサイコロ2つにする
