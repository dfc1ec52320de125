//! Searches small changes to a rule for those that make it fairer for skilled players and keep it the same game.
//!
//! Every change is first screened, in [`Balance::series`] that can run on different workers. The best of each kind is
//! then measured again on fresh games, since the best of many noisy tries flatters itself.

mod changes;

pub use changes::{Change, Turns};

use crate::exact::{beyond_graph, on_graph};
use crate::graph::{Budget, Graph, Solved, Strategy};
use crate::playout::Agent;
use crate::sampling::{Limit, Sample, skilled};
use crate::verdict::{CLEAR, EVEN, SLIPPING, has_no_choices};
use crate::{Odds, Player, tuned};
use asobi_common::pace::{Pace, sliced};
use asobi_common::ranked;
use asobi_common::stats::{Generator, Seed, Series, Tally, Trial, Work};
use asobi_rules::{Position, Seats, Spec};
use std::cell::OnceCell;
use std::rc::Rc;

const MOST_SUGGESTIONS: usize = 3;
/// The changes are dealt into this many series.
const HANDS: usize = 8;
/// A rule whose gap is no wider than this is left alone.
const FAIR: f64 = 0.02;
/// What a step of a change, such as one more stone, must gain to be worth it.
const GAP_PER_STEP: f64 = 0.001;
/// A screened gap travels in a tally as a count of this many parts.
const GAP_PARTS: f64 = 1e8;
/// A rule is calculated if its graph fits the first budget. Its changes may grow to the second.
const RULE_GRAPH: Budget = Budget(6_000_000);
const CHANGE_GRAPH: Budget = Budget(20_000_000);
/// The nodes of a search for a forced win in a game that is too large for those.
const SEARCH_NODES: u64 = 150_000;
/// The effort of screening all the changes, and the games of each measurement of the rule or of a finalist.
const SCREENING_EFFORT: u64 = 36_000_000;
const MEASUREMENT: Limit = Limit { games: 100_000, effort: 4_000_000 };

/// Who the players were taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judges {
    /// Best play, or any play in a game without choices.
    Best,
    /// [`SLIPPING`] players, since without dice best play always has a forced result.
    Slipping,
    /// Robots, since the game is too large to solve.
    Robots,
}

/// A change that makes a rule fairer.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// What changes.
    pub change: Change,
    /// The changed rule.
    pub spec: Spec,
    /// How it stands.
    pub after: Odds,
}

/// What the search came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Repairs {
    /// How the rule stands unchanged.
    pub before: Odds,
    /// Whether it is fair already, as far as can be told.
    pub is_fair: bool,
    /// Whose games the odds are.
    pub judges: Judges,
    /// Up to three, the smallest change first. Finding none is an answer.
    pub suggestions: Vec<Suggestion>,
}

/// The search for one rule.
pub struct Balance {
    spec: Spec,
    seed: Seed,
    /// Each worker works out the same plan when it first needs it.
    plan: OnceCell<Plan>,
}

struct Plan {
    judges: Judges,
    /// Whether the rule is too large to calculate.
    is_sampled: bool,
    before: Odds,
    /// How best play ends, in a game without dice where that is known.
    best_play: Option<Odds>,
    /// The mean length of beginners' games.
    turns: f64,
    /// To be screened one by one.
    changes: Vec<Change>,
    /// To be solved together, on one graph.
    head_starts: Vec<Change>,
}

/// Every change of a plan whose number leaves this remainder by [`HANDS`].
struct Hand(Rc<Balance>, usize);

impl Balance {
    /// A search that has not begun.
    pub fn new(spec: &Spec, seed: Seed) -> Rc<Self> {
        Rc::new(Self { spec: spec.clone(), seed, plan: OnceCell::new() })
    }

    /// The screening, which may run in any order.
    pub fn series(self: &Rc<Self>) -> Vec<Series> {
        (0..HANDS).map(|hand| Series::new(Rc::new(Hand(Rc::clone(self), hand)), 1)).collect()
    }

