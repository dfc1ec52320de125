//! Scales a chart into a square of 1000 by 1000, which the page stretches to any width.

use super::{Axis, Chart, Colour, Key, Layer, Point, Style, Unit};
use crate::text::number;
use serde::Serialize;
use std::fmt::Write;

const SIDE: f64 = 1000.0;
/// Beyond this many points, neighbours share a pixel and only their extremes are drawn.
const MOST_POINTS: usize = 1200;
/// How many characters of values fit across a phone's chart, above its bars.
const MOST_VALUE_CHARACTERS: usize = 32;
/// How many labels of two digits fit under a phone's chart.
const MOST_BAR_LABELS: usize = 16;

/// A chart as SVG paths and labels.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    title: String,
    x_label: String,
    y_label: String,
    x_ticks: Vec<Tick>,
    y_ticks: Vec<Tick>,
    shapes: Vec<Shape>,
    values: Vec<BarValue>,
    legend: Vec<Key>,
}

/// A bar's height in words, placed in percent at its top.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct BarValue {
    x: f64,
    y: f64,
    label: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Tick {
    /// From the left or the top, in percent.
    at: f64,
    label: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Shape {
    style: Style,
    colour: Colour,
    path: String,
}

struct Scale {
    from: f64,
    to: f64,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    /// A scale over `values` with `margin` on either side, or, with no margin, widened to round numbers.
    fn new(axis: &Axis, values: &[f64], margin: Option<f64>) -> Self {
        if !axis.categories.is_empty() {
            let ticks = axis.categories.iter().enumerate().map(|(index, name)| (index as f64, name.clone()));
            return Self { from: -0.5, to: axis.categories.len() as f64 - 0.5, ticks: ticks.collect() };
        }
        let all = || values.iter().chain(&axis.reaches).copied().filter(|value| value.is_finite());
        let (low, high) = (all().reduce(f64::min).unwrap_or(0.0), all().reduce(f64::max).unwrap_or(0.0));
        let spread = if axis.unit == Unit::Percent { 0.05 } else { 1.0 };
        let (low, high) =
            if high - low > 1e-9 { (low, high) } else { (low - spread * f64::from(low != 0.0), high + spread) };
        let long_labels = margin.is_some() && (low.abs().max(high.abs()) >= 1e4 || axis.unit == Unit::PowerOfTen);
        let mut step = round_step((high - low) / if long_labels { 3.0 } else { 6.0 });
        if matches!(axis.unit, Unit::Whole | Unit::PowerOfTen) {
            step = step.max(1.0);
        }
        let (from, to) = match margin {
            Some(margin) => (low - margin, high + margin),
            None => ((low / step + 1e-9).floor() * step, (high / step - 1e-9).ceil() * step),
        };
        let numbers = (from / step - 1e-9).ceil() as i64..=(to / step + 1e-9).floor() as i64;
        let ticks = numbers.map(|index| index as f64 * step).map(|value| (value, tick_label(axis.unit, value)));
        Self { from, to, ticks: ticks.collect() }
    }

    fn place(&self, value: f64) -> f64 {
        ((value - self.from) / (self.to - self.from) * SIDE * 10.0).round().abs() / 10.0
    }

    fn ticks(&self) -> Vec<Tick> {
        self.ticks.iter().map(|(value, label)| Tick { at: self.place(*value) / 10.0, label: label.clone() }).collect()
    }
}

/// The least of 1, 2 or 5 times a power of ten that is not below `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough * (1.0 - 1e-9)).unwrap_or(10.0) * power
}

fn tick_label(unit: Unit, value: f64) -> String {
    match unit {
        Unit::Percent => format!("{}%", number::plain(value * 100.0)),
        Unit::Signed if value > 0.0 => format!("+{}", number::plain(value)),
        Unit::PowerOfTen => unit.word(value),
        _ => number::plain(value),
    }
}

