## The teacher's page

class = 授業で使う
class-intro = QRコードで配って、QRコードで集めます。
class-lessons = 45分の授業
class-hand-outs = 配ったもの
class-count = { $count }件
class-handed-in = 提出 { $count }件
class-full-studies = もっと長い実験は、それぞれのラボの「みんなで実験」から配れます。
class-field-title = 題名（子どもにも見えます）
class-field-title-hint = 「5年2組」などを入れると、あとで見分けられます。
class-setup = 条件を変える
class-make = クラスに配る
class-tab-give = 配る
class-tab-collect = 集める
class-tab-results = 結果
class-tab-plan = 授業案
class-back = 授業のページへ
problem-class-missing = この端末には、その授業の記録がありません。
problem-class-not-a-hand-in = 配ったものへの提出ではありません。ほかの記録は、「ノート」から読みこめます。

## Handing out

class-scan = カメラで読みとってね
class-qr = QRコード
class-qr-too-long = 長すぎて、QRコードにできません。
class-link = リンク（授業支援アプリなどにはりつけます）
class-try = 子どもの画面をためす
class-file = パソコン用のファイル
class-file-help = Windows・Mac・Chromebookでは、ファイルをひらくだけで動きます。iPadでは動きません。提出は、コードかファイルになります。
class-no-address = いまはファイルからひらいているので、リンクとQRコードは作れません。
class-get-address = iPadで使うには、この index.html を学校のWebサーバーなどに置き、そのアドレスでひらいてください。
class-local-address = このアドレスは、この端末からしかひらけません。
class-framed = ほかのページの中でひらいています。読みとった提出がここに入らないことがあるので、新しいタブでひらいてから配ってください。
class-own-tab = 新しいタブでひらく

## Collecting

class-collect-scan = 子どもの画面のQRコードを、この端末のカメラで読みとり、リンクをひらきます。同じものを2回読んでも、ふえません。
class-paste = 提出のコードをはりつける（何人分でも）
class-files = ファイルから読む
class-own-sheet = 1回ずつ入れる
class-paper = 紙の記録
class-move = ほかの端末へうつす
class-nobody = 結果は、記録が集まると出ます。
class-stopped = とちゅうでやめた
class-repeats = ほかの記録と同じ{ $count }行は、1度だけ数えています
class-size = { $count }{ $lab ->
        [dice] 回分
       *[other] ゲーム
    }
class-received-added = ✓ { $who }：受けとりました。
class-received-updated = ✓ { $who }：新しい内容にしました。
class-received-known = ✓ { $who }：もう受けとっています。
class-received-unsaved = { $who }：保存する場所が足りません。ページをとじると消えます。
class-elsewhere = { $who }：ほかの授業「{ $title }」への提出なので、そちらに入れました。

## Results

class-project = 大きくうつす
class-previous = まえへ
class-no-slides = うつせるグラフは、まだありません。
class-provisional = 仮の判定
class-judgements = 判定をたしかめる
class-judgements-help = 3問とも正解で、説明が偶奇にふれている人が「気づいた」です。★の言葉から仮に判定したので、ちがう人だけ直してください。
class-confirm = この判定でよい
class-guesses = みんなの予想
class-guesses-right = 結果は「{ $answer }」。予想した{ $count }件のうち、{ $right }件が当たりました。
class-guesses-open = 答えは、まだ出ていません。
class-guesses-axis = 予想した数
class-guess-right = 当たり
class-guess-other = そのほか

## A pupil hands in

class-show-teacher = この画面を先生に見せてね
class-name-first = 名前を書くと、提出できます。
class-record-first = いまの分を記録してから、提出してね。
class-unfinished = まだとちゅうです。ここまでの{ $count }回を出します。
class-other-ways = コードやファイルで出す
class-ask-teacher = リンクをひらけません。先生に、もう一度見せてもらってください。
