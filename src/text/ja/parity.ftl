parity-lab = 偶奇パズル
parity-lab-question = 奇数か偶数かだけで勝負が決まるのは、どんなとき？

## Shared words

parity-field-piles = 山の石の数
parity-field-piles-hint = 「3, 5, 7」なら3つの山。5つまで。
parity-piles-read-as = 読み方：山{ $piles }つ（{ $sizes }）
parity-field-last = 最後に取ると
parity-last-wins = 勝ち
parity-last-loses = 負け
parity-last-both = 両方しらべる
parity-last-stuck = 負け（取れない人も負け）
parity-last-stuck-meaning = 「取れない人も負け」では、石がのこっていても、取れなくなった人の負けです。
parity-field-name = 名前
parity-field-look = 石の見せ方
parity-look-plain = ふつう
parity-look-coloured = 色とりどり
parity-look-scattered = ばらばら
parity-side-first = 先手
parity-side-first-also = 先|先攻|先行|せんて|1|1st
parity-side-second = 後手
parity-side-second-also = 後|後攻|ごて|2|2nd
parity-odd = 奇数
parity-even = 偶数
parity-move = { $count }個
parity-pile = 山{ $number }
parity-move-from = 山{ $pile }から{ $count }個
parity-ending-wins = 最後の石を取った人の勝ちです。
parity-ending-loses = 最後の石を取った人の負けです。
parity-ending-stuck = 最後の石を取った人の負けです。
parity-about = 2人でかわりばんこに、1つの山から石を取ります。
parity-about-takes = 取り方は「{ $rule }」。
parity-about-endings = 最後の石を取ると勝ちのときと、負けのときをしらべます。
parity-stuck-loses = のこりが{ $most }個以下になると、だれも取れません。そこで番が来た人の負けです。
problem-parity-counts = 1から{ $most }までの整数を、「3, 5, 7」のように{ $length }個ならべてください。
problem-parity-move-unreadable = 手は「a3 b1」のように書きます。a3 は、1つ目の山から3個です。

## Tables

parity-explore-tables-title = ○×表
parity-explore-tables-question = 石が何個のとき、自分の番で勝てる？
parity-explore-tables-intro = 2人ともまちがえないとき、番が来た人が勝てるなら○、負けるなら×です。
parity-explore-tables-guide =
    # 表の作り方
    0個から順に決めます。相手に×をわたせる取り方が1つでもあれば○、なければ×です。
    # 表の読み方
    ○と×が0個からずっと交互なら、奇数か偶数かで決まるルールです。3個ごと、5個ごとのくり返しなら、その数で割ったあまりで決まります。
    # 取り方の書き方
    「1, 4」「奇数、ただし5個まで」「平方数」のように書けます。「k => k % 2 === 1」のような JavaScript の条件も読めます。
    # よくあるまちがい
    0個の○×は、最後に取ると勝ちか負けかで逆になります。16個まで交互でも、その先も交互とはかぎりません。答えを見たあとでは何でも当たり前に見えるので、先に予想を入れましょう。
    # ほかのあそびの偶奇
    リバーシの終わりごろに空きマスを数えると、どちらが最後に打つかの見当がつきます。スライドパズルも、ならび方の偶奇で、とけるかどうかが分かれます。
parity-article = 3つのルールをまとめてくらべる
parity-ask-marks = 勝てる数は○、負ける数は×
parity-field-rules = {""}
parity-field-rules-row = ルール{ $number }
parity-field-upTo = 何個までしらべる？
parity-field-from = 表を何個から見る？
parity-window-back = 前へ
parity-window-on = 次へ
parity-window-end = 最後へ
parity-field-stuck = 石がのこっていても、取れなくなった人はいつも負けにする
parity-repeat-marks = このならびをくり返す
parity-marks-help = 数字は石の数。タップで ○ → × と変わります。0は、相手が最後の石を取ったあとです。
parity-tables-finding = { $tables }まいの表のうち、奇数か偶数かだけで決まるのは{ $count }まいです。
parity-under = { $ending }：{ $text }
parity-from = { $start }個から先は、
parity-verdict-parity = 勝ち負けは、奇数か偶数かだけで決まります。
parity-verdict-remainder = { $from }勝ち負けは、{ $length }で割ったあまりで決まります。
parity-verdict-constant = { $from }ずっと{ $sign }です。
parity-verdict-none = { $searched }個までしらべても、くり返しは見つかりませんでした。
parity-proven = 石をどれだけふやしても同じくり返しになることを、コンピューターでたしかめました。
parity-seen = { $searched }個まではそうでしたが、その先はわかりません。
parity-brief-parity = 奇数か偶数か
parity-brief-constant = やがてずっと{ $sign }
parity-brief-period = { $length }個でくり返す
parity-brief-seen = { $length }個でくり返す？
parity-brief-none = わからない
parity-losing-parity = { $parity }が×
parity-losing = { $length }で割ったあまりが{ $remainders }なら×
parity-losing-remainders = ×になるあまり
parity-losing-many = { $length }個ごとに、×は{ $count }個
parity-key-wins = ○ 勝てる
parity-key-loses = × 負ける
parity-why-empty-won = 相手が最後の石を取ったあとです。相手の負けなので、○。
parity-why-empty-lost = 相手が最後の石を取ったあとです。相手の勝ちなので、×。
parity-why-stuck-won = { $stones }個からは取れません。最後に取ったのは相手なので、○。
parity-why-stuck-lost = { $stones }個からは取れません。取れない人の負けなので、×。
parity-why-won = { $stones }個から{ $take }個取ると、×の{ $left }個を相手にわたせます。だから○。
parity-why-lost = { $stones }個からは、どう取っても（{ $takes }個）相手に○をわたしてしまいます。だから×。
parity-missed = 太いわくの{ $count }マスが、予想とちがった
parity-all-flipped = ○と×が、ちょうど反対だった
parity-all-right = 全部当たり
parity-breaks = { $last }個までは交互なのに、{ $stones }個でくずれます。
parity-break-caption = 交互がくずれるところ
parity-wrapped = { $ending }：{ $first }個から{ $length }個ごとに折り返すと、たてにそろう
parity-stacked = { $ending }：{ $length }個ごとに折り返すと、たてにそろう（各行のはじめだけ）
parity-onward-title = つぎにためすこと
parity-tables-procedure = 石が0個のときから{ $stones }個まで、順に○か×かを決めました。相手に×をわたせる取り方があれば○、なければ×です。
parity-one-pile-only = この表は、山が1つのときのものです。山を分けると、合計を表に当てはめても合わないことがあります。
parity-tables-method = 0個から順に、すべての取り方をしらべています。取れる数が m 個までなら、○×は直前の m マスだけで決まります。だから、同じ m マスのならびが2回出たら、その先は永遠にくり返します。「奇数」のように規則正しくつづく取り方も、にた方法で証明できます。平方数や素数では、しらべたところまでしか言えません。
parity-next-own = 「1、3、5個」と「1個か4個」をためす
parity-next-trap = 「1、3、5、18個」をためす
parity-next-long = 「1、8、31、38、39個」をためす
parity-next-piles = 山をふやしてしらべる
parity-next-play-rule = 「{ $rule }」であそぶ

