//! The vocabulary's state by name.
//!
//! It is saved as a tree of named fields, in which each handle and each text stands out by its field's name. So a load
//! finds them all, whatever word keeps them, and turns them into those of the program that it loads into.

use std::sync::Arc;

use ciborium::Value;
use fighttree_program::{ActorTypeId, InputId};
use fighttree_runtime::{Actor, Error::BadSave, Loader, Runtime, Text, Vocabulary};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::state::State;
use crate::world::Request;
use crate::{Error, Host, Kit, Layout, soundness};

/// All that a [`Kit`] and its runtime remember, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    trees: fighttree_runtime::Save,
    level: Option<String>,
    /// The level's [fingerprint](Layout::fingerprint).
    layout: u64,
    /// What the ids in `world` stand for.
    actor_types: Vec<String>,
    inputs: Vec<String>,
    world: Value,
    /// Whether a bot had played under a skill. What it remembers for that is not in `world`.
    had_skill: bool,
}

impl Save {
    /// The runtime's part.
    pub fn trees(&self) -> &fighttree_runtime::Save {
        &self.trees
    }

    /// The level that it was made in, as `load_level` named it; `None` for the one that the game started in.
    pub fn level(&self) -> Option<&str> {
        self.level.as_deref()
    }

    /// Whether that level was just like this one.
    pub fn was_made_in(&self, layout: &Layout) -> bool {
        self.layout == layout.fingerprint()
    }
}

impl Kit {
    /// The game by name, for a file or for another program.
    pub fn save(
        &mut self,
        runtime: &mut Runtime,
        host: &mut dyn Host,
        externs: &mut dyn Vocabulary,
    ) -> Result<Save, Error> {
        let trees = runtime.save(&mut self.words(host, externs))?;
        let (stage, mut world) = (runtime.stage(), tree(&self.state)?);
        visit(&mut world, &mut |name, value| {
            if name == TEXT {
                *value = marked(TEXT, stage.text(read::<Text>(value)?).into());
            }
            Ok(())
        })?;
        Ok(Save {
            trees,
            level: self.state.level.clone(),
            layout: self.layout.fingerprint(),
            actor_types: stage.program().actor_types.iter().map(|ty| ty.name.clone()).collect(),
            inputs: stage.program().inputs.iter().map(|input| input.name.clone()).collect(),
            world,
            had_skill: self.human.is_some(),
        })
    }

    /// Goes between the [`Loader::new`] and the [`Loader::finish`] of the save's [`trees`](Save::trees). `layout` is
    /// that of its [`level`](Save::level). If that has been edited, walkers find new paths and riders their new place.
    pub fn load(save: &Save, layout: Arc<Layout>, loader: &mut Loader, host: &mut dyn Host) -> Result<Self, Error> {
        let program = Arc::clone(loader.program());
        let types: Vec<_> = save.actor_types.iter().map(|name| program.actor_type(name)).collect();
        let ty = |old: ActorTypeId| types.get(old.index()).copied().flatten();
        let inputs = save.inputs.iter().map(|name| program.inputs.position(|input| input.name == *name));
        let inputs: Vec<_> = inputs.collect();
        let input = |old: InputId| inputs.get(old.index()).copied().flatten();

        let mut world = save.world.clone();
        visit(&mut world, &mut |name, value| {
            *value = if name == ACTOR {
                let old = read::<Actor>(value)?;
                tree(&loader.actor(old.number(), ty(old.ty()), old.row())?)?
            } else {
                let text = value.as_map().and_then(|field| field[0].1.as_text());
                tree(&loader.stage().keep_text(text.ok_or(BadSave("a text is none"))?))?
            };
            Ok(())
        })?;

        let mut kit = Self::new(&program, layout)?;
        kit.state = read(&world)?;
        soundness::check(&world, &kit.state).map_err(BadSave)?;
        kit.state.level.clone_from(&save.level);
        kit.state.rename(input, ty);
        kit.navigator.set_walls(&kit.state.walls)?;
        host.set_walls(&kit.state.walls);
        if !save.was_made_in(&kit.layout) {
            kit.state.requests.push(Request::Replan);
        }
        if save.had_skill {
            loader.lose("the bot played under a skill, and forgets what it had seen and was about to press".into());
        }
        Ok(kit)
    }
}

impl State {
    /// Gives inputs and actor types their new ids. What is about one that is gone goes too.
    fn rename(&mut self, input: impl Fn(InputId) -> Option<InputId>, ty: impl Fn(ActorTypeId) -> Option<ActorTypeId>) {
        let rename = |id: &mut InputId| input(*id).map(|new| *id = new).is_some();
        self.holds.retain(rename);
        self.tilts.retain(|(stick, _)| rename(stick));
        self.pads.iter_mut().for_each(|(_, pad)| pad.rename(rename));
        self.seats.values_mut().for_each(|seat| seat.rename(rename));
        self.eyes.retain(|eyes| eyes.kind == ActorTypeId::ANY || ty(eyes.kind).map(|new| eyes.kind = new).is_some());
    }
}

/// The one field of an [`Actor`], and of a [`Text`].
const ACTOR: &str = "$actor";
const TEXT: &str = "$text";

/// Calls `each` with every handle and every text, and the name that marks it.
fn visit(value: &mut Value, each: &mut impl FnMut(&str, &mut Value) -> Result<(), Error>) -> Result<(), Error> {
    let is = |name| matches!(value.as_map().map(Vec::as_slice), Some([(key, _)]) if key.as_text() == Some(name));
    match ([ACTOR, TEXT].into_iter().find(|&name| is(name)), value) {
        (Some(name), value) => each(name, value),
        (None, Value::Array(items)) => items.iter_mut().try_for_each(|item| visit(item, each)),
        // The metrics are by names that the game chooses, and hold numbers alone.
        (None, Value::Map(fields)) => fields
            .iter_mut()
            .filter(|(key, _)| key.as_text() != Some("metrics"))
            .try_for_each(|(_, field)| visit(field, each)),
        (None, _) => Ok(()),
    }
}

fn marked(name: &str, value: Value) -> Value {
    Value::Map(vec![(name.into(), value)])
}

fn tree(value: &impl Serialize) -> Result<Value, Error> {
    Value::serialized(value).map_err(|ciborium::value::Error::Custom(cause)| Error::BadSave(cause))
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Error> {
    value.deserialized().map_err(|ciborium::value::Error::Custom(cause)| Error::BadSave(cause))
}