pub(super) fn draw(chart: &Chart) -> Drawing {
    let (mut xs, mut ys) = (Vec::new(), Vec::new());
    for layer in &chart.layers {
        for point in &layer.points {
            xs.extend((layer.style != Style::Level).then_some(point.x));
            ys.extend((layer.style != Style::Upright).then_some(point.y));
            ys.extend(point.interval.iter().flat_map(|&(low, high)| [low, high]));
        }
        ys.extend((layer.style == Style::Bars).then_some(0.0));
    }
    let slot = slot_width(chart);
    let mut x = Scale::new(&chart.x, &xs, Some(slot / 2.0));
    let upwards = Scale::new(&chart.y, &ys, None);
    let y = Scale { from: upwards.to, to: upwards.from, ..upwards };

    let bars: Vec<&Layer> = chart.layers.iter().filter(|layer| layer.style == Style::Bars).collect();
    if chart.x.unit == Unit::Whole && chart.x.categories.is_empty() {
        x.ticks = bar_ticks(&bars, ((x.to - x.from) / slot).round() as usize).unwrap_or(x.ticks);
    }
    let lanes = if bars_overlap(&bars) { bars.len() } else { 1 };
    let crowded = (x.to - x.from) / slot > 100.0;
    let width = slot
        * if crowded {
            1.0
        } else if chart.x.categories.is_empty() {
            0.86
        } else {
            0.62
        };
    let (mut shapes, mut values, mut lane) = (Vec::new(), Vec::new(), 0);
    // A lone bar's value may spread over the gaps beside it.
    let span = if lanes == 1 { slot } else { width / lanes as f64 };
    let room = (MOST_VALUE_CHARACTERS as f64 * span / (x.to - x.from)) as usize;
    for layer in &chart.layers {
        let (mut half, mut shift) = (width / 2.0, 0.0);
        if layer.style == Style::Bars {
            half /= lanes as f64;
            shift = half * (2 * (lane % lanes) + 1) as f64 - width / 2.0;
            lane += 1;
            values.extend(layer.points.iter().filter(|_| room > 0).map(|point| BarValue {
                x: x.place(point.x + shift) / 10.0,
                y: y.place(point.interval.map_or(point.y, |(_, high)| high).max(0.0)) / 10.0,
                label: chart.y.unit.word(point.y),
            }));
        }
        let [path, intervals] = paths(layer, &x, &y, half, shift);
        shapes.push(Shape { style: layer.style, colour: layer.colour, path });
        if !intervals.is_empty() {
            let colour = if layer.style == Style::Bars { Colour::INK } else { layer.colour };
            shapes.push(Shape { style: Style::Interval, colour, path: intervals });
        }
    }
    if values.iter().any(|value| value.label.chars().count() > room) {
        values.clear();
    }
    let named = chart.layers.iter().filter(|layer| !layer.name.is_empty());
    Drawing {
        title: chart.title.clone(),
        x_label: chart.x.label.clone(),
        y_label: chart.y.label.clone(),
        x_ticks: x.ticks(),
        y_ticks: y.ticks(),
        shapes,
        values,
        legend: named.map(|layer| Key { name: layer.name.clone(), colour: layer.colour, style: layer.style }).collect(),
    }
}

/// A label under every bar, or else every second one, if whole-numbered bars fill the `slots` and the labels fit.
/// The middle bar always has one, since that is where a sum of dice peaks.
fn bar_ticks(bars: &[&Layer], slots: usize) -> Option<Vec<(f64, String)>> {
    let mut places: Vec<f64> = bars.iter().flat_map(|layer| &layer.points).map(|point| point.x).collect();
    places.sort_unstable_by(f64::total_cmp);
    places.dedup();
    let longest = [places.first()?, places.last()?].map(|&end| number::plain(end).chars().count()).into_iter().max()?;
    let stride = (slots * longest.max(2)).div_ceil(2 * MOST_BAR_LABELS);
    let fits = stride <= 2 && places.len() == slots && places.iter().all(|place| place.fract() == 0.0);
    let labelled = || places.iter().skip((slots - 1) / 2 % stride).step_by(stride);
    fits.then(|| labelled().map(|&place| (place, number::plain(place))).collect())
}

