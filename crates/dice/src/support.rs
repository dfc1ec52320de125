//! Which totals are possible, however unlikely.
//!
//! A set too ragged to list has gaps filled in. Its ends stay true, and no possible total is ever lost.

use super::limits;
use super::operator::Operator;
use super::term::{Piece, Selection, Span, Term};
use std::cmp::Ordering;

/// Stands for infinity.
const ENDLESS: i64 = 1 << 60;
const MOST_SPANS: usize = 256;
const MOST_PAIRS: usize = 2048;
/// Gaps between totals are tracked through this many explosions.
const TRACKED_EXPLOSIONS: u32 = 32;

/// Sorted spans that neither touch nor overlap; never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Support(Vec<Span>);

impl Support {
    fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_unstable();
        Self(spans).bridged(|low, high| high - low <= 1).coarsened(MOST_SPANS)
    }

    pub fn single(value: i64) -> Self {
        Self(vec![(value, value)])
    }

    fn bridged(mut self, bridges: impl Fn(i64, i64) -> bool) -> Self {
        self.0.dedup_by(|next, last| {
            let joins = bridges(last.1, next.0);
            if joins {
                last.1 = last.1.max(next.1);
            }
            joins
        });
        self
    }

    /// Fills the narrowest gaps, but never one at 0, which a divisor depends on.
    fn coarsened(self, most: usize) -> Self {
        if self.0.len() <= most {
            return self;
        }
        let mut gaps: Vec<i64> = self.0.windows(2).map(|pair| pair[1].0 - pair[0].1).collect();
        let index = gaps.len() - most;
        let widest = *gaps.select_nth_unstable(index).1;
        self.bridged(|low, high| high - low <= widest && !(low < 0 && high > 0))
    }

    fn ends(&self) -> Span {
        (self.0[0].0, self.0[self.0.len() - 1].1)
    }

    pub fn min(&self) -> Option<i64> {
        Some(self.ends().0).filter(|&low| low >= -limits::TOTAL)
    }

    pub fn max(&self) -> Option<i64> {
        Some(self.ends().1).filter(|&high| high <= limits::TOTAL)
    }

    pub fn size(&self) -> f64 {
        self.0.iter().map(|(low, high)| (high - low + 1) as f64).sum()
    }

    pub fn contains(&self, value: i64) -> bool {
        self.0.iter().any(|&(low, high)| low <= value && value <= high)
    }

    pub fn nearest_to_zero(&self) -> i64 {
        self.0.iter().map(|&(low, high)| 0.clamp(low, high).abs()).fold(ENDLESS, i64::min)
    }

    pub fn combine(&self, operator: Operator, other: &Self) -> Self {
        match operator {
            Operator::Add => self.plus(other),
            Operator::Subtract => self.plus(&Self::new(other.0.iter().map(|&(low, high)| (-high, -low)).collect())),
            Operator::Compare(comparison) => {
                let ((low, high), (other_low, other_high)) = (self.ends(), other.ends());
                let meet = self.0.iter().any(|a| other.0.iter().any(|b| a.0 <= b.1 && b.0 <= a.1));
                let orders = [
                    (Ordering::Less, low < other_high),
                    (Ordering::Equal, meet),
                    (Ordering::Greater, high > other_low),
                ];
                let results = orders.iter().filter(|order| order.1).map(|order| comparison.accepts(order.0).into());
                Self::new(results.map(|result| (result, result)).collect())
            }
            Operator::Multiply | Operator::Divide(_) => {
                let listed = self.size() * other.size() <= MOST_PAIRS as f64;
                let corner = |left: i64, right: i64| match left.abs() {
                    ENDLESS => left * right.signum(),
                    _ => operator.apply(left, right).clamp(-ENDLESS, ENDLESS),
                };
                Self::pairs(&self.signed_parts(listed), &other.signed_parts(listed), &|a, b| {
                    hull([corner(a.0, b.0), corner(a.0, b.1), corner(a.1, b.0), corner(a.1, b.1)])
                })
            }
        }
    }

    /// Spans of one sign each, on which products and quotients are monotonic.
    fn signed_parts(&self, listed: bool) -> Vec<Span> {
        if listed {
            return self.0.iter().flat_map(|&(low, high)| low..=high).map(|value| (value, value)).collect();
        }
        let spans = self.clone().coarsened(MOST_PAIRS.isqrt()).0;
        let parts = spans.iter().flat_map(|&(a, b)| [(a, b.min(-1)), (a.max(0), b.min(0)), (a.max(1), b)]);
        parts.filter(|(low, high)| low <= high).collect()
    }

    fn pairs(left: &[Span], right: &[Span], join: &dyn Fn(Span, Span) -> Span) -> Self {
        Self::new(left.iter().flat_map(|&a| right.iter().map(move |&b| join(a, b))).collect())
    }

    fn plus(&self, other: &Self) -> Self {
        let most = if self.0.len() * other.0.len() <= MOST_PAIRS { MOST_SPANS } else { MOST_PAIRS.isqrt() };
        let add = |a: i64, b: i64, endless: i64| match a == endless || b == endless {
            true => endless,
            false => (a + b).clamp(-ENDLESS, ENDLESS),
        };
        let (left, right) = (self.clone().coarsened(most), other.clone().coarsened(most));
        Self::pairs(&left.0, &right.0, &|a, b| (add(a.0, b.0, -ENDLESS), add(a.1, b.1, ENDLESS)))
    }

    fn times(&self, count: u32) -> Self {
        if count == 0 {
            return Self::single(0);
        }
        let half = self.times(count / 2);
        let even = half.plus(&half);
        if count % 2 == 1 { even.plus(self) } else { even }
    }

    /// The sums of any number of values from the spans.
    fn any_number_of(spans: &[Span]) -> Self {
        let mut sums = Self::new([spans, &[(0, 0)]].concat()).times(TRACKED_EXPLOSIONS).0;
        for &(low, high) in spans {
            let tracked = |step: i64| step.saturating_mul(TRACKED_EXPLOSIONS.into()).clamp(-ENDLESS, ENDLESS);
            sums.extend((high > 0).then(|| (tracked(low.max(1)), ENDLESS)));
            sums.extend((low < 0).then(|| (-ENDLESS, tracked(high.min(-1)))));
        }
        Self::new(sums)
    }

    pub fn of_term(term: &Term) -> Self {
        let spans = |pieces: &[Piece]| pieces.iter().map(|piece| piece.span).collect::<Vec<_>>();
        let score = |value| term.score(term.clamp(value));
        let scores = |spans: &[Span]| term.cut(spans).iter().map(|span| (score(span.0), score(span.1))).collect();
        let (ending, exploding) = term.pieces();
        let (ending, exploding) = (spans(&ending), spans(&exploding));
        if term.count == 0 {
            Self::single(0)
        } else if exploding.is_empty() || term.compounds() {
            // Any dice at all can be the kept ones, since the dropped ones may tie with them.
            let die = Self::new(ending).plus(&Self::any_number_of(&exploding));
            Self::new(scores(&die.0)).times(term.selection.window(term.count as usize).len() as u32)
        } else if term.selection == Selection::All {
            let extra: Vec<Span> = scores(&exploding);
            Self::new(scores(&ending)).times(term.count).plus(&Self::any_number_of(&extra))
        } else {
            Self(vec![selected_ends(term, &ending, &exploding)])
        }
    }
}

