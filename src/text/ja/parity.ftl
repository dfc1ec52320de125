parity-lab = 偶奇パズル
parity-lab-question = 奇数か偶数かだけで勝負が決まるのは、どんなとき？

## Shared words

parity-field-piles = 山の石の数
parity-field-piles-hint = 「3, 5, 7」なら3つの山。5つまで。
parity-field-last = 最後に取ると
parity-last-wins = 勝ち
parity-last-loses = 負け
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
parity-stuck-loses = のこりが{ $most }個以下になると、だれも取れません。そこで番が来た人の負けです。
problem-parity-counts = 1から{ $most }までの整数を、「3, 5, 7」のように{ $length }個ならべてください。
problem-parity-move-unreadable = 手は「a3 b1」のように書きます。a3 は、1つ目の山から3個です。

## Play

parity-play-title = あそぶ
parity-play-question = この勝負は、いつ決まった？
parity-play-guide =
    # 奇数個ずつ取るゲームのひみつ（あそんでから読もう）
    のこりの合計に目をつけます。奇数個を取ると、合計は奇数から偶数へ、偶数から奇数へ、かならず入れかわります。
    山が1つなら、奇数で番が来た人は全部取って勝てます。偶数で番が来た人は、何個取っても相手に奇数をわたしてしまいます。
    山がいくつあっても同じです。0は偶数なので、最後の石を取るのは、いつも合計が奇数で番が来るほうの人です。
    # 自分のゲームにする
    取り方を変えたら、ルールチェックで「考える意味があるか」をたしかめましょう。「作品にする」で、1つの画面で2人があそべるページになります。投稿サイトの「遊び方」や「最大参加人数」は説明を書くところで、書いても通信対戦ができるようにはなりません。
parity-field-player = 打ち手
parity-player-person = 人
parity-player-perfect = 最強ロボット
parity-player-fallible = うっかりロボット
parity-field-slip = うっかりする確率（%）
parity-field-quiet = 実験用にする（ルールと、色つき・ばらばらの石の数を表示しない）
parity-computer = ロボット
parity-rule = { $take }取れます。{ $ending }
parity-rule-piles = 1つの山から{ $take }取れます。{ $ending }
parity-how = 石が{ $piles }個あります。2人でかわりばんこに取ります。パスはできません。
parity-begins = ゲーム開始！
parity-took = { $name }が{ $move }取った
parity-won = { $name }の勝ち！
parity-ended-stuck = { $move }。もう取れません。

## Looking back

parity-review-fated = じつは、どう取っても{ $name }の勝ちでした。
parity-review-flips = はじめの合計は{ $total }個で、{ $parity }です。奇数個を取るたびに奇数と偶数が入れかわるので、どちらが最後の石を取るかは、はじめから決まっています。
parity-review-faultless = { $name }は、はじめから勝てる側で、一度もまちがえませんでした。
parity-review-favourite = はじめに勝てる側だったのは{ $name }です。
parity-slip = { $number }手目（{ $move }）で、勝てる側が入れかわりました。{ $better }なら勝てました。
parity-review-caption = のこりの合計と、その番の人が勝てるか（○×）
parity-insight-lost = { $name }は、どう取っても、相手がまちがえなければ負けです。
parity-insight-any = { $name }は、どう取っても勝てます。
parity-insight-wins = { $name }の勝てる手：{ $moves }
parity-next-choices = 考える意味のある「1個か2個」であそぶ
parity-next-what-if = { $number }手目をやり直す
parity-next-table = このルールの○×表を見る

## Tables

