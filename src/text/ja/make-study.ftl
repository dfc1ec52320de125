## The workshop's study

make-study-title = みんなで実験
make-study-work = みんなで実験
make-study-question = 勝ち負けを決めるのは、席？ それとも人？
make-study-intro = 席を交代しながら何回かあそびます。記録は自動でつきます。
make-field-rounds = 回数
make-study-games = { $games }回
make-study-next = コンピューターでたしかめる
make-column-moves = 手順
make-column-moves-hint = わからなければ空のままで
problem-make-moves-unfinished = ゲームがまだ終わっていません。最後の手まで書いてください。
problem-make-no-result = 席か「引き分け」をえらんでください。
