//! The weights' file format: Elias gamma codes, lowest bit first. Most weights are zero and take one bit.

/// The file for a list of weights.
pub fn pack(weights: &[i16]) -> Vec<u8> {
    let mut bits = Vec::new();
    for &weight in weights {
        let code = 2 * u32::from(weight.unsigned_abs()) + u32::from(weight <= 0);
        bits.extend((0..code.ilog2()).map(|_| 0));
        bits.extend((0..=code.ilog2()).rev().map(|place| (code >> place & 1) as u8));
    }
    bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |high, bit| high << 1 | bit)).collect()
}

/// The weights in a file.
pub fn unpack(bytes: &[u8]) -> Vec<i16> {
    let mut bits = (0..bytes.len() * 8).map(|place| i32::from(bytes[place / 8] >> (place % 8) & 1));
    let mut weights = Vec::new();
    while let Some(length) = bits.position(|bit| bit == 1) {
        let code = bits.by_ref().take(length).fold(1, |high, bit| high << 1 | bit);
        weights.push(if code % 2 == 0 { code / 2 } else { -(code / 2) } as i16);
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_survives_packing() {
        let weights: Vec<i16> = (i16::MIN..=i16::MAX).chain([0, 0, 1]).collect();
        assert_eq!(unpack(&pack(&weights)), weights);
        assert_eq!(pack(&[0; 16]).len(), 2);
    }
}