parity-explore-tables-title = ○×表
parity-explore-tables-question = 石が何個のとき、自分の番で勝てる？
parity-explore-tables-intro = 山は1つ。2人ともまちがえないとき、番が来た人が勝てるなら○、負けるなら×です。「0個」は、相手が最後の石を取ったあとのことです。
parity-explore-tables-guide =
    # 表の作り方
    0個から順に決めます。相手に×をわたせる取り方が1つでもあれば○、なければ×です。
    # 表の読み方
    ○と×が0個からずっと交互なら、偶奇（奇数か偶数か）で決まるルールです。3個ごと、5個ごとのくり返しなら、その数で割ったあまりで決まります。くり返しの長さを「周期」といいます。
    # 取り方の書き方
    「1, 4」「奇数、ただし5個まで」「平方数」のように書けます。「k => k % 2 === 1」のような JavaScript の条件も読めます。
    # よくあるまちがい
    0個の○×は、最後に取ると勝ちか負けかで逆になります。16個まで交互でも、その先も交互とはかぎりません。答えを見たあとでは何でも当たり前に見えるので、先に予想を入れましょう。
    # ほかのあそびの偶奇
    リバーシの終わりごろに空きマスを数えると、どちらが最後に打つかの見当がつきます。スライドパズルも、ならび方の偶奇で、とけるかどうかが分かれます。
parity-field-rules = {""}
parity-field-rules-row = ルール{ $number }
parity-field-upTo = 何個までしらべる？
parity-field-from = 表を何個から見る？
parity-window-back = 前へ
parity-window-on = 次へ
parity-window-end = 最後へ
parity-field-stuck = 石がのこっていても、取れなくなった人はいつも負けにする
parity-repeat-marks = このならびをくり返す
parity-marks-help = マスの数字は石の数です。タップするたびに ○ → × → 空 と変わります。
parity-tables-finding = { $tables }枚の表のうち、偶奇（奇数か偶数か）だけで決まるのは{ $count }枚です。
parity-under = { $ending }：{ $text }
parity-from = { $start }個から先は、
parity-verdict-parity = 奇数か偶数かだけで決まります。
parity-verdict-remainder = { $from }{ $length }で割ったあまりで決まります。
parity-verdict-constant = { $from }ずっと{ $sign }です。
parity-verdict-none = { $searched }個までしらべても、くり返しは見つかりませんでした。
parity-proven = （証明ずみ）
parity-seen = { $searched }個まではそうでしたが、証明はできていません。
parity-brief-parity = 偶奇
parity-brief-period = 周期{ $length }
parity-brief-seen = 周期{ $length }？
parity-brief-none = 周期不明
parity-losing-parity = { $parity }が×
parity-losing = { $length }で割ったあまりが{ $remainders }なら×
parity-losing-remainders = ×になるあまり
parity-losing-many = { $length }個ごとに、×は{ $count }個
parity-key-wins = ○ 勝てる
parity-key-loses = × 負ける
parity-missed = 石{ $counts }個のマスがちがう（太いわく）
parity-cells = { $count }マス
parity-all-flipped = 全部逆。0個のとき、勝ったのはどっち？
parity-all-right = 全部当たり
parity-breaks = { $last }個までは交互なのに、{ $stones }個でくずれます。
parity-break-caption = 交互がくずれるところ
parity-wrapped = { $ending }：{ $first }個から{ $length }個ごとに折り返すと、たてにそろう
parity-stacked = { $ending }：{ $length }個ごとに折り返すと、たてにそろう（各行のはじめだけ）
parity-onward-title = つぎは？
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
parity-explore-piles-intro = 1回に取れるのは、1つの山からだけ。2人ともまちがえないとき、どちらが勝つかをしらべます。
parity-guess-winner = 勝つのはどっち？
parity-guess-enough = このルールでは、合計が同じなら勝つ側も同じ？
parity-enough-yes = いつも同じ
parity-enough-no = 分け方で変わる
parity-piles-title = どちらが勝つ？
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
parity-total-title = 合計だけで決まる？
parity-total-misleads = 合計だけでは決まりません。同じ{ $total }個でも、1つの山と「{ $split }」では、勝つ側が逆になります。
parity-total-proven = 合計だけで決まります。どの手でも合計の偶奇が入れかわるので、山の分け方は関係ありません。
parity-total-seen = しらべた中では、合計だけで決まりました。その先は証明できていません。
parity-total-smallest = 上の例は、その中でいちばん小さいものです。
parity-total-checked = 山{ $piles }つ・1山{ $each }個までの{ $positions }通りのうち、合計で見るとまちがえるのは{ $wrong }通りです。
parity-next-beat = 勝てる側でロボットにいどむ
parity-next-one-or-three = 「1個か3個」ならどうなる？

## The rule check

