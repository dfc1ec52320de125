//! The fast way to play: a table has a row for every position, each with the same number of slots, and each slot holds a move.
//!
//! A move gets slots in exact proportion to its chance, so a turn is one uniform draw and one look-up, with no branch.

use super::choices::Choices;
use crate::Player;
use asobi_common::pace::Pace;
use asobi_common::stats::Generator;
use asobi_rules::MAX_SEATS;
use num_integer::{gcd, lcm};
use rand::Rng;

/// Games played side by side, so that the processor need not wait for each look-up.
const LANES: usize = 4;
/// A slot is a counter for each seat, holding 1 for the seat whose move ends the game, below the next row's index.
/// Adding slots up therefore tallies the games. After the last move, the next row is that of a new game.
const COUNTER_BITS: usize = 7;
const COUNTER_MAX: u32 = (1 << COUNTER_BITS) - 1;
const INDEX_SHIFT: usize = COUNTER_BITS * MAX_SEATS;
/// Games that last at least this many rounds of draws have more rows than the processor's cache holds.
const LONG_GAME: usize = 64;
const MAX_SLOTS: u64 = 1 << (64 - INDEX_SHIFT);

pub struct MoveTable {
    slots: Vec<u64>,
    draws: Draws,
    /// The most games that can end in one round of draws.
    endings_per_round: u32,
    /// The most slots that one round of draws can move a game on by.
    furthest_round: usize,
}

/// Several exactly uniform draws from one 32-bit word: its leading digits in base `size`, read as a fraction.
struct Draws {
    size: u32,
    per_word: u32,
    /// `size` to the power `per_word`.
    outcomes: u32,
    /// Words that leave less than this over would make some outcomes likelier, as in Lemire's method.
    threshold: u32,
}

impl Draws {
    fn new(size: u32) -> Self {
        // Staying well below 2^32 keeps rejections rare.
        let per_word = (1_u32 << 26).checked_ilog(size).unwrap_or(COUNTER_MAX / LANES as u32);
        let outcomes = size.pow(per_word);
        Self { size, per_word, outcomes, threshold: outcomes.wrapping_neg() % outcomes }
    }

    fn is_fair(&self, word: u32) -> bool {
        word.wrapping_mul(self.outcomes) >= self.threshold
    }

    #[inline(always)]
    fn words(&self, generator: &mut Generator) -> [u32; 2] {
        loop {
            let bits = generator.next_u64();
            let words = [bits as u32, (bits >> 32) as u32];
            if self.is_fair(words[0]) && self.is_fair(words[1]) {
                return words;
            }
        }
    }

    #[inline(always)]
    fn next(&self, word: &mut u32) -> usize {
        let product = u64::from(*word) * u64::from(self.size);
        *word = product as u32;
        (product >> 32) as usize
    }
}

/// A player's chance of slipping, in lowest terms.
fn slip_fraction(player: Player) -> (u64, u64) {
    let (share, scale) = (player.slip_share().into(), Player::SLIP_SCALE.into());
    let common: u64 = gcd(share, scale);
    (share / common, scale / common)
}

impl MoveTable {
    /// None if the table would be too large, as with rules that have many takes.
    pub async fn new(choices: &mut Choices, pace: &Pace) -> Option<Self> {
        let line_up = choices.line_up.clone();
        let (start, smallest, seats) = (line_up.stones(), line_up.rule().smallest(), line_up.seats());
        let positions = (smallest..=start).rev().flat_map(|stones| (0..seats).map(move |seat| (stones, seat)));
        let rows = u64::from(start - smallest + 1) * seats as u64;
        let mut size = 1;
        let mut largest_take = 0;
        for (stones, seat) in positions.clone() {
            let (slips, turns) = slip_fraction(line_up.players()[seat]);
            let blind = if slips > 0 { line_up.legal(stones) } else { &[0] };
            let meant = choices.get(stones, seat);
            largest_take = largest_take.max(*meant.last()?).max(*blind.last()?);
            let needed = turns * lcm(meant.len() as u64, blind.len() as u64);
            size = Some(needed).filter(|&needed| needed <= MAX_SLOTS).map(|needed| lcm(size, needed))?;
            if size > MAX_SLOTS / rows {
                return None;
            }
            pace.step(choices.effort(), 0.0).await;
        }
        let mut slots = Vec::with_capacity((size * rows) as usize);
        for (stones, seat) in positions {
            let slot = |take: &u32| match stones - take {
                left if left < smallest => 1 << (seat * COUNTER_BITS),
                left => ((u64::from(start - left) * seats as u64 + ((seat + 1) % seats) as u64) * size) << INDEX_SHIFT,
            };
            let (slips, turns) = slip_fraction(line_up.players()[seat]);
            let blind = size / turns * slips;
            for (takes, share) in [(line_up.legal(stones), blind), (choices.get(stones, seat), size - blind)] {
                slots.extend(takes.iter().cycle().take(share as usize).map(slot));
            }
            pace.step(choices.effort(), 0.0).await;
        }
        let draws = Draws::new(size as u32);
        let shortest_game = (start - smallest) / largest_take + 1;
        let furthest_move = (u64::from(largest_take) * seats as u64 + 1) * size;
        Some(Self {
            slots,
            endings_per_round: LANES as u32 * draws.per_word.div_ceil(shortest_game),
            furthest_round: (furthest_move * u64::from(draws.per_word)).min(MAX_SLOTS) as usize,
            draws,
        })
    }

