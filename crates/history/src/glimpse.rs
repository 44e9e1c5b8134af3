//! What one tick of play came to, by name: the part of a game that two versions of it can be compared by.
//!
//! Recordings hold digests of these, so what goes in must never change.

use std::collections::BTreeMap;

use fighttree_kit::{Lasting, Moment, Outcome};
use fighttree_program::{ActorTypeId, BranchId, Program};
use fighttree_runtime::{Actor, Datum};
use fighttree_sandbox::Game;
use serde::Serialize;

/// The facts about each actor by its number, and under 0 those about the game as a whole.
pub(crate) struct Glimpse(pub(crate) BTreeMap<u32, Figure>);

#[derive(Default, Serialize)]
pub(crate) struct Figure {
    /// Empty for the game, and for an actor that has just left.
    pub(crate) ty: String,
    pub(crate) facts: BTreeMap<Topic, Vec<Datum>>,
}

/// Causes come before their effects, as far as that can be said.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Topic {
    /// The paths of the running nodes.
    Runs,
    /// By its path. Params are left out: a changed one counts when the play shows it.
    Variable(String),
    Sends,
    Logs,
    Shows,
    Position,
    Facing,
    Outcome,
}

impl Glimpse {
    pub(crate) fn of(game: &Game) -> Self {
        let (runtime, kit) = (game.runtime(), game.kit());
        let (program, mut glimpse) = (runtime.program(), Self(BTreeMap::from([(0, Figure::default())])));
        for of in [None].into_iter().chain(runtime.members(ActorTypeId::ANY).iter().copied().map(Some)) {
            for (owner, variable, value) in
                runtime.variables(of).into_iter().filter(|(_, variable, _)| !variable.is_param)
            {
                glimpse.add(
                    of,
                    Topic::Variable(within(program, owner, &variable.name)),
                    runtime.datum(variable.ty, value),
                );
            }
            let Some(actor) = of else { continue };
            glimpse.figure(of).ty.clone_from(&program.actor_types[actor.ty()].name);
            runtime.running_nodes(actor).for_each(|node| glimpse.say(of, Topic::Runs, program.path(node)));
            if let Some(body) = kit.body(actor) {
                glimpse.add(of, Topic::Position, Datum::Vec(body.pose.position.into()));
                glimpse.add(of, Topic::Facing, Datum::Vec(body.pose.facing.into()));
            }
        }
        runtime.missions().for_each(|(_, innermost)| glimpse.say(None, Topic::Runs, program.path(innermost)));
        runtime.mail().for_each(|letter| glimpse.say(letter.sender, Topic::Sends, letter.text));
        runtime.logs_by().for_each(|(actor, text)| glimpse.say(actor, Topic::Logs, text.into()));
        for cue in kit.cues() {
            if let Moment::Sound { name, .. } | Moment::Effect { name, .. } | Moment::HudMessage { text: name, .. } =
                &cue.shows
            {
                glimpse.say(cue.actor, Topic::Shows, name.clone());
            }
        }
        for (_, cue) in kit.lasting_cues() {
            if let Lasting::Animation { name, .. } | Lasting::Hud { text: name, .. } = &cue.shows {
                glimpse.say(cue.actor, Topic::Shows, name.clone());
            }
        }
        if let Some(outcome) = kit.outcome() {
            glimpse.say(None, Topic::Outcome, if outcome == Outcome::Won { "won" } else { "lost" }.into());
        }
        glimpse
    }

    fn figure(&mut self, of: Option<Actor>) -> &mut Figure {
        self.0.entry(of.map_or(0, Actor::number)).or_default()
    }

    fn add(&mut self, of: Option<Actor>, topic: Topic, fact: Datum) {
        self.figure(of).facts.entry(topic).or_default().push(fact);
    }

    fn say(&mut self, of: Option<Actor>, topic: Topic, fact: String) {
        self.add(of, topic, Datum::Text(fact));
    }

    /// As in `Guard#3`.
    pub(crate) fn name(&self, number: u32) -> Option<String> {
        let figure = self.0.get(&number).filter(|figure| !figure.ty.is_empty())?;
        Some(format!("{}#{number}", figure.ty))
    }
}

fn within(program: &Program, owner: BranchId, name: &str) -> String {
    match program.path(owner) {
        path if path.is_empty() => name.into(),
        path => format!("{path}.{name}"),
    }
}
