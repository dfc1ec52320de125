//! Dice notation, rolls and exact distributions.
