//! The stones solvers, against plain search.

mod duel;
mod nim;
