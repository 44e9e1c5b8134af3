//! What the host shows. No cue changes the game.

use fighttree_runtime::Progress::{Done, Running};
use fighttree_runtime::{Actor, Call};

use super::Context;
use crate::space::size;
use crate::{Cue, Lasting, Moment};

impl Context<'_, '_> {
    fn cue(&mut self, shows: Moment) {
        self.kit.moments.push(Cue { actor: self.call.caller(), shows });
    }

    /// This run's lasting cue, which `make` gives on its first tick.
    fn lasting(&mut self, make: impl FnOnce(&Call) -> Lasting) -> Option<(&mut Lasting, &Call<'_>)> {
        let cues = &mut self.kit.state.cues;
        if self.starting {
            cues.push((self.ticket, Cue { actor: self.call.caller(), shows: make(self.call) }));
        }
        let place = cues.binary_search_by_key(&self.ticket, |(ticket, _)| *ticket).ok()?;
        Some((&mut cues[place].1.shows, self.call))
    }

    fn shown_by(&self, actor: Actor) -> impl DoubleEndedIterator<Item = &Lasting> {
        self.kit.state.cues.iter().filter(move |(_, cue)| cue.actor == Some(actor)).map(|(_, cue)| &cue.shows)
    }
}

words! {
    cx;

    /// Plays an animation at `speed` times its own. It lasts until it is stopped, or to the end of its clip if the host
    /// knows one that does not loop. The latest is shown.
    actor track animation(name: text, live speed: num = 1) {
        let (actor, step) = (cx.actor()?, if cx.starting { 0.0 } else { cx.dt() });
        let length = cx.host.clip_length(actor, name.read(cx.call));
        let cue = cx.lasting(|call| Lasting::Animation { name: name.read(call).into(), speed: 0.0, time: 0.0 });
        let Some((Lasting::Animation { speed: playing, time, .. }, _)) = cue else { return Ok(Done.into()) };
        *time += *playing * step;
        *playing = size(speed);
        // Ticks add up with a rounding error that must not cost a clip one more.
        if length.is_some_and(|length| *time + 1e-9 >= length) { Done } else { Running }
    }

    /// A light of some `brightness`, of which 1 is full, that reaches `radius` metres. The caller carries it, unless
    /// `at` says where it is; one that is nowhere lights the whole level. Lights add up. `colour` is as for `look`.
    track light(live brightness: num = 1, live radius: num = 5, colour: text = "", live at: place = none) {
        let point = at.map(|at| cx.kit.state.position(at));
        let make = |call: &Call| Lasting::Light { brightness, radius, colour: colour.read(call).into(), at: point };
        if let Some((Lasting::Light { brightness: shown, radius: reach, at, .. }, _)) = cx.lasting(make) {
            (*shown, *reach, *at) = (size(brightness), size(radius), point);
        }
        Running
    }

    /// Plays a sound at a `volume` from 0 to 1, and at `pitch` times its own. It comes from the caller, or from `at`.
    /// No actor hears it: that is `noise`.
    action sound(name: text, volume: num = 1, pitch: num = 1, at: place = none) {
        let (name, at) = (cx.text(name).into(), cx.position_or_own(at));
        cx.cue(Moment::Sound { name, volume: volume.clamp(0.0, 1.0), pitch: size(pitch), at });
    }

    /// Shows an effect, such as sparks, at `size` times its own: at the caller or `at` a place, or else on the whole
    /// screen.
    action effect(name: text, at: place = none, size: num = 1) {
        let (name, at) = (cx.text(name).into(), cx.position_or_own(at));
        cx.cue(Moment::Effect { name, size: crate::space::size(size), at });
    }

    /// Shakes the camera, dying away over `duration`. An `amount` of 1 is a hard shake.
    action shake(amount: num, duration: time = 0.3s) {
        cx.cue(Moment::Shake { amount: size(amount), duration: size(duration) });
    }

    /// Shows a text on the screen for `duration`. It takes the place of the last message with the same `slot`.
    action hud_message(text: text, duration: time = 3s, slot: text = "") {
        cx.cue(Moment::HudMessage { text: cx.text(text).into(), duration: size(duration), slot: cx.text(slot).into() });
    }

    /// Keeps a line on the screen, read afresh on each tick: `hud("Score {score}")`. Of those with the same `slot`,
    /// unless that is empty, the latest is shown.
    track hud(live text: text, slot: text = "") {
        let make = |call: &Call| Lasting::Hud { text: String::new(), slot: slot.read(call).into() };
        if let Some((Lasting::Hud { text: shown, .. }, call)) = cx.lasting(make) {
            text.read(call).clone_into(shown);
        }
        Running
    }

    /// Keeps a bar on the screen that is filled to `value` out of `full`. `colour` is as for `look`.
    track hud_bar(label: text, live value: num, live full: num = 1, colour: text = "") {
        let make = |call: &Call| {
            Lasting::HudBar { label: label.read(call).into(), share: 0.0, colour: colour.read(call).into() }
        };
        if let Some((Lasting::HudBar { share, .. }, _)) = cx.lasting(make) {
            *share = if full > 0.0 { (value / full).clamp(0.0, 1.0) } else { 0.0 };
        }
        Running
    }

    /// Has the camera watch `target` from `distance` metres; with `none`, the caller, or else the actor in seat 1. The
    /// latest counts.
    track camera(
        view: View = Chase, live target: actor = none, live distance: num = 12, live field_of_view: angle = 60deg
    ) {
        let (target, field_of_view) = (target.or(cx.call.caller()), field_of_view.clamp(1.0, 179.0));
        let camera = Lasting::Camera { view, target, distance: size(distance), field_of_view };
        if let Some((shown, _)) = cx.lasting(|_| camera.clone()) {
            *shown = camera;
        }
        Running
    }

    /// The brightness of all its lights together.
    test field brightness -> num {
        let owner = cx.owner()?;
        let add = |sum, cue: &Lasting| if let Lasting::Light { brightness, .. } = cue { sum + brightness } else { sum };
        cx.shown_by(owner).fold(0.0, add)
    }

    /// Whether this is the animation that an actor shows.
    test query playing(x: actor, name: text) -> bool {
        let mut cues = cx.shown_by(super::context::given(x)?).rev();
        let shown = cues.find_map(|cue| if let Lasting::Animation { name, .. } = cue { Some(name) } else { None });
        shown.is_some_and(|shown| shown == cx.text(name))
    }
}
