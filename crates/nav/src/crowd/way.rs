//! Right of way among walkers that are shoulder to shoulder.
//!
//! Walkers are ranked by priority, then by their order. Each in turn lends its rank to those in front of it, and they
//! to those in front of them: the ones going its way go on, and the rest back off. So the first walker of any jam has
//! a way made for it, however deep the jam, and nobody presses against one of higher rank.

use std::cmp::Reverse;

use glam::DVec2;

use super::{Body, CLOSE, Neighbour};

/// The cosine of the angle from a walker's heading within which another is in front of it.
const IN_FRONT: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// It keeps going, and presses on if sidestepping gets it nowhere.
    Goes,
    /// It goes only where there is room.
    Waits,
    /// It steps this way, whatever it wanted.
    BacksOff(DVec2),
}

#[derive(Clone, Debug, Default)]
pub(super) struct RightOfWay {
    by_rank: Vec<usize>,
    /// Each walker's role, with the walker whose rank it has.
    roles: Vec<Option<(Role, usize)>>,
    queue: Vec<usize>,
}

impl RightOfWay {
    pub(super) fn role(&self, walker: usize) -> Role {
        self.roles[walker].map_or(Role::Waits, |(role, _)| role)
    }

    pub(super) fn settle(&mut self, bodies: &[Body], neighbours: &[Neighbour]) {
        self.roles.clear();
        self.roles.resize(bodies.len(), None);
        self.by_rank.clear();
        self.by_rank.extend((0..bodies.len()).filter(|&index| bodies[index].avoids && !bodies[index].stands()));
        self.by_rank.sort_unstable_by_key(|&index| (Reverse(bodies[index].priority), index));
        for rank in 0..self.by_rank.len() {
            let leader = self.by_rank[rank];
            if self.roles[leader].is_none() {
                self.make_way(leader, bodies, neighbours);
            }
        }
    }

    fn make_way(&mut self, leader: usize, bodies: &[Body], neighbours: &[Neighbour]) {
        self.roles[leader] = Some((Role::Goes, leader));
        self.queue.clear();
        self.queue.push(leader);
        let mut served = 0;
        while let Some(&index) = self.queue.get(served) {
            served += 1;
            let role = self.role(index);
            let heading = if let Role::BacksOff(direction) = role { direction } else { bodies[index].heading };
            let close =
                neighbours[bodies[index].neighbours.clone()].iter().take_while(|neighbour| neighbour.gap < CLOSE);
            for neighbour in close.filter(|neighbour| neighbour.direction.dot(heading) > IN_FRONT) {
                let other = &bodies[neighbour.index];
                let can_be_asked = other.avoids && other.priority <= bodies[leader].priority;
                match self.roles[neighbour.index] {
                    None if can_be_asked => {
                        self.roles[neighbour.index] = Some((asked(other, neighbour.direction, heading), leader));
                        self.queue.push(neighbour.index);
                    }
                    Some((_, its_leader)) if its_leader == leader => {}
                    _ if role == Role::Goes => self.roles[index] = Some((Role::Waits, leader)),
                    _ => {}
                }
            }
        }
    }
}

/// What a walker does when one with right of way and this heading comes up against it.
fn asked(body: &Body, away: DVec2, heading: DVec2) -> Role {
    if body.heading.dot(away) > 0.0 {
        return Role::Goes;
    }
    let aside = if heading.perp_dot(away) > 0.0 { heading.perp() } else { -heading.perp() };
    Role::BacksOff((away + aside * 0.5).normalize())
}
