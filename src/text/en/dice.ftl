field-expression = Dice notation

## Refusals

problem-dice-empty = Type some dice, such as 2D6+3.
problem-dice-unfinished = The notation stops too soon. A number or dice must come next, as in 2D6+3.
problem-dice-unexpected = “{ $given }” cannot be read here. Write as in 2D6+3, and put a space or # before a comment.
problem-dice-unclosed = This bracket needs a closing { $bracket }.
problem-dice-stray-bracket = This ) closes nothing, or closes too soon.
problem-dice-too-deep = Put at most { $max } brackets inside one another.
problem-dice-count = Use from 0 to { $max } dice in all.
problem-dice-sides = A die has from 1 to { $max } sides.
problem-dice-bare-d = D needs a count or sides, as in 2D or D6.
problem-dice-not-constant = The count, the sides and the target of B dice cannot be rolled, as in (1D4)D6. Use a number: 4D6.
problem-dice-overflow = A number here could pass { $max }. Use smaller numbers.
problem-dice-divides-by-zero = This could divide by 0. Divide by something that is never 0.
problem-dice-endless-reroll = Every face would be rerolled for ever. Leave a face out, or reroll only once with RO.
problem-dice-endless-explosion = Every face would explode for ever. Leave a face that does not explode.
problem-dice-too-many-throws = One roll would take about { $throws } throws, and the limit is { $max }. Use fewer dice, or reroll and explode on fewer faces.
problem-dice-modifier-order = The modifiers are out of order. Write { $spelling }.
problem-dice-repeated-modifier = These dice already have a modifier of this kind. To drop from both ends, write as in 5D6DH1DL1.
problem-dice-d66-modifier = D66 takes modifiers only with a count. Write { $spelling }.
problem-dice-divisor-reroll = R after a divisor rounds the answer. To reroll, write RR, as in 10/1D6RR1.
problem-dice-count-condition = CS needs a condition, as in 5D6CS>=4.
problem-dice-pool-target = B dice stand alone with a target, as in 5B6>=4. To work with the count, bracket them: (5B6>=4)+1.
problem-dice-chained-test = Comparisons do not chain. Bracket the first, as in (5B6>=4)>=3.
problem-dice-upward-roll = The R and U rolls of BCDice (3R6, 3U6) are not supported. Write 3D6!CS>=5 to count with extra dice, or 3D6!! to add throws up.
problem-dice-game-command = Commands of particular games, such as { $given }, are not supported. Write the dice out, as in 1D100<=50.
problem-dice-braces = Groups in {"{ }"} are not supported. Use ( ), or keep dice as in 2D20KH1.
problem-dice-penetrating = Penetrating dice (!P) are not supported. Use ! or !!.
problem-dice-letter-x = X could mean two things. Write * to multiply, or ! to explode.
problem-dice-too-large = The exact odds would take too long to work out. You can still roll these dice or simulate them.
problem-dice-too-many-rolls = These dice can be rolled at most { $max } times in one go.

## How an expression was read

dice-words-numbered = { $count } { $sides }-sided { $count ->
        [one] die
       *[other] dice
    }
dice-words-fudge = { $count } Fudge { $count ->
        [one] die
       *[other] dice
    } (−1, 0 or +1)
dice-words-digits = { $count } D66
dice-words-less = less than { $value }
dice-words-at-most = { $value } or less
dice-words-equal = { $value }
dice-words-not-equal = anything but { $value }
dice-words-at-least = { $value } or more
dice-words-greater = more than { $value }
dice-read-roll = Roll { $dice }.
dice-read-digits = A D66 is two six-sided dice, read as tens and units.
dice-read-digits-smaller = A D66 is two six-sided dice; the smaller gives the tens.
dice-read-digits-larger = A D66 is two six-sided dice; the larger gives the tens.
dice-read-reroll = Reroll a die for as long as it shows { $faces }.
dice-read-reroll-once = Reroll a die once if it shows { $faces }.
dice-read-explode = Whenever a die shows { $faces }, roll one more die.
dice-read-compound = Whenever a die shows { $faces }, roll it again and add to it.
dice-read-floor = A die below { $value } counts as { $value }.
dice-read-ceiling = A die above { $value } counts as { $value }.
dice-read-keep-highest = Keep the highest { $count }.
dice-read-keep-lowest = Keep the lowest { $count }.
dice-read-drop-highest = Drop the highest { $count }.
dice-read-drop-lowest = Drop the lowest { $count }.
dice-read-sum = Add the dice up.
dice-read-count = Count the dice that show { $faces }.
dice-read-failures = Take off one for each die that shows { $faces }.
dice-read-constant = No dice are rolled: the result is { $value }.
dice-read-start = Start from { $value }.
dice-read-negate = Change the sign.
dice-read-add = Add { $value }.
dice-read-subtract = Subtract { $value }.
dice-read-multiply = Multiply by { $value }.
dice-read-divide-down = Divide by { $value }, rounding down.
dice-read-divide-up = Divide by { $value }, rounding up.
dice-read-divide-nearest = Divide by { $value }, rounding to the nearest.
dice-read-test = It is a success (1) if the result is { $goal }, otherwise a failure (0).
dice-read-aside = ({ $value }: { $steps })
dice-read-secret = The S of a secret roll does not change the odds.
dice-read-comment = “{ $comment }” is a comment.

## Fairness of a real die

dice-fairness-too-few = Too few rolls to tell: { $rolls } so far. It takes about { $needed } to catch a face that comes up { $bias } times as often as it should.
dice-fairness-fair = No sign of bias: a fair die is at least this uneven { $chance } of the time. A face that comes up { $bias } times as often as it should would probably have shown in { $rolls } rolls; a slighter bias might not.
dice-fairness-uneven = This die may be biased: a fair die is this uneven only { $chance } of the time. To be sure, tally about { $needed } fresh rolls.

## The lab

dice-lab = Dice
dice-lab-question = What do these dice really give?
