//! Walkers with goals, moved as a game would move them.

use fighttree_level::Floorplan;
use fighttree_nav::{Crowd, Navigator, PathFollower, PathSearch, Steering, Walker};
use glam::DVec3;

use crate::levels::{DT, Random, at, clearance, navigator, rectangle, room};

pub(crate) struct Errand {
    goal: DVec3,
    speed: f64,
    follower: PathFollower,
    pub done: bool,
    /// Ticks in a row on which it neither moved nor was said to be waiting.
    stalled: u32,
}

pub(crate) struct Scene {
    plan: Floorplan,
    navigator: Navigator,
    crowd: Crowd,
    search: PathSearch,
    pub walkers: Vec<Walker>,
    pub errands: Vec<Errand>,
    /// Whether those who arrive go away. Otherwise they stand where they are.
    pub leaves: bool,
    pub deepest_overlap: f64,
    pub longest_stall: u32,
    pub waits: u32,
}

impl Scene {
    pub(crate) fn new(plan: Floorplan) -> Self {
        Self {
            navigator: navigator(&plan),
            plan,
            crowd: Crowd::default(),
            search: PathSearch::default(),
            walkers: Vec::new(),
            errands: Vec::new(),
            leaves: false,
            deepest_overlap: 0.0,
            longest_stall: 0,
            waits: 0,
        }
    }

    /// Two rooms joined by a 3 m doorway, with 100 walkers in each who want to be in the other.
    pub(crate) fn doorway(seed: u64, speed: f64) -> Self {
        let (mut random, thickness) = (Random(seed), [1.0, 0.2, 4.0][seed as usize % 3]);
        let posts = [0.0, 16.5].map(|z| rectangle(30.0 - thickness / 2.0, z, thickness, 13.5));
        let mut scene = Self::new(Floorplan { shapes: posts.to_vec(), ..room(60, 30) });
        let layout = seed % 4;
        scene.leaves = layout >= 2;
        let mut places: Vec<DVec3> = Vec::new();
        while places.len() < 100 {
            let (row, column) = ((places.len() / 10) as f64, (places.len() % 10) as f64);
            let place = match layout {
                0 => at(5.0 + row * 1.5, column * 1.5 - 6.75),
                2 => at(3.0 + row, column - 4.5),
                _ => at(random.between(4.0, 28.0), random.between(-14.0, 14.0)),
            };
            if places.iter().all(|other| other.distance(place) >= 1.0) {
                places.push(place);
            }
        }
        for index in 0..200 {
            let (side, place) = if seed % 8 < 4 { (index % 2, index / 2) } else { (index / 100, index % 100) };
            let (middle, sign) = (at(30.0, 15.0), side as f64 * 2.0 - 1.0);
            let goal = if layout == 3 { at(20.0, 0.0) } else { places[place] };
            scene.send(middle + places[place] * sign, middle - goal * sign, speed);
        }
        scene
    }

    pub(crate) fn send(&mut self, position: DVec3, goal: DVec3, speed: f64) -> &mut Walker {
        self.errands.push(Errand { goal, speed, follower: PathFollower::default(), done: false, stalled: 0 });
        self.walkers.push_mut(Walker { position, ..Walker::default() })
    }

    pub(crate) fn stand(&mut self, position: DVec3) -> &mut Walker {
        self.errands.push(Errand {
            goal: position,
            speed: 0.0,
            follower: PathFollower::default(),
            done: true,
            stalled: 0,
        });
        self.walkers.push_mut(Walker { position, ..Walker::default() })
    }

    /// The seconds until all have arrived, if that is within a limit.
    pub(crate) fn run(&mut self, limit: f64) -> Option<f64> {
        let finished = (1..=(limit / DT) as u32).find(|_| {
            self.tick();
            self.errands.iter().all(|errand| errand.done)
        });
        finished.map(|ticks| f64::from(ticks) * DT)
    }

    pub(crate) fn tick(&mut self) {
        for (walker, errand) in self.walkers.iter_mut().zip(&mut self.errands).filter(|(_, errand)| !errand.done) {
            let mesh = self.navigator.mesh(walker.radius);
            match errand.follower.steer(mesh, walker, errand.speed, DT) {
                Steering::Go(wanted) => walker.wanted = wanted,
                Steering::Arrived => (walker.wanted, errand.done) = (DVec3::ZERO, true),
                Steering::Lost => errand.follower.plan(mesh, walker.position, errand.goal, &mut self.search).unwrap(),
            }
        }
        while let Some(index) = self.errands.iter().position(|errand| self.leaves && errand.done) {
            self.errands.remove(index);
            self.walkers.remove(index);
        }
        let strides = self.crowd.step(&self.navigator, &self.walkers, DT);
        for ((walker, errand), stride) in self.walkers.iter_mut().zip(&mut self.errands).zip(strides) {
            walker.velocity = stride.velocity;
            walker.position += stride.velocity * DT;
            assert!(clearance(&self.plan, walker.position) > walker.radius - 1e-3, "in a wall: {walker:?}");
            let is_stalled = !errand.done && !stride.waiting && stride.velocity.length() < 0.1;
            errand.stalled = if is_stalled { errand.stalled + 1 } else { 0 };
            self.longest_stall = self.longest_stall.max(errand.stalled);
            self.waits += u32::from(stride.waiting);
        }
        self.deepest_overlap = self.deepest_overlap.max(self.overlap());
    }

    pub(crate) fn overlap(&self) -> f64 {
        let mut deepest = 0.0_f64;
        for (index, a) in self.walkers.iter().enumerate() {
            for b in self.walkers[..index].iter().filter(|b| (a.position.x - b.position.x).abs() < a.radius + b.radius)
            {
                deepest = deepest.max(a.radius + b.radius - a.position.distance(b.position));
            }
        }
        deepest
    }
}
