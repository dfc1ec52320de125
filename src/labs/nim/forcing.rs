//! Who can force what, whoever the players are.

use super::fields::{self, ARTICLE_STONES, Rules, seat_name, seat_names};
use super::reading::{self, per_hundred};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{list, number::percent};
use crate::view::{Cell, Choice, Colour, Figure, Form, Grid, Key, Link, Report, RulesNote, Section, Style, Table};
use asobi_analysis::Player;
use asobi_analysis::stones::{Forcing, LineUp};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use std::rc::Rc;

/// The most counts drawn; the sentences cover all of them.
const MOST_CELLS: u32 = 120;
const NOBODY: &str = "nobody";

struct ForcingMap(LineUp);

pub fn set_up(form: &mut Form) -> Option<Built> {
    let stones = fields::stones(form, ARTICLE_STONES);
    let players = vec![Player::Random; fields::seat_count(form, 3)];
    Some(Built::Experiment(Rc::new(ForcingMap(Rules::read_advanced(form)?.line_up(form, stones, &players)?))))
}

fn verdict(game: &LineUp, forcing: &Forcing) -> String {
    match forcing.safe(game.stones(), 0) {
        safe if safe.is_empty() => say!("nim-nobody-safe", stones = game.stones()),
        safe => say!("nim-safe", stones = game.stones(), seats = list(safe.into_iter().map(seat_name))),
    }
}

impl Predictable for ForcingMap {
    fn ask(&self, form: &mut Form) {
        // Of two players, one always has a sure win.
        let nobody = (self.0.seats() > 2).then(|| Choice::worded(NOBODY, "nim-no-seat"));
        fields::seat_choice(form, "safe", seat_names(self.0.seats()), nobody);
    }
}

impl Experiment for ForcingMap {
    fn rules(&self) -> Option<RulesNote> {
        Some(reading::rules_note(&self.0, &[]))
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (game, forcing) = (&self.0, pace.part(0.0..0.1, Forcing::new(&self.0, pace)).await?);
            let mut section = Section::new(say!("nim-map-title"), verdict(game, &forcing));
            let safe = forcing.safe(game.stones(), 0);
            let answer = if safe.is_empty() { say!("nim-no-seat") } else { list(safe.iter().copied().map(seat_name)) };
            let is_right = |guess: &str| {
                if safe.is_empty() { guess == NOBODY } else { fields::is_among(guess, &safe) }
            };
            section.marks.extend(guesses.mark("safe", answer, is_right));

            let counts = game.rule().smallest()..=game.stones();
            let cell = |stones: u32| {
                let safe = forcing.safe(stones, 0);
                let sign = if safe.is_empty() {
                    "–".to_owned()
                } else {
                    safe.iter().map(|seat| (seat + 1).to_string()).collect::<Vec<_>>().join("·")
                };
                let colour = safe.first().map_or(Colour::MUTED, |&seat| Colour::nth(seat.min(1)));
                Cell { label: stones.to_string(), sign, colour, ringed: forcing.is_kingmaker(stones) }
            };
            let key = |id: &str, colour| Key { name: say!(id), colour, style: Style::Bars };
            section.figures.push(Figure::Grid(Grid {
                title: say!("nim-map-caption"),
                columns: match game.seats() {
                    ..=3 => 0,
                    4 => 6,
                    _ => 4,
                },
                cells: counts.clone().take(MOST_CELLS as usize).map(cell).collect(),
                legend: vec![
                    key("nim-map-mover", Colour::nth(0)),
                    key("nim-map-others", Colour::nth(1)),
                    key("nim-map-nobody", Colour::MUTED),
                ],
            }));
            let last_safe = counts
                .clone()
                .rev()
                .find(|&stones| !forcing.safe(stones, 0).is_empty())
                .filter(|&last| last < game.stones());
            section
                .notes
                .extend(last_safe.map(|last| say!("nim-nobody-safe-from", from = last + 1, to = game.stones())));
            let kingmakers: Vec<u32> = counts.filter(|&stones| forcing.is_kingmaker(stones)).collect();
            section.notes.push(match kingmakers.len() {
                0 => say!("nim-map-no-kingmaker"),
                count => {
                    let first = kingmakers.iter().take(10).map(u32::to_string);
                    say!(
                        "nim-map-kingmakers",
                        count = count,
                        counts = list(first.chain((count > 10).then(|| "…".into())))
                    )
                }
            });
            section.procedure = say!("nim-map-procedure", stones = game.stones());
            section.method = say!("nim-map-method");
            if game.seats() > 2 {
                let two_seats = fields::settings(game, "", game.stones(), &[Player::Random; 2]);
                section.next.push(Link::new(say!("nim-next-two"), "nim/explore/forcing", two_seats));
            }
            let targeting = pace.part(0.1..1.0, targeting(game, pace)).await?;
            Ok(Report { sections: [section].into_iter().chain(targeting).collect() })
        })
    }
}

/// The same perfect players aiming at different seats.
async fn targeting(game: &LineUp, pace: &Pace) -> Result<Option<Section>> {
    let seats = game.seats();
    if seats == 2 {
        return Ok(None);
    }
    let aiming = |ahead: usize| (0..seats).map(|seat| Player::Aim((seat + ahead) % seats)).collect::<Vec<_>>();
    let allied = [Player::Ally(1), Player::Ally(0)].into_iter().chain(vec![Player::Best; seats - 2]).collect();
    let cases = [
        ("nim-case-best", vec![Player::Best; seats]),
        ("nim-case-next", aiming(1)),
        ("nim-case-previous", aiming(seats - 1)),
        ("nim-case-allies", allied),
    ];
    let mut rows = Vec::new();
    let mut all_rates = Vec::new();
    for (index, (id, players)) in cases.iter().enumerate() {
        let rates = pace.nth(index, cases.len(), reading::rates_with(game, players, pace)).await?;
        rows.push([say!(id)].into_iter().chain(rates.iter().map(|rate| percent(*rate))).collect());
        all_rates.push(rates);
    }
    let swing = (0..seats)
        .map(|seat| reading::gap(&all_rates.iter().map(|rates| rates[seat]).collect::<Vec<_>>()))
        .fold(0.0, f64::max);
    let finding = if swing < reading::SAME_RATE {
        say!("nim-targeting-idle")
    } else {
        say!("nim-targeting-matters", gap = per_hundred(swing))
    };
    let mut section = Section::secondary(say!("nim-targeting-title"), finding);
    section.tables.push(Table::new(
        say!("nim-targeting-title"),
        [say!("nim-axis-loss")].into_iter().chain(seat_names(seats)).collect(),
        rows,
    ));
    Ok(Some(section))
}
