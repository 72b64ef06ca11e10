//! The two plots of a yield, as SVG. They hold no text of a user's.

use crate::yields::words::number;
use crate::yields::{DAY, Yield};

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 260.0;
const LEFT: f64 = 52.0;
const RIGHT: f64 = WIDTH - 18.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = HEIGHT - 40.0;

/// A range of values with round ends, and the pixels that it is laid over.
#[derive(Clone, Copy)]
struct Axis {
    low: f64,
    high: f64,
    step: f64,
    pixels: [f64; 2],
}

pub(super) fn over_time(found: &Yield) -> String {
    let days = |tick: u32| f64::from(tick) / f64::from(DAY);
    let points = || found.curves.iter().flatten();
    let x = Axis::around(points().map(|&(tick, _)| days(tick)).chain([0.0]), [LEFT, RIGHT]);
    let y = Axis::around(points().map(|&(_, count)| count as f64).chain([0.0]), [BOTTOM, TOP]);
    let mut marks = band(x.at(0.0), x.at(days(found.plan.warm_up)), "warm-up");
    if found.plan.warm_up > 0 {
        marks += &format!(r#"<text x="{:.1}" y="{:.1}">warm-up</text>"#, LEFT + 6.0, TOP + 14.0);
    }
    for curve in &found.curves {
        let point = |&(tick, count): &(u32, i64)| format!("{:.1},{:.1} ", x.at(days(tick)), y.at(count as f64));
        marks += &format!(r#"<polyline class="run" points="{}"/>"#, curve.iter().map(point).collect::<String>());
    }
    frame(x, "days", y, &marks)
}

pub(super) fn spread(found: &Yield, key: &str) -> String {
    const BINS_TO_A_STEP: f64 = 4.0;
    let rate = found.rows[key].leading().net;
    let x = Axis::around(found.spread.iter().copied().chain([rate.low, rate.high]), [LEFT, RIGHT]);
    let width = x.step / BINS_TO_A_STEP;
    let mut bins = vec![0_u32; ((x.high - x.low) / width).round() as usize];
    let last = bins.len() - 1;
    found.spread.iter().for_each(|rate| bins[(((rate - x.low) / width) as usize).min(last)] += 1);
    let y = Axis::around(bins.iter().map(|&runs| f64::from(runs)).chain([0.0, 4.0]), [BOTTOM, TOP]);
    let mut marks = band(x.at(rate.low), x.at(rate.high), "interval");
    for (index, &runs) in bins.iter().enumerate().filter(|&(_, &runs)| runs > 0) {
        let (from, top) = (x.low + width * index as f64, y.at(runs.into()));
        let (left, across, height) = (x.at(from) + 1.0, x.at(from + width) - x.at(from) - 2.0, BOTTOM - top);
        marks += &format!(
            r#"<rect class="bar" x="{left:.1}" y="{top:.1}" width="{across:.1}" height="{height:.1}"><title>{runs} from {} to {}</title></rect>"#,
            number(from),
            number(from + width)
        );
    }
    marks += &format!(r#"<path class="mean" d="M{:.1} {TOP}V{BOTTOM}"/>"#, x.at(rate.mean));
    frame(x, "per hour", y, &marks)
}

fn band(from: f64, to: f64, class: &str) -> String {
    format!(r#"<rect class="{class}" x="{from:.1}" y="{TOP}" width="{:.1}" height="{}"/>"#, to - from, BOTTOM - TOP)
}

fn frame(x: Axis, unit: &str, y: Axis, marks: &str) -> String {
    let mut svg = format!(r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img">"#);
    for (value, at) in y.ticks() {
        svg += &format!(r#"<path class="grid" d="M{LEFT} {at:.1}H{RIGHT}"/>"#);
        svg += &format!(r#"<text x="{}" y="{:.1}" text-anchor="end">{value}</text>"#, LEFT - 6.0, at + 4.0);
    }
    for (value, at) in x.ticks() {
        svg += &format!(r#"<text x="{at:.1}" y="{}" text-anchor="middle">{value}</text>"#, BOTTOM + 16.0);
    }
    let middle = LEFT.midpoint(RIGHT);
    svg + marks + &format!(r#"<text x="{middle}" y="{}" text-anchor="middle">{unit}</text></svg>"#, HEIGHT - 6.0)
}

impl Axis {
    fn around(values: impl Iterator<Item = f64>, pixels: [f64; 2]) -> Self {
        const MOST_STEPS: f64 = 6.0;
        let (least, most) =
            values.fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)));
        let rough = (most - least).max(1.0) / MOST_STEPS;
        let power = 10_f64.powf(rough.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0);
        let low = (least / step).floor() * step;
        Self { low, high: ((most / step).ceil() * step).max(low + step), step, pixels }
    }

    fn at(self, value: f64) -> f64 {
        self.pixels[0] + (value - self.low) / (self.high - self.low) * (self.pixels[1] - self.pixels[0])
    }

    /// Each round value as text, with its pixel.
    fn ticks(self) -> impl Iterator<Item = (String, f64)> {
        let (steps, decimals) = (((self.high - self.low) / self.step).round() as u32, usize::from(self.step < 1.0));
        let values = (0..=steps).map(move |index| self.low + self.step * f64::from(index));
        values.map(move |value| (format!("{value:.decimals$}"), self.at(value)))
    }
}
