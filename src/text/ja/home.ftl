## The home page's three ways in

door-play = あそぶ
door-explore = 自由研究
door-explore-line = 予想して、実験でたしかめる
door-make = つくる
door-make-line = 自分だけのゲームをつくる
home-labs = 4つのラボ
