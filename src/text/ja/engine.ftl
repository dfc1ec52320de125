engine-random = でたらめ
engine-level = レベル{ $level }

field-level = レベル
problem-not-a-player = 「random」か、{ $min }から{ $max }までのレベルにしてください。
problem-too-open = 空きマスが{ $empties }個あるので、最後まで読みきれません。読みきれるのは{ $max }個までです。レベルを選ぶと、だいたいの予想を出せます。
problem-too-open-double = 空きマスが{ $empties }個あり、2回打ちも残っているので、最後まで読みきれません。読みきれるのは{ $max }個までです。レベルを選ぶと、だいたいの予想を出せます。