/// The distance between the closest neighbours, which is the room that each bar has.
fn slot_width(chart: &Chart) -> f64 {
    let gaps = chart.layers.iter().flat_map(|layer| layer.points.windows(2)).map(|pair| pair[1].x - pair[0].x);
    let closest = gaps.filter(|gap| *gap > 0.0).reduce(f64::min);
    closest.filter(|_| chart.x.categories.is_empty()).unwrap_or(1.0)
}

fn bars_overlap(bars: &[&Layer]) -> bool {
    let mut places: Vec<f64> = bars.iter().flat_map(|layer| &layer.points).map(|point| point.x).collect();
    places.sort_unstable_by(f64::total_cmp);
    places.windows(2).any(|pair| pair[0] == pair[1])
}

/// The layer's own path, and that of its intervals.
fn paths(layer: &Layer, x: &Scale, y: &Scale, half: f64, shift: f64) -> [String; 2] {
    let (mut path, mut intervals) = (String::new(), String::new());
    for point in thinned(&layer.points) {
        let (centre, top) = (x.place(point.x + shift), y.place(point.y));
        let left = x.place(point.x + shift - half);
        let right = x.place(point.x + shift + half).max(left + 3.0);
        let _ = match layer.style {
            // An outlined bar of no height would still show.
            Style::Bars if point.y == 0.0 => Ok(()),
            Style::Bars => write!(path, "M{left} {}V{top}H{right}V{0}Z", y.place(0.0)),
            Style::Line if layer.points.len() > 1 => {
                write!(path, "{}{centre} {top}", if path.is_empty() { 'M' } else { 'L' })
            }
            Style::Line | Style::Dots | Style::Interval => write!(path, "M{centre} {top}h.1"),
            Style::Ticks => write!(path, "M{left} {top}H{right}"),
            Style::Level => write!(path, "M0 {top}H{SIDE}"),
            Style::Upright => write!(path, "M{centre} 0V{SIDE}"),
        };
        if let Some((low, high)) = point.interval {
            let _ = write!(intervals, "M{centre} {}V{}", y.place(low), y.place(high));
        }
    }
    [path, intervals]
}

/// The points, or the lowest and highest of each run of neighbours, so that no spike is lost.
fn thinned(points: &[Point]) -> Vec<&Point> {
    if points.len() <= MOST_POINTS {
        return points.iter().collect();
    }
    let mut kept = Vec::new();
    for run in points.chunks((2 * points.len()).div_ceil(MOST_POINTS)) {
        let low = run.iter().fold(&run[0], |low, point| if point.y < low.y { point } else { low });
        let high = run.iter().fold(&run[0], |high, point| if point.y > high.y { point } else { high });
        kept.extend(if low.x <= high.x { [low, high] } else { [high, low] });
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(style: Style, ys: impl Iterator<Item = f64>) -> Drawing {
        let points = ys.enumerate().map(|(x, y)| Point::new(x as f64, y)).collect();
        let axis = |unit| Axis::new(String::new(), unit);
        let layers = vec![Layer::new(String::new(), style, Colour::INK, points)];
        draw(&Chart { title: String::new(), x: axis(Unit::Whole), y: axis(Unit::Percent), layers })
    }

    #[test]
    fn bars_rise_from_zero_on_a_round_scale() {
        let drawing = chart(Style::Bars, [0.25, 0.5].into_iter());
        let labels: Vec<_> = drawing.y_ticks.iter().map(|tick| (tick.at, tick.label.as_str())).collect();
        assert_eq!((labels[0], labels[5]), ((100.0, "0%"), (0.0, "50%")));
        assert_eq!(drawing.shapes[0].path, "M35 1000V500H465V1000ZM535 1000V0H965V1000Z");
        let values: Vec<_> = drawing.values.iter().map(|value| (value.x, value.y, value.label.as_str())).collect();
        assert_eq!(values, [(25.0, 50.0, "25.0%"), (75.0, 0.0, "50.0%")]);
        assert!(chart(Style::Bars, [0.25; 8].into_iter()).values.is_empty());
    }

    #[test]
    fn a_long_line_keeps_its_one_spike() {
        let path = &chart(Style::Line, (0..100_000).map(|x| f64::from(x == 54_321))).shapes[0].path;
        assert!(path.contains("L543.2 0L") && path.len() < 20_000);
    }
}
