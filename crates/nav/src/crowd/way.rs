//! Right of way among walkers that are shoulder to shoulder.
//!
//! Of two that go the same way, the one in front has it, so they queue. Of two that meet, the one that is making better
//! headway has it, and the other backs off to the side, as do those queueing behind that one. Whoever gets moving thus
//! keeps moving and draws a lane after it, and a standstill cannot last.

use std::cmp::Ordering;

use glam::DVec2;

use super::{Body, COMFORT, Neighbour, PRESS};

/// The gap within which a walker gives way, in metres.
const NEAR: f64 = 1.0;
/// The time in which a walker would close its gap to one that has right of way, in seconds.
const HEADWAY: f64 = 0.3;
/// How far to the side a walker goes for each metre that it backs off.
const ASIDE: f64 = 0.35;
/// The share of its wanted speed under which a walker asks those that stand to move.
const HELD_UP: f64 = 0.7;
/// The slowest step that is worth asking of one that stands, in m/s.
const LEAST_ASKED: f64 = 0.1;
/// The headway, in m/s, that coming earlier in the list is worth. It settles a dead heat.
const SENIORITY: f64 = 0.01;

/// Gives the walkers that stand in another's way the wish to step out of it, and likewise those that stand in theirs.
/// As mere weights they would plug a doorway, with both sides pressing on them.
pub(super) fn move_bystanders(bodies: &mut [Body], neighbours: &[Neighbour], queue: &mut Vec<usize>) {
    queue.clear();
    queue.extend((0..bodies.len()).filter(|&index| !bodies[index].stands()));
    let mut served = 0;
    while let Some(&index) = queue.get(served) {
        served += 1;
        let Body { wanted, heading, velocity, priority, .. } = bodies[index];
        // One that is getting past on its own needs no more than room to do so.
        let is_held_up = velocity.dot(heading) < HELD_UP * wanted.length();
        let wanted = wanted.clamp_length_max(PRESS);
        for neighbour in &neighbours[bodies[index].neighbours.clone()] {
            let other = &mut bodies[neighbour.index];
            let speed = wanted.dot(neighbour.direction) - neighbour.gap.max(0.0) / HEADWAY;
            let is_in_the_way = speed > LEAST_ASKED && (is_held_up || neighbour.gap < COMFORT / 2.0);
            if is_in_the_way && other.stands() && other.avoids && other.priority <= priority {
                other.heading = out_of_the_way(heading, neighbour.direction);
                other.wanted = other.heading * speed;
                other.speed = other.speed.max(speed);
                queue.push(neighbour.index);
            }
        }
    }
}

/// Changes the velocity that a walker chose, to leave room for the neighbours that have right of way.
pub(super) fn give_way(index: usize, chosen: DVec2, neighbours: &[Neighbour], bodies: &[Body]) -> DVec2 {
    let body = &bodies[index];
    if body.stands() {
        return chosen;
    }
    let mut velocity = chosen;
    // The nearest comes last, and so has the last word.
    for neighbour in neighbours.iter().rev().filter(|neighbour| neighbour.gap < NEAR) {
        let (other, away) = (&bodies[neighbour.index], -neighbour.direction);
        if !has_right_of_way(other, body, neighbour, neighbour.index < index) {
            continue;
        }
        let (mut direction, mut speed) = (away, other.velocity.dot(away));
        let would_pass = body.heading.dot(other.heading) <= 0.0 || other.priority > body.priority;
        if other.avoids && would_pass && other.heading.dot(away) > 0.0 {
            direction = out_of_the_way(other.heading, away);
            speed = speed.max(other.wanted.clamp_length_max(PRESS).dot(away));
        }
        let least = speed - neighbour.gap / HEADWAY;
        velocity += direction * (least - velocity.dot(direction)).max(0.0);
    }
    velocity.clamp_length_max(chosen.length().max(PRESS))
}

/// Whether `other`, the neighbour, has right of way over `body`.
fn has_right_of_way(other: &Body, body: &Body, neighbour: &Neighbour, is_earlier: bool) -> bool {
    match other.priority.cmp(&body.priority) {
        _ if !other.avoids => true,
        Ordering::Greater => true,
        Ordering::Equal if !other.stands() => {
            let in_front = (body.heading + other.heading).dot(neighbour.direction);
            let faster = other.velocity.dot(other.heading) - body.velocity.dot(body.heading);
            in_front + faster.clamp(-1.0, 1.0) + if is_earlier { SENIORITY } else { -SENIORITY } > 0.0
        }
        _ => false,
    }
}

/// The way to step from a walker with this heading: back, and to the side that is nearer.
fn out_of_the_way(heading: DVec2, away: DVec2) -> DVec2 {
    let side = if heading.perp_dot(away) > 0.0 { heading.perp() } else { -heading.perp() };
    (away + side * ASIDE).normalize()
}
