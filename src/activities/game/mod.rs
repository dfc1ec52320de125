//! A game in a Play tab or a published work, and the match that it is part of.

mod score;
mod table;

pub use table::{Allowed, GameView, Played, Table, TableAction, TableFocus};

use super::{Action, Answer, Context, Fixed, Kind, Moment, View, answer, not_now};
use crate::labs::Built;
use crate::labs::game::{self, Game};
use crate::say;
use crate::view::{Choice, Draft, Field, Role, Shortcut};
use asobi_common::Result;
use asobi_common::stats::Seed;
use asobi_rules::{Goal, Turn};
use score::Score;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// What the notebook keeps of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct GameRecord {
    moves: Vec<String>,
    /// See [`Played::notes`].
    #[serde(skip_serializing_if = "Draft::is_empty")]
    notes: Draft,
    /// The match before this game.
    #[serde(skip_serializing_if = "Score::is_blank")]
    wins: Score,
}

/// What can be done in a Play tab, besides what the table takes.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum GameAction {
    /// Edits the set-up. After the first move a changed rule starts a new game, as does a changed player after the last.
    Set(Draft),
    /// Starts afresh with the same set-up.
    Anew,
    /// Plays the match's next game.
    Again,
    /// Starts a new game from the position on show, with the same players or against this robot.
    /// The only person at the table keeps their seat; among several, the mover does.
    CarryOn(String),
    /// Starts a new game from a pasted transcript.
    Transcript(String),
}

/// How a game ended, for counting with others.
pub struct Outcome {
    /// The rule, then the players in no order of seats. Only games that share it are counted together.
    pub table: Vec<String>,
    /// Who sat in each seat.
    pub names: Vec<String>,
    /// Whether the one who finishes wins or loses.
    pub goal: Goal,
    /// That one's seat, unless it was a draw or a tie.
    pub finisher: Option<usize>,
}

fn game(context: &Context) -> Result<Rc<Game>> {
    if let Built::Game(game) = context.built()? { Ok(game) } else { Err(not_now()) }
}

impl GameRecord {
    /// A record of these moves and notes.
    pub fn of(Played { moves, notes }: Played) -> Self {
        Self { moves, notes, wins: Score::default() }
    }

    /// How it ended, if it has.
    pub fn outcome(&self, context: &Context) -> Option<Outcome> {
        let Table { game, replay, .. } = self.table(context).ok()?;
        let Turn::Over(winners) = replay.position().turn() else { return None };
        let goal = game.spec.design().goal;
        let finishers: Vec<_> =
            (0..game.seats.len()).filter(|&seat| winners.contains(seat) == (goal == Goal::Wins)).collect();
        let names: Vec<String> = game.seats.iter().map(|seat| seat.name.clone()).collect();
        let mut table = names.clone();
        table.sort();
        table.insert(0, game.spec.to_string());
        Some(Outcome { table, names, goal, finisher: finishers.first().copied().filter(|_| finishers.len() == 1) })
    }

    fn table(&self, context: &Context) -> Result<Table> {
        let game = game(context)?;
        let tools = context.focus.fixed == Fixed::Nothing || game.look.tools;
        let allowed = match game.look.challenge {
            true => Allowed { sound: true, ..Allowed::NOTHING },
            false => {
                Allowed { undo: true, sound: true, hints: tools, replay: tools, branch: tools, early_review: tools }
            }
        };
        let played = Played { moves: self.moves.clone(), notes: self.notes.clone() };
        let table = Table::new(game, context.activity.lab(), played, allowed);
        table.is_over().map(|_| table)
    }

    fn keep(&mut self, played: Played, context: &mut Context, moment: &Moment) -> Result<()> {
        Played { moves: self.moves, notes: self.notes } = played;
        self.table(context)?;
        if !self.moves.is_empty() {
            context.begin(moment);
        }
        Ok(())
    }

    /// Leaves this game in the notebook, and starts one with these settings and moves.
    fn restart(&mut self, patch: Draft, moves: Vec<String>, context: &mut Context, moment: &mut Moment) -> Result<()> {
        context.renew(self, moment);
        context.edit(patch);
        self.keep(Played::of(moves), context, moment)
    }

    fn set(&mut self, patch: Draft, context: &mut Context, moment: &mut Moment) {
        let is_rule =
            |key: &String| Field::find(&context.setup.fields, key).is_none_or(|field| field.role == Role::Rule);
        let (changes_rule, renames) = (patch.keys().any(is_rule), context.only_renames(&patch));
        let is_over = self.table(context).and_then(|table| table.is_over()) == Ok(true);
        if self.moves.is_empty() {
            context.start = None;
        } else if changes_rule || (is_over && !renames) {
            context.renew(self, moment);
        }
        if !renames {
            self.wins = Score::default();
        }
        context.edit(patch);
    }
}

