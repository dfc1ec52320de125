//! What a lab hands to a page: forms, reports, scenes of a game and record sheets.
//!
//! These say what there is to show. Layout, focus and animation belong to `www/`.

mod address;
mod chart;
mod drawing;
mod field;
mod form;
mod scene;
mod section;
mod sheet;
mod tray;

pub use address::{Address, Draft, draft};
pub use chart::{Axis, Chart, Colour, Layer, Point, Style, Unit};
pub use field::{Choice, Control, Fact, Field, Role, Shortcut};
pub use form::{Filled, Form};
pub use scene::{Board, Mover, Offer, Pile, Player, Scene, Square, Standing, Surface, Take};
pub use section::{Cell, Figure, Grid, Key, Link, Mark, Report, Section, Table};
pub use sheet::{Column, MOST_ROWS, Sheet};
pub use tray::{Handful, Throw, Tray};
