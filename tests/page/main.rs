//! Tests of the screens, through the same functions that the page calls.

mod dice;
mod explore;
mod make;
mod monkey;
mod notebook;
mod play;
mod project;
mod publish;
mod refusals;
mod sheet;
mod stored;
mod study;
mod tab;
mod words;
