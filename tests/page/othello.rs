//! The Othello lab.
