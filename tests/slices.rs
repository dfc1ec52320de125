//! Long calls hand the thread back often, so that they show progress and can be stopped where there are no workers.

use asobi_common::stats::{Seed, Step};
use serde_json::json;

#[test]
fn large_tables_and_distributions_come_in_many_slices() {
    for request in [
        json!({ "game": "nim", "stones": 20_000, "take": "squares", "seats": ["best", "random"] }),
        json!({ "game": "parity", "take": "squares", "last": "loses", "upTo": 1_000_000 }),
        json!({ "game": "parity", "take": "any", "last": "loses", "piles": [200, 200, 200] }),
        json!({ "game": "parity", "take": "any", "last": "wins", "piles": [8000, 7000] }),
        json!({ "game": "dice", "expression": "1000d100" }),
        json!({ "game": "dice", "expression": "150d100kh75" }),
    ] {
        let mut job = asobi::api::plan("solve", request.clone(), Seed(0).stream(0)).unwrap();
        let mut shares = Vec::new();
        let reply = loop {
            match job.answer() {
                Step::Working(share) => shares.push(share),
                Step::Done(reply) => break reply,
            }
        };
        assert!(reply.is_ok() && shares.len() >= 5, "{request}: {} slices", shares.len());
        assert!(shares.is_sorted() && shares[0] < shares[shares.len() - 1], "{request}: {shares:?}");
    }
}