    /// The answer, from the tallies of the screening.
    pub fn finish(self: Rc<Self>, screened: &[Tally]) -> Work<Repairs> {
        let gap = |(index, parts): (i64, u32)| (index as usize, f64::from(parts) / GAP_PARTS);
        let screened: Vec<_> = screened.iter().flat_map(Tally::iter).map(gap).collect();
        sliced(async move |pace| {
            let plan = pace.part(0.0..0.0, self.plan(pace)).await;
            let (mut before, mut judges, mut found) = (plan.before.clone(), plan.judges, Vec::new());
            let together = if plan.changes.is_empty() { 1.0 } else { 0.4 };
            if let Some((exact, best)) = pace.part(0.0..together, self.best_head_start(plan, pace)).await {
                (before, judges) = (exact, Judges::Best);
                found.extend(best);
            }
            let finalists = finalists(screened.iter().map(|&(index, gap)| (&plan.changes[index], gap)));
            for (round, change) in finalists.iter().enumerate() {
                let done = |round: usize| together + (1.0 - together) * round as f64 / finalists.len() as f64;
                let fresh = self.measure(plan, change, MEASUREMENT, HANDS + round, pace);
                found.extend(pace.part(done(round)..done(round + 1), fresh).await);
            }
            // Dice end a forced result, so where they make best play fair, no players who slip are needed.
            let has_dice = |suggestion: &Suggestion| matches!(suggestion.change, Change::Dice(_));
            let is_evened = found.iter().any(|one| has_dice(one) && one.after.gap() <= 2.0 * EVEN);
            if let Some(best_play) = plan.best_play.as_ref().filter(|_| is_evened) {
                (before, judges) = (best_play.clone(), Judges::Best);
                found.retain(has_dice);
            } else if judges == Judges::Slipping {
                found.retain(|suggestion| !has_dice(suggestion));
            }
            let is_fair = is_fair(&before) && forced_winners(plan.best_play.as_ref()).is_none();
            found.retain(|suggestion| !is_fair && is_fairer(&suggestion.after, &before));
            // A small change is not worth listing first if a larger one does far better.
            let best = found.iter().map(|suggestion| suggestion.after.gap()).fold(1.0, f64::min);
            found.retain(|Suggestion { after, .. }| after.gap() <= EVEN.max(best + FAIR) + after.gap_error());
            let mut found = ranked(found, |suggestion| suggestion.change.size().0 as i64);
            found.truncate(MOST_SUGGESTIONS);
            Repairs { before, is_fair, judges, suggestions: found }
        })
    }

    async fn plan(&self, pace: &Pace) -> &Plan {
        if self.plan.get().is_none() {
            let plan = Plan::new(&self.spec, self.seed, pace).await;
            self.plan.get_or_init(|| plan);
        }
        self.plan.get().expect("it has just been made")
    }

    /// How a change does, unless it is unsound, makes another game of it or only moves the advantage to another seat.
    /// Each `round` has games of its own.
    async fn measure(
        &self,
        plan: &Plan,
        change: &Change,
        limit: Limit,
        round: usize,
        pace: &Pace,
    ) -> Option<Suggestion> {
        let spec = change.applied(&self.spec)?;
        if !is_about(beginners(&spec, pace).await.mean_turns?, plan.turns) {
            return None;
        }
        let after = if plan.is_sampled {
            sampled(&spec, limit, Seed(self.seed.0.wrapping_add(1 + round as u32)), pace).await.0
        } else {
            let (odds, choices_matter) = calculated(&spec, CHANGE_GRAPH, pace).await?;
            (choices_matter || has_no_choices(&spec)).then_some(odds)?
        };
        // A rule that skilled players end at once may well grow longer, so only shrinking counts against a change.
        let keeps_the_game =
            after.mean_turns? > plan.before.mean_turns? * 0.6 && after.draw < plan.before.draw.max(0.5);
        if !keeps_the_game || overshoots(&plan.before, &after) {
            return None;
        }
        let forced = forced_winners(best_play(&spec, pace).await.as_ref());
        let wins_anew = forced.is_some() && forced != forced_winners(plan.best_play.as_ref());
        (!wins_anew).then(|| Suggestion { change: change.clone(), spec, after })
    }

