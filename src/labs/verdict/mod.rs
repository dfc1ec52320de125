//! The one card that says what a rule is like, and the sentences of "make it fair".

mod repairs;

pub use repairs::Repaired;

use crate::labs::game::pieces;
use crate::say;
use crate::text::{list, number};
pub use crate::view::Card;
use crate::view::{CardRow, Colour, Fact, Section};
use asobi_analysis::verdict::{Fairness, Longest, Note, Skill};
use asobi_analysis::{Odds, Verdict};
use asobi_rules::{Design, Family, Goal, Seats, Spec};

/// An advantage up to this, such as 56% against 44%, is called small.
const SMALL_GAP: f64 = 0.12;
/// Fewer games than this say nothing, so they get no bars.
const FEWEST_GAMES: u32 = 10;

impl Card {
    /// Words a verdict.
    pub fn of(spec: &Spec, verdict: &Verdict) -> Self {
        let line_ups: &[(&str, &Odds)] = match verdict.choices_matter {
            true if !verdict.skilled.is_exact() => {
                &[("verdict-robots", &verdict.skilled), ("verdict-beginners", &verdict.random)]
            }
            true => &[("verdict-skilled", &verdict.skilled), ("verdict-beginners", &verdict.random)],
            false => &[("verdict-anyone", &verdict.random)],
        };
        let line_ups: Vec<_> =
            line_ups.iter().filter(|(_, odds)| odds.games.is_none_or(|games| games >= FEWEST_GAMES)).collect();
        let row = |name: String, colour: Colour, chance: &dyn Fn(&Odds) -> f64| CardRow {
            name,
            colour,
            bars: line_ups.iter().map(|(_, odds)| (chance(odds), percent(chance(odds)))).collect(),
        };
        let pieces = pieces(spec.design());
        let seat =
            |seat: usize| row(seat_name(spec.design(), seat), pieces[seat].colour, &|odds| rate(spec, odds, seat));
        let is_drawn = line_ups.iter().any(|(_, odds)| odds.draw > 0.0);
        let draws = is_drawn.then(|| row(say!("verdict-draws"), Colour::MUTED, &|odds| odds.draw));
        let (mut headline, tone) = headline(spec, verdict);
        if verdict.choices_matter && !verdict.skilled.is_exact() {
            headline = say!("verdict-among-robots", finding = headline);
        }
        let fact = |id: &str, value| Fact { label: say!(id), value };
        let slipping = verdict.slipping.iter().map(|odds| say!("verdict-slipping", rates = rates(spec, odds)));
        let is_shared = line_ups
            .iter()
            .any(|(_, odds)| seats(spec).map(|seat| rate(spec, odds, seat)).sum::<f64>() + odds.draw > 1.01);
        let shared = is_shared.then(|| say!("verdict-shared"));
        let facts = [fact("verdict-skill", skill(verdict)), fact("verdict-length", length(verdict))];
        Self {
            headline,
            tone,
            measure: measure(spec),
            columns: line_ups.iter().map(|(id, odds)| fact(id, source(odds))).collect(),
            rows: seats(spec).map(seat).chain(draws).collect(),
            facts: facts.into_iter().chain(certainty(verdict).map(|sure| fact("verdict-sure", sure))).collect(),
            notes: verdict.notes.iter().map(|found| note(spec, found)).chain(slipping).chain(shared).collect(),
            settled: verdict.is_exact(),
        }
    }
}

/// The card's place in a study's plan. It is folded, since it may answer what the prediction is about to ask.
pub fn section(spec: &Spec) -> Section {
    Section { verdict: Some(spec.to_string()), ..Section::secondary(say!("rule-check"), String::new()) }
}

/// Two players are the first and the second, or in the Reversi lab Black and White. More have numbered seats.
pub fn seat_name(design: &Design, seat: usize) -> String {
    match (&design.family, design.seats) {
        (Family::Reversi(_), _) => say!(if seat == 0 { "field-black" } else { "field-white" }),
        (_, 2) if design.order.turns(2).next() == Some(seat) => say!("rule-first"),
        (_, 2) => say!("rule-second"),
        _ => say!("rule-seat", number = seat + 1),
    }
}

/// The seats in the order of their names.
fn seats(spec: &Spec) -> impl Iterator<Item = usize> {
    let count = spec.seats();
    let first = spec.design().order.turns(count).next().filter(|_| count == 2).unwrap_or(0);
    (0..count).map(move |seat| (first + seat) % count)
}

/// A whole percentage. Only what never or always happens reads as 0% or 100%.
fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => say!("almost-never"),
        100.0 if chance < 1.0 - 1e-12 => say!("almost-always"),
        whole => format!("{whole}%"),
    }
}

/// Where one seat loses and several win, losses are the plainer thing to count.
fn counts_losses(spec: &Spec) -> bool {
    spec.seats() > 2 && spec.design().goal == Goal::Loses
}

