## Projects

notebook-projects = 研究
notebook-projects-help = つづけてした実験は、1つのレポートにまとまります。
project-size = 記録の数：{ $count }
entry-tools = 名前・書き出し・けす
project-blind = レポートには答えが書いてあるので、いま実験をしている人が終わるまで開けません。
paper-chapters = レポートに入れる記録
paper-continue = 実験をふやす

## Paper

paper-report = レポートにする
paper-blank = 記録用紙を印刷する
paper-help = 自分の言葉で書こう。空のまま印刷すると、手で書くための線が入ります。
paper-field-title = 題名
paper-field-author = 名前
paper-field-motive = きっかけ
paper-field-motive-hint = どうしてしらべようと思った？ あそんでいて、ふしぎだったことは？
paper-field-question = しらべたいこと
paper-field-question-hint = いちばん知りたかったことを、1つの文で。
paper-field-found = わかったこと
paper-field-found-hint = 予想とくらべてどうだった？ どうしてそうなったと思う？
paper-field-reflection = ふりかえり
paper-field-reflection-hint = おどろいたことは？ つぎは何を変えてみたい？
paper-field-photo = 写真をはる場所をつくる
paper-field-interpretation = ラボの説明と、くわしい計算も入れる
paper-field-sheets = 記録の表もぜんぶ入れる
paper-rules = ルール
paper-experiment = 実験
paper-contrast = 条件
paper-games = あそんだ記録
paper-prediction = 予想
paper-method = しらべ方
paper-results = 結果
paper-photo = 写真や絵
paper-tool = 使った道具：あそびラボ
paper-save = HTMLで保存
print = 印刷する
print-blocked = 印刷できないときは、「HTMLで保存」したものを開いて印刷してください。