impl Kind for GameRecord {
    /// The address may hold `moves`, and the `ply` to replay them up to.
    fn open(&mut self, context: &mut Context, moment: &mut Moment) -> Result<()> {
        context.focus.table.ply = context.take_setting("ply").and_then(|ply| ply.parse().ok());
        let Some(moves) = context.take_setting("moves").filter(|_| context.is_valid()) else { return Ok(()) };
        let mut played = Played::of(moves.split_whitespace().map(str::to_owned).collect());
        context.edit(played.take_start());
        self.keep(played, context, moment)
    }

    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        if let Ok(action) = action.read() {
            let mut table = self.table(context)?;
            return match table.act(action, context, 0)? {
                Some(moves) => self.restart(Draft::new(), moves, context, moment),
                None => self.keep(table.played, context, moment),
            };
        }
        match action.read()? {
            GameAction::Set(patch) => self.set(patch, context, moment),
            GameAction::Anew => {
                let wins = self.wins.clone();
                context.renew(self, moment);
                self.wins = wins;
            }
            // A second tap must not rotate the seats twice.
            GameAction::Again if self.moves.is_empty() => {}
            GameAction::Again => {
                let table = self.table(context)?;
                let wins = self.wins.after(table.replay.position()).for_next_game();
                self.restart(table.game.again(&context.setup.clean), Vec::new(), context, moment)?;
                self.wins = wins;
            }
            GameAction::CarryOn(player) => {
                let table = self.table(context)?;
                let ply = table.ply(&context.focus.table);
                let mover = table.replay.position_after(ply).turn().seat().ok_or_else(not_now)?;
                let person = table.game.lone_person().unwrap_or(mover);
                let seats = if player.is_empty() {
                    Draft::new()
                } else {
                    game::one_against(table.game.seats.len(), person, &player)
                };
                self.restart(seats, table.branch(ply)?, context, moment)?;
            }
            GameAction::Transcript(text) => {
                let (patch, moves) = game(context)?.read_transcript(&text)?;
                self.restart(patch, moves, context, moment)?;
                // A position with no moves is kept too.
                context.begin(moment);
                context.focus.table.ply = Some(self.moves.len());
            }
        }
        Ok(())
    }

    fn view(&self, context: &Context) -> Result<View> {
        let mut view = View::default();
        if !context.is_valid() {
            return Ok(view);
        }
        let table = self.table(context)?;
        table.show(&mut view, context, 0)?;
        let shown = view.game.as_mut().expect("the table has shown itself");
        if !table.game.look.challenge {
            let score = self.wins.after(table.replay.position());
            score.show(shown);
            let champion = score.champion().filter(|&seat| table.game.lone_person() == Some(seat));
            shown.next_rival = champion.and_then(|seat| next_rival(seat, table.game.seats.len(), context));
        }
        if shown.reviewing && context.focus.fixed != Fixed::Seats {
            shown.opponents = opponents(&context.setup.fields);
        }
        // The workshop has a tab for this.
        if context.focus.fixed == Fixed::Nothing && context.made().is_none() {
            shown.links = table.game.workshop_links();
        }
        Ok(view)
    }

    /// Besides the table's jobs, `stage` builds a stage of the ladder from its index and a seed.
    fn job(&self, name: &str, input: Option<Value>, context: &Context) -> Result<Answer> {
        if name != "stage" {
            return self.table(context)?.job(name, input, context, 0);
        }
        let (index, seed): (usize, Seed) =
            input.and_then(|input| serde_json::from_value(input).ok()).ok_or_else(not_now)?;
        Ok(answer(game(context)?.stage(index, context.setup.clean.clone(), seed.stream(0))))
    }

    /// Impossible moves, as in a damaged entry, are nothing to carry on with.
    fn is_unfinished(&self, context: &Context) -> bool {
        !self.moves.is_empty() && self.table(context).and_then(|table| table.is_over()) == Ok(false)
    }

    fn status(&self, context: &Context) -> Option<String> {
        let table = self.table(context).ok()?;
        Some(table.game.scene(&table.replay, self.moves.len()).status)
    }
}

/// Seats the next stronger of the named robots against `person`, if the seats may be changed and there is one.
fn next_rival(person: usize, seats: usize, context: &Context) -> Option<Shortcut> {
    let beaten = context.setup.clean.get(&format!("{}.player", game::seat_key((person + 1) % seats)))?;
    let mut robots = opponents(&context.setup.fields).into_iter().filter(|robot| robot.heading.is_none());
    robots.find(|robot| robot.value == *beaten).filter(|_| context.focus.fixed != Fixed::Seats)?;
    let Choice { value, label, .. } = robots.next()?;
    Some(Shortcut {
        label: say!("match-next", robot = label),
        patch: game::one_against(seats, person, &value),
        on: None,
    })
}

/// The present players, then each robot that the seats offer and that needs no other seat named.
fn opponents(fields: &[Field]) -> Vec<Choice> {
    let robots = match Field::find(fields, "p1.player").map(|field| &field.control) {
        Some(crate::view::Control::Choice { options }) => options.as_slice(),
        _ => &[],
    };
    let stands_alone = |option: &&Choice| option.value != game::PERSON && !option.value.contains(':');
    [Choice::worded("", "review-same-players")].into_iter().chain(robots.iter().filter(stands_alone).cloned()).collect()
}
