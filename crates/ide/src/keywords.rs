//! What the language's keywords mean, each in a line or two.

/// `is_in_header` tells the `on`, `when`, `while` and `else` of a branch from those of a track or a step.
pub(crate) fn meaning(keyword: &str, is_in_header: bool) -> Option<String> {
    let meaning = match keyword {
        "on" if is_in_header => {
            "The branch is tried with each of this tick's events of this kind, and keeps the one that passes as `event`."
        }
        "when" if is_in_header => "Tested on the way in. Once the branch runs, it no longer counts.",
        "while" if is_in_header => {
            "Tested on the way in and on every tick. When it does not hold, the branch is broken off."
        }
        "else" if is_in_header => {
            "Where to go when the branch is broken off: its `while` stops holding, or an action fails."
        }
        "on" => "Starts the action afresh for each event of this kind, which it reads as `event`.",
        "when" => {
            "Before a `:`, starts the action afresh each time that the condition becomes true. After an event, passes only some of them."
        }
        "while" => "Keeps the action running as long as the condition holds, and stops it when it does not.",
        "else" => "Runs if the condition did not hold, or if the action before it fails.",
        "actor" => "A type of thing in the game: variables, tracks that run for its whole life, and trees.",
        "ai" => "A tree with one running node, which runs before its actor's `motion` trees and may work their inputs.",
        "motion" => "A tree with one running node, which runs after its actor's `ai` trees.",
        "scenario" => {
            "A tree whose branches run side by side. It hears every event, and may write top-level variables."
        }
        "bot" => "An `ai` tree that stands in for the person at a `controlled` actor. It acts only through inputs.",
        "bank" => "A group of branches. A query tries its children in turn until one gives a node.",
        "node" => "A state, whose tracks run side by side. A query never looks inside it.",
        "reactive" => "On every tick, a child that outranks the running one may take over.",
        "best" => "Its children are tried by falling `weight`.",
        "random" => "Its children are drawn by `weight`.",
        "weight" => {
            "Its rank in a `best` bank, or its odds in a `random` one. It is passed over unless this is above 0."
        }
        "interrupts" => "What was running is put aside, and taken up where it was when this node ends.",
        "then" => "Where to go when the branch has run its course.",
        "at" => {
            "When the track is open, counted from its branch's entry: from the start up to but not including the end."
        }
        "every" => "Starts the action afresh on the track's first tick, and again after each period.",
        "exit" => "Runs when the branch is left, for whatever reason. It cannot last.",
        "var" => "State. An actor writes only its own variables.",
        "param" => {
            "A value to tune: read-only to the game, and set by `--set`, the Gym, the tuner, a level or `spawn`."
        }
        "let" => "A formula, worked out at each use.",
        "action" => "Named steps, called like a word.",
        "event" => "A message, which arrives on the tick after it is sent.",
        "input" => "A button, or with `: vec` a stick. Each actor has its own.",
        "part" => "Variables, tracks and branches that `use` pastes in.",
        "use" => "Pastes a part in. Its arguments are formulas.",
        "extern" => "A word that the host game supplies.",
        "test" => "Steps that `fight test` runs in a fresh game.",
        "send" => "Sends an event `to` an actor, `to all`, or only to the scenarios. It arrives on the next tick.",
        "spawn" => "Puts a new actor into the game. It first runs on the next tick.",
        "repeat" => "Starts its block again when that ends, but at most once a tick.",
        "expect" => "Fails the test unless this holds: now, `within` some time, or `for` some time.",
        "with" => "Runs the steps as that actor.",
        "meanwhile" => "Runs the steps alongside the test's own, until the block around them ends.",
        _ => return crate::words::language_doc(keyword),
    };
    Some(meaning.into())
}
