//! Is a rule fair, does skill count, how long is a game, and how sure is all that? It concerns only the positions
//! that can be reached from the rule's own start.

use crate::graph::{Budget, Solved, Strategy};
pub use crate::note::Note;

use crate::exact::beyond_graph;
use crate::playout::Agent;
use crate::sampling::{Limit, Sample, skilled};
use crate::tuned::{self, Tuned};
use crate::{Depth, Odds, Player};
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Seed, Work};
use asobi_rules::{Choice, Family, Seats, Spec, Turn};

/// Judges fairness where perfect play has a forced result: one move in five is random.
pub const SLIPPING: Player = Player::Slip(200);
/// Seats whose chances of winning are no further apart than this are even.
pub const EVEN: f64 = 0.05;
/// Further apart than this, they are lopsided.
const LOPSIDED: f64 = 0.25;
/// A sampled gap counts if it is this many standard errors wide.
pub const CLEAR: f64 = 2.5;

/// What a rule is like to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Beginners, who pick at random.
    pub random: Odds,
    /// Best play where the game is solved, and robots elsewhere.
    pub skilled: Odds,
    /// [`SLIPPING`] players, where best play has a certain result and every position is known.
    pub slipping: Option<Odds>,
    /// How one skilled player does against beginners. None if choices do not matter, or no game could be played.
    pub skill: Option<Skill>,
    /// False only when it is proven that no choice can change anyone's share.
    pub choices_matter: bool,
    /// The most turns in a game.
    pub longest: Longest,
    /// What else a designer should know.
    pub notes: Vec<Note>,
}

/// One skilled player among beginners, over all seatings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// How often it wins.
    pub wins: f64,
    /// How often a beginner would in its place.
    pub by_luck: f64,
    /// How many games were played to find this, or none if it was calculated.
    pub games: Option<u32>,
}

/// The most turns that a game can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Longest {
    /// Calculated.
    Exactly(u32),
    /// The dice can make it as long as they like.
    Unbounded,
    /// The longest of the games that were played.
    Seen(u32),
}

/// The headline, which follows the skilled players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    /// These seats always win. If they are all the seats, it is always a draw.
    Forced(Seats),
    /// Among three or more, this seat never wins.
    NeverWins(usize),
    /// This seat wins far more often than another.
    Lopsided(usize),
    /// This seat wins somewhat more often than another.
    Leaning(usize),
    /// Among three or more, this seat stands out by winning less often than the rest.
    Trailing(usize),
    /// Nearly every game is drawn.
    MostlyDrawn,
    /// No seat has an advantage worth naming.
    Even,
    /// The games played show no clear advantage, but are too few to rule one out.
    Unclear,
}

impl Verdict {
    /// The headline.
    pub fn fairness(&self) -> Fairness {
        let odds = &self.skilled;
        let (gap, margin, (weakest, strongest)) = (odds.gap(), CLEAR * odds.gap_error(), odds.extremes());
        let (seats, mean) = (odds.wins.len(), odds.wins.iter().sum::<f64>() / odds.wins.len() as f64);
        let weakest_stands_out = seats > 2 && mean - odds.wins[weakest] > 1.5 * (odds.wins[strongest] - mean);
        match odds.certain {
            Some(winners) => Fairness::Forced(winners),
            None if odds.draw >= 0.8 => Fairness::MostlyDrawn,
            None if seats > 2 && odds.is_exact() && odds.wins[weakest] == 0.0 => Fairness::NeverWins(weakest),
            None if gap > margin.max(EVEN) && weakest_stands_out => Fairness::Trailing(weakest),
            None if gap > margin.max(LOPSIDED) => Fairness::Lopsided(strongest),
            None if gap > margin.max(EVEN) => Fairness::Leaning(strongest),
            None if gap + margin < LOPSIDED => Fairness::Even,
            None => Fairness::Unclear,
        }
    }

    /// Whether everything was calculated, so that more time would change nothing.
    pub fn is_exact(&self) -> bool {
        self.random.is_exact() && self.skilled.is_exact() && self.skill.is_none_or(|skill| skill.games.is_none())
    }
}

/// What each step of a verdict may spend.
struct VerdictBudget {
    graph: Budget,
    search: u64,
    random: Limit,
    skilled: Limit,
    skill: Limit,
}

