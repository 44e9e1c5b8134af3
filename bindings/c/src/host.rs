//! A host made of C functions.

use std::ffi::c_void;

use bumpalo::Bump;
use fighttree::{Actor, Call, Failure, Host, Progress, Run};

use crate::body::{ft_body, ft_bump, ft_hit, ft_root_motion};
use crate::call::{ft_call, lend};
use crate::memory::{ft_string, list};
use crate::status::Refusal;
use crate::value::{ft_actor, ft_vec3, number};

/// A level that is ready to be played in. Games can share one, and it may be freed before them.
pub struct ft_level {
    #[cfg(feature = "kit")]
    pub(crate) level: fighttree::Level,
}

/// An extern word that the host supplies.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ft_word {
    /// As a .fight file declares it, without default values: "query stamina() -> num". A bare name fits any.
    declaration: ft_string,
    /// Answers a query, which must change nothing; does an action; or gives a track its tick.
    call: Option<extern "C" fn(user: *mut c_void, call: *const ft_call)>,
    /// Takes a track's effect away, once for each run, whether that is done, has failed or is stopped. May be null.
    stop: Option<extern "C" fn(user: *mut c_void, word: usize, caller: ft_actor, run: u64)>,
}

/// The engine that a game runs in. Start from all zeroes: each function may be null. Those from `cast` on serve the
/// standard vocabulary, whose world is otherwise an open plane at y = 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ft_host {
    /// Passed to each function.
    user: *mut c_void,
    words: *const ft_word,
    word_count: usize,
    /// An actor has come to be, by the program or by ft_game_spawn.
    spawned: Option<extern "C" fn(user: *mut c_void, actor: ft_actor, actor_type: ft_string)>,
    /// An actor has been despawned, and its tracks have stopped.
    despawned: Option<extern "C" fn(user: *mut c_void, actor: ft_actor)>,
    /// Whether the line between two points meets the level (not an actor), and where it first does.
    cast: Option<extern "C" fn(user: *mut c_void, from: *const ft_vec3, to: *const ft_vec3, hit: *mut ft_hit) -> bool>,
    /// Moves each body for `dt` as its motion says, out of the way of the level and of each other. Returns how many
    /// `bumps` it has written, up to `bump_room`.
    move_bodies: Option<
        extern "C" fn(
            user: *mut c_void,
            bodies: *mut ft_body,
            body_count: usize,
            dt: f64,
            bumps: *mut ft_bump,
            bump_room: usize,
        ) -> usize,
    >,
    /// Changes `to` to where a body would end if it were pushed straight there, as a carried one is. Without this, it
    /// stops short of what `cast` finds.
    reach: Option<extern "C" fn(user: *mut c_void, body: *const ft_body, to: *mut ft_vec3)>,
    /// How long an actor's animation lasts; below 0 if it loops or is unknown. The word `animation` ends with the clip.
    clip_length: Option<extern "C" fn(user: *mut c_void, actor: ft_actor, clip: ft_string) -> f64>,
    /// Whether the animation that an actor shows moves its body in place of any drive, and how far between two times.
    root_motion: Option<
        extern "C" fn(
            user: *mut c_void,
            actor: ft_actor,
            clip: ft_string,
            from: f64,
            to: f64,
            motion: *mut ft_root_motion,
        ) -> bool,
    >,
    /// The level that `load_level` names, or that a save was made in; null if there is none. The host still owns it.
    level: Option<extern "C" fn(user: *mut c_void, name: ft_string) -> *const ft_level>,
}

/// A game's copy of an [`ft_host`]. The pointers to strings and lists in `table` and `words` are not followed again.
pub(crate) struct Callbacks {
    table: ft_host,
    words: Vec<ft_word>,
    declarations: Vec<String>,
    /// For what one callback is shown.
    arena: Bump,
}

// SAFETY: `user` is only handed back, on whichever thread the caller has chosen to use the game.
unsafe impl Send for Callbacks {}

impl Callbacks {
    pub(crate) fn new(host: Option<&ft_host>) -> Result<Self, Refusal> {
        let table = host.copied().unwrap_or_default();
        // SAFETY: the caller's pointer and count.
        let words = unsafe { list(table.words, table.word_count, "words") }?.to_vec();
        let declarations = words.iter().map(|word| match (word.declaration.read("declaration")?, word.call) {
            (declaration, None) => Err(Refusal::argument(declaration, "has a null `call`")),
            (declaration, Some(_)) => Ok(declaration.to_owned()),
        });
        Ok(Self { table, declarations: declarations.collect::<Result<_, _>>()?, words, arena: Bump::new() })
    }

