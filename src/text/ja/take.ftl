## How a rule was read

take-family-any = 何個でも
take-family-odd = 奇数個（1、3、5、…）
take-family-even = 偶数個（2、4、6、…）
take-family-squares = 平方数の個数（1、4、9、…）
take-family-primes = 素数の個数（2、3、5、7、…）
take-span = { $first }〜{ $last }
take-only = { $takes }個
take-among = { $first }個か{ $second }
take-either = { $others }個か{ $last }個
take-odd-or-even = { $first ->
        [1] 奇数個
       *[2] 偶数個
    }
take-steps = { $takes }、…個
take-steps-to = { $takes }、…、{ $largest }個
take-at-least = { $start }個以上
take-multiples = { $by }の倍数の個数（{ $takes }、…）
take-multiples-of = { $by }の倍数
take-not-multiples = { $by }の倍数以外の個数
take-or = { $first }か、{ $second }
take-as-written = { $text }（{ $takes }）

## Choosing a rule

take-beyond = その先も
take-pick-odd = 奇数
take-pick-even = 偶数
take-pick-any = 何個でも
take-pick-1-3 = 1〜3個
take-placeholder = ことばでも書けます

## Refusals

problem-take-empty = 取れる石の数を書いてください。たとえば「1〜3」「1、3、4」「奇数」です。
problem-take-unreadable = 「{ $given }」が読めません。「1〜3」「1個か4個」「奇数、ただし5個まで」のように書いてください。
problem-take-unreadable-condition = 「{ $given }」が読めません。条件は「k => k % 2 === 1 && k <= 5」のように書いてください。
problem-take-ambiguous = どの意味ですか？
problem-take-idle = 「{ $given }」があってもなくても、何個でも取れることになります。
problem-take-no-pattern = 「…」のつづきがわかりません。「1、4、7、…」のように、同じ数ずつふえる数を3つ書いてください。
problem-take-other-examples = かっこの中の数が、取り方と合いません。この取り方では { $takes } です。
problem-take-unfinished = 取り方がとちゅうで終わっています。
problem-take-nothing = この取り方では、1から{ $max }までのどの個数も取れません。
problem-take-zero-divisor = 取る数が{ $take }のとき、0で割ることになります。
problem-take-not-a-condition = これは数で、条件になっていません。「k === 3」のように、何かとくらべてください。
problem-take-not-a-number = ここには条件ではなく数を書きます。条件どうしは「1 <= k && k <= 3」のように && か || でつないでください。
problem-take-too-deep = かっこや計算を重ねるのは{ $max }段までにしてください。
problem-take-too-complex = この取り方はしらべるのに時間がかかりすぎます。短くするか、小さい数にしてください。
problem-take-not-allowed = { $take }個は取れません。取れるのは{ $rule }です。
problem-too-few-stones = 残りが{ $stones }個なので、{ $take }個は取れません。
problem-no-such-pile = その山はありません。山の数は{ $piles }です。
problem-stones-game-over = ゲームはもう終わっています。
problem-nim-no-first-move = これではだれも石を取れません。石を{ $smallest }個以上にしてください。
problem-nim-other-seat = 席{ $seat }の相手には、{ $seats }つの席のうち自分以外の席を選んでください。
problem-nim-mod4-illegal = 席{ $seat }の mod4 は残り{ $stones }個のとき{ $take }個取りますが、この取り方では取れません。打ち手か取り方を変えてください。
problem-stones-too-costly = 計算が上限の{ $max }回をこえてしまいます。石をへらすか、取り方をかんたんにしてください。
problem-piles-too-large = 石が多すぎてしらべきれません。3山なら300個ずつ、4山なら75個ずつ、5山なら30個ずつまではかならずしらべられます。
problem-count-or-piles = upTo か piles のどちらか一つを指定してください。
