## Reading a sheet

sheet-footnote = ※|＊|＃|注|メモ|備考
sheet-ignored = 読まなかった列：{ $items }
sheet-passed-remark = 題やメモなので読まなかった行：{ $items }
sheet-passed-summary = 合計や平均なので読まなかった行：{ $items }
sheet-passed-beside = 見出しがないので読まなかったところ：{ $items }
sheet-passed-unplayed = まだ結果がない行：{ $items }
sheet-merged = 空のらんを上と同じとして読んだ行：{ $items }
sheet-assumed = 空のらんに、予定のとおり入れたところ：{ $items }
sheet-excessive = 書きまちがいがないか、たしかめてください：{ $items }
problem-over-plan = 合わせて{ $count }回で、予定の{ $most }回より多くなっています。
row-keep = このまま書く
sheet-more = ほか{ $count }行
problem-misnamed-column = 「{ $heading }」の列がありません。読めなかった見出しは { $unknown } です。
problem-binary-file = Excelのファイル（.xlsx）などは、そのままでは読めません。「CSV UTF-8」で保存しなおすか、表をコピーしてはりつけてください。
problem-not-utf8 = 文字コードが UTF-8 ではないので、{ $line }行目が文字化けします。「CSV UTF-8」で保存しなおすか、表をコピーしてはりつけてください。
