//! When the next tick is due.

use std::time::{Duration, Instant};

/// A game that has fallen further behind than this slows down, and does not rush to catch up.
const MOST_BEHIND: Duration = Duration::from_millis(100);

#[allow(clippy::disallowed_methods, reason = "it says when to tick, and no game can read it")]
pub(crate) fn now() -> Instant {
    Instant::now()
}

/// Paces a game in real time. It starts paused.
pub(crate) struct Clock {
    /// When the next tick is due; `None` while paused.
    next: Option<Instant>,
    speed: f64,
    /// Ticks to run as fast as can be, while paused.
    steps: u64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { next: None, speed: 1.0, steps: 0 }
    }
}

impl Clock {
    pub(crate) fn is_paused(&self) -> bool {
        self.next.is_none()
    }

    pub(crate) fn is_stepping(&self) -> bool {
        self.steps > 0
    }

    /// Stops before the next tick, also in the middle of some [steps](Self::step).
    pub(crate) fn pause(&mut self) {
        (self.next, self.steps) = (None, 0);
    }

    pub(crate) fn resume(&mut self) {
        (self.next, self.steps) = (self.next.or_else(|| Some(now())), 0);
    }

    /// Pauses, and runs this many more ticks.
    pub(crate) fn step(&mut self, ticks: u64) {
        (self.next, self.steps) = (None, self.steps.saturating_add(ticks));
    }

    /// Game time over real time.
    pub(crate) fn speed(&self) -> f64 {
        self.speed
    }

    pub(crate) fn set_speed(&mut self, speed: f64) -> Result<(), String> {
        if !(0.01..=100.0).contains(&speed) {
            return Err(format!("the speed must be from 0.01 to 100, not {speed}"));
        }
        (self.speed, self.next) = (speed, self.next.map(|_| now()));
        Ok(())
    }

    /// How long until a tick is due; `None` if none will be.
    pub(crate) fn wait(&self, now: Instant) -> Option<Duration> {
        if self.is_stepping() {
            Some(Duration::ZERO)
        } else {
            self.next.map(|next| next.saturating_duration_since(now))
        }
    }

    /// Whether a tick is due. If so, it counts as run.
    pub(crate) fn take_tick(&mut self, now: Instant, tick_rate: u32) -> bool {
        if self.is_stepping() {
            self.steps -= 1;
            return true;
        }
        let Some(due) = self.next.filter(|&next| next <= now) else { return false };
        let due = if now - due > MOST_BEHIND { now } else { due };
        self.next = Some(due + Duration::from_secs_f64(1.0 / (f64::from(tick_rate) * self.speed)));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many ticks a clock gives when it is asked at these times, in milliseconds.
    fn ticks(speed: f64, times: impl IntoIterator<Item = u64>) -> usize {
        let start = now();
        let mut clock = Clock { next: Some(start), speed, steps: 0 };
        let times = times.into_iter().map(|time| start + Duration::from_millis(time));
        times.map(|time| (0..).take_while(|_| clock.take_tick(time, 50)).count()).sum()
    }

    #[test]
    fn it_keeps_its_rate_however_it_is_asked() {
        assert_eq!(ticks(1.0, 0..=990), 50);
        assert_eq!(ticks(1.0, (0..=990).step_by(90)), 50);
        assert_eq!(ticks(0.1, 0..=990), 5);
    }

    #[test]
    fn it_does_not_rush_after_a_stall() {
        assert_eq!(ticks(1.0, [0, 60_000]), 2);
    }
}
