//! Turns one rule into a page of its own: the same program, told to show one game and no lab.

use crate::activities::Fixed;
use crate::activities::study::HandOut;
use crate::labs::game::{Game, OWN_LOOK, STAGES};
use crate::labs::{self, Activity, Built, make};
use crate::say;
use crate::text::language;
use crate::view::{Address, Choice, Draft, Fact, Field, Form, Link, Role, Surface, draft};
use asobi_common::{Problem, Result};
use serde::Serialize;

const TEMPLATE: &str = include_str!("../www/page.html");
const THEMES: [&str; 6] = ["felt", "wood", "sea", "blossom", "night", "sunset"];
/// The keys that belong to the work. All others are the game's set-up.
const OWN_KEYS: [&str; 7] = ["kind", "title", "author", "theme", "computers", "remix", EDITION];
/// A random word that tells a hand-out from any other with the same title and rule.
pub const EDITION: &str = "edition";
/// Begins the key under which what was typed for another kind of work waits.
const PARKED: &str = "parked.";
/// The kind of work that a bare address opens on.
pub const FIRST_KIND: &str = "nim/play";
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
    /// Where a study keeps a pupil's sheet, apart from any notebook.
    shelf: Option<String>,
    /// What a study adds to its address, so that each record says which hand-out it was done in.
    hand_out: Option<String>,
    /// Where a game keeps how many stages were cleared.
    ladder_key: String,
    stages: usize,
    /// The code that opens the rule in the workshop, if the author allows that.
    remix: Option<String>,
}

/// The page where a work is made.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Workshop {
    /// What was typed, as an address, so that a reload loses nothing.
    pub address: String,
    /// What was typed for every game so far, for the page to store and hand back.
    pub kept: String,
    /// The user's own games, where the work is one of those.
    pub games: Vec<Link>,
    lab: &'static str,
    kind: Vec<Field>,
    rule: Vec<Field>,
    about: Vec<Field>,
    work: Option<Published>,
    /// A game's picture for the cover.
    cover: Option<Surface>,
    /// The lines that a posting form asks for.
    posting: Vec<Fact>,
    #[serde(skip)]
    problem: Option<Problem>,
}

fn kinds() -> impl Iterator<Item = &'static Activity> {
    let of_tab = |tab| labs::all().filter(move |activity| activity.tab() == tab);
    of_tab("play").chain(of_tab("study"))
}

fn is_look(key: &str) -> bool {
    key.split('.').next() == Some(OWN_LOOK)
}

/// Whether a key holds the author's words or look, which outlast a change of rule.
pub fn is_authored(key: &str) -> bool {
    is_look(key) || key == HOW_TO || (OWN_KEYS.contains(&key) && !["kind", EDITION].contains(&key))
}

/// Parks the rule and the instructions of the present kind of work, and brings back those of `kind`.
fn change_kind(given: Draft, kind: &str) -> Draft {
    // A made game is the same game whether it is played or studied.
    let is_game = |key: &str| ["rule", "name"].contains(&key);
    let is_shared =
        |key: &String| OWN_KEYS.contains(&key.as_str()) || is_look(key) || is_game(key) || key.starts_with(PARKED);
    let (mut given, own): (Draft, Draft) = given.into_iter().partition(|(key, _)| is_shared(key));
    let present = format!("{PARKED}{}", given.get("kind").map_or(FIRST_KIND, String::as_str));
    given.extend((!own.is_empty()).then(|| (present, Address::new("", own).to_string())));
    let parked = given.remove(&format!("{PARKED}{kind}")).unwrap_or_default();
    given.extend(Address::parse(&parked).settings);
    given
}

impl Workshop {
    /// Reads `given` after the edit `patch`.
    pub fn read(mut given: Draft, patch: Draft) -> Self {
        if let Some(kind) = patch.get("kind") {
            given = change_kind(given, kind);
        }
        let edited = patch.keys().next().filter(|_| patch.len() == 1).cloned();
        given.extend(patch);
        if given.remove(REDRAFT).is_some() {
            given.remove(HOW_TO);
        }

        let mut form = Form::new("publish", "field", &given);
        let label =
            |kind: &Activity| say!(&format!("publish-kind-{}", kind.tab()), lab = say!(&format!("{}-lab", kind.lab())));
        let kind = form.choice("kind", kinds().map(|kind| Choice::new(kind.path, label(kind))).collect(), FIRST_KIND);
        let (kind, activity) = (form.finish(), labs::find(&kind).expect("a choice gives one of its options"));
        let (look, given): (Draft, Draft) = given.into_iter().partition(|(key, _)| is_look(key));
        let (mut rule, built) = activity.read(&given, edited.as_deref());
        rule.given.extend(look);
        let game = if let Some(Built::Game(game)) = &built { Some(game.clone()) } else { None };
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
        let mut look = game.as_ref().map(|game| game.look.clone());
        look.iter_mut().for_each(|look| look.read_own(&mut form));
        let remix = game.as_ref().filter(|_| form.toggle("remix", true));
        let remix = remix.map(|game| Address::parse(&make::edit_link(&game.spec).address).code());
        let has_seats = rule.up_to(Role::Seat).len() > rule.up_to(Role::Rule).len();
        let open_seats = has_seats && form.toggle("computers", true);
        let about = form.finish();

        let problem = kind.problem.or(rule.problem.clone()).or(about.problem);
        let mut settings = rule.up_to(Role::Seat);
        settings.extend(about.clean.into_iter().filter(|(key, _)| is_look(key)));
        let address = Address::new(activity.path, settings).to_string();
        let own_key = format!("asobi-work/{:08x}/", crc32fast::hash(format!("{title}{address}").as_bytes()));
        let ladder_key = format!("{own_key}ladder");
        let edition = about.given.get(EDITION).map_or("", String::as_str);
        let new_id = || format!("{edition}{:08x}", crc32fast::hash(own_key.as_bytes()));
        let id = playable.is_none().then(|| about.given.get(HandOut::KEYS[0]).cloned().unwrap_or_else(new_id));
        let shelf = id.as_ref().map(|id| format!("asobi-work/{id}/"));
        let hand_out = id.map(|id| {
            form_urlencoded::Serializer::new(String::new())
                .extend_pairs(HandOut::KEYS.iter().zip([&id, &title]))
                .finish()
        });
        let fact = |id: &str, value: String| Fact { label: say!(id), value };
        let mut posting = vec![fact("field-title", title.clone()), fact("how-to-play", how_to.clone())];
        // Seats that the players may change could all be people.
        let everyone = activity.read(&rule.up_to(Role::Rule), None).1.filter(|_| open_seats).or(built);
        let players = everyone.as_ref().and_then(Built::playable).map(|playable| playable.most_players().max(1));
        posting.extend(players.map(|players| fact("publish-most-players", players.to_string())));
        posting.extend(players.map(|_| fact("publish-frame", say!("publish-frame-size"))));
        let fixed = if open_seats { Fixed::Rule } else { Fixed::Seats };
        let work = Published {
            title,
            author,
            how_to,
            theme,
            language: language().tag(),
            address,
            fixed,
            shelf,
            hand_out,
            ladder_key,
            stages: STAGES,
            remix,
        };
        Self {
            address: Address::new("publish", about.given).to_string(),
            kept: String::new(),
            games: Vec::new(),
            lab: activity.lab(),
            kind: kind.fields,
            rule: rule.fields,
            about: about.fields,
            work: problem.is_none().then_some(work),
            cover: game
                .zip(look)
                .map(|(game, look)| Game { spec: game.spec.clone(), seats: game.seats.clone(), look }.cover()),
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