/// The lowest and highest of some values.
pub fn hull(values: impl IntoIterator<Item = i64>) -> Span {
    values.into_iter().fold((i64::MAX, i64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

/// The extremes of a selection from `term.count` chain-ending dice and any number of exploded ones.
///
/// An extreme keeps one ending face and one exploding face, as often as the dropped places allow.
fn selected_ends(term: &Term, ending: &[Span], exploding: &[Span]) -> Span {
    let faces = |spans: &[Span]| spans.iter().flat_map(|&(low, high)| [low, high]).collect::<Vec<_>>();
    let (ending, exploding, count) = (faces(ending), faces(exploding), i64::from(term.count));
    let reaches = |(lowest, highest): Span, low: i64, high: i64| [lowest <= low, highest >= high];
    let (ending_ends, exploding_ends) = (hull(ending.iter().copied()), hull(exploding.iter().copied()));
    let mut totals = Vec::new();
    for (&last, &extra) in ending.iter().flat_map(|last| exploding.iter().map(move |extra| (last, extra))) {
        for (keeps_last, keeps_extra) in [(true, false), (false, true), (true, true)] {
            let (low, high) = hull([keeps_last.then_some(last), keeps_extra.then_some(extra)].into_iter().flatten());
            let (hides_last, hides_extra) = (reaches(ending_ends, low, high), reaches(exploding_ends, low, high));
            let mut keep = |lasts: i64, extras: i64| {
                if lasts >= 0 && extras >= 0 && (keeps_last || lasts == 0) && (keeps_extra || extras == 0) {
                    let part = |face, dice: i64| dice.saturating_mul(term.score(term.clamp(face)));
                    totals.push(part(last, lasts).saturating_add(part(extra, extras)).clamp(-ENDLESS, ENDLESS));
                }
            };
            match term.selection {
                Selection::All => {}
                Selection::Highest(kept) | Selection::Lowest(kept) => {
                    let (kept, side) = (i64::from(kept), usize::from(matches!(term.selection, Selection::Lowest(_))));
                    if count <= kept {
                        keep(count, 0);
                        keep(count, kept - count);
                    }
                    if hides_last[side] {
                        keep(0, kept);
                        keep(count.min(kept), kept - count.min(kept));
                    }
                }
                Selection::Drop { lowest, highest } => {
                    let places = [i64::from(lowest), i64::from(highest)];
                    if count <= places[0] + places[1] {
                        keep(0, 0);
                    }
                    let fillable = (0..2).all(|side| places[side] == 0 || hides_last[side] || hides_extra[side]);
                    let fewest: i64 = (0..2).filter(|&side| !hides_extra[side]).map(|side| places[side]).sum();
                    let most: i64 = (0..2).filter(|&side| hides_last[side]).map(|side| places[side]).sum();
                    if fillable && fewest <= count {
                        for hidden in [fewest, most.min(count)] {
                            keep(count - hidden, 0);
                            keep(count - hidden, 2 * ENDLESS);
                        }
                    }
                }
            }
        }
    }
    hull(totals)
}
