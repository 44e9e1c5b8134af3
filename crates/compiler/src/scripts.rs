//! Lua as text: its syntax errors, and the names in it.

use std::collections::BTreeSet;

use fighttree_program::Origin;
use fighttree_syntax::{TextRange, TextSize, ast, slip_at};

use crate::File;
use crate::diagnostic::{Complaint, Diagnostics, Severity, complain};
use crate::source::{Source, Sources, Span};

/// What a game needs to use Lua.
#[derive(Clone, Debug)]
pub struct Lua {
    /// The game's `.lua` files, in order of relative path.
    pub files: Vec<File>,
    /// Finds the first syntax error of a chunk: its line, from 1, and the cause.
    pub check: fn(&str) -> Result<(), (u32, String)>,
}

/// Each ``lua `…` `` in a file.
pub(crate) fn scripts_in(source: &Source) -> Vec<ast::Lua> {
    if source.origin != Origin::Game || !source.text.contains('`') {
        return Vec::new();
    }
    source.parse.syntax().descendants().filter_map(ast::Lua::cast).collect()
}

/// All that could be a name in Lua code, in texts and comments too.
pub(crate) fn names_in(code: &str) -> BTreeSet<&str> {
    let words = code.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| word.starts_with(|first: char| !first.is_ascii_digit())).collect()
}

pub(crate) fn check_syntax(sources: &Sources, lua: Option<&Lua>, diagnostics: &mut Diagnostics) {
    for (file, source) in sources.all.iter_enumerated() {
        let is_lua = sources.lua_files.binary_search(&file).is_ok();
        let whole = is_lua.then(|| (source.text.to_string(), TextSize::new(0), false));
        let scripts = scripts_in(source).into_iter().filter_map(|script| {
            let (code, range) = script.code()?;
            Some((code, range.start(), !is_action(&script)))
        });
        for (code, start, is_expression) in whole.into_iter().chain(scripts) {
            let check = |lines_above: u32| {
                let (head, tail) = if is_expression { ("return (", "\n)") } else { ("", "") };
                let above = "\n".repeat(lines_above as usize);
                let lua = lua.ok_or_else(|| (1, String::from("this build of fighttree has no Lua")))?;
                (lua.check)(&format!("{above}{head}{code}{tail}"))
            };
            if let Err((line, cause)) = check(0) {
                // A cause may name another line, which is to be counted as in the file.
                let first = sources.locate(Span { file, range: TextRange::empty(start) }).line;
                let cause = check(first - 1).err().map_or(cause, |(_, cause)| cause);
                let span = Span { file, range: line_range(&code, line) + start };
                let as_value = "here Lua must be one expression, with no `return`";
                let help = slip_at(&source.text, span.range.into()).or_else(|| is_expression.then(|| as_value.into()));
                let complaint =
                    help.filter(|_| lua.is_some()).into_iter().fold(complain!("Lua: {cause}"), Complaint::help);
                diagnostics.add(Severity::Error, span, complaint);
            }
        }
    }
}

fn is_action(script: &ast::Lua) -> bool {
    let holds_actions = |parent: &fighttree_syntax::SyntaxNode| {
        let is_else = ast::If::cast(parent.clone())
            .and_then(|branch| branch.otherwise())
            .is_some_and(|action| action.syntax() == script.syntax());
        is_else
            || ast::Track::cast(parent.clone()).is_some()
            || ast::Block::cast(parent.clone()).is_some()
            || ast::Fallback::cast(parent.clone()).is_some()
    };
    script.syntax().parent().as_ref().is_some_and(holds_actions)
}

/// What is written on a line of some code, or on its last.
fn line_range(code: &str, line: u32) -> TextRange {
    let text = code.lines().take(line.max(1) as usize).last().unwrap_or(code).trim();
    let start = if text.is_empty() { code.len() } else { text.as_ptr().addr() - code.as_ptr().addr() };
    TextRange::at(TextSize::new(start as u32), TextSize::of(text))
}
