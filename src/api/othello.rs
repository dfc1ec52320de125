//! Othello requests.

use super::{Job, Request};
use crate::text::Result;

pub fn play(_: &mut Request) -> Result<Job> {
    unimplemented!()
}

pub fn simulate(_: &mut Request) -> Result<Job> {
    unimplemented!()
}