    /// The exact odds of the rule as it is, and its best head start. All starts share nearly all their positions.
    async fn best_head_start(&self, plan: &Plan, pace: &Pace) -> Option<(Odds, Option<Suggestion>)> {
        plan.head_starts.first()?;
        let changed: Vec<_> =
            plan.head_starts.iter().filter_map(|change| Some((change, change.applied(&self.spec)?))).collect();
        let roots: Vec<Position> =
            [&self.spec].into_iter().chain(changed.iter().map(|(_, spec)| spec)).map(Spec::start).collect();
        let solved = pace.part(0.0..0.8, Solved::from(&roots, Budget::FULL, pace)).await?;
        let odds = async |spec: &Spec| solved.graph.odds_of(spec, &solved.best, Budget::FULL, pace).await;
        let before = pace.part(0.8..0.9, odds(&self.spec)).await?;
        let score = |(change, spec): &(&Change, Spec)| {
            let shares = solved.best.shares(&solved.graph, solved.graph.find(&spec.start()).expect("a root"));
            let (least, most) =
                shares.iter().fold((1.0_f64, 0.0_f64), |(least, most), &share| (least.min(share), most.max(share)));
            score(change, most - least)
        };
        let Some((change, spec)) = changed.into_iter().min_by_key(score) else { return Some((before, None)) };
        let after = pace.part(0.9..1.0, odds(&spec)).await?;
        let keeps_the_game = is_about(beginners(&spec, pace).await.mean_turns?, plan.turns);
        Some((before, keeps_the_game.then(|| Suggestion { change: change.clone(), spec, after })))
    }
}

impl Plan {
    async fn new(spec: &Spec, seed: Seed, pace: &Pace) -> Self {
        let random = beginners(spec, pace).await;
        let is_race = matches!(spec.family(), asobi_rules::Family::Race(_));
        let starts_together = is_race && Budget::FULL.may_hold(&spec.start());
        let small = calculated(spec, RULE_GRAPH, pace).await;
        let is_sampled = small.is_none();
        // Robots would judge other changes less well than the graph judges head starts, and take as long again.
        let screens = !(is_sampled && starts_together && !has_no_choices(spec));
        let (before, judges) = match small {
            Some((odds, _)) => (odds, if spec.dice().is_some() { Judges::Best } else { Judges::Slipping }),
            None if screens => sampled(spec, MEASUREMENT, seed, pace).await,
            None => (random.clone(), Judges::Best),
        };
        let best_play = best_play(spec, pace).await;
        let is_settled = before.games == Some(0) || (is_fair(&before) && forced_winners(best_play.as_ref()).is_none());
        let all = if screens && is_settled { Vec::new() } else { changes::worth_trying(spec, &before) };
        let (head_starts, mut changes): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|change| starts_together && matches!(change, Change::HeadStart(_)));
        changes.retain(|_| screens);
        Self { judges, is_sampled, before, best_play, turns: random.mean_turns.unwrap_or(0.0), changes, head_starts }
    }
}

impl Trial for Hand {
    fn block_size(&self) -> u32 {
        1
    }

    /// The tally holds the gap of each change that keeps the game, by the change's number.
    fn start(self: Rc<Self>, _: u32, _: Generator) -> Work<Tally> {
        sliced(async move |pace| {
            let (Hand(balance, hand), mut gaps) = (&*self, Tally::default());
            let plan = pace.part(0.0..0.0, balance.plan(pace)).await;
            let count = plan.changes.len();
            for index in (*hand..count).step_by(HANDS) {
                let effort = (SCREENING_EFFORT / count as u64).min(MEASUREMENT.effort);
                let limit = Limit { games: MEASUREMENT.games / 4, effort };
                let stretch = index as f64 / count as f64..((index + HANDS) as f64 / count as f64).min(1.0);
                if let Some(found) =
                    pace.part(stretch, balance.measure(plan, &plan.changes[index], limit, 0, pace)).await
                {
                    gaps.add(index as i64, 1 + (found.after.gap() * GAP_PARTS) as u32);
                }
            }
            gaps
        })
    }
}

