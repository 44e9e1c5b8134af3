//! The fighters as a programmer would write them: a state, a counter of ticks and a `match`.

use crate::contest::Contender;

pub(crate) const TEXT: &str = include_str!("fighters.fight");

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Fall,
    Flinch,
    Rest,
    Jab,
    Cross,
    Hook,
    Kick,
    Sweep,
    Block,
    Counter,
    Circle,
}

struct Fighter {
    health: f64,
    stamina: f64,
    /// The damage that reaches it on the next tick.
    hit: Option<f64>,
    power: f64,
    pace: u32,
    guard: bool,
    dice: u32,
    moves: u32,
    falls: u32,
    doing: Move,
    age: u32,
    /// The age at which the move is over, and that at which its blow lands.
    lasts: u32,
    lands: u32,
    damage: f64,
}

impl Fighter {
    fn new(dice: u32, pace: u32, power: f64) -> Self {
        let (health, stamina, doing) = (100.0, 100.0, Move::Circle);
        let (moves, falls, age, lasts, lands) = (0, 0, 0, 0, u32::MAX);
        Self {
            health,
            stamina,
            hit: None,
            power,
            pace,
            guard: false,
            dice,
            moves,
            falls,
            doing,
            age,
            lasts,
            lands,
            damage: 0.0,
        }
    }

    /// Gives the damage of a blow that lands on this tick.
    fn tick(&mut self, foes_health: f64) -> Option<f64> {
        self.stamina = (self.stamina + 0.5).min(100.0);
        let hit = self.hit.take();
        if let Some(damage) = hit {
            self.health -= if self.guard { damage / 4.0 } else { damage };
        }
        self.age += 1;
        if let Some(next) = self.cancel(hit, foes_health) {
            self.begin(next);
        } else if self.age >= self.lasts {
            self.guard = false;
            self.begin(self.choose(hit));
        }
        match self.doing {
            Move::Block if self.age == 3 => self.guard = true,
            Move::Rest if self.stamina >= 90.0 => self.lasts = 0,
            _ => {}
        }
        (self.age == self.lands).then_some(self.damage)
    }

    fn flinches(&self, hit: Option<f64>) -> bool {
        hit.is_some_and(|damage| !self.guard && damage >= 8.0)
    }

    fn cancel(&self, hit: Option<f64>, foes_health: f64) -> Option<Move> {
        let within = |from: u32, to: u32| (from + self.pace..to + self.pace).contains(&self.age);
        match self.doing {
            doing if self.health <= 0.0 && doing != Move::Fall => Some(Move::Fall),
            _ if self.flinches(hit) => Some(Move::Flinch),
            Move::Jab if within(14, 20) && self.stamina > 40.0 => Some(Move::Cross),
            Move::Cross if within(16, 24) && foes_health < 70.0 => Some(Move::Hook),
            Move::Kick if within(22, 30) && self.stamina > 55.0 => Some(Move::Sweep),
            Move::Block if (3..15).contains(&self.age) && hit.is_some() => Some(Move::Counter),
            _ => None,
        }
    }

    fn choose(&self, hit: Option<f64>) -> Move {
        match self.dice % 4 {
            _ if self.health <= 0.0 => Move::Fall,
            _ if self.flinches(hit) => Move::Flinch,
            _ if self.stamina < 80.0 => Move::Rest,
            0 => Move::Jab,
            1 => Move::Kick,
            2 => Move::Block,
            _ => Move::Circle,
        }
    }

    fn begin(&mut self, next: Move) {
        self.moves += 1;
        self.dice = (self.dice * 75 + 74) % 65537;
        (self.doing, self.age, self.guard, self.lands) = (next, 0, next == Move::Fall, u32::MAX);
        match next {
            Move::Fall => (self.falls, self.health, self.lasts) = (self.falls + 1, 100.0, 60),
            Move::Flinch => self.lasts = 14 + self.pace,
            Move::Rest => self.lasts = u32::MAX,
            Move::Jab => self.blow(6, 22, 3.0),
            Move::Cross => self.blow(8, 26, 5.0),
            Move::Hook => self.blow(12, 36, 9.0),
            Move::Kick => self.blow(11, 32, 6.0),
            Move::Sweep => self.blow(14, 40, 10.0),
            Move::Block => self.lasts = 30 + self.pace,
            Move::Counter => self.blow(4, 20, 8.0),
            Move::Circle => self.lasts = 10 + self.dice % 30,
        }
    }

    fn blow(&mut self, lands: u32, lasts: u32, damage: f64) {
        (self.lands, self.lasts, self.damage) = (lands + self.pace, lasts + self.pace, damage + self.power);
        self.stamina -= 2.0 * self.damage;
    }
}

pub(crate) struct ByHand(Vec<[Fighter; 2]>);

impl ByHand {
    pub(crate) fn new(fighters: u32) -> Self {
        let pair = |pair: u32| match pair % 2 {
            0 => [Fighter::new(2 * pair, 0, 0.0), Fighter::new(2 * pair + 1, 5, 2.0)],
            _ => [Fighter::new(2 * pair, 2, 1.0), Fighter::new(2 * pair + 1, 9, 4.0)],
        };
        Self((0..fighters / 2).map(pair).collect())
    }
}

impl Contender for ByHand {
    fn tick(&mut self) {
        for [one, other] in &mut self.0 {
            let health = [one.health, other.health];
            (other.hit, one.hit) = (one.tick(health[1]), other.tick(health[0]));
        }
    }

    fn checksum(&mut self) -> String {
        let sum = |of: fn(&Fighter) -> f64| self.0.iter().flatten().map(of).sum::<f64>();
        let (moves, falls) = (sum(|each| each.moves.into()), sum(|each| each.falls.into()));
        format!("moves {moves} falls {falls} health {}", sum(|each| each.health))
    }
}
