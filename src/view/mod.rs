//! What a lab hands to a page: forms, reports, scenes of a game and record sheets.
//!
//! These say what there is to show. Layout, focus and animation belong to `www/`.

mod address;
mod card;
mod chart;
mod drawing;
mod field;
mod form;
mod scene;
mod section;
mod sheet;
mod tray;

pub use address::*;
pub use card::*;
pub use chart::*;
pub use field::*;
pub use form::*;
pub use scene::*;
pub use section::*;
pub use sheet::*;
pub use tray::*;
