//! A running game, for `internal/session.gd`.

use std::cell::RefCell;

use fighttree::{Game, Setup, To, Value};
use godot::builtin::AnyDictionary;
use godot::prelude::*;

use crate::host::Scripts;
use crate::program::FightNativeProgram;
use crate::value::{Fields, Given, entry, point, variant};
use crate::{Problem, level, reports};

/// A request that is refused gives `null`, and leaves its reason for `take_problem`.
///
/// Every method takes `&self`: a word's script may call back in, and that is to be a refusal where godot-rust's own
/// borrow check would panic.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub(crate) struct FightNativeGame {
    running: RefCell<Option<(Game, Scripts)>>,
    problem: RefCell<String>,
}

const BUSY: &str = "an extern word cannot call back into its game: pass it what it needs, or use call_deferred";

#[godot_api]
impl FightNativeGame {
    /// Empty if no request has been refused since this was last called.
    #[func]
    fn take_problem(&self) -> String {
        self.problem.take()
    }

    /// Whether it is in the middle of a call, and so a script that it has called is asking.
    #[func]
    fn is_busy(&self) -> bool {
        self.running.try_borrow_mut().is_err()
    }

    /// `setup` has the `seed`, the `params`, the `level`, the scripts' `methods` and the `hooks` to call.
    #[func]
    fn start(&self, program: Gd<FightNativeProgram>, setup: VarDictionary) -> Variant {
        self.request(|running| {
            let program = program.bind().program.clone()?;
            let mut scripts = Scripts::new(&entry(&setup, "hooks")?)?;
            scripts.methods = strings(&entry(&setup, "methods")?);
            let params = Fields::of(&entry(&setup, "params")?, &scripts.roster)?;
            let scene: VarDictionary = entry(&setup, "level")?;

            let seeded = Setup::new().seed(entry::<i64>(&setup, "seed")?.cast_unsigned());
            let setup = params.values().into_iter().fold(seeded, |setup, (name, value)| setup.param(name, value));
            let setup = if scene.is_empty() { setup } else { setup.level(level::build(&scene)?) };
            *running = Some((Game::new(&program, &setup, &mut scripts)?, scripts));
            Ok(true)
        })
    }

    /// Gives a sentence for each thing that could not be kept.
    #[func]
    fn reload(&self, program: Gd<FightNativeProgram>, methods: PackedStringArray) -> Variant {
        self.with(|game, scripts| {
            let program = program.bind().program.clone()?;
            scripts.methods = strings(&methods);
            Ok(game.reload(&program, scripts)?.iter().map(GString::from).collect::<PackedStringArray>())
        })
    }

    #[func]
    fn tick(&self) -> Variant {
        self.with(|game, scripts| {
            let before = reports::poses(game);
            game.tick(scripts)?;
            Ok(reports::of_tick(game, &scripts.roster, &before))
        })
    }

    /// The hook `spawned` says which node it is.
    #[func]
    fn spawn(&self, actor_type: String, given: VarDictionary, position: Vector3, facing: Vector3) -> Variant {
        self.with(|game, scripts| {
            let (given, position, facing) = (Fields::of(&given, &scripts.roster)?, point(position), point(facing));
            let variables = game.program().variables(Some(&actor_type))?;
            let pose = [("at", position.into()), ("facing", facing.into())].into_iter();
            let pose = pose.filter(|(name, _)| variables.iter().all(|own| own.name != *name));
            let given: Vec<_> = pose.chain(given.values()).collect();
            let actor = game.spawn(&actor_type, &given, scripts)?;
            game.place(actor, position, facing)?;
            Ok(true)
        })
    }

    /// Forgets the node with this id, and despawns its actor unless the program has.
    #[func]
    fn dismiss(&self, node: i64) -> Variant {
        self.with(|game, scripts| {
            let actor = InstanceId::try_from_i64(node).and_then(|id| scripts.roster.remove(id));
            Ok(actor.is_some_and(|actor| game.despawn(actor).is_ok()))
        })
    }

