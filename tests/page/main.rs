//! Tests of the screens, through the same functions that the page calls.

mod tab;

mod dice;

mod monkey;

mod nim;

mod othello;
mod parity;
mod parity_study;

mod words;

mod notebook;
mod publish;
mod sheet;
