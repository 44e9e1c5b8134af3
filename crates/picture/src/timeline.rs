//! The run's time, and the bars that show what each lead did when.

use std::ops::Range;

use glam::{UVec2, dvec2};

use crate::canvas::{Canvas, fitted, text_width};
use crate::cast::Troupe;
use crate::map::{round_step, tidy};
use crate::page::TEXT_SIZE;
use crate::palette::{FAINT_INK, INK, PAPER};

const BAR_PITCH: f64 = 22.0;
const NAME_WIDTH: f64 = 130.0;

/// The ticks that a picture covers.
pub(crate) struct Clock {
    ticks: Range<u64>,
    rate: f64,
    /// The seconds between two marks, of which there are at most a dozen.
    pub(crate) interval: f64,
}

impl Clock {
    pub(crate) fn new(cast: &[Troupe], tick_rate: u32) -> Self {
        let trails = || cast.iter().flat_map(|troupe| &troupe.trails);
        let start = trails().map(|trail| trail.start()).min().unwrap_or_default();
        let (end, rate) = (trails().map(|trail| trail.end).max().unwrap_or_default() + 1, f64::from(tick_rate));
        let least = ((end - start) as f64 / 12.0).max(1.0) / rate;
        let on_a_dial = [15.0, 30.0, 60.0].into_iter().find(|&seconds| least > 10.0 && seconds >= least);
        Self { ticks: start..end, rate, interval: tidy(on_a_dial.unwrap_or_else(|| round_step(least))) }
    }

    /// The tick and the caption of each mark.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (u64, String)> {
        let first = (self.ticks.start as f64 / self.rate / self.interval).ceil() as u64;
        let seconds = (first..).map(|count| tidy(count as f64 * self.interval));
        let marks = seconds.map(|seconds| ((seconds * self.rate).round() as u64, format!("{seconds} s")));
        marks.take_while(|(tick, _)| *tick <= self.ticks.end)
    }
}

/// A bar for each lead, if there are any.
pub(crate) fn timeline(cast: &[Troupe], clock: &Clock, width: u32) -> Option<Canvas> {
    let leads = cast.iter().filter(|troupe| troupe.is_lead);
    let bars: Vec<_> = leads.flat_map(|troupe| troupe.trails.iter().map(move |trail| (troupe, trail))).collect();
    if bars.is_empty() {
        return None;
    }
    let bottom = BAR_PITCH * bars.len() as f64;
    let mut canvas = Canvas::new(UVec2::new(width, bottom as u32 + 24), PAPER);
    let pixels_a_tick = (f64::from(width) - NAME_WIDTH - 24.0) / (clock.ticks.end - clock.ticks.start) as f64;
    let x = |tick: u64| (NAME_WIDTH + tick.saturating_sub(clock.ticks.start) as f64 * pixels_a_tick).round();
    for (row, (troupe, trail)) in bars.into_iter().enumerate() {
        let y = BAR_PITCH * row as f64;
        canvas.text(&fitted(&troupe.name_of(trail), TEXT_SIZE, NAME_WIDTH - 8.0), dvec2(0.0, y + 8.0), TEXT_SIZE, INK);
        for (step, until) in trail.stays().filter(|(step, until)| x(*until) > x(step.tick)) {
            canvas.rectangle(dvec2(x(step.tick), y), dvec2(x(until), y + 16.0), troupe.colour(step));
        }
    }
    for (tick, caption) in clock.marks() {
        canvas.line([dvec2(x(tick), bottom - 5.0), dvec2(x(tick), bottom)], 1.0, FAINT_INK);
        canvas.text(&caption, dvec2(x(tick) - text_width(&caption, 13.0) / 2.0, bottom + 10.0), 13.0, FAINT_INK);
    }
    Some(canvas)
}
