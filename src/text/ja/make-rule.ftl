## A rule in sentences

rule-seat = 席{ $number }
rule-first = 先手
rule-second = 後手
rule-seats = { $seats }人であそびます。
rule-order-first-twice = { $seat }は、最初だけ2回つづけて自分の番です。
rule-order-pairs = 最初の{ $seat }は1回、そのあとは2回ずつつづけて自分の番です。
rule-order-cycle = 順番は { $cycle } のくり返しです。
rule-order-opening = 順番は、はじめが { $opening }、そのあとは { $cycle } のくり返しです。
rule-goal-wins = { $finisher }の勝ちです。
rule-goal-loses = { $seats ->
        [2] { $finisher }の負けです。
       *[other] { $finisher }の負けで、ほかの人は勝ちです。
    }
rule-dice = { $count ->
        [1] サイコロ
       *[other] サイコロ{ $count }個
    }
rule-die = 1〜{ $faces }のサイコロ
rule-dice-notation = サイコロ（{ $notation }）
rule-count = { $count }個
rule-piles = { $piles ->
        [1] 石が{ $counts }あります。
       *[other] 石の山が{ $piles }つあります（{ $counts }）。
    }
rule-take = { $piles ->
        [1] 1回に{ $take }取れます。
       *[other] 1回に、1つの山から{ $take }取れます。
    }
rule-take-dice = 取る前に{ $dice }をふります。出た目より多くは取れません。取れなければパスです。
rule-two-piles = 2つの山から同じ数ずつ取ることもできます。
rule-at-most-double = 取れるのは、前の人が取った数の2倍までです。最初に全部は取れません。
rule-no-repeat = 前の人と同じ数は取れません。
rule-at-most-half = 取れるのは、山の半分までです。
rule-stones-left = だれも取れなくなったら、石がのこっていても終わりです。
rule-stuck-wins = ただし石がのこったときは、取れなくなった人の勝ちです。
rule-stuck-loses = ただし石がのこったときは、取れなくなった人の負けです。
rule-finisher-stones = 最後に石を取った人
rule-place-anywhere = { $width }×{ $height }のマスの、あいているところにコマを1つ置きます。
rule-place-drop = { $width }×{ $height }のマスに、コマを1つ落とします。コマは下からつみ上がります。
rule-place-flank = { $width }×{ $height }のマスに、ほかの人のコマをはさむように置きます。はさんだコマは自分のものになります。
rule-pass = 置けるところがなければパスです。
rule-first-pieces = はじめから、{ $squares }に{ $seat }のコマがあります。
rule-holes = あなのマスには置けません。
rule-holes-drop = あなのマスには置けませんが、その上には置けます。
rule-draw = だれもならべられなければ、引き分けです。
rule-finisher-line = たて・よこ・ななめのどれかに、先に{ $line }個ならべた人
rule-finisher-most = だれも置けなくなったとき、コマがいちばん多い人
rule-choice-none = { $dice }をふって、出た目の数だけ進みます。
rule-choice-pick = { $dice }を2回ふって、すきなほうの目の数だけ進みます。
rule-choice-push = { $dice }をふって進みます。「やめる」まで、何回でもふれます。
rule-bust = { $totals }が出たら、その番で進んだ分はなしになり、次の人の番です。
rule-start = { $seat }は{ $square }のマスからスタートします。
rule-jump-ahead = { $from }に止まったら、{ $to }へ進みます。
rule-jump-back = { $from }に止まったら、{ $to }へもどります。
rule-jumps = 矢印のマスに止まったら、その先へワープします（{ $jumps }）。
rule-rests = { $squares }に止まったら、1回休みです。
rule-overshoot-bounce = ゴールはぴったりだけ。こえた分はもどります。
rule-overshoot-stay = ゴールはぴったりだけ。こえる目が出たら動けません。
rule-finisher-race = 先に{ $length }のゴールに着いた人

## A name for a game that has none

name-own = { $seats ->
        [2] わたしの{ $kind }
       *[other] わたしの{ $kind }（{ $seats }人）
    }
name-stones = 石取り
name-dice-stones = サイコロ石取り
name-line-anywhere = { $line }目ならべ
name-line-drop = { $line }目落とし
name-line-flank = はさみ{ $line }目
name-reversi = リバーシ
name-race = すごろく
name-pig = ピッグ
