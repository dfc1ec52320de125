//! Every way that two dice can fall.

use super::expression::{Dice, Expression, Node};

/// One way that two dice can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The first die's face and the second's.
    pub faces: [i64; 2],
    /// What they come to.
    pub total: i64,
}

impl Expression {
    /// The equally likely ways, with a row for each face of the first die. `None` unless just two dice are thrown,
    /// once each, and neither has more than `most_sides`.
    pub fn pairs(&self, most_sides: u32) -> Option<Vec<Vec<Pair>>> {
        let mut dice = Vec::new();
        for term in self.root.clone().terms() {
            if term.reroll.is_some() || term.explosion.is_some() || term.faces.ways() > most_sides {
                return None;
            }
            let faces = term.faces.lowest()..=term.faces.highest();
            dice.extend(std::iter::repeat_n(faces, term.count.min(3) as usize));
        }
        let [first, second] = &dice[..] else { return None };
        let pair = |faces: [i64; 2]| Pair { faces, total: total(&self.root, &mut faces.into_iter()) };
        Some(first.clone().map(|a| second.clone().map(|b| pair([a, b])).collect()).collect())
    }
}

fn total(node: &Node, faces: &mut dyn Iterator<Item = i64>) -> i64 {
    let mut term = |Dice { term, .. }: &Dice| {
        let mut pool: Vec<i64> = faces.take(term.count as usize).map(|face| term.clamp(face)).collect();
        pool.sort_unstable();
        pool[term.selection.window(pool.len())].iter().map(|&die| term.score(die)).sum::<i64>()
    };
    match node {
        Node::Number(value) => *value,
        Node::Dice(dice) => term(dice),
        Node::Pool(pool) => pool.iter().map(term).sum(),
        Node::Negated(inner) => -total(inner, faces),
        Node::Bracketed(inner) | Node::Labelled(inner, _) => total(inner, faces),
        Node::Binary(operator, left, right) => operator.apply(total(left, faces), total(right, faces)),
    }
}
