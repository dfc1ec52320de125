//! Who sits where: names, people and robots.

use super::{Look, words};
use crate::say;
use crate::text::{Label, letter};
use crate::view::{Choice, Control, Draft, Form, Role, draft};
use asobi_analysis::{Player, has_no_choices};
use asobi_rules::Spec;

/// The value of a seat's field `player` when no robot plays it.
pub const PERSON: &str = "person";
/// The robots that every game offers, weakest first, with their faces.
pub const NAMED_ROBOTS: [(&str, &str); 3] = [("easy", "🐣"), ("normal", "🦊"), ("strong", "🦉")];
const OTHER_FACE: &str = "🤖";

/// A lab's own robots, which its seats offer under "more".
pub struct MoreRobots {
    /// The options for one seat, given its number and the number of seats.
    pub options: fn(usize, usize) -> Vec<Choice>,
    /// The robot that an option stands for. It may add fields of its own.
    pub read: fn(&mut Form, &str) -> Option<Player>,
}

impl Default for MoreRobots {
    fn default() -> Self {
        Self {
            options: |_, _| vec![Choice::worded("random", "player-random")],
            read: |_, spelling| Player::parse(spelling).ok(),
        }
    }
}

/// One player.
#[derive(Clone)]
pub struct Seat {
    /// The name on show.
    pub name: String,
    /// The robot, or `None` for a person.
    pub robot: Option<Player>,
    /// A robot's face.
    pub face: String,
    /// The name to take along to another seat. It is empty where the name follows from the seat or the robot.
    own_name: String,
}

impl Seat {
    /// A person with this name.
    pub fn person(name: String) -> Self {
        Self { name, robot: None, face: String::new(), own_name: String::new() }
    }

    /// How a robot plays, in a word.
    pub fn strength(&self) -> Option<String> {
        self.robot.map(|robot| match named(&robot.spelling()) {
            Some((key, _)) => say!(&format!("robot-{key}-strength")),
            None => robot.label(),
        })
    }
}

/// The start of a seat's keys in a set-up.
pub fn seat_key(seat: usize) -> String {
    format!("p{}", seat + 1)
}

fn named(spelling: &str) -> Option<(&'static str, &'static str)> {
    NAMED_ROBOTS.into_iter().find(|(key, _)| *key == spelling)
}

fn letter_name(seat: usize) -> String {
    say!("stones-default-name", letter = letter(seat))
}

/// The three named robots as options.
fn robot_options() -> impl Iterator<Item = Choice> {
    NAMED_ROBOTS.into_iter().map(|(key, face)| {
        let (name, strength) = (say!(&format!("robot-{key}")), say!(&format!("robot-{key}-strength")));
        Choice::new(key, say!("robot-option", face = face, name = name, strength = strength))
    })
}

/// Adds and reads each seat's fields `name` and `player`.
pub fn read(form: &mut Form, spec: &Spec, look: &Look, more: &MoreRobots) -> Vec<Seat> {
    let (count, has_discs) = (spec.seats(), look.has_discs(spec.design()));
    // A seat's default name depends on who is in the others.
    let chosen: Vec<String> = (0..count).map(|seat| chosen_player(form, seat)).collect();
    let people = chosen.iter().filter(|player| *player == PERSON).count();
    let mut seats: Vec<Seat> = Vec::new();
    for (seat, player) in chosen.iter().enumerate() {
        let label = if has_discs { words::disc_name(seat) } else { words::seat_label(spec, seat) };
        let robots_before = seats.iter().filter(|seat| seat.robot.is_some()).count();
        let (face, default) = match player.as_str() {
            PERSON if people == 1 && !look.quiet => (String::new(), say!("play-you")),
            _ if look.quiet => (String::new(), letter_name(seat)),
            PERSON => (String::new(), if has_discs { label.clone() } else { letter_name(seat) }),
            robot => robot_identity(robot, look.rivals.get(robots_before), &seats),
        };
        seats.push(form.group(&seat_key(seat), label, |form| {
            let typed = form.name("name", &default);
            form.last().label(say!("field-name")).hint(String::new());
            let robot = form.in_role(Role::Seat, |form| read_player(form, more, seat, spec));
            // A letter that came along from an earlier game belongs to a person among people.
            let is_letter = (0..count).any(|other| typed == letter_name(other));
            let name =
                if is_letter && !look.quiet && (robot.is_some() || people == 1) { default.clone() } else { typed };
            let own_name = if name != default || name == letter_name(seat) { name.clone() } else { String::new() };
            Seat { name, robot, face, own_name }
        }));
    }
    seats
}

