parity-lab = Odd or even
parity-lab-question = When does odd or even decide the game?
