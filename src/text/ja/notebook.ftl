## The notebook

notebook = ノート
notebook-empty = まだ何もありません。あそんだり、しらべたりすると、自動でここへ残ります。
notebook-entries = 記録
notebook-entries-help = このブラウザの中だけに残っています。大切な記録は書き出しておきましょう。
notebook-pools = みんなの記録をまとめたもの
notebook-pools-help = 同じ条件の「みんなで実験」を、一つの表にまとめて読みます。
notebook-unreadable = 開けない記録
notebook-unreadable-help = 消さずに残してあります。書き出すときにも、いっしょに入ります。
notebook-more = もっと見る
entry-name = { $lab }・{ $activity }
entry-by = { $name }（{ $author }）
entry-copy = { $name }（別の場所で変えた版）
entry-unfinished = とちゅう
entry-damaged = こわれている記録
entry-newer = 新しいあそびラボで作られた記録
entry-elsewhere = このリンクの記録は、このノートにはありません。条件だけを開きました。
entry-rename = 名前を変える
entry-delete = けす
entry-deleted = 記録をけしました。
entry-restore = もとにもどす
field-title = タイトル
field-text = 読みこむ内容
problem-damaged-results = 保存された結果が、この条件と合いません。もう一度たしかめてください。
problem-no-such-entry = その記録はノートにありません。
storage-refused = この場所では記録を保存できません。ページをとじると消えるので、残したいときは書き出してください。
storage-full = ブラウザの保存場所がいっぱいで、新しい記録は保存されていません。書き出してから、いらない記録をけしてください。

## Export and import

export = 書き出す
export-all = 全部書き出す
import = ノートを読みこむ
import-help = 書き出したファイルや文字を、いまのノートに足します。ファイルは何人分でもいっぺんに選べます。同じ記録が二重になることはありません。
imported = 記録を{ $added }件読みこみました。
imported-updates = { $updated }件を新しい内容にしました。
imported-nothing = どの記録も、もうノートに入っていました。
problem-import-too-large = 一度に読みこめるのは{ $megabytes } MBまでです。
problem-notebook-cut-off = ノートがとちゅうで切れています。何も読みこんでいません。
problem-not-a-notebook = あそびラボから書き出したノートではないようです。何も読みこんでいません。
pool-name = { $name }（{ $sheets }件、{ $rows }行）
pooled-title = みんなの記録
pooled-text = 同じ条件の記録を一つにまとめて表示しています。もとの記録は変わりません。

## Record sheets

sheet-title = 記録シート
sheet-show = 全部の行を見る
sheet-empty = 画面であそぶと、自動で記録されます。本物の石や盤であそんだ結果も入れられます。
sheet-import = 表から読みこむ
sheet-import-help = 表計算ソフトから見出しの行ごとコピーしてはりつけるか、CSVファイルを選んでください。
sheet-export = 表を書き出す
sheet-line = { $line }行目
sheet-cell = { $heading }「{ $cell }」
sheet-summary = 合計|計|平均|最大|最小
row-new = 結果を手で入れる
row-editing = この行を直す
row-edit = 直す
row-save = シートに書く
row-remove = シートから外す
column-source = だれの記録
column-number = 局
column-number-also = 局番号|局数|番号|ゲーム番号|ゲーム|回|No
column-note = 気づき
column-note-also = メモ|備考|コメント|気付き
column-moveNotes = 手のメモ
problem-contradiction = ほかの列と合いません。ほかの列からは「{ $expected }」になります。
problem-no-headings = 見出しの行が見つかりません。{ $headings } の行もいっしょに入れてください。
problem-missing-column = 「{ $heading }」の列がありません。
problem-repeated-column = 「{ $heading }」の列が二つあります。
problem-extra-cells = 見出しより列が多くなっています。区切りの文字をふくむらんは " " でかこんでください。
problem-open-quote = " がとじていないので、下の行までひとつのらんに入ってしまいます。
problem-too-many-rows = 一つのシートに入るのは{ $max }行までです。
problem-no-rows = 見出しの下に、結果の行がありません。

## Paper

paper-report = レポートにする
paper-blank = 記録用紙を印刷する
paper-help = 「わかったこと」と「ふりかえり」は自分の言葉で書きましょう。空のまま印刷すると、手で書くための線が入ります。
paper-field-title = 題名
paper-field-author = 名前
paper-field-question = しらべたいこと
paper-field-found = わかったこと
paper-field-reflection = ふりかえり・つぎにしらべたいこと
paper-question = しらべたいこと
paper-prediction = 予想
paper-method = しらべ方
paper-date = しらべた日
paper-results = 結果
paper-found = わかったこと
paper-reflection = ふりかえり
paper-tool = 使った道具
paper-tool-version = あそびラボ { $version }
paper-save = HTMLで保存
print = 印刷する
print-blocked = 印刷できないときは、「HTMLで保存」したものを開いて印刷してください。
