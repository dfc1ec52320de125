make = つくる
