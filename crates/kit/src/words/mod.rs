//! The words, a file for each group. To add one, copy a neighbour: its doc and signature become the library, and its
//! block is run for each call, with the arguments as Rust values.
//!
//! - A query's block gives its value, and a set's adds to `cx.kit.scratch.members`. Neither changes anything else.
//! - An action that touches another actor, or a pose, files a [`Request`](crate::world::Request) for step 5.
//! - A track's block runs on each of its ticks and gives its progress. It keeps its effect in one of the state's
//!   [`Runs`](crate::table::Runs), from which that is taken however the word stops.

/// Declares a group of words. `cx` names the [`Context`] for their blocks.
macro_rules! words {
    ($cx:ident; $(
        $(#[doc = $doc:literal])*
        $($head:ident)+ $(($($first:ident $($second:ident)?: $ty:ident $(= $default:expr)?),*))? $(-> $($gives:ident)+)?
        $block:block
    )*) => {
        pub(super) const WORDS: &[super::Declaration] = &[$(super::Declaration {
            doc: concat!($("///", $doc, "\n"),*),
            head: &[$(stringify!($head)),+],
            arguments: &[$($(concat!(
                stringify!($first), $(" ", stringify!($second),)? ": ", stringify!($ty), $(" = ", stringify!($default))?
            )),*)?],
            gives: &[$($(stringify!($gives)),+)?],
            function: |$cx| {
                #[allow(unused_mut, unused_variables, reason = "a word may have no arguments")]
                let mut positions = 0..usize::MAX;
                $($(
                    let argument_name!($first $($second)?): argument_type!($ty) =
                        super::Argument::read($cx.call, positions.next().unwrap_or_default())?;
                )*)?
                let answer = $block;
                Ok(super::Answer::from(answer))
            },
        }),*];
    };
}

macro_rules! argument_name {
    (live $name:ident) => {
        $name
    };
    ($name:ident) => {
        $name
    };
}

macro_rules! argument_type {
    (bool) => { bool };
    (num) => { f64 };
    (time) => { f64 };
    (angle) => { f64 };
    (vec) => { glam::DVec3 };
    (actor) => { Option<fighttree_runtime::Actor> };
    (place) => { Option<fighttree_runtime::Place> };
    (button) => { fighttree_program::InputId };
    (stick) => { fighttree_program::InputId };
    (type) => { fighttree_program::ActorTypeId };
    (Shape) => { crate::Shape };
    (View) => { crate::View };
    ($text:ident) => { super::Phrase };
}

/// Declares enums once, for Rust and for the library.
macro_rules! enums {
    ($($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $value_doc:literal])* $value:ident,)* })*) => {
        $(
            $(#[doc = $doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
            #[non_exhaustive]
            pub enum $name {
                $($(#[doc = $value_doc])* $value,)*
            }

            impl crate::words::Argument for $name {
                fn from_value(value: fighttree_runtime::Value) -> Option<Self> {
                    let fighttree_runtime::Value::Enum(index) = value else { return None };
                    [$(Self::$value),*].get(index as usize).copied()
                }
            }
        )*

        pub(crate) const ENUMS: &str = concat!($(
            $("///", $doc, "\n",)* "enum ", stringify!($name), " {\n",
            $($("  ///", $value_doc, "\n",)* "  ", stringify!($value), ",\n",)* "}\n\n",
        )*);
    };
}

mod body;
mod carrying;
mod combat;
mod context;
mod cues;
mod drives;
mod game;
mod input;
mod paths;
mod rails;
mod senses;
mod sharing;
mod space;

use fighttree_program::{Field, Program, Type, Word, WordKind};
use fighttree_runtime::Failure;

use self::context::Phrase;
pub(crate) use self::context::{Answer, Argument, Context};
pub(crate) use self::senses::MEMORIES;
pub(crate) use enums;

const GROUPS: &[(&str, &[Declaration])] = &[
    ("Body", body::WORDS),
    ("Space", space::WORDS),
    ("Senses", senses::WORDS),
    ("Paths", paths::WORDS),
    ("Drives", drives::WORDS),
    ("Rails", rails::WORDS),
    ("Input", input::WORDS),
    ("Combat", combat::WORDS),
    ("Carrying", carrying::WORDS),
    ("Sharing", sharing::WORDS),
    ("Cues", cues::WORDS),
    ("Game", game::WORDS),
];

pub(crate) type Function = fn(&mut Context) -> Result<Answer, Failure>;

struct Declaration {
    doc: &'static str,
    /// Its traits, its kind and its name.
    head: &'static [&'static str],
    arguments: &'static [&'static str],
    gives: &'static [&'static str],
    function: Function,
}

/// The standard vocabulary as `.fight` text, for the compiler: every enum, event and word with its doc. A `//` comment
/// heads each group.
pub fn library() -> String {
    let mut library = format!("// Enums\n\n{}// Events\n\n", crate::cue::ENUMS);
    crate::events::declare(&mut library);
    for (group, words) in GROUPS {
        library += &format!("// {group}\n\n");
        for word in *words {
            library += &format!("{}extern {}", word.doc, word.head.join(" "));
            if !word.arguments.is_empty() || word.gives.is_empty() {
                library += &format!("({})", word.arguments.join(", "));
            }
            if !word.gives.is_empty() {
                library += &format!(" -> {}", word.gives.join(" "));
            }
            library += "\n\n";
        }
    }
    library.truncate(library.len() - 1);
    library
}

/// The function of a word of the library.
pub(crate) fn find(program: &Program, word: &Word) -> Option<Function> {
    let (kind, unwritten) = match word.kind {
        WordKind::Query(_) | WordKind::Set(_) => ("query", None),
        WordKind::Field(_) => ("field", Some("owner: actor")),
        WordKind::Action => ("action", None),
        WordKind::Track => ("track", None),
    };
    let fits = |declared: &&Declaration| {
        let gives_it = match (word.kind, declared.gives) {
            (WordKind::Query(ty) | WordKind::Field(ty), [name]) | (WordKind::Set(ty), [.., _, name]) => {
                is_named(program, ty, name)
            }
            (kind, gives) => matches!(kind, WordKind::Action | WordKind::Track) && gives.is_empty(),
        };
        let arguments = unwritten.into_iter().chain(declared.arguments.iter().copied());
        let types = arguments.filter_map(|argument| argument.split_once(": ")?.1.split(' ').next());
        declared.head.ends_with(&[kind, word.name.as_str()]) && gives_it && have_types(program, &word.arguments, types)
    };
    GROUPS.iter().flat_map(|(_, words)| *words).find(fits).map(|declared| declared.function)
}

/// Whether these are the types of a word's arguments or of an event's fields, as the library spells them.
pub(crate) fn have_types<'a>(program: &Program, fields: &[Field], mut names: impl Iterator<Item = &'a str>) -> bool {
    let is_next = |field: &Field| names.next().is_some_and(|name| is_named(program, field.ty, name));
    fields.iter().all(is_next) && names.next().is_none()
}

fn is_named(program: &Program, ty: Type, name: &str) -> bool {
    match ty {
        Type::Bool => name == "bool",
        Type::Num(_) => ["num", "time", "angle"].contains(&name),
        // As `zone_name` and `marker_group` are.
        Type::Text => name == "text" || name.contains('_'),
        Type::Vec => name == "vec",
        Type::Enum(id) => name == program.enums[id].name,
        Type::Actor(_) => name == "actor",
        Type::Place => name == "place",
        Type::Button => name == "button",
        Type::Stick => name == "stick",
        Type::ActorType => name == "type",
    }
}