/// The odds of skilled players on the graph, and whether choices matter.
async fn calculated(spec: &Spec, budget: Budget, pace: &Pace) -> Option<(Odds, bool)> {
    let graph = Graph::build(&[spec.start()], budget, pace).await?;
    let players = vec![if spec.dice().is_some() { Player::Best } else { SLIPPING }; spec.seats()];
    let strategy = Strategy::best_replies(&graph, &players, None, budget, pace).await?;
    Some((graph.odds_of(spec, &strategy, budget, pace).await?, strategy.choices_matter(&graph)))
}

async fn best_play(spec: &Spec, pace: &Pace) -> Option<Odds> {
    if spec.dice().is_some() {
        return None;
    }
    let players = vec![Player::Best; spec.seats()];
    match pace.part(0.0..0.0, on_graph(spec, &players, CHANGE_GRAPH, pace)).await {
        None => pace.part(0.0..0.0, beyond_graph(spec, &players, SEARCH_NODES, pace)).await,
        odds => odds,
    }
}

fn forced_winners(odds: Option<&Odds>) -> Option<Seats> {
    odds.filter(|odds| odds.draw == 0.0)?.certain
}

/// Whether the seat that was ahead is now well behind.
fn overshoots(before: &Odds, after: &Odds) -> bool {
    after.wins[after.extremes().1] - after.wins[before.extremes().1] > 2.0 * EVEN + after.gap_error()
}

/// The odds of skilled players in trial games, and who those were.
async fn sampled(spec: &Spec, limit: Limit, seed: Seed, pace: &Pace) -> (Odds, Judges) {
    let mut slipping = None;
    for player in [SLIPPING, Player::Perfect(SLIPPING.slip_share())] {
        if let (None, Some(tuned)) = (&slipping, tuned::of(spec)) {
            slipping = pace.part(0.0..0.0, tuned.agent(&vec![player; spec.seats()], 0, pace)).await;
        }
    }
    let (agent, judges) = match slipping {
        Some(agent) => (agent, Judges::Slipping),
        None if has_no_choices(spec) => (Agent::Random, Judges::Best),
        None => (skilled(spec, MEASUREMENT, pace).await, Judges::Robots),
    };
    (Sample::take(spec, &vec![agent; spec.seats()], limit, seed, pace).await.odds, judges)
}

async fn beginners(spec: &Spec, pace: &Pace) -> Odds {
    let (players, limit) = (vec![Agent::Random; spec.seats()], Limit { games: 4000, effort: 100_000 });
    pace.part(0.0..0.0, Sample::take(spec, &players, limit, Seed(0), pace)).await.odds
}

/// Lower is better.
fn score(change: &Change, gap: f64) -> i64 {
    ((gap + GAP_PER_STEP * f64::from(change.size().1)) * GAP_PARTS) as i64
}

/// The best change of each kind, for the few kinds that did best.
fn finalists<'a>(screened: impl Iterator<Item = (&'a Change, f64)>) -> Vec<&'a Change> {
    let mut best: Vec<&Change> = Vec::new();
    for (change, _) in ranked(screened.collect(), |&(change, gap)| score(change, gap)) {
        if best.len() < MOST_SUGGESTIONS && best.iter().all(|other| other.size().0 != change.size().0) {
            best.push(change);
        }
    }
    best
}

fn is_about(turns: f64, usual: f64) -> bool {
    (0.6..1.7).contains(&(turns / usual))
}

/// A gap that luck could explain counts as none, but only after enough games.
fn is_fair(odds: &Odds) -> bool {
    odds.gap() <= FAIR.max(CLEAR * odds.gap_error()) && odds.gap_error() <= EVEN
}

/// Whether the gap shrank by a third, and by more than luck would explain.
fn is_fairer(after: &Odds, before: &Odds) -> bool {
    before.gap() - after.gap() > (before.gap() / 3.0).max(1.5 * after.gap_error().hypot(before.gap_error()))
}
