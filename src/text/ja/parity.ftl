parity-lab = 偶奇パズル
parity-lab-question = 奇数か偶数かだけで勝負が決まるのは、どんなとき？