parity-explore-check-title = ルールチェック
parity-explore-check-question = このルールは、考えて取る意味がある？
parity-explore-check-intro = 石のならべ方を全部ためして、取り方で勝ち負けが変わるかを数えます。
parity-field-pileCount = 山の数
parity-field-each = 1つの山に何個まで
parity-guess-matters = 取り方で、勝ち負けは変わる？
parity-matters-yes = 変わることがある
parity-matters-no = 変わらない
parity-choices-title = 取り方で変わる？
parity-choices-matter = { $share }の配置で、取り方によって勝つ人が変わります。
parity-choices-never = どう取っても、勝つ人は変わりません。
parity-choices-unseen = しらべた配置では、どう取っても勝つ人は変わりませんでした。
parity-choices-counted = 山{ $piles }つ・{ $each }個までの{ $positions }通りのうち、変わるのは{ $count }通りです。
parity-choices-now = すぐ次の1手で勝ちをのがすことがあるのは、{ $share }です。
parity-choices-why = どの手でも合計の偶奇が入れかわるので、石がもっと多くても同じです。でたらめに取る相手も、最強の相手と同じ強さになります。
parity-choices-method = それぞれの配置から、2人のあらゆる取り方をたどります。先手が勝つ終わり方と後手が勝つ終わり方の両方があれば、「変わる」と数えます。山の順番は区別し、空の山もふくめます。
parity-stuck-title = 取れなくなることはある？
parity-can-be-stuck = 石がのこったまま、取れなくなることがあります。
parity-stuck-readings = 取れなくなった人をいつも負けにする決め方もあります。2つの決め方で○×がちがうところに、わくをつけました。
parity-check-winner = 2人ともまちがえなければ、{ $side }の勝ちです。
parity-next-one-or-two = 「1個か2個」とくらべる
parity-next-stuck = 「2個か3個」ならどうなる？
parity-next-choose = 先手か後手かを選べる実験にする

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
parity-map-with-one = 1個を取れるルール。上は取れる奇数、左は取れる偶数、マスの数は周期（くり返しの長さ）
parity-map-without-one = 1個を取れないルール。見方は同じで、上は取れる奇数、左は取れる偶数です
parity-map-parity = 偶奇で決まる
parity-map-remainder = あまりで決まる
parity-map-later = とちゅうからくり返す
parity-map-border = 1個を取れて、偶数個は取れないルールです。
parity-map-longest = いちばん長い周期は{ $length }で、たとえば「{ $rule }」のときです。
parity-map-by-period = 周期ごとのルール
parity-period = 周期
parity-map-rules = ルールの数
parity-map-examples = 例
parity-next-longest = 周期がいちばん長いルールの表を見る
parity-next-border = 境目の両側をくらべる

## The study: set-up

parity-study-title = みんなで実験
parity-study-question = 山を3つに分けると、勝ち方に気づきにくくなる？
parity-study-intro = 1人ずつロボットと対戦してもらいます。A組は山1つ、B組は同じ数を山3つで。この画面は係の人用なので、参加する人には見せないでください。
parity-study-guide =
    # 1人ぶんの流れ
    ルールを読む、ゲームのたびに「勝つ方法」を一言書く、最後に初めて見る3つの配置に答えて理由を書く、の順です。そのあと係の人が、言葉を読んで判定します。
    # 「気づいた」の決め方
    3問とも正解で、しかも説明が偶奇にふれている人です。3問だけなら、あてずっぽうでも8人に1人は当たります。一言が偶奇にふれ始めたゲームを「気づいたゲーム」とします。
    # よくあるまちがい
    「のこりを数えてみて」などと声をかけると、ヒントになってしまいます。同じ人が両方の組であそぶのもいけません。「早い」「おそい」の線は、結果を見てからだと都合よく引けてしまうので、始めたら変えられません。
    # 本物の石でやるとき
    記録用紙を印刷して、あとで表を読みこみます。手数は2人の合計です。3問の答えと判定は、その人の最後の行に書きます。
