//! A comparison as a line chart, in SVG. Work grows so fast that its scale is logarithmic.

use maud::{Markup, html};

use super::{Series, Table};
use crate::Language;

const LEFT: f64 = 110.0;
const RIGHT: f64 = 620.0;
const TOP: f64 = 130.0;
const BOTTOM: f64 = 520.0;
/// Where the trials that ran over the budget are drawn, above the scale.
const OVER: f64 = TOP - 36.0;

/// A colour and a mark for each series, so that a grey print still tells them apart.
pub(crate) const PENS: [(&str, &str); 8] = [
    ("#1f2a2b", "m-5 -5h10v10h-10z"),
    ("#0072b2", "m0 -6l6 11h-12z"),
    ("#3d9bd1", "m0 6l6 -11h-12z"),
    ("#007f5f", "m-5 0a5 5 0 1 1 10 0a5 5 0 1 1 -10 0z"),
    ("#c24e00", "m0 -7l6 7l-6 7l-6 -7z"),
    ("#c98a00", "m-6 -2h4v-4h4v4h4v4h-4v4h-4v-4h-4z"),
    ("#b0548a", "m6 0l-11 6v-12z"),
    ("#6a4fb3", "m-6 0l11 6v-12z"),
];

impl Table {
    /// The table as a chart.
    pub fn to_svg(&self, language: Language) -> String {
        let scale = Scale::of(self);
        let [title, how] = self.caption(language);
        let is_cut_off = self.series.iter().any(|series| series.comparisons.contains(&None));
        let tens = (0..=scale.powers).filter_map(|power| 10u64.checked_pow(power));
        let chart = html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 580" role="img"
                font-family="sans-serif" font-size="15" fill="#1f2a2b" {
                title { (title) }
                rect width="1000" height="580" fill="#fff" {}
                text x="20" y="32" font-size="20" font-weight="600" { (title) }
                text x="20" y="58" font-size="14" { (how) }
                @if is_cut_off { (rule(OVER, &format!("> {}", self.budget), Some("4 4"))) }
                @for work in tens.filter(|&work| work <= self.budget) {
                    (rule(scale.y(work as f64), &work.to_string(), None))
                }
                g text-anchor="middle" {
                    @for size in self.labelled_sizes(&scale) {
                        text x=(scale.x(size)) y=(BOTTOM + 24.0) { (size) }
                    }
                    text x=((LEFT + RIGHT) / 2.0) y=(BOTTOM + 48.0) { "N" }
                }
                @for (at, (series, (colour, mark))) in (0..).zip(self.series.iter().zip(PENS)) {
                    @let (x, y) = (RIGHT + 50.0, TOP + 32.0 * f64::from(at));
                    (self.line(series, &scale, colour, mark))
                    path d={ "M" (x) " " (y) (mark) } fill=(colour) {}
                    text x=(x + 16.0) y=(y + 5.0) { (series.title(language)) }
                }
            }
        };
        chart.into_string() + "\n"
    }

    /// The sizes whose labels have room.
    fn labelled_sizes(&self, scale: &Scale) -> Vec<u32> {
        let mut sizes = self.sizes.clone();
        sizes.dedup_by(|next, kept| scale.x(*next) - scale.x(*kept) < 28.0);
        sizes
    }

    /// A stretch that touches a size over the budget is dashed, since its slope is not known.
    fn line(&self, series: &Series, scale: &Scale, colour: &str, mark: &str) -> Markup {
        let (mut marks, mut known, mut unknown) = (String::new(), String::new(), String::new());
        let mut before: Option<(String, bool)> = None;
        for (&size, work) in self.sizes.iter().zip(&series.comparisons) {
            let y = work.map_or(OVER, |work| scale.y(work as f64));
            let point = format!("{} {y}", scale.x(size));
            marks += &format!("M{point}{mark}");
            if let Some((from, was_known)) = before.replace((point.clone(), work.is_some())) {
                let path = if was_known && work.is_some() { &mut known } else { &mut unknown };
                *path += &format!("M{from}L{point}");
            }
        }
        html! {
            g stroke=(colour) stroke-width="2" {
                path d=(known) {}
                path d=(unknown) stroke-dasharray="2 5" {}
                path d=(marks) fill=(colour) stroke="none" {}
            }
        }
    }
}

struct Scale {
    least: u32,
    most: u32,
    /// The scale runs from 1 to ten to this power.
    powers: u32,
}

impl Scale {
    fn of(table: &Table) -> Self {
        let [least, most] = [table.sizes.first(), table.sizes.last()].map(|it| *it.unwrap_or(&0));
        Self { least, most, powers: table.greatest().ilog10() + 1 }
    }

    fn x(&self, size: u32) -> f64 {
        let share = f64::from(size - self.least) / f64::from((self.most - self.least).max(1));
        (LEFT + 20.0 + share * (RIGHT - LEFT - 40.0)).round()
    }

    fn y(&self, work: f64) -> f64 {
        (BOTTOM - (BOTTOM - TOP) * work.max(1.0).log10() / f64::from(self.powers)).round()
    }
}

fn rule(y: f64, label: &str, dashes: Option<&str>) -> Markup {
    html! {
        path d={ "M" (LEFT) " " (y) "H" (RIGHT) } stroke="#d5d5cd" stroke-dasharray=[dashes] {}
        text x=(LEFT - 8.0) y=(y + 5.0) text-anchor="end" font-size="14" { (label) }
    }
}
