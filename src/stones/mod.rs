//! Taking stones from piles: Nim and the parity puzzle are one game.