parity-field-sides = 参加する人の手番
parity-sides-first = 先手から交互
parity-sides-second = 後手から交互
parity-sides-choose = 自分で選ぶ
parity-field-counts = ゲームごとの石の数
parity-field-counts-hint = 全員に、この順番で出します。
parity-regenerate = 作り直す
parity-field-splits = B組の山の分け方
parity-field-quiz = 最後の3問（A組には合計を1つの山で）
parity-field-early = 「早い」の線
parity-field-early-hint = このゲームまでに気づいたら「早い」
parity-field-late = 「おそい」の線
parity-field-late-hint = 気づくのがこのゲーム以降なら「おそい」
parity-study-look = B組の石の見せ方（「ふつう」のほかは、数も表示しません）
parity-field-script = ルールの説明（1行に1文）
parity-field-script-hint = 参加する人には、これだけを見せます。
parity-script =
    2人でかわりばんこに石を取ります。
    1回に、1つの山から{ $takes }個のどれかを取れます。
    { $ending }
parity-guess-later = 気づくのがおそいのは？
parity-later-A = A組
parity-later-B = B組
parity-later-neither = ほぼ同じ
parity-guess-ease = むずかしさは？
parity-ease-easy = かんたんすぎ
parity-ease-fair = その間
parity-ease-hidden = かくれすぎ
parity-plan-finding = { $games }ゲームのうち、石が奇数なのは{ $odd }回、参加する人が勝てるのは{ $wins }回です。
parity-plan-choose = { $games }ゲームのうち、石が奇数なのは{ $odd }回です。手番を正しく選べば、全部勝てます。
parity-plan-no-choice = このルールでは、どう取っても勝ち負けは変わらないので、気づいても勝ちはふえません。手番を自分で選べるようにすると、気づいた人は勝てるようになります。
parity-plan-lopsided-results = 勝ちと負けの数がかたよっています。運のせいだと思われやすくなります。
parity-plan-lopsided-counts = 奇数と偶数の数がかたよっています。半分ずつに近づけましょう。
parity-plan-hints = ルールの説明にある「{ $words }」は、ヒントになるかもしれません。
parity-materials = いるものは、この画面と5人以上の協力者です（差をたしかめるなら8人以上）。本物でやるなら、コインと記録用紙も用意します。
parity-plan-table = ゲームの予定
parity-game = ゲーム
parity-plan-stones = 石（B組）
parity-plan-side = 手番
parity-side-chosen = 選ぶ
parity-winning-side = 勝てる側
parity-keywords = 偶奇|奇数|偶数|ぐうき|きすう|ぐうすう|キスウ|グウスウ|き数|ぐう数|2で割|2でわ|二で割|2の倍数|ペア|2個ずつ|2こずつ|2つずつ
parity-hint-words = 合計|のこり|残り|数え|注目|コツ
problem-parity-not-a-parity-rule = この実験には、偶奇で決まるルールがいります。1個をふくむ、奇数だけの取り方にしてください。
problem-parity-one-parity = 奇数と偶数をまぜてください。
problem-parity-fixed-results = 偶奇も手番も交互なので、全勝か全敗に決まってしまいます。奇数や偶数がつづくところを作ってください。
problem-parity-wrong-total = { $split }の合計が{ $total }になりません。
problem-parity-splits = 「2+3+4, 1+5+6」のように、分け方を{ $count }個ならべてください。
problem-parity-quiz-played = 合計{ $total }個はゲームに出てきます。あそんでいない数にしてください。

## The study: stages

