//! Seeing and hearing.

use fighttree_program::ActorTypeId;
use fighttree_runtime::Progress::Running;
use fighttree_runtime::{Actor, Failure, Progress};

use super::Context;
use super::context::given;
use crate::space::{cone, size};
use crate::world::{Ears, Eyes, Noise, Request, Sighting};

/// The words that ask what was seen on earlier ticks.
pub(crate) const MEMORIES: [&str; 2] = ["last_seen", "unseen_for"];

impl Context<'_, '_> {
    fn open_eyes(&mut self, range: f64, angle: f64, kind: ActorTypeId) -> Result<Progress, Failure> {
        let (run, range, angle) = (self.run()?, size(range), angle.clamp(0.0, 360.0));
        let eyes = &mut self.state().eyes;
        if eyes.get(run).is_none_or(|eyes| (eyes.range, eyes.angle) != (range, angle)) {
            eyes.set(run, Eyes { range, angle, cone: cone(angle), kind });
        }
        Ok(Running)
    }

    fn sees(&mut self, target: Actor) -> Result<bool, Failure> {
        let (own, state) = (self.sensing_body()?, &self.kit.state);
        let (program, target) = (self.call.stage.program(), state.body(target));
        Ok(state.eyes.latest(own.actor).is_some_and(|eyes| eyes.see(&own, &target, program, self.host)))
    }

    fn sighting(&mut self, target: Option<Actor>) -> Result<Option<Sighting>, Failure> {
        let target = given(target)?;
        if self.sees(target)? {
            let position = self.kit.state.body(target).pose.position;
            return Ok(Some(Sighting { target, position, tick: self.sensed_tick() }));
        }
        let sightings = self.kit.state.sightings.get(self.actor()?);
        Ok(sightings.and_then(|all| all.iter().find(|sighting| sighting.target == target)).copied())
    }
}

words! {
    cx;

    /// Lets this actor see `range` metres, within a cone around its heading. `angle` is the whole cone as seen from
    /// above, up to 360°. The latest counts.
    actor track eyes(live range: num, live angle: angle) { cx.open_eyes(range, angle, ActorTypeId::ANY)? }

    /// Eyes that see only actors of one type, which costs less in a crowd.
    actor track eyes(live range: num, live angle: angle, kind: type) { cx.open_eyes(range, angle, kind)? }

    /// Whether this actor's eyes see another: it is in range, then in the cone, and then nothing of the level lies
    /// between their middles. Without eyes it sees nothing.
    actor query sees(x: actor) -> bool { cx.sees(given(x)?)? }

    /// Where another actor was when this one last saw it. It fails if it never has.
    actor query last_seen(x: actor) -> vec { cx.sighting(x)?.ok_or("it has never seen that actor")?.position }

    /// How long it is since this actor saw another: 0 while it does, and infinite if it never has.
    actor query unseen_for(x: actor) -> time {
        let ticks = cx.sighting(x)?.map_or(f64::INFINITY, |seen| cx.sensed_tick().saturating_sub(seen.tick) as f64);
        ticks / f64::from(cx.kit.tick_rate)
    }

    /// Lets this actor hear each `noise` that reaches it, as `Heard`. A noise carries `sensitivity` times as far to it,
    /// and through the level's walls only `muffling` times as far as that (0 to 1). The latest counts.
    actor track ears(live sensitivity: num = 1, live muffling: num = 0.5) {
        let run = cx.run()?;
        cx.state().ears.set(run, Ears { sensitivity: size(sensitivity), muffling: muffling.clamp(0.0, 1.0) });
        Running
    }

    /// Makes a noise that carries `loudness` metres, for other actors' `ears`. It is where the caller is, unless `at`
    /// says otherwise. People hear nothing of it: that is `sound`.
    action noise(loudness: num, kind: text = "", at: place = none) {
        let maker = cx.call.caller();
        let place = at.or(maker.map(fighttree_runtime::Place::Actor)).ok_or("outside an actor it needs `at`")?;
        let (point, source) = (cx.kit.state.position(place), cx.kit.state.aim(place, maker));
        let noise = Noise { maker, point, source, loudness: size(loudness), kind: cx.keep(kind) };
        cx.request(Request::Noise(noise));
    }
}
