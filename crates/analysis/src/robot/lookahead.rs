//! Expectimax over the rest of the mover's turn, for families that can estimate a position.
//!
//! In a race the gaps between moves are far smaller than the noise of rollouts, and this has no noise.

use super::{Shares, shares};
use asobi_rules::{Log, MAX_SEATS, Move, Position, Turn};
use std::collections::HashMap;

/// The effort of one estimated position.
const NODE_EFFORT: u64 = 5;
/// Looking further than this many rolls changes nothing that matters.
const MAX_ROLLS: u32 = 16;

/// The shares after each of `moves`, looking as many rolls ahead as `nodes` allows, and the effort spent.
pub fn values(position: &Position, moves: &[Move], nodes: u64) -> (Vec<Shares>, u64) {
    let mut lookahead = Lookahead { known: HashMap::new(), spent: 0, cut_short: false };
    for rolls in 1.. {
        lookahead.cut_short = false;
        let values = moves.iter().map(|&played| lookahead.after(position, played, rolls)).collect();
        // The next round costs at most as much as all before it, times the number of totals.
        let totals = position.spec().dice().map_or(2, |dice| dice.totals().len()) as u64;
        if !lookahead.cut_short || rolls == MAX_ROLLS || lookahead.spent * totals.min(8) > nodes {
            return (values, lookahead.spent);
        }
    }
    unreachable!("the rolls are limited")
}

struct Lookahead {
    /// By fingerprint and rolls left.
    known: HashMap<(u64, u32), Shares>,
    spent: u64,
    cut_short: bool,
}

impl Lookahead {
    fn after(&mut self, position: &Position, played: Move, rolls: u32) -> Shares {
        self.spent += NODE_EFFORT;
        let (mut next, mut log) = (position.clone(), Log::default());
        next.apply(played, &mut log);
        let turn = next.turn();
        if let Turn::Over(winners) = turn {
            return shares(winners);
        }
        if log.turns > 0 || rolls == 0 {
            self.cut_short |= log.turns == 0;
            return next.estimate().expect("the family estimates");
        }
        let key = (next.fingerprint(), rolls);
        if let Some(&known) = self.known.get(&key) {
            self.cut_short = true;
            return known;
        }
        let mut value = [0.0; MAX_SEATS];
        for (index, played) in next.legal().into_iter().enumerate() {
            if let Turn::Seat(seat) = turn {
                let chosen = self.after(&next, played, rolls);
                value = if index == 0 || chosen[seat] > value[seat] { chosen } else { value };
            } else {
                let chance = next.spec().dice().expect("a chance turn has dice").chances()[index];
                let rolled = self.after(&next, played, rolls - 1);
                value = std::array::from_fn(|seat| value[seat] + chance * rolled[seat]);
            }
        }
        self.known.insert(key, value);
        value
    }
}
