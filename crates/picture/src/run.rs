//! The picture of a run.

use fighttree_kit::Layout;
use fighttree_program::Program;
use glam::DVec2;

use crate::canvas::Mark;
use crate::cast::{Troupe, cast};
use crate::level::Places;
use crate::map::Map;
use crate::page::{Row, Sample, compose};
use crate::palette::{INK, PALE_WALL, PAPER};
use crate::timeline::{Clock, timeline};
use crate::trails::{Step, Trail, Trails};

/// Of trails, in pixels. Each lead is thinner than the last, so that one that follows another shows on it.
const LEAD_WIDTHS: [f64; 3] = [4.6, 2.6, 1.8];
const CROWD_WIDTH: f64 = 1.0;
/// The pixels of a crowd's trails up to which they are drawn at full strength.
const CROWD_INK: f64 = 25_000.0;

pub(crate) fn picture(trails: &Trails, program: &Program, layout: &Layout, title: &str) -> Vec<u8> {
    let cast = cast(trails, program);
    let clock = Clock::new(&cast, program.tick_rate);
    let mut map = Map::around(layout, trails.trails.values().flat_map(|trail| &trail.steps).map(|step| step.at));
    crate::ground::draw(&mut map, layout, PALE_WALL);
    let places = Places { layout, is_faint: true };
    let places_key = places.draw(&mut map);

    let (leads, crowds) = cast.split_at(cast.partition_point(|troupe| troupe.is_lead));
    crowds.iter().for_each(|troupe| draw_crowd(&mut map, troupe));
    let lead_trails = || leads.iter().flat_map(|troupe| troupe.trails.iter().map(move |&trail| (troupe, trail)));
    for (troupe, width) in leads.iter().zip(LEAD_WIDTHS) {
        troupe.trails.iter().for_each(|trail| draw_trail(&mut map, troupe, trail, width, 1.0));
    }
    lead_trails().for_each(|(troupe, trail)| draw_ends(&mut map, troupe, trail));
    lead_trails().for_each(|(troupe, trail)| {
        map.label(
            &troupe.name_of(trail),
            map.pixel(trail.steps[0].at),
            troupe.colour(&trail.steps[0]).towards(INK, 0.4),
        );
    });
    lead_trails().for_each(|(troupe, trail)| draw_times(&mut map, troupe, trail, &clock));
    places.label(&mut map);

    let (with_nodes, others): (Vec<_>, Vec<_>) =
        cast.iter().partition(|troupe| troupe.has_nodes() && !troupe.is_scenery());
    let mut key: Vec<_> = with_nodes.into_iter().flat_map(|troupe| key_of(troupe, program)).collect();
    if !others.is_empty() {
        key.push(Row::Heading("Other actors".into()));
        key.extend(
            others.into_iter().map(|troupe| Row::plain(sample_of(troupe), troupe.parts[0].colour, title_of(troupe))),
        );
    }
    key.push(Row::Heading(if cast.is_empty() { "No actor had a place" } else { "Marks" }.into()));
    if !leads.is_empty() {
        key.push(Row::plain(Sample::Mark(Mark::Ring), INK, "start"));
        key.push(Row::plain(Sample::Mark(Mark::Arrow(DVec2::X)), INK, format!("every {} s", clock.interval)));
        key.push(Row::plain(Sample::Mark(Mark::Square), INK, "end"));
    }
    if !crowds.is_empty() {
        key.push(Row::plain(Sample::Mark(Mark::Dot), PAPER.towards(INK, 0.5), "last place"));
    }
    key.extend(places_key);
    compose(title, &map, &key, timeline(&cast, &clock, map.canvas.size().x).as_ref())
}

/// The more of the map that a crowd's trails would cover, the fainter they are.
fn draw_crowd(map: &mut Map, troupe: &Troupe) {
    let opacity = (CROWD_INK / (troupe.metres * map.scale).max(CROWD_INK)).sqrt().max(0.15);
    troupe.trails.iter().for_each(|trail| draw_trail(map, troupe, trail, CROWD_WIDTH, opacity));
    for last in troupe.trails.iter().filter_map(|trail| trail.steps.last()) {
        map.canvas.mark(Mark::Dot, map.pixel(last.at), 3.0, troupe.colour(last));
    }
}

