//! Take-away requests.

use super::{Job, Request};
use crate::text::Result;

pub fn play(_: &mut Request) -> Result<Job> {
    unimplemented!()
}

pub fn solve(_: &mut Request) -> Result<Job> {
    unimplemented!()
}