parity-stage-admit = 係の人の画面
parity-stage-admit-text = ボタンをおしてから、次の人に画面をわたしてください。IDと組は自動で決まり、終わるまで記録は見えなくなります。
parity-so-far = いままでに、A組{ $a }人、B組{ $b }人。
parity-field-who = つぎは
parity-who-new = 新しい人
parity-who-resume = { $id }のつづき
parity-who-close = 実験を終える
parity-field-fresh = この人は、まだどちらの組でもあそんでいない
parity-hand-over = 始めて、画面をわたす
parity-stage-rules = ルール
parity-stage-game = ゲーム { $number } / { $games }
parity-you = あなた
parity-you-won = あなたの勝ちでした。
parity-you-lost = あなたの負けでした。
parity-field-side = 先手と後手、どちらにする？
parity-field-answer = 次に勝つための方法を、一言で
parity-field-answer-hint = 「わからない」でもかまいません。
parity-field-leave = 実験をここでやめる
parity-stage-quiz = 最後の3問：問{ $number }
parity-stage-explain = 最後に
parity-you-said = あなたの答え：{ $answer }
parity-field-canWin = いま、あなたの番です。勝てますか？
parity-can-win-yes = 勝てる
parity-can-win-no = 勝てない
parity-field-explanation = どうしてそう思いましたか？
parity-stage-thanks = ありがとうございました
parity-stage-thanks-text = 画面を係の人に返してください。考えたことは、まだの人にはないしょにしてください。
parity-field-organiser = 係の人が受け取った
parity-stage-confirm = { $id }の判定
parity-stage-confirm-text = ★は、偶奇に関係しそうな言葉がある答えです。下の判定は言葉だけから出した案なので、読んで直してください。
parity-said = { $label }：{ $words }
parity-said-keyword = { $label }：{ $words } ★
parity-confirm-from = 一言が偶奇にふれ始めたゲーム
parity-confirm-from-hint = 「奇数個を取る」のように、ルールを言っただけのものは数えません。
parity-field-explained = 最後の説明は、偶奇にふれている
parity-field-score = 3問のうち正解した数
parity-confirm = この判定で記録する
parity-stage-closed = 実験は終わりました
parity-stage-closed-text = 参加した人に、たねあかしをしてあげましょう。
problem-parity-choose = どちらかを選んでください。
problem-parity-tick = たしかめて、チェックを入れてください。

## The study: its sheet

parity-column-participant = 参加者
parity-column-participant-also = 参加者ID|参加者番号|名前|なまえ|協力者|ID
parity-column-group = 組
parity-column-group-also = グループ|条件|群
parity-column-number = ゲーム番号
parity-column-number-also = ゲーム|回|回目|何回目|局|番号
parity-column-piles = 初期個数（山の分け方）
parity-column-piles-also = 石の数|個数|山|山の分け方|配置
parity-column-side = 先手か後手か
parity-column-side-also = 先手後手|先後|手番
parity-column-result = 勝敗
parity-column-result-also = 結果|勝ち負け
parity-column-length = 手数（2人の合計）
parity-column-length-also = 総手数
parity-column-answer = 一言の答え
parity-column-answer-also = 一言|ひとこと|答え|勝つ方法
parity-column-quizPiles = 3問の配置
parity-column-quizAnswers = 3問の答え
parity-column-quizAnswers-also = クイズの答え|3問
parity-column-quizAnswers-hint = 「勝てる」を○、「勝てない」を×で。例：○×○
parity-column-score = 3問の正解数
parity-column-score-also = 正解数|正答数
parity-column-explanation = 説明
parity-column-explanation-also = 理由|最後の説明
parity-column-explained = 説明が偶奇にふれた
parity-column-explained-also = 説明が偶奇に触れた|偶奇に触れた|偶奇にふれた|気づいた
parity-column-from = 偶奇にふれ始めたゲーム
parity-column-from-also = 気づいたゲーム番号|気付いたゲーム番号|気づいたゲーム|気づいた回|偶奇に触れ始めたゲーム
parity-column-takes = 取り方の記録
parity-group-A = A組
parity-group-A-also = Aグループ|1山|山1つ
parity-group-B = B組
parity-group-B-also = Bグループ|3山|山3つ
parity-result-won = 勝ち
parity-result-won-also = 勝|かち|勝利|○|〇|◯
parity-result-lost = 負け
parity-result-lost-also = 負|まけ|敗|敗北|×|✕
parity-explained-yes = はい
parity-explained-yes-also = あり|有|○|〇|◯|ふれた|触れた
parity-explained-no = いいえ
parity-explained-no-also = なし|無|×|✕|ふれていない|触れていない
parity-from-none = なし
parity-from-none-also = 無|無し|×|-|気づかず|気付かず|気づかなかった
problem-parity-one-pile = A組の山は1つです。
problem-parity-unfinished = 石が{ $left }個のこっています。最後の手まで書いてください。
problem-parity-quiz-answers = 「○×○」のように、3問ぶん書いてください。

## The study: results

