publish = 作品にする
publish-study = みんなに配る
