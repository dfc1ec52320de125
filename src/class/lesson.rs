//! Four lessons of 45 minutes. Each is a lab's study, cut to size, with a plan and a worksheet.

use crate::say;
use crate::view::{Address, Draft};
use serde::Serialize;

/// Each lab, with the set-up of its study and the minutes of each step. The words are the messages `lesson-<lab>-…`.
const LESSONS: [(&str, &str, [u32; 5]); 4] = [
    ("nim", "", [5, 5, 20, 5, 10]),
    ("parity", "sides=choose&counts=8, 11, 7, 12, 10, 9", [3, 5, 17, 5, 15]),
    ("othello", "size=6&games=2", [5, 5, 20, 5, 10]),
    ("dice", "roll=2D6", [5, 5, 12, 5, 18]),
];

/// A lesson, in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Lesson {
    lab: &'static str,
    /// Pupils see it, so it gives nothing away.
    pub(super) title: String,
    /// The school year and topic.
    year: String,
    /// How many pupils share a device.
    grouping: String,
    aim: String,
    /// Where it is handed out from.
    address: String,
    /// The minute at which each step begins and ends, and what happens in it.
    plan: Vec<(u32, u32, String)>,
    /// Each question with its answer.
    worksheet: Vec<(String, String)>,
    #[serde(skip)]
    pub(super) setup: Draft,
}

impl Lesson {
    /// Every lesson.
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS.iter().filter_map(|(lab, ..)| Self::of(lab))
    }

    /// The lesson of a lab, if it has one.
    pub fn of(lab: &str) -> Option<Self> {
        let (lab, setup, minutes) = LESSONS.into_iter().find(|lesson| lesson.0 == lab)?;
        let words = |part: &str| say!(&format!("lesson-{lab}-{part}"));
        let lines = |part: &str| words(part).lines().map(str::to_owned).collect::<Vec<_>>();
        let end = |steps: usize| minutes[..steps].iter().sum();
        let address = Address::parse(&format!("class?kind={lab}/study&{setup}"));
        Some(Self {
            lab,
            title: words("title"),
            year: words("year"),
            grouping: words("grouping"),
            aim: words("aim"),
            address: address.to_string(),
            plan: lines("plan").into_iter().enumerate().map(|(step, text)| (end(step), end(step + 1), text)).collect(),
            worksheet: lines("questions").into_iter().zip(lines("answers")).collect(),
            setup: address.settings,
        })
    }
}