parity-compare-title = A組とB組
parity-compare-waiting = 両方の組に判定のすんだ人がそろうと、くらべられます。
parity-compare-B-sure = B組のほうが、はっきりおそく気づきました。山を分けると、偶奇はかくれるようです。
parity-compare-A-sure = A組のほうが、はっきりおそく気づきました。山を分けると、かえって気づきやすいようです。
parity-compare-B = B組のほうがおそめでしたが、まだ偶然かもしれません。
parity-compare-A = A組のほうがおそめでしたが、まだ偶然かもしれません。
parity-compare-neither = はっきりした差は見えません。山の分け方は、ただのかざりかもしれません。
parity-sure = たしかさ：組に関係がないのに、これだけの差がつく確率は{ $chance }です。偶然とは考えにくい結果です。
parity-unsure = たしかさ：組に関係がなくても、これくらいの差は{ $chance }の確率でつきます。
parity-few = { $a }人と{ $b }人では、言えるのは「そういう傾向がある」までです。
parity-too-few = { $a }人と{ $b }人では、どんな結果でも偶然と区別できず、わかるのは傾向までです。4人ずつ以上を集めましょう。
parity-two-disguises = B組は石の見せ方もちがうので、山の数と見せ方のどちらが効いたかは分けられません。
parity-study-method = 気づいた順に全員をならべます。最後の説明で初めて偶奇にふれた人はそのうしろ、気づかなかった人はいちばんうしろです。中央値は、そのまん中の人です。たしかさは、同じ人たちを2組に分けるすべての分け方のうち、順位のかたよりがこれ以上になる割合です（両側の並べかえ検定、5%）。{ $most }人をこえると、近似式を使います。
parity-people = 人数
parity-median = 中央値（回目）
parity-range = 全員のはば
parity-middle-half = まん中の半分
parity-at-game = { $number }回目
parity-at-games = { $first }〜{ $last }回目
parity-at-end = 最後の説明
parity-never = 気づかず
parity-plot = 気づいたゲーム（点1つが1人）
parity-plot-axis = 何回目？（説明：最後の説明で気づいた、なし：気づかず）
parity-plot-A = A組（山1つ）
parity-plot-B = B組（山3つ）
parity-plot-end = 説明
parity-plot-never = なし
parity-thresholds = 早い・おそいの線
parity-next-coloured = 石に色をつけて実験する
parity-next-scattered = 石をばらばらに置いて実験する
parity-ease-title = むずかしさ
parity-ease-easy-finding = 全員が{ $early }ゲーム目までに気づきました。かんたんすぎるようです。
parity-ease-hidden-finding = { $games }ゲームの間に気づいた人はいません。かくれすぎのようです。
parity-ease-fair-finding = { $people }人のうち{ $noticed }人が、ゲームの間に気づきました。かんたんすぎでも、かくれすぎでもありません。
parity-all-late = ただし、気づいたのは全員{ $late }ゲーム目からで、おそめです。
parity-few-so-far = まだ{ $people }人なので、人がふえると変わるかもしれません。
parity-early = 早い（{ $game }回目まで）
parity-between = その間
parity-late = おそい（{ $game }回目から）
parity-caution-both-groups = 両方の組に出てくる{ $count }人（{ $ids }）は、数えていません。
parity-caution-unjudged = とちゅうか、判定がまだの{ $count }人（{ $ids }）は、数えていません。
parity-caution-repeated = { $count }人（{ $ids }）は同じゲーム番号の行が2つあり、あとの行を使いました。別の人なら、IDを変えてください。
parity-caution-no-quiz = { $count }人（{ $ids }）は3問の記録がないので、書かれた判定をそのまま使いました。
parity-caution-impossible = { $count }人（{ $ids }）に、このルールでは起きないはずの勝敗があります。書きまちがいや取りまちがいがないか、たしかめてください。
parity-people-title = 一人ひとり
parity-quiz = 3問
parity-noticed = 気づいた
parity-unjudged = 判定まだ
parity-lengths = 1ゲームの手数は、平均でA組{ $a }手、B組{ $b }手でした。
parity-lengths-differ = 1ゲームの手数は、平均でA組{ $a }手、B組{ $b }手でした。見せ方だけでなく、考える回数もちがっています。
parity-right-side = 勝てる側を選べた（{ $games }）

## Publishing

parity-study-work = 石取りゲーム
