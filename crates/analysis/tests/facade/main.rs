//! The functions that take any spec.

mod balance;
#[path = "../../../rules/tests/families/designs.rs"]
mod designs;
mod odds;
mod review;
mod tuned;
mod verdict;

use asobi_rules::Spec;

/// A spec from the JSON of its rule.
#[macro_export]
macro_rules! rule {
    ($($json:tt)*) => { asobi_rules::Spec::from_json(serde_json::json!({ $($json)* })).unwrap() };
}

fn noughts_and_crosses() -> Spec {
    rule!("family": "board", "rows": ["...", "...", "..."], "line": 3)
}

fn pig(length: u32) -> Spec {
    rule!("family": "race", "length": length, "dice": "1D6", "choice": "push", "bust": [1])
}

#[track_caller]
fn assert_near(got: &[f64], want: &[f64], slack: f64, about: impl std::fmt::Debug) {
    let near = got.len() == want.len() && got.iter().zip(want).all(|(got, want)| (got - want).abs() <= slack);
    assert!(near, "got {got:?}, want {want:?}: {about:?}");
}
