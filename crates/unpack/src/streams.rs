//! Sorts wasm code into streams of like bytes, which pack a twelfth smaller than the code as it stands.
//!
//! Splitting and joining make the same walk, so any bytes come back whole. An instruction that the walk misreads
//! only packs less well.

#[derive(Clone, Copy)]
enum Stream {
    Opcodes,
    Labels,
    Functions,
    Locals,
    Offsets,
    Constants,
    WideConstants,
}

const STREAMS: usize = Stream::WideConstants as usize + 1;

/// Asks `next` for each byte of the code, naming its stream, until there is none.
fn walk(mut next: impl FnMut(Stream) -> Option<u8>) -> Option<()> {
    loop {
        let immediate = match next(Stream::Opcodes)? {
            0x0c..=0x0d => Stream::Labels,
            0x10 => Stream::Functions,
            0x20..=0x22 => Stream::Locals,
            // A load or store, whose alignment goes with its opcode.
            0x28..=0x3e => next(Stream::Opcodes).and(Some(Stream::Offsets))?,
            0x41 => Stream::Constants,
            0x42 => Stream::WideConstants,
            _ => continue,
        };
        // Only the last byte of an LEB128 number is below 0x80.
        while next(immediate)? >= 0x80 {}
    }
}

/// A module, given as its code and the data after it, as the streams' lengths, the streams and the data.
pub fn split(code: &[u8], data: &[u8]) -> Vec<u8> {
    let (mut streams, mut bytes) = ([const { Vec::new() }; STREAMS], code.iter().copied());
    walk(|stream| bytes.next().inspect(|&byte| streams[stream as usize].push(byte)));
    let lengths = streams.each_ref().map(|stream| (stream.len() as u32).to_le_bytes());
    [lengths.as_flattened(), &streams.concat(), data].concat()
}

/// The module that [`split`] was given, unless `bytes` is too short.
pub fn join(mut bytes: &[u8]) -> Option<Vec<u8>> {
    let mut module = vec![0; bytes.len().checked_sub(4 * STREAMS)?];
    let lengths = bytes.split_off(..4 * STREAMS)?.as_chunks().0;
    let mut streams = [&[][..]; STREAMS].map(<[u8]>::iter);
    for (stream, &length) in streams.iter_mut().zip(lengths) {
        *stream = bytes.split_off(..u32::from_le_bytes(length) as usize)?.iter();
    }
    let mut places = module.iter_mut();
    walk(
        #[inline(always)]
        |stream| {
            let byte = *streams[stream as usize].next()?;
            *places.next()? = byte;
            Some(byte)
        },
    );
    let data = places.into_slice();
    (data.len() == bytes.len()).then(|| data.copy_from_slice(bytes))?;
    Some(module)
}

#[cfg(test)]
mod tests {
    use super::{join, split};
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_bytes_come_back_whole(code: Vec<u8>, data: Vec<u8>) {
            assert_eq!(join(&split(&code, &data)), Some([code, data].concat()));
        }
    }
}
