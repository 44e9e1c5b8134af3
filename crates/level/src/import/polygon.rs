//! What designers draw, to simple polygons and triangles.

use std::f64::consts::TAU;

use earcut::Earcut;
use glam::DVec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::error::Cause;
use super::limits::{Budget, check_corner_count, in_range_2d};
use crate::geometry::sides;

/// Strays from a true circle by under 1% of the radius.
const CIRCLE_SIDES: usize = 24;

pub(super) fn rectangle(min: DVec2, max: DVec2) -> Vec<DVec2> {
    vec![min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y)]
}

/// A box from the origin to `size` with corners rounded by `radii`: an ellipse or a capsule.
pub(super) fn rounded(size: DVec2, radii: DVec2) -> Vec<DVec2> {
    let steps = CIRCLE_SIDES / 4;
    let straight = size / 2.0 - radii;
    let mut outline = Vec::new();
    for quarter in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        let centre = size / 2.0 + straight * quarter.rotate(DVec2::ONE);
        for step in 0..=steps {
            // Each quarter ends exactly where the next starts.
            let angle = TAU * step as f64 / CIRCLE_SIDES as f64;
            let along = if step == steps { DVec2::Y } else { DVec2::new(libm::cos(angle), libm::sin(angle)) };
            outline.push(centre + radii * quarter.rotate(along));
        }
    }
    without_repeats(outline)
}

/// A rectangle along each piece of a line, long enough to close the joints.
pub(super) fn stroke(line: &[DVec2], width: f64) -> Vec<Vec<DVec2>> {
    let piece = |(&from, &to): (&DVec2, &DVec2)| {
        let along = (to - from).try_normalize()? * width / 2.0;
        let across = along.perp();
        Some(vec![from - along - across, to + along - across, to + along + across, from - along + across])
    };
    line.iter().zip(line.iter().skip(1)).filter_map(piece).collect()
}

/// Simple polygons that cover what `outline` winds around, though it may cross itself. None if it has no area.
pub(super) fn untangle(outline: &[DVec2], budget: &mut Budget) -> Result<Vec<Vec<DVec2>>, Cause> {
    check_corner_count(outline.len())?;
    budget.comparisons.spend_pairs(outline.len())?;
    let outline = without_repeats(outline.iter().copied().map(in_range_2d).collect::<Result<_, _>>()?);
    let area: f64 = sides(&outline).map(|(a, b)| a.perp_dot(b)).sum();
    let crossings = crossings(&outline);
    if crossings == 0 {
        return Ok(if area.abs() > 1e-6 { vec![outline] } else { Vec::new() });
    }
    budget.corners.spend(4 * crossings)?;
    let mut pieces = Vec::new();
    for rings in outline.iter().map(DVec2::to_array).collect::<Vec<_>>().simplify_shape(FillRule::NonZero) {
        let corners: Vec<DVec2> = rings.iter().flatten().copied().map(DVec2::from).collect();
        if rings.len() <= 1 {
            pieces.push(corners);
        } else {
            let mut holes = vec![rings[0].len()];
            for ring in &rings[1..rings.len() - 1] {
                holes.push(holes[holes.len() - 1] + ring.len());
            }
            let triangles = triangulate(&corners, &holes, budget)?;
            pieces.extend(triangles.into_iter().map(|triangle| triangle.map(|index| corners[index]).to_vec()));
        }
    }
    Ok(pieces)
}

/// Counter-clockwise triangles that fill a polygon, as indices into `corners`. Each hole starts at one of `holes`.
pub(super) fn triangulate(corners: &[DVec2], holes: &[usize], budget: &mut Budget) -> Result<Vec<[usize; 3]>, Cause> {
    budget.comparisons.spend_pairs(corners.len())?;
    let mut indices = Vec::new();
    Earcut::new().earcut(corners.iter().map(DVec2::to_array), holes, &mut indices);
    let wound = |&[a, b, c]: &[usize; 3]| {
        let turn = turn(corners[a], corners[b], corners[c]);
        (turn != 0.0).then_some(if turn > 0.0 { [a, b, c] } else { [a, c, b] })
    };
    Ok(indices.as_chunks().0.iter().filter_map(wound).collect())
}

fn without_repeats(mut outline: Vec<DVec2>) -> Vec<DVec2> {
    let same = |a: DVec2, b: DVec2| a.abs_diff_eq(b, 1e-9);
    outline.dedup_by(|a, b| same(*a, *b));
    if matches!(outline[..], [first, .., last] if same(first, last)) {
        outline.pop();
    }
    outline
}

/// How many pairs of sides that are not neighbours cross or touch.
fn crossings(outline: &[DVec2]) -> usize {
    let sides: Vec<(DVec2, DVec2)> = sides(outline).collect();
    let meet = |(a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)| {
        a.min(b).cmple(c.max(d)).all()
            && c.min(d).cmple(a.max(b)).all()
            && turn(a, b, c) * turn(a, b, d) <= 0.0
            && turn(c, d, a) * turn(c, d, b) <= 0.0
    };
    let later = |index: usize| sides[..sides.len() - usize::from(index == 0)].iter().skip(index + 2);
    sides.iter().enumerate().map(|(index, &side)| later(index).filter(|&&other| meet(side, other)).count()).sum()
}

/// Above 0 for a counter-clockwise turn.
fn turn(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    (b - a).perp_dot(c - a)
}