fn measure(spec: &Spec) -> String {
    say!(if counts_losses(spec) { "verdict-losses" } else { "verdict-wins" })
}

fn rate(spec: &Spec, odds: &Odds, seat: usize) -> f64 {
    let lost = 1.0 - odds.wins[seat] - odds.draw;
    if counts_losses(spec) { Some(lost).filter(|&lost| lost > 1e-12).unwrap_or(0.0) } else { odds.wins[seat] }
}

/// Every seat's wins, or losses, in one line.
fn rates(spec: &Spec, odds: &Odds) -> String {
    let seat = |seat| format!("{} {}", seat_name(spec.design(), seat), percent(rate(spec, odds, seat)));
    say!("verdict-rates", measure = measure(spec), rates = list(seats(spec).map(seat)))
}

fn source(odds: &Odds) -> String {
    odds.games.map_or_else(|| say!("verdict-calculated"), |games| say!("verdict-sampled", games = games))
}

fn headline(spec: &Spec, verdict: &Verdict) -> (String, &'static str) {
    let about = |id: &str, seat| say!(id, name = seat_name(spec.design(), seat));
    let forced =
        |ending: &str| format!("verdict-{}-{ending}", if verdict.choices_matter { "forced" } else { "foregone" });
    match verdict.fairness() {
        Fairness::Forced(winners) if winners == Seats::all(spec.seats()) => (say!(&forced("draw")), "leaning"),
        Fairness::Forced(winners) => {
            let losers: Vec<_> = (0..spec.seats()).filter(|&seat| !winners.contains(seat)).collect();
            let names = list(winners.iter().map(|seat| seat_name(spec.design(), seat)));
            match losers[..] {
                [loser] if spec.seats() > 2 => (about(&forced("loss"), loser), "lopsided"),
                _ => (say!(&forced("win"), name = names), "lopsided"),
            }
        }
        Fairness::NeverWins(seat) => (about("verdict-never-wins", seat), "lopsided"),
        Fairness::Lopsided(seat) => (about("verdict-lopsided", seat), "lopsided"),
        Fairness::Leaning(seat) if verdict.skilled.gap() > SMALL_GAP => (about("verdict-ahead", seat), "leaning"),
        Fairness::Leaning(seat) => (about("verdict-leaning", seat), "leaning"),
        Fairness::Trailing(seat) => (about("verdict-trailing", seat), "leaning"),
        Fairness::MostlyDrawn => (say!("verdict-mostly-drawn"), "leaning"),
        Fairness::Even => (say!("verdict-even"), "even"),
        Fairness::Unclear => (say!("verdict-unclear"), "leaning"),
    }
}

fn skill(verdict: &Verdict) -> String {
    let Some(Skill { wins, by_luck, games }) = verdict.skill else {
        return say!(if verdict.choices_matter { "verdict-skill-unknown" } else { "verdict-skill-none" });
    };
    let id = match (wins - by_luck) / (1.0 - by_luck) {
        0.5.. => "verdict-skill-much",
        0.1.. => "verdict-skill-some",
        _ => "verdict-skill-little",
    };
    let rate = match games {
        None => say!("verdict-skill-calculated", wins = percent(wins)),
        Some(games) => say!("verdict-skill-sampled", games = games, wins = (wins * f64::from(games)).round()),
    };
    say!(id, rate = rate)
}

fn length(verdict: &Verdict) -> String {
    let Some(mean) = verdict.skilled.mean_turns.or(verdict.random.mean_turns) else {
        return say!("verdict-skill-unknown");
    };
    let usual = mean.round();
    match verdict.longest {
        Longest::Exactly(most) => say!("verdict-length-exactly", usual = usual, most = most),
        Longest::Seen(most) => say!("verdict-length-seen", usual = usual, most = most),
        Longest::Unbounded => say!("verdict-length-unbounded", usual = usual),
    }
}

/// The columns already say what was calculated.
fn certainty(verdict: &Verdict) -> Option<String> {
    Some(match verdict.skilled.games? {
        ..FEWEST_GAMES => say!("verdict-sure-none"),
        games => {
            // Two standard errors of a chance near a half.
            let margin = number::plain((100.0 / f64::from(games).sqrt()).ceil());
            say!(
                if verdict.choices_matter { "verdict-sure-robots" } else { "verdict-sure-games" },
                games = games,
                margin = margin
            )
        }
    })
}

fn note(spec: &Spec, note: &Note) -> String {
    match *note {
        Note::Stuck { most_left, stuck_finishes: false } => say!("verdict-stuck", least = most_left + 1),
        Note::Stuck { most_left, stuck_finishes: true } => say!("verdict-stuck-loses", least = most_left + 1),
        Note::WipeOut { seat, turn, ref line, .. } => {
            let moves = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            say!("verdict-wipe-out", name = seat_name(spec.design(), seat), turn = turn, moves = moves)
        }
        Note::OutUnasked { seat } => say!("verdict-out-unasked", name = seat_name(spec.design(), seat)),
    }
}
