//! Turns one rule into a page of its own: the same program, told to show one game and no lab.

use crate::activities::Fixed;
use crate::labs::{self, Activity, Built};
use crate::say;
use crate::text::language;
use crate::view::{Address, Choice, Draft, Fact, Field, Form, Role, draft};
use asobi_common::{Problem, Result};
use serde::Serialize;

const TEMPLATE: &str = include_str!("../www/page.html");
const THEMES: [&str; 4] = ["felt", "wood", "sea", "blossom"];
/// The keys that belong to the work. All others are the game's set-up.
const OWN_KEYS: [&str; 5] = ["kind", "title", "author", "theme", "computers"];
const HOW_TO: &str = "howTo";
const REDRAFT: &str = "redraft";

/// All that a published page knows beyond the program. Nothing in it comes from a notebook.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Published {
    title: String,
    author: String,
    how_to: String,
    theme: String,
    language: &'static str,
    /// The activity with its whole set-up.
    address: String,
    fixed: Fixed,
    /// Where a study keeps a pupil's sheet, apart from any notebook. A game keeps nothing.
    shelf: Option<String>,
}

/// The page where a work is made.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Workshop {
    /// What was typed, as an address, so that a reload loses nothing.
    address: String,
    lab: &'static str,
    kind: Vec<Field>,
    rule: Vec<Field>,
    about: Vec<Field>,
    work: Option<Published>,
    /// The lines that a posting form asks for.
    posting: Vec<Fact>,
    #[serde(skip)]
    problem: Option<Problem>,
}

fn kinds() -> impl Iterator<Item = &'static Activity> {
    let of_tab = |tab| labs::all().filter(move |activity| activity.tab() == tab);
    of_tab("play").chain(of_tab("study"))
}

impl Workshop {
    /// Reads `given` after the edit `patch`.
    pub fn read(mut given: Draft, patch: Draft) -> Self {
        if patch.contains_key("kind") {
            given.retain(|key, _| OWN_KEYS.contains(&key.as_str()));
        }
        let edited = patch.keys().next().filter(|_| patch.len() == 1).cloned();
        given.extend(patch);
        if given.remove(REDRAFT).is_some() {
            given.remove(HOW_TO);
        }

        let mut form = Form::new("publish", "field", &given);
        let label =
            |kind: &Activity| say!(&format!("publish-kind-{}", kind.tab()), lab = say!(&format!("{}-lab", kind.lab())));
        let kind = form.choice("kind", kinds().map(|kind| Choice::new(kind.path, label(kind))).collect(), "nim/play");
        let (kind, activity) = (form.finish(), labs::find(&kind).expect("a choice gives one of its options"));
        let (mut rule, built) = activity.read(&given, edited.as_deref());
        Field::retain(&mut rule.fields, &|role| role != Role::Name);
        let playable = built.as_ref().and_then(Built::playable);

        let mut form = Form::new("publish", "field", &rule.given);
        // A lab's own name may be the very hint that its study must not give.
        let name = Some(activity.words("work")).filter(|name| !name.is_empty());
        let title = form.line("title", &name.unwrap_or_else(|| say!(&format!("{}-lab", activity.lab()))), 100);
        let author = form.line("author", "", 100);
        let drafted = playable.map_or_else(|| say!("publish-study-how"), |playable| playable.how_to_play());
        let how_to = form.paragraph(HOW_TO, &drafted, 4000);
        if built.is_some() && how_to != drafted {
            form.last().hint(say!("publish-how-edited"));
            form.shortcut(say!("publish-redraft"), draft(&[(REDRAFT, &"")]), None);
        }
        let theme = form.worded("theme", "publish-theme", &THEMES, THEMES[0]);
        let has_seats = rule.up_to(Role::Seat).len() > rule.up_to(Role::Rule).len();
        let open_seats = has_seats && form.toggle("computers", true);
        let about = form.finish();

        let problem = kind.problem.or(rule.problem.clone()).or(about.problem);
        let address = Address::new(activity.path, rule.up_to(Role::Seat)).to_string();
        let shelf = playable
            .is_none()
            .then(|| format!("asobi-work/{:08x}/", crc32fast::hash(format!("{title}{address}").as_bytes())));
        let fact = |id: &str, value: String| Fact { label: say!(id), value };
        let mut posting = vec![fact("field-title", title.clone()), fact("how-to-play", how_to.clone())];
        // Seats that the players may change could all be people.
        let everyone = activity.read(&rule.up_to(Role::Rule), None).1.filter(|_| open_seats).or(built);
        let players = everyone.as_ref().and_then(Built::playable).map(|playable| playable.most_players().max(1));
        posting.extend(players.map(|players| fact("publish-most-players", players.to_string())));
        let fixed = if open_seats { Fixed::Rule } else { Fixed::Seats };
        let work = Published { title, author, how_to, theme, language: language().tag(), address, fixed, shelf };
        Self {
            address: Address::new("publish", about.given).to_string(),
            lab: activity.lab(),
            kind: kind.fields,
            rule: rule.fields,
            about: about.fields,
            work: problem.is_none().then_some(work),
            posting,
            problem,
        }
    }

    /// The work's HTML before and after the program, which the page supplies from its own text.
    pub fn page(self) -> Result<[String; 2]> {
        let Some(work) = self.work else { return Err(self.problem.expect("a work is missing only for a reason")) };
        // The template is cut first, so a marker in the author's text is never taken for one.
        let cut = |text: &'static str, marker| text.split_once(marker).expect("the template has each marker");
        let (start, rest) = cut(TEMPLATE, "{title}");
        let (middle, rest) = cut(rest, "{work}");
        let (before, after) = cut(rest, "{program}");
        let title = work.title.replace('&', "&amp;").replace('<', "&lt;");
        let settings = serde_json::to_string(&work).expect("plain data").replace('<', "\\u003c");
        Ok([[start, &title, middle, &settings, before].concat(), after.to_owned()])
    }
}
