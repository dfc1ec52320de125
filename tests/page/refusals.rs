//! What a form says of text that it cannot take.

use crate::tab::{Tab, objects_with};
use asobi::labs;
use serde_json::json;

#[test]
fn no_refusal_names_a_limit_of_the_machine() {
    let mut refused = 0;
    for activity in labs::all() {
        let tab = Tab::at(&format!("#/{}", activity.path));
        for (action, form) in [("set", &tab.screen()["setup"]), ("guess", &tab.screen()["prediction"]["fields"])] {
            for field in objects_with(form, "control") {
                let is_number = field["control"]["kind"] == "number";
                for text in ["7、8", "1e30"].into_iter().filter(|_| is_number) {
                    let patch = json!({ field["key"].as_str().unwrap(): text });
                    let visit = tab.work("act", json!({ "action": { action: patch } })).unwrap();
                    for problem in objects_with(&visit, "problem").iter().filter_map(|it| it["problem"].as_str()) {
                        let digits = problem.replace(',', "");
                        assert!(digits.split(|c: char| !c.is_ascii_digit()).all(|run| run.len() < 10), "{problem}");
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(refused > 50, "{refused}");
}