    fn string(&mut self, text: &str) -> ft_string {
        self.arena.reset();
        ft_string::new(text, &self.arena)
    }
}

impl Host for Callbacks {
    fn words(&self) -> Vec<&str> {
        self.declarations.iter().map(String::as_str).collect()
    }

    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        self.track(call).map(drop)
    }

    fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
        self.track(call).map(drop)
    }

    fn track(&mut self, call: &mut Call) -> Result<Progress, Failure> {
        let function = self.words[call.index()].call;
        self.arena.reset();
        lend(call, &self.arena, |call| function.into_iter().for_each(|function| function(self.table.user, call)))
    }

    fn stop(&mut self, run: Run) {
        if let Some(stop) = self.words[run.index].stop {
            stop(self.table.user, run.index, number(run.caller), run.id);
        }
    }

    fn spawned(&mut self, actor: Actor, actor_type: &str) {
        if let Some(spawned) = self.table.spawned {
            spawned(self.table.user, actor.number(), self.string(actor_type));
        }
    }

    fn despawned(&mut self, actor: Actor) {
        if let Some(despawned) = self.table.despawned {
            despawned(self.table.user, actor.number());
        }
    }

    #[cfg(feature = "kit")]
    fn cast(&mut self, from: [f64; 3], to: [f64; 3]) -> Option<fighttree::Hit> {
        let Some(cast) = self.table.cast else { return ().cast(from, to) };
        let mut hit = ft_hit::default();
        cast(self.table.user, &from.into(), &to.into(), &mut hit).then(|| hit.read())
    }

    #[cfg(feature = "kit")]
    fn move_bodies(&mut self, bodies: &mut [fighttree::Body], dt: f64, bumps: &mut Vec<fighttree::Bump>) {
        const BUMPS_FOR_A_BODY: usize = 4;
        let Some(move_bodies) = self.table.move_bodies else { return ().move_bodies(bodies, dt, bumps) };
        self.arena.reset();
        let moved = self.arena.alloc_slice_fill_iter(bodies.iter().map(ft_body::new));
        let room = self.arena.alloc_slice_fill_default::<ft_bump>(BUMPS_FOR_A_BODY * bodies.len());
        let count = move_bodies(self.table.user, moved.as_mut_ptr(), moved.len(), dt, room.as_mut_ptr(), room.len());
        moved.iter().zip(bodies).for_each(|(moved, body)| moved.write_to(body));
        bumps.extend(room.iter().take(count).filter_map(ft_bump::read));
    }

    #[cfg(feature = "kit")]
    fn reach(&mut self, body: &fighttree::Body, to: [f64; 3]) -> [f64; 3] {
        /// A host with the default `reach`.
        struct Rays<'a>(&'a mut Callbacks);
        impl Host for Rays<'_> {
            fn cast(&mut self, from: [f64; 3], to: [f64; 3]) -> Option<fighttree::Hit> {
                self.0.cast(from, to)
            }
        }
        let Some(reach) = self.table.reach else { return Rays(self).reach(body, to) };
        let mut end = to.into();
        reach(self.table.user, &ft_body::new(body), &mut end);
        end.into()
    }

    #[cfg(feature = "kit")]
    fn clip_length(&mut self, actor: Actor, clip: &str) -> Option<f64> {
        Some(self.table.clip_length?(self.table.user, actor.number(), self.string(clip)))
            .filter(|&length| length >= 0.0)
    }

    #[cfg(feature = "kit")]
    fn root_motion(&mut self, actor: Actor, clip: &str, from: f64, to: f64) -> Option<fighttree::RootMotion> {
        let (root_motion, mut motion) = (self.table.root_motion?, ft_root_motion::default());
        root_motion(self.table.user, actor.number(), self.string(clip), from, to, &mut motion).then(|| motion.read())
    }

    #[cfg(feature = "kit")]
    fn level(&mut self, name: &str) -> Result<fighttree::Level, Failure> {
        let Some(find) = self.table.level else { return ().level(name) };
        match find(self.table.user, self.string(name)) {
            found if found.is_null() => Err("its host has no such level".into()),
            found => Ok(crate::level::LEVELS.get(found).map_err(|Refusal(_, message)| message)?.level.clone()),
        }
    }
}
