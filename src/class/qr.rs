//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use serde::Serialize;
use std::fmt::Write;

/// 117 modules across, each over a millimetre wide on a tablet. A denser code is too hard on a camera.
const DENSEST: u8 = 25;
/// The blank modules that a reader needs on every side.
const MARGIN: i32 = 4;

/// A QR code, ready to draw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Qr {
    /// Modules across, with the margin.
    size: i32,
    /// The dark modules, as an SVG path.
    path: String,
}

impl Qr {
    /// The code of a link, unless it is too long to scan.
    pub fn of(link: &str) -> Option<Self> {
        // Capitals and digits, which is what a hand-in is made of, take 5.5 bits in place of 8.
        let head = link.trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '-');
        let mut segments = vec![QrSegment::make_bytes(head.as_bytes())];
        segments.extend((head != link).then(|| QrSegment::make_alphanumeric(&link[head.len()..])));
        // A screen has no stains or creases, so larger modules help more than error correction.
        let code = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(DENSEST),
            None,
            true,
        )
        .ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
                let run = (x..).take_while(|&x| code.get_module(x, y)).count();
                write!(path, "M{} {}h{run}v1h-{run}z", x + MARGIN, y + MARGIN).expect("a string takes any text");
            }
        }
        Some(Self { size: code.size() + 2 * MARGIN, path })
    }
}
