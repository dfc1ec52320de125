//! The weights' file format: an adaptive range code of each weight's change from the anchor before.
//!
//! A change is spelled as yes-or-no answers, as in an Elias gamma code. The odds of each answer are learnt on the way,
//! apart for each size of the changes nearby, so the many weights that hardly change take a fraction of a bit.

/// Odds count in this many bits.
const PRECISION: u32 = 15;
/// Each answer moves its odds by one part in two to this power.
const INERTIA: u32 = 7;
/// Sizes of change that are told apart.
const SIZES: usize = 8;

/// The file for the weights of so many `anchors`, one anchor after another.
pub fn pack(weights: &[i16], anchors: usize) -> Vec<u8> {
    let (mut bytes, mut range) = (Vec::new(), Range::WHOLE);
    spell(&mut weights.to_vec(), anchors, |odds, answer| {
        range.narrow(odds, answer, |byte| bytes.push(byte));
        answer
    });
    bytes.extend(range.low.to_be_bytes());
    [&(weights.len() as u32).to_be_bytes(), &bytes[..]].concat()
}

/// The weights in a file.
pub fn unpack(bytes: &[u8], anchors: usize) -> Vec<i16> {
    let mut bytes = bytes.iter();
    let mut append = |number: u32| number << 8 | u32::from(*bytes.next().unwrap_or(&0));
    let [count, mut point] = [(); 2].map(|()| (0..4).fold(0, |number, _| append(number)));
    let (mut weights, mut range) = (vec![0; count as usize], Range::WHOLE);
    spell(&mut weights, anchors, |odds, _| {
        let answer = point <= range.last_yes(odds);
        range.narrow(odds, answer, |_| point = append(point));
        answer
    });
    weights
}

/// Asks about every weight and rebuilds it from the answers. `ask` is given the odds of a yes, and the answer by
/// `weights` as they stand: packing records that answer, and unpacking replaces it.
fn spell(weights: &mut [i16], anchors: usize, mut ask: impl FnMut(u32, bool) -> bool) {
    let count = weights.len() / anchors;
    let mut learnt = vec![[[1 << (PRECISION - 1); 20]; SIZES]; SIZES];
    let mut recent = 0;
    for index in 0..weights.len() {
        let [before, earlier] = [count, 2 * count].map(|back| index.checked_sub(back).map_or(0, |at| weights[at]));
        let trend = before.wrapping_sub(earlier);
        let size = |amount: u32| (amount * amount + 1).ilog2().min(SIZES as u32 - 1) as usize;
        let learnt = &mut learnt[size(u32::from(trend.unsigned_abs()))][size(recent / 4)];
        let mut ask = |question: usize, answer| {
            let odds: &mut u32 = &mut learnt[question];
            let answer = ask(*odds, answer);
            *odds = if answer { *odds + (((1 << PRECISION) - *odds) >> INERTIA) } else { *odds - (*odds >> INERTIA) };
            answer
        };

        let change = weights[index].wrapping_sub(before);
        let amount = u32::from(change.unsigned_abs());
        let length = (0..16).take_while(|&bit| ask(bit, amount >> bit != 0)).count();
        let lower_bits = (0..length.saturating_sub(1)).rev();
        let amount = lower_bits.fold(u32::from(length > 0), |high, bit| {
            high << 1 | u32::from(ask(16 + usize::from(high > 1), amount >> bit & 1 == 1))
        });
        let falls = amount > 0 && ask(18 + usize::from(trend < 0), change < 0);
        weights[index] = if falls { before.wrapping_sub(amount as i16) } else { before.wrapping_add(amount as i16) };
        recent = (recent * 7 / 8 + 2 * amount).min(1 << 10);
    }
}

/// The numbers that the rest of the file may begin with.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    fn last_yes(&self, odds: u32) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(odds)) >> PRECISION) as u32
    }

    /// Keeps the answer's part of the range, and hands on the leading bytes that this settles.
    fn narrow(&mut self, odds: u32, answer: bool, mut settled: impl FnMut(u8)) {
        let last_yes = self.last_yes(odds);
        (self.low, self.high) = if answer { (self.low, last_yes) } else { (last_yes + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_survives_packing() {
        let weights: Vec<i16> = (i16::MIN..=i16::MAX).chain([0, 0, 0, 1]).collect();
        for anchors in [1, 2, 5] {
            assert_eq!(unpack(&pack(&weights, anchors), anchors), weights);
        }
    }

    #[test]
    fn weights_that_stay_the_same_take_far_less_than_a_bit() {
        assert!(pack(&[0; 8000], 4).len() < 100);
    }
}
