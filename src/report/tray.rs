//! Rolled dice, as the page shows them.

use serde::Serialize;

/// The latest roll and the ones before it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Tray {}
