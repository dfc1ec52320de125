## The study

nim-study-title = みんなで実験
nim-study-question = 3人であそぶと、どんなかけひきが生まれる？
nim-study-intro = 席を交代しながら何回かあそび、相談なしと相談ありをくらべます。記録は自動でつきます。
nim-study-guide =
    # 見どころ
    負けそうな人が、ほかの2人のどちらかを助ける取り方をしていないか（キングメーカー）。相談ありのとき、2人で1人をねらうか、それはのこり何個からか。3人目がいることをわすれる場面はないか。気づいたら「手にメモをつける」に書きましょう。
    # よくあるまちがい
    数回の勝ち負けで、席の有利不利は決められません。席のことはコンピューターに、かけひきのことは人のゲームに聞きましょう。同じ人が同じ席にすわりつづけると、うでまえの差と席の差がまざります。
nim-field-plan = 回数
nim-plan-3 = 3回
nim-plan-6 = 6回
nim-plan-12 = 12回（全部の並び）
nim-materials = いるものは3人だけです（親子でもOK）。本物でやるなら、コインなど{ $stones }個と、紙とペンを用意します。
nim-plan-confounded = 席を回すだけだと、{ $first }の次はいつも{ $second }になります。12回にすると、その順番も、相談の前後も入れかわります。
nim-stage-no = { $number }回目（全{ $games }回）・相談なし
nim-stage-no-text = だまって取りましょう。
nim-stage-yes = { $number }回目（全{ $games }回）・相談あり
nim-stage-yes-text = 話し合ってOK。言ったことは、手のメモに残せます。
nim-column-takes = 取った個数（手番順）
nim-column-takes-also = 取った数|手順
nim-column-takes-hint = 例：3 1 2 …　わからなければ空のままで
nim-column-talk = 相談
nim-column-talk-also = 相談あり／なし|話し合い|話しあい|話合い|そうだん|会話
nim-talk-no = なし
nim-talk-no-also = 相談なし|無し|無|いいえ|×
nim-talk-yes = あり
nim-talk-yes-also = 相談あり|有り|有|はい|○
problem-nim-takes-unreadable = 取った個数を、順番に「3 1 2」のように書いてください。
problem-nim-takes-unfinished = 石{ $stones }個のうち、{ $left }個がのこっています。最後の手まで書いてください。
problem-nim-no-loser = 負けた席を選ぶか、取った個数を書いてください。
nim-always-follows = どのゲームでも{ $first }の次は{ $second }でした。「だれのあとに取るか」の差が、人の差に見えているかもしれません。
nim-talk-title = 相談なしと相談あり
nim-talk-one-sided = 相談なしと相談ありの両方をあそぶと、くらべられます。
nim-talk-no-notes = 相談なし{ $silent }回と相談あり{ $talking }回です。「だれをねらった手か」をメモすると、ちがいを数えられます。
nim-talk-aimed = だれかをねらった手は、相談なし{ $silent }回で{ $silentAimed }手、相談あり{ $talking }回で{ $talkingAimed }手ありました。
nim-aimed-moves = だれかをねらった手
nim-talk-unknown = 相談のあり・なしが書かれていない{ $games }回は、ここでは数えていません。
nim-talk-came-last = 相談ありのゲームは、すべてあとのほうでした。ちがいがあっても、なれてきたせいかもしれません。
nim-reread = この回数で言えるのは「こんな場面があった」までです。勝ち負けの数より、どんな手が出て、だれが何と言ったかのほうが役に立ちます。
