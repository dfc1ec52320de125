//! The Othello engine's request.

use super::{Job, Request};
use crate::text::Result;

pub fn solve(_: &mut Request) -> Result<Job> {
    unimplemented!()
}
