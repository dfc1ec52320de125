## How a rule was read

take-family-any = any number of stones
take-family-odd = an odd number of stones (1, 3, 5, …)
take-family-even = an even number of stones (2, 4, 6, …)
take-family-squares = a square number of stones (1, 4, 9, …)
take-family-primes = a prime number of stones (2, 3, 5, 7, …)
take-span = { $first } to { $last }
take-only = { $takes } { $largest ->
        [one] stone
       *[other] stones
    }
take-among = { $first }, { $second }
take-either = { $others } or { $last } stones
take-odd-or-even = { $first ->
        [1] an odd number
       *[2] an even number
    }
take-steps = { $takes }, … stones
take-steps-to = { $takes }, …, { $largest } stones
take-at-least = { $start } or more stones
take-multiples = a multiple of { $by } stones ({ $takes }, …)
take-multiples-of = a multiple of { $by }
take-not-multiples = any number of stones except multiples of { $by }
take-or = { $first }, or { $second }
take-as-written = { $text } ({ $takes })

## Choosing a rule

take-beyond = and on
take-pick-odd = Odd
take-pick-even = Even
take-pick-any = Any
take-pick-1-3 = 1 to 3
take-placeholder = Or write it in words

## Refusals

problem-take-empty = Write how many stones may be taken, such as “1-3”, “1,3,4” or “odd”.
problem-take-unreadable = “{ $given }” cannot be read. Write something like “1-3”, “1 or 4” or “odd up to 5”.
problem-take-unreadable-condition = “{ $given }” cannot be read. Write a condition like “k => k % 2 === 1 && k <= 5”.
problem-take-ambiguous = Which do you mean?
problem-take-idle = With or without “{ $given }”, this allows any number of stones.
problem-take-no-pattern = It is not clear how “…” goes on. Give three evenly spaced numbers, as in “1, 4, 7, …”.
problem-take-other-examples = The numbers in brackets do not fit the rule, which allows { $takes }.
problem-take-unfinished = The rule stops in the middle.
problem-take-nothing = This rule allows no take from 1 to { $max }.
problem-take-zero-divisor = This divides by zero when the take is { $take }.
problem-take-not-a-condition = This is a number, not a condition. Compare it with something, as in “k === 3”.
problem-take-not-a-number = A number is needed here, not a condition. Join conditions with && or ||, as in “1 <= k && k <= 3”.
problem-take-too-deep = Nest brackets and operators at most { $max } deep.
problem-take-too-complex = This rule would take too long to check. Make it shorter or use smaller numbers.
problem-take-not-allowed = The rule does not allow taking { $take }. Take { $rule }.
problem-too-few-stones = { $take } cannot be taken from a pile of { $stones }.
problem-no-such-pile = There is no such pile. The number of piles is { $piles }.
problem-stones-game-over = The game is already over.
problem-nim-no-first-move = Nobody could move. Use at least { $smallest } stones, the smallest take.
problem-nim-other-seat = The player in seat { $seat } must name another of the { $seats } seats.
problem-nim-mod4-illegal = mod4 in seat { $seat } would take { $take } from { $stones }, which this rule does not allow. Choose another player or rule.
problem-stones-too-costly = Working this out would take more than the limit of { $max } steps. Use fewer stones or a simpler rule.
problem-piles-too-large = These piles have too many positions to search. Three piles of 300, four of 75 or five of 30 always fit.
problem-count-or-piles = Give either upTo or piles, but not both.
