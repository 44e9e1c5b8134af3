//! The sentry as a programmer would write it, in `f64`: the baseline for `sentry.fight`.

use crate::contest::Contender;

pub(crate) const TEXT: &str = include_str!("sentry.fight");

struct Agent {
    index: f64,
    entered: f64,
    work: f64,
    state: u8,
}

pub(crate) struct ByHand {
    agents: Vec<Agent>,
    tick: f64,
}

fn modulo(a: f64, b: f64) -> f64 {
    a - b * (a / b).floor()
}

impl ByHand {
    pub(crate) fn new(count: u32) -> Self {
        let agent = |index: u32| Agent { index: index.into(), entered: 0.0, work: 0.0, state: 0 };
        Self { agents: (0..count).map(agent).collect(), tick: 0.0 }
    }
}

impl Contender for ByHand {
    fn tick(&mut self) {
        let (tick, quarter) = (self.tick, (self.tick / 4.0).floor());
        for agent in &mut self.agents {
            let range = modulo(agent.index * 7.0 + tick, 200.0) * 0.25;
            let health = 100.0 - modulo(agent.index + quarter, 100.0);
            let state = if health < 20.0 {
                5
            } else if range < 2.0 {
                4
            } else if range < 15.0 {
                3
            } else if range < 30.0 {
                2
            } else {
                1
            };
            if state != agent.state {
                agent.state = state;
                agent.entered += 1.0;
            }
            agent.work += f64::from(state);
        }
        self.tick += 1.0;
    }

    fn checksum(&mut self) -> String {
        let (entered, work) =
            self.agents.iter().fold((0.0, 0.0), |sum, agent| (sum.0 + agent.entered, sum.1 + agent.work));
        format!("entered {entered} work {work}")
    }
}