## Several piles

parity-explore-piles-title = 山をふやす
parity-explore-piles-question = 山がいくつあっても、合計だけ見ればいい？
parity-explore-piles-intro = 同じ数の石をいくつかの山に分けたら、勝つ人は変わるかな。
parity-guess-winner = 勝つのはどっち？
parity-guess-enough = 合計が同じなら、勝つ人も同じ？
parity-enough-yes = いつも同じ
parity-enough-no = 分け方で変わる
parity-piles-title = 「{ $piles }」では、どちらが勝つ？
parity-piles-lost = 後手の勝ちです。先手には、勝てる手がありません。
parity-piles-any = 先手の勝ちです。1手目は、どう取っても勝てます。
parity-piles-won = 先手の勝ちです。勝てる手：{ $moves }
parity-winning-moves = 勝てる手（{ $count }通り）
parity-winning-move = 取り方
parity-leaves = のこる石
parity-grundy = グランディ数
parity-binary = 2進法
parity-grundy-sum = くり上がりなしの和
parity-grundy-method = 山ごとに「1手で行ける先のグランディ数にない、いちばん小さい数」をつけます。それを2進法でくり上がりなしに足して、0なら番の人の負け、0でなければ勝ちです。
parity-search-method = 最後に取ると負けのときは、グランディ数では正しい答えが出ません。そこで、ここから行けるすべての配置をしらべています。
parity-total-misleads = 合計だけでは決まりません。同じ{ $total }個でも、1つの山と「{ $split }」では、勝つ側が逆になります。
parity-total-proven = 合計だけで決まります。どう取っても合計の奇数と偶数が入れかわるので、山の分け方は関係ありません。
parity-total-seen = しらべた中では、合計だけで決まりました。その先はわかりません。
parity-total-procedure = { $each }個までの山{ $piles }つの分け方を全部しらべて、合計が同じ1つの山と、勝つ人をくらべました。
parity-total-smallest = 上の例は、その中でいちばん小さいものです。
parity-total-checked = 山{ $piles }つ・1山{ $each }個までの{ $positions }通りのうち、合計で見るとまちがえるのは{ $wrong }通りです。
parity-next-beat = 勝てる側でロボットにいどむ
parity-next-one-or-three = 「1個か3個」ならどうなる？

## The map

parity-explore-map-title = 地図
parity-explore-map-question = 偶奇で決まるルールと、決まらないルールの境目はどこ？
parity-explore-map-intro = 1〜8個の中から取れる数を選ぶと、ルールは255通り作れます。全部の○×表をしらべて、地図にします。
parity-guess-howMany = 偶奇だけで決まるルールは何通り？
parity-how-many-few = 20より少ない
parity-how-many-some = 20〜99
parity-how-many-many = 100以上
parity-map-finding = { $rules }通りのうち、偶奇だけで決まるのは{ $count }通りです。
parity-map-count = { $count }通り
parity-map-with-one = 1個を取れるルール。上は取れる奇数、左は取れる偶数、マスの数は○×が何個でくり返すか
parity-map-without-one = 1個を取れないルール。見方は同じで、上は取れる奇数、左は取れる偶数です
parity-map-parity = 偶奇で決まる
parity-map-remainder = あまりで決まる
parity-map-later = とちゅうからくり返す
parity-map-border = 1個を取れて、偶数個は取れないルールです。
parity-map-longest = いちばん長いくり返しは{ $length }個で、たとえば「{ $rule }」のときです。
parity-map-by-period = くり返しの長さごとのルール
parity-map-procedure = 1〜8個の中から取れる数をえらんで作れる{ $rules }通りのルールで○×表を作り、何個でくり返すかをしらべました。
parity-period = くり返し
parity-map-rules = ルールの数
parity-map-examples = 例
parity-next-longest = くり返しがいちばん長いルールを見る
parity-next-border = 境目の両側をくらべる
