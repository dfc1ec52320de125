//! Two players and perfect play, on one pile or several.

mod grid;
mod period;
mod solver;
mod survey;
mod sweep;
mod win_table;

pub use period::Period;
pub use solver::Solver;
pub use survey::{CounterExample, Stuck, Survey};
pub use win_table::WinTable;
