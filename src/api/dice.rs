//! Dice requests.

use super::{Job, Request};
use crate::text::Result;

pub fn roll(_: &mut Request) -> Result<Job> {
    unimplemented!()
}

pub fn solve(_: &mut Request) -> Result<Job> {
    unimplemented!()
}

pub fn simulate(_: &mut Request) -> Result<Job> {
    unimplemented!()
}