    #[func]
    fn place(&self, node: Variant, position: Vector3, facing: Vector3) -> Variant {
        self.with(|game, scripts| Ok(game.place(scripts.roster.actor(&node)?, point(position), point(facing))?))
    }

    #[func]
    fn nodes(&self, node: Variant) -> Variant {
        self.with(|game, scripts| {
            Ok(game.nodes(scripts.roster.actor(&node)?)?.map(GString::from).collect::<PackedStringArray>())
        })
    }

    /// `of` is `null` for the top level.
    #[func]
    fn get_variable(&self, of: Variant, name: String) -> Variant {
        self.with(|game, Scripts { roster, .. }| {
            Ok(variant(game.get::<Value>(roster.optional_actor(&of)?, &name)?, roster))
        })
    }

    #[func]
    fn set_variable(&self, of: Variant, name: String, value: Variant) -> Variant {
        self.with(|game, Scripts { roster, .. }| {
            Ok(game.set(roster.optional_actor(&of)?, &name, Given::named(&name, &value, roster)?.value())?)
        })
    }

    /// `to` is `null` for all.
    #[func]
    fn send(&self, event: String, fields: AnyDictionary, to: Variant, from: Variant) -> Variant {
        self.with(|game, Scripts { roster, .. }| {
            let to = roster.optional_actor(&to)?.map_or(To::All, To::Actor);
            Ok(game.send(&event, roster.optional_actor(&from)?, to, &Fields::of(&fields, roster)?.values())?)
        })
    }

    #[func]
    fn set_button(&self, seat: i64, name: String, down: bool) -> Variant {
        self.with(|game, _| Ok(game.set_button(seat.try_into().unwrap_or(0), &name, down)?))
    }

    #[func]
    fn set_stick(&self, seat: i64, name: String, tilt: Vector2) -> Variant {
        let tilt = tilt.to_array().map(real::as_f64);
        self.with(|game, _| Ok(game.set_stick(seat.try_into().unwrap_or(0), &name, tilt)?))
    }

    #[func]
    fn set_level(&self, scene: VarDictionary) -> Variant {
        self.with(|game, _| {
            // A game of the trees alone is given no world for nothing.
            let is_needed = !scene.is_empty() || game.bodies().next().is_some();
            if is_needed { Ok(game.set_level(level::build(&scene)?)?) } else { Ok(()) }
        })
    }

    #[func]
    fn shots(&self) -> Variant {
        self.with(|game, _| Ok(reports::shots(game)))
    }

    /// Gives the Gym's address.
    #[func]
    fn attach_gym(&self, folder: String) -> Variant {
        self.with(|game, _| attach_gym(game, &folder))
    }
}

impl FightNativeGame {
    fn with<T: ToGodot>(&self, work: impl FnOnce(&mut Game, &mut Scripts) -> Result<T, Problem>) -> Variant {
        self.request(|running| {
            let (game, scripts) = running.as_mut().ok_or("the game has not started")?;
            work(game, scripts)
        })
    }

    fn request<T: ToGodot>(&self, work: impl FnOnce(&mut Option<(Game, Scripts)>) -> Result<T, Problem>) -> Variant {
        let result = self.running.try_borrow_mut().map_or_else(|_| Err(BUSY.into()), |mut running| work(&mut running));
        result.map(|value| value.to_variant()).unwrap_or_else(|problem| {
            self.problem.replace(problem.to_string());
            Variant::nil()
        })
    }
}

fn strings(array: &PackedStringArray) -> Vec<String> {
    array.as_slice().iter().map(GString::to_string).collect()
}

#[cfg(feature = "attach")]
fn attach_gym(game: &mut Game, folder: &str) -> Result<String, Problem> {
    Ok(game.attach_gym(folder)?)
}

#[cfg(not(feature = "attach"))]
fn attach_gym(_: &mut Game, _: &str) -> Result<String, Problem> {
    Err("the Gym needs the add-on's library to be built with `--features attach`".into())
}
