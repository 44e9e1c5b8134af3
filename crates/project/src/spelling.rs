//! What to say of a name that is not known.

use fighttree_compiler::closest;

/// More names than this are not listed.
const MOST_LISTED: usize = 12;

/// The likeliest of the `known` names if one is close, or else all of them. `plural` says what they are.
pub fn hint<'a>(name: &str, plural: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let known: Vec<_> = known.into_iter().collect();
    match closest(name, known.iter().copied()) {
        Some(meant) => Some(format!("did you mean `{meant}`?")),
        None if known.is_empty() => Some(format!("there are no {plural}")),
        None if known.len() > MOST_LISTED => None,
        None => Some(format!("the {plural} are `{}`", known.join("`, `"))),
    }
}

/// A cause and its fix, as one sentence.
pub(crate) fn with_help(message: String, help: Option<String>) -> String {
    help.map_or_else(|| message.clone(), |help| format!("{message}: {help}"))
}