/// What the set-up holds for a seat's player. The Nim lab's released addresses call it `seat1`, with `slip1`.
fn chosen_player(form: &mut Form, seat: usize) -> String {
    let key = |name: &str| format!("{}.{name}", seat_key(seat));
    for (old, new) in [("seat", "player"), ("slip", "slip")] {
        let value = form.given(&key(&format!("{old}{}", seat + 1))).map(str::to_owned);
        if let (Some(value), None) = (value, form.given(&key(new))) {
            form.set(&key(new), &value);
        }
    }
    form.given(&key("player")).unwrap_or(PERSON).to_owned()
}

/// A robot's face and name: the author's, or else its own, numbered if another seat has that name.
fn robot_identity(spelling: &str, rival: Option<&(String, String)>, before: &[Seat]) -> (String, String) {
    let (face, name) = match named(spelling) {
        Some((key, face)) => (face, say!(&format!("robot-{key}"))),
        None => (OTHER_FACE, say!("robot-other")),
    };
    let or = |own: Option<&String>, usual: &str| own.filter(|own| !own.is_empty()).map_or(usual, |own| own).to_owned();
    let (face, name) = (or(rival.map(|rival| &rival.0), face), or(rival.map(|rival| &rival.1), &name));
    let mut numbered = (2..).map(|number| format!("{name}{number}"));
    let is_free = |name: &String| before.iter().all(|seat| seat.name != *name);
    (face, if is_free(&name) { name.clone() } else { numbered.find(is_free).expect("numbers do not run out") })
}

fn read_player(form: &mut Form, more: &MoreRobots, seat: usize, spec: &Spec) -> Option<Player> {
    let others = (more.options)(seat, spec.seats()).into_iter().map(|option| option.under(say!("robot-more")));
    let options = [Choice::worded(PERSON, "play-person")].into_iter().chain(robot_options()).chain(others);
    let chosen = form.choice("player", options.collect(), PERSON);
    form.last().label(say!("play-player"));
    if has_no_choices(spec) {
        // All robots play alike, so one is offered. It stands for whichever a link or an entry names.
        let robot = if chosen == PERSON { NAMED_ROBOTS[1].0 } else { &chosen };
        let options = vec![Choice::worded(PERSON, "play-person"), Choice::worded(robot, "robot-any")];
        form.last().control = Control::Choice { options };
    }
    match chosen.as_str() {
        PERSON => None,
        robot if named(robot).is_some() => Player::parse(robot).ok(),
        robot => (more.read)(form, robot),
    }
}

/// The settings that move everyone one seat on, each with their name or their way of playing.
pub fn rotated(seats: &[Seat], setup: &Draft) -> Draft {
    let next = |seat: usize| (seat + 1) % seats.len();
    let mut settings = Draft::new();
    for (index, seat) in seats.iter().enumerate() {
        let (from, to) = (seat_key(index), seat_key(next(index)));
        let player = setup.get(&format!("{from}.player")).map_or(PERSON, String::as_str);
        // A robot's target or partner, as in `aim:2`, moves too.
        let player = match player.split_once(':').and_then(|(kind, other)| Some((kind, other.parse().ok()?))) {
            Some((kind, other)) => format!("{kind}:{}", next(other)),
            None => player.to_owned(),
        };
        settings.extend(draft(&[(&format!("{to}.name"), &seat.own_name), (&format!("{to}.player"), &player)]));
        settings.extend(setup.get(&format!("{from}.slip")).map(|slip| (format!("{to}.slip"), slip.clone())));
    }
    settings
}

/// The settings that give one seat to a person and all the others to a robot, under its own name.
pub fn one_against(seats: usize, person: usize, robot: &str) -> Draft {
    let mut settings = draft(&[(&format!("{}.player", seat_key(person)), &PERSON)]);
    for key in (0..seats).filter(|&seat| seat != person).map(seat_key) {
        settings.extend(draft(&[(&format!("{key}.player"), &robot), (&format!("{key}.name"), &"")]));
    }
    settings
}
