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
problem-parity-script-unchecked = ルールを変えました。この説明も直してください。
parity-script-checked = このままで合っている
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
parity-field-classNumber = 出席番号（なければ、空のまま）
parity-predict-wins = 予想：ロボットと{ $games }回たたかって、何回勝てると思う？
parity-own-wins = 予想は{ $guess }勝、結果は{ $wins }勝でした。
parity-stop = とちゅうでやめる
parity-stage-stopping = ここでやめますか？
parity-stop-now = やめる
parity-carry-on = つづける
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
parity-quiz-yes = ○|◯|〇|⭕|まる|マル|はい|勝|勝ち|かち|勝てる|かてる|勝てます|かてます|勝った
parity-quiz-no = ×|✕|✖|❌|ばつ|バツ|いいえ|負|負け|まけ|負ける|まける|負けます|負けた|勝てない|かてない|勝てません|かてません
parity-column-score = 3問の正解数
parity-column-score-also = 正解数|正答数|点数|得点
parity-column-explanation = 説明
parity-column-explanation-also = 理由|最後の説明
parity-column-explained = 説明が偶奇にふれた
parity-column-explained-also = 説明が偶奇に触れた|偶奇に触れた|偶奇にふれた|気づいた
parity-column-from = 偶奇にふれ始めたゲーム
parity-column-from-also = 気づいたゲーム番号|気付いたゲーム番号|気づいたゲーム|気づいた回|偶奇に触れ始めたゲーム
parity-column-takes = 取り方の記録
parity-column-predicted = 予想した勝ち数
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
parity-two-disguises = B組は石の見せ方もちがうので、山の数と見せ方のどちらが効いたかは分けられません。
parity-people = 人数
parity-wins = 勝った回数
parity-predictions = { $people }人のうち、予想どおりの回数だけ勝った人は{ $right }人。予想より多かった人は{ $more }人、少なかった人は{ $fewer }人でした。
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
parity-judgement = { $group }組、{ $questions }問中{ $score }問正解、{ $noticed }
parity-caution-provisional = { $count }人（{ $ids }）は、言葉だけから出した仮の判定です。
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
