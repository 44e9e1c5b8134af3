//! Events of the game that nobody sends, or that nobody hears.

use std::collections::{HashMap, HashSet};

use fighttree_program::Origin;
use fighttree_syntax::ast::Item;

use super::Survey;
use super::findings::Findings;
use crate::diagnostic::complain;
use crate::ir::walk::Mention;
use crate::ir::{Action, ActionKind};
use crate::source::Span;

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    if survey.has_host() {
        return;
    }
    let (game, mut sends) = (survey.game, HashMap::new());
    let mut heard: HashSet<_> = game.branches.iter().filter_map(|branch| branch.header.on).collect();
    for mention in survey.all_mentions() {
        match mention {
            Mention::Action(Action { kind: ActionKind::Send(event, ..), span, .. }) => {
                sends.entry(*event).or_insert(*span);
            }
            Mention::Hearing(hearing) => drop(heard.insert(hearing.event)),
            _ => {}
        }
    }
    let (own, others): (Vec<_>, Vec<_>) =
        game.events.iter_enumerated().partition(|(_, event)| event.origin == Origin::Game);
    let own: HashMap<_, _> = own.into_iter().map(|(id, event)| (event.name.as_str(), id)).collect();
    for (file, item) in survey.sources.items(Origin::Game) {
        let Item::Event(declared) = item else { continue };
        let Some(written) = declared.name() else { continue };
        let (name, span) = (written.text(), Span { file, range: written.range() });
        let Some(id) = own.get(name) else { continue };
        match (sends.get(id), heard.contains(id)) {
            (Some(_), true) => {}
            (Some(&send), false) => findings.warn(span, "unheard-event", || {
                complain!("`{name}` is sent, but nobody hears it")
                    .help(format!("give a track or a branch `on {name}`, or stop sending it"))
                    .note(send, "it is sent here")
            }),
            (None, true) => findings.warn(span, "unsent-event", || {
                let help = match others.iter().any(|(_, event)| event.name == name) {
                    true => format!("it hides the `{name}` that the world sends: remove this declaration to hear that"),
                    false => format!("write `send {name}` where it happens"),
                };
                complain!("`{name}` is waited for, but nobody sends it").help(help)
            }),
            (None, false) => findings.warn(span, "unsent-event", || {
                complain!("nobody sends `{name}`, and nobody hears it").help("remove it")
            }),
        }
    }
}