const QUICK: VerdictBudget = VerdictBudget {
    graph: Budget(4_000_000),
    search: 150_000,
    random: Limit { games: 10_000, effort: 150_000 },
    skilled: Limit { games: 200, effort: 600_000 },
    skill: Limit { games: 60, effort: 200_000 },
};
const FULL: VerdictBudget = VerdictBudget {
    graph: Budget::FULL,
    search: 12_000_000,
    random: Limit { games: 100_000, effort: 2_000_000 },
    skilled: Limit { games: 1000, effort: 28_000_000 },
    skill: Limit { games: 200, effort: 5_000_000 },
};

/// The verdict on a rule. Its games have a fixed seed, so a rule always gets the same one.
pub fn verdict(spec: &Spec, depth: Depth) -> Work<Verdict> {
    let spec = spec.clone();
    sliced(async move |pace| {
        let (tuned, budgets) = (tuned::of(&spec), if depth == Depth::Quick { QUICK } else { FULL });
        let weight = if budgets.graph.may_hold(&spec.start()) { 0.9 } else { 0.0 };
        let mut notes = tuned.as_ref().map_or_else(Vec::new, |tuned| tuned.notes());
        let mut verdict = match pace.part(0.0..weight, calculated(&spec, budgets.graph, pace)).await {
            Some(verdict) => verdict,
            None => pace.part(weight..1.0, estimated(&spec, tuned.as_deref(), &notes, &budgets, pace)).await,
        };
        if verdict.choices_matter {
            notes.extend(beaten_before_choosing(&spec));
        }
        verdict.notes = notes;
        verdict
    })
}

/// Whether the rule never asks anyone to choose.
pub fn has_no_choices(spec: &Spec) -> bool {
    matches!(spec.family(), Family::Race(race) if race.choice == Choice::None)
}

/// The skilled player in one seat, and beginners in the rest.
fn alone<T: Clone>(seats: usize, seat: usize, skilled: &T, beginner: &T) -> Vec<T> {
    (0..seats).map(|other| if other == seat { skilled } else { beginner }.clone()).collect()
}

impl Skill {
    /// From the odds with the skilled player in each seat in turn.
    fn of(seatings: &[Odds], random: &Odds) -> Option<Self> {
        let seats = seatings.len() as f64;
        let wins = seatings.iter().enumerate().map(|(seat, odds)| odds.wins[seat]).sum::<f64>() / seats;
        let games = seatings.iter().filter_map(|odds| odds.games).reduce(|sum, games| sum + games);
        let by_luck = random.wins.iter().sum::<f64>() / seats;
        seatings.iter().all(|odds| odds.games != Some(0)).then_some(Self { wins, by_luck, games })
    }
}

async fn calculated(spec: &Spec, budget: Budget, pace: &Pace) -> Option<Verdict> {
    let solved = pace.part(0.0..0.6, Solved::game(spec, budget, pace)).await?;
    let (graph, seats) = (&solved.graph, spec.seats());
    let choices_matter = solved.best.choices_matter(graph);
    let random = pace.part(0.6..0.7, graph.odds_of(spec, &Strategy::random(), budget, pace)).await?;
    let longest = graph.longest(spec).map_or(Longest::Unbounded, Longest::Exactly);
    let (skilled, notes) = (random.clone(), Vec::new());
    let mut verdict = Verdict { random, skilled, slipping: None, skill: None, choices_matter, longest, notes };
    if !choices_matter {
        return Some(verdict);
    }
    verdict.skilled = pace.part(0.7..0.8, graph.odds_of(spec, &solved.best, budget, pace)).await?;
    let mut seatings = Vec::new();
    for seat in 0..seats {
        let strategy = solved.best.with_slips(&alone(seats, seat, &Player::Best, &Player::Random));
        seatings.push(pace.part(0.8..0.9, graph.odds_of(spec, &strategy, budget, pace)).await?);
    }
    verdict.skill = Skill::of(&seatings, &verdict.random);
    if verdict.skilled.certain.is_some() {
        let strategy = pace.part(0.9..1.0, solved.strategy(&vec![SLIPPING; seats], budget, pace)).await?;
        verdict.slipping = pace.part(1.0..1.0, graph.odds_of(spec, &strategy, budget, pace)).await;
    }
    Some(verdict)
}