    /// Plays `games` games and counts how often each seat moved last.
    /// Every game that starts is finished: dropping those under way would favour short games.
    pub fn play(&self, games: u32, generator: &mut Generator) -> [u32; MAX_SEATS] {
        let mut last_takers = [0; MAX_SEATS];
        let mut count = |counters: u64| {
            let ended =
                std::array::from_fn::<_, MAX_SEATS, _>(|seat| (counters >> (seat * COUNTER_BITS)) as u32 & COUNTER_MAX);
            last_takers.iter_mut().zip(ended).for_each(|(total, ended)| *total += ended);
            ended.iter().sum::<u32>()
        };
        let mut unfinished = games;
        let under_way = if self.slots.len() / self.furthest_round >= LONG_GAME {
            self.approach_end(games, generator)
        } else {
            let mut lanes = [0; LANES];
            while let rounds @ 1.. = unfinished.saturating_sub(LANES as u32).min(COUNTER_MAX) / self.endings_per_round {
                unfinished -= count(self.advance(&mut lanes, rounds, generator));
            }
            vec![lanes]
        };
        for row in under_way.into_flattened().into_iter().chain(std::iter::repeat(0)).take(unfinished as usize) {
            count(self.finish(row, generator));
        }
        last_takers
    }

    /// Starts all the games and plays them until they are about to end, by turns, so that they share cached rows.
    fn approach_end(&self, games: u32, generator: &mut Generator) -> Vec<[usize; LANES]> {
        let mut groups = vec![[0; LANES]; (games as usize).div_ceil(LANES)];
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for lanes in &mut groups {
                let slots_left = self.slots.len() - 1 - lanes.iter().fold(0, |furthest, &row| row.max(furthest));
                let rounds = (slots_left / self.furthest_round).min(LONG_GAME / 4);
                self.advance(lanes, rounds as u32, generator);
                moved |= rounds > 0;
            }
        }
        groups
    }

    #[inline(never)]
    fn advance(&self, lanes: &mut [usize; LANES], rounds: u32, generator: &mut Generator) -> u64 {
        let (mut rows, mut counters) = (*lanes, 0_u64);
        for _ in 0..rounds {
            let ([a, b], [c, d]) = (self.draws.words(generator), self.draws.words(generator));
            let mut words = [a, b, c, d];
            for _ in 0..self.draws.per_word {
                for (row, word) in rows.iter_mut().zip(&mut words) {
                    let slot = self.slots[*row + self.draws.next(word)];
                    counters = counters.wrapping_add(slot);
                    *row = (slot >> INDEX_SHIFT) as usize;
                }
            }
        }
        *lanes = rows;
        counters
    }

    /// Plays one game to its end and gives the last slot.
    #[inline(never)]
    fn finish(&self, mut row: usize, generator: &mut Generator) -> u64 {
        loop {
            let [mut word, _] = self.draws.words(generator);
            for _ in 0..self.draws.per_word {
                let slot = self.slots[row + self.draws.next(&mut word)];
                row = (slot >> INDEX_SHIFT) as usize;
                if row == 0 {
                    return slot;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_outcome_has_the_same_number_of_fair_words() {
        for size in [2, 6, 60, 2520, 720_720] {
            let draws = Draws::new(size);
            let mut words_for = [0; 200];
            for mut word in (0..).filter(|&word| draws.is_fair(word)) {
                let outcome = (0..draws.per_word).fold(0, |digits, _| digits * size as usize + draws.next(&mut word));
                let Some(count) = words_for.get_mut(outcome) else { break };
                *count += 1;
            }
            assert_eq!(words_for, [(1_u64 << 32) / u64::from(draws.outcomes); 200], "{size}");
        }
    }
}
