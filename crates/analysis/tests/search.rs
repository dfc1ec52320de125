//! Search, held to plain minimax.

#![expect(clippy::mutable_key_type, reason = "a position's only cell is a cache that its hash leaves out")]

#[expect(dead_code)]
#[path = "../../rules/tests/families/designs.rs"]
mod designs;

use asobi_analysis::search::{self, Search};
use asobi_common::pace::sliced;
use asobi_common::stats::Step;
use asobi_rules::{Content, Layout, Move, Position, Seats, Spec, Turn};
use std::collections::{BTreeSet, HashMap};

/// Seat 0's score with best play: 1000 less the moves to its win, the opposite for a loss, and 0 for a draw.
fn minimax(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    let seat = match position.turn() {
        Turn::Over(winners) => return 1000 * (i32::from(winners.contains(0)) - i32::from(winners.contains(1))),
        turn => turn.seat().unwrap(),
    };
    if !known.contains_key(position) {
        let scores = position.legal().into_iter().map(|played| minimax(&position.after(played), known));
        let best = if seat == 0 { scores.max() } else { scores.min() }.unwrap();
        known.insert(position.clone(), best - best.signum());
    }
    known[position]
}

fn is_small(position: &Position) -> bool {
    let Layout::Grid(rows) = position.layout() else { return true };
    rows.concat().iter().filter(|&&cell| cell == Content::Empty).count() <= 8
}

fn winners(score: i32) -> Seats {
    if score == 0 { Seats::all(2) } else { Seats::only(usize::from(score < 0)) }
}

#[test]
fn results_and_best_moves_are_those_of_minimax() {
    for family in [designs::stones, designs::board, designs::reversi] {
        for (spec, mut random) in designs::specs(family, 2000).filter(|(spec, _)| search::applies(spec)).take(120) {
            let mut line = vec![spec.start()];
            while let Some(played) = line.last().unwrap().random_move(&mut random) {
                line.push(line.last().unwrap().after(played));
            }
            let Some(position) = line.into_iter().find(is_small).filter(|small| small.turn().seat().is_some()) else {
                continue;
            };
            let (mut known, seat) = (HashMap::new(), position.turn().seat().unwrap());
            let scores: Vec<(Move, i32)> = position
                .legal()
                .into_iter()
                .map(|played| (played, minimax(&position.after(played), &mut known)))
                .collect();
            let best = scores
                .iter()
                .map(|&(_, score)| score)
                .max_by_key(|&score| if seat == 0 { score } else { -score })
                .unwrap();
            let (results, chosen) = Step::finish(sliced(async move |pace| {
                let mut search = Search::new(u64::MAX);
                let chosen = search.best_moves(&position, pace).await.unwrap();
                (search.move_results(&position, pace).await.unwrap(), chosen)
            }));
            assert_eq!(
                results,
                scores.iter().map(|&(played, score)| (played, winners(score))).collect::<Vec<_>>(),
                "{spec}"
            );
            let equal_best = scores.iter().filter(|&&(_, score)| score == best).map(|&(played, _)| played);
            assert_eq!(BTreeSet::from_iter(chosen), equal_best.collect(), "{spec}");
        }
    }
}

fn solve(rule: &str, nodes: u64) -> (Option<Seats>, Vec<f64>) {
    let start = rule.parse::<Spec>().unwrap().start();
    let (mut work, mut progress) = (sliced(async move |pace| search::solve(&start, nodes, pace).await), Vec::new());
    loop {
        match work() {
            Step::Working(share) => progress.push(share),
            Step::Done(result) => return (result, progress),
        }
    }
}

#[test]
fn small_connect_four_has_its_known_results() {
    assert_eq!(solve("board_line-4_place-drop_rows-5.5.5.5", u64::MAX).0, Some(Seats::all(2)));
    assert_eq!(solve("board_line-4_place-drop_rows-6.6.6.6", u64::MAX).0, Some(Seats::only(1)));
}

#[test]
fn a_search_past_its_budget_shows_progress_and_gives_up() {
    for rule in ["board_line-4_place-drop_rows-7.7.7.7.7.7", "stones_piles-1000000.999999_take-odd"] {
        let (result, progress) = solve(rule, 1_500_000);
        assert_eq!(result, None);
        // The budget is fifteen slices.
        assert!(progress.len() <= 15 && progress.is_sorted() && progress.last() > Some(&0.6), "{rule}: {progress:?}");
    }
}
