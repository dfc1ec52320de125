//! A chart as data: two axes and layers of points.

use super::{Figure, Table};
use crate::text::number;
use asobi_common::stats::Estimate;
use serde::Serialize;

/// A colour of the palette. 0 to 5 are the seats' colours, in seat order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Colour(pub u8);

impl Colour {
    /// The colour of text, for exact values.
    pub const INK: Self = Self(6);
    /// Grey, for what is in the background.
    pub const MUTED: Self = Self(7);
    /// A black disc, in either theme. Like `WHITE`, it suits bars and players but not lines.
    pub const BLACK: Self = Self(8);
    /// A white disc, in either theme.
    pub const WHITE: Self = Self(9);

    /// The colour of the nth seat or series.
    pub fn nth(index: usize) -> Self {
        Self((index % 6) as u8)
    }
}

impl Default for Colour {
    fn default() -> Self {
        Self::MUTED
    }
}

/// How a layer's points are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Style {
    /// Bars from zero. Several layers of bars stand side by side, unless no two share an x.
    Bars,
    /// A line through the points.
    Line,
    /// A dot at each point.
    Dots,
    /// A short level stroke at each point, for an exact value over a sampled bar.
    Ticks,
    /// A dashed level line across the chart at each point's y.
    Level,
    /// A dashed upright line at each point's x.
    Upright,
    /// The stroke through a point that shows its interval. Layers get it by themselves.
    Interval,
}

/// How an axis words its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Whole numbers, such as stones.
    Whole,
    /// Any number.
    Plain,
    /// A difference, with its sign.
    Signed,
    /// A share from 0 to 1, as a percentage.
    Percent,
    /// A power of ten: 3 reads as 1,000.
    PowerOfTen,
}

impl Unit {
    /// A measured value in this unit.
    pub fn word(self, value: f64) -> String {
        match self {
            Self::Whole => number::plain(value),
            Self::Plain => number::plain((value * 100.0).round() / 100.0),
            Self::Signed => number::signed(value, 1),
            Self::Percent => number::percent(value),
            Self::PowerOfTen => number::plain(10f64.powf(value).round()),
        }
    }
}

/// One axis.
#[derive(Clone, Debug)]
pub struct Axis {
    /// What it measures.
    pub label: String,
    /// How its numbers read.
    pub unit: Unit,
    /// Names for the places 0, 1, 2…, if it is not a scale. Keep them short enough for a phone.
    pub categories: Vec<String>,
    /// Values that it must reach, whatever the data.
    pub reaches: Vec<f64>,
}

impl Axis {
    /// A scale that fits the data.
    pub fn new(label: String, unit: Unit) -> Self {
        Self { label, unit, categories: Vec::new(), reaches: Vec::new() }
    }

    /// Named places.
    pub fn categories(label: String, categories: Vec<String>) -> Self {
        Self { categories, ..Self::new(label, Unit::Whole) }
    }

    /// The same axis, reaching at least these values.
    pub fn reaching(self, values: &[f64]) -> Self {
        Self { reaches: values.to_vec(), ..self }
    }

    fn word(&self, value: f64) -> String {
        self.categories.get(value as usize).cloned().unwrap_or_else(|| self.unit.word(value))
    }
}

/// One point of a layer.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// Across.
    pub x: f64,
    /// Up.
    pub y: f64,
    /// The interval of `y`.
    pub interval: Option<(f64, f64)>,
}

impl Point {
    /// A point with no interval.
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y, interval: None }
    }

    /// A measured value with its interval.
    pub fn estimated(x: f64, estimate: Estimate) -> Self {
        let interval = (estimate.high - estimate.low).is_finite().then_some((estimate.low, estimate.high));
        Self { x, y: estimate.value, interval }
    }
}

/// Points drawn in one way. A layer with an empty name stays out of the legend.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its name in the legend.
    pub name: String,
    /// How it is drawn.
    pub style: Style,
    /// Its colour.
    pub colour: Colour,
    /// Its points, in order of x.
    pub points: Vec<Point>,
}

impl Layer {
    /// A layer.
    pub fn new(name: String, style: Style, colour: Colour, points: Vec<Point>) -> Self {
        Self { name, style, colour, points }
    }

    /// One bar for each value, each in its seat's colour.
    pub fn seat_bars(values: impl IntoIterator<Item = f64>) -> Vec<Self> {
        let bar = |(seat, value)| {
            Self::new(String::new(), Style::Bars, Colour::nth(seat), vec![Point::new(seat as f64, value)])
        };
        values.into_iter().enumerate().map(bar).collect()
    }
}

/// A chart.
#[derive(Clone, Debug)]
pub struct Chart {
    /// Its caption.
    pub title: String,
    /// Across.
    pub x: Axis,
    /// Up.
    pub y: Axis,
    /// Drawn in this order.
    pub layers: Vec<Layer>,
}

/// The most rows in a chart's table; longer ones show evenly spaced rows.
const MOST_ROWS: usize = 200;

impl Chart {
    /// The chart as a picture.
    pub fn figure(&self) -> Figure {
        Figure::Drawing(super::drawing::draw(self))
    }

    /// The chart's numbers: a row for each x, a column for each named layer.
    pub fn table(&self) -> Table {
        let has_column = |layer: &&Layer| !matches!(layer.style, Style::Level | Style::Upright);
        let layers: Vec<&Layer> = self.layers.iter().filter(has_column).collect();
        let mut places: Vec<f64> = layers.iter().flat_map(|layer| &layer.points).map(|point| point.x).collect();
        places.sort_unstable_by(f64::total_cmp);
        places.dedup();
        let cell = |layer: &Layer, x: f64| {
            let point =
                layer.points.get(layer.points.partition_point(|point| point.x < x)).filter(|point| point.x == x);
            point.map_or_else(String::new, |point| self.y.word(point.y))
        };
        let row = |&x: &f64| [self.x.word(x)].into_iter().chain(layers.iter().map(|layer| cell(layer, x))).collect();
        let heading = |layer: &&Layer| if layer.name.is_empty() { &self.y.label } else { &layer.name }.clone();
        Table::new(
            self.title.clone(),
            [self.x.label.clone()].into_iter().chain(layers.iter().map(heading)).collect(),
            places.iter().step_by(places.len().div_ceil(MOST_ROWS).max(1)).map(row).collect(),
        )
    }
}