/// One line for each stretch of one colour, with a gap at each teleport.
fn draw_trail(map: &mut Map, troupe: &Troupe, trail: &Trail, width: f64, opacity: f64) {
    for walk in trail.steps.chunk_by(|_, next| !next.is_leap) {
        let mut line = vec![map.pixel(walk[0].at)];
        for (position, [from, to]) in walk.array_windows().enumerate() {
            let (pixel, colour) = (map.pixel(to.at), troupe.colour(from));
            let is_last = position + 2 == walk.len() || troupe.colour(to) != colour;
            if is_last || line.last().is_some_and(|last| last.distance(pixel) >= 1.5) {
                line.push(pixel);
            }
            if is_last {
                map.canvas.line(std::mem::replace(&mut line, vec![pixel]), width, colour.with_opacity(opacity));
            }
        }
    }
}

fn draw_ends(map: &mut Map, troupe: &Troupe, trail: &Trail) {
    for (step, mark) in [(trail.steps.last(), Mark::Square), (trail.steps.first(), Mark::Ring)] {
        let Some(step) = step else { continue };
        map.canvas.mark(mark, map.pixel(step.at), 7.0, troupe.colour(step));
        map.reserve(map.pixel(step.at), 4.0);
    }
}

/// Says when the actor was where, and which way it was going. One that has stayed near its last mark gets no new one.
fn draw_times(map: &mut Map, troupe: &Troupe, trail: &Trail, clock: &Clock) {
    let (mut marked, end) = (map.pixel(trail.steps[0].at), map.pixel(trail.steps[trail.steps.len() - 1].at));
    for (tick, caption) in clock.marks().filter(|(tick, _)| (trail.start()..trail.end).contains(tick)) {
        let so_far = &trail.steps[..trail.steps.partition_point(|step| step.tick <= tick)];
        let Some(step) = so_far.last() else { continue };
        let (pixel, colour) = (map.pixel(step.at), troupe.colour(step));
        if pixel.distance(marked).min(pixel.distance(end)) < 14.0 {
            continue;
        }
        let way = |earlier: &Step| Some(pixel - map.pixel(earlier.at)).filter(|way| way.length() >= 3.0);
        let mark = so_far.iter().rev().find_map(way).map_or(Mark::Dot, |way| Mark::Arrow(way.normalize()));
        map.canvas.mark(mark, pixel, 6.5, colour.towards(INK, 0.25));
        map.label(&caption, pixel, colour.towards(INK, 0.4));
        marked = pixel;
    }
}

/// A type's nodes, each with its share of the time.
fn key_of(troupe: &Troupe, program: &Program) -> Vec<Row> {
    let all: u64 = troupe.parts.iter().map(|part| part.ticks).sum();
    let parts = troupe.parts.iter().map(|part| {
        let inside = if part.is_folded { ".*" } else { "" };
        let path = part.branch.map_or_else(|| "no node".into(), |branch| program.path(branch) + inside);
        let percent = 100.0 * part.ticks as f64 / all as f64;
        let share = if percent < 1.0 { "<1%".into() } else { format!("{percent:.0}%") };
        Row::Entry(sample_of(troupe), part.colour, path, share)
    });
    [Row::Heading(title_of(troupe))].into_iter().chain(parts).collect()
}

fn title_of(troupe: &Troupe) -> String {
    if troupe.trails.len() == 1 { troupe.name.into() } else { format!("{} × {}", troupe.name, troupe.trails.len()) }
}

fn sample_of(troupe: &Troupe) -> Sample {
    if troupe.is_scenery() { Sample::Mark(Mark::Dot) } else { Sample::Line(if troupe.is_lead { 5.0 } else { 2.0 }) }
}