/// Each answer comes from a tuned solver or a search if one can give it, and from games otherwise.
async fn estimated(
    spec: &Spec,
    tuned: Option<&dyn Tuned>,
    notes: &[Note],
    budgets: &VerdictBudget,
    pace: &Pace,
) -> Verdict {
    let seats = spec.seats();
    let exact = async |player: Player| beyond_graph(spec, &vec![player; seats], budgets.search, pace).await;
    let beginners = vec![Agent::Random; seats];
    let sample = pace.part(0.0..0.1, Sample::take(spec, &beginners, budgets.random, Seed(1), pace)).await;
    let random = match exact(Player::Random).await {
        Some(odds) => Odds { mean_turns: sample.odds.mean_turns, ..odds },
        None => sample.odds,
    };
    let is_foregone = tuned.is_some_and(|tuned| tuned.is_foregone());
    let choices_matter = !is_foregone && !has_no_choices(spec);
    let longest = Longest::Seen(sample.longest);
    let mut verdict = Verdict {
        skilled: random.clone(),
        random,
        slipping: None,
        skill: None,
        choices_matter,
        longest,
        notes: notes.to_vec(),
    };
    if is_foregone {
        let winners = (0..seats).filter(|&seat| verdict.random.wins[seat] > 0.5).collect();
        verdict.random = Odds { mean_turns: verdict.random.mean_turns, ..Odds::certain(seats, winners) };
        verdict.skilled = verdict.random.clone();
    }
    if !choices_matter {
        return verdict;
    }

    let expert = skilled(spec, budgets.skilled, pace).await;
    let wipe_out = notes.iter().find_map(|note| match note {
        Note::WipeOut { seat, wins: true, .. } => Some(Odds::certain(seats, Seats::only(*seat))),
        _ => None,
    });
    verdict.skilled = match if wipe_out.is_some() { wipe_out } else { pace.part(0.1..0.35, exact(Player::Best)).await }
    {
        Some(odds) => odds,
        None => {
            let experts = vec![expert.clone(); seats];
            let sample = pace.part(0.35..0.88, Sample::take(spec, &experts, budgets.skilled, Seed(2), pace)).await;
            if matches!(verdict.longest, Longest::Seen(turns) if turns < sample.longest) {
                verdict.longest = Longest::Seen(sample.longest);
            }
            sample.odds
        }
    };
    let limit = Limit { games: budgets.skill.games / seats as u32, effort: budgets.skill.effort / seats as u64 };
    let mut seatings = Vec::new();
    for seat in 0..seats {
        let (line_up, done) =
            (alone(seats, seat, &expert, &Agent::Random), |seat| 0.88 + 0.12 * seat as f64 / seats as f64);
        let games = Sample::take(spec, &line_up, limit, Seed(3 + seat as u32), pace);
        seatings.push(pace.part(done(seat)..done(seat + 1), games).await.odds);
    }
    verdict.skill = Skill::of(&seatings, &verdict.random);
    verdict
}

/// Plays the beginnings of random games, to see whether a seat is often beaten before it has had a choice.
fn beaten_before_choosing(spec: &Spec) -> Option<Note> {
    const GAMES: u32 = 100;
    const OFTEN: u32 = 5;
    /// This bounds the time where a position has a million moves, or nobody is asked for a long while.
    const MOVES_LISTED: usize = 200_000;
    let (mut generator, mut beaten, mut listed) = (Seed(0).stream(0), vec![0; spec.seats()], 0);
    for _ in 0..GAMES {
        let (mut position, mut asked) = (spec.start(), Seats::NONE);
        while asked != Seats::all(spec.seats()) && listed < MOVES_LISTED {
            let moves = position.legal().len();
            listed += moves;
            match position.turn() {
                Turn::Seat(seat) if moves > 1 => asked.0 |= Seats::only(seat).0,
                Turn::Over(winners) => {
                    (0..spec.seats())
                        .filter(|&seat| !asked.contains(seat) && !winners.contains(seat))
                        .for_each(|seat| beaten[seat] += 1);
                    break;
                }
                _ => {}
            }
            position = position.after(position.random_move(&mut generator)?);
        }
    }
    (0..spec.seats())
        .max_by_key(|&seat| beaten[seat])
        .filter(|&seat| beaten[seat] >= OFTEN)
        .map(|seat| Note::OutUnasked { seat })
}
