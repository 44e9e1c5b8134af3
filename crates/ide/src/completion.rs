//! What may be typed next.
//!
//! A made-up name is put at the cursor and the text is read again, so that the tree says what a name there would be.

use std::ops::Range;

use fighttree_compiler::Stretch;
use fighttree_syntax::ast::{self, Item};
use fighttree_syntax::{SyntaxKind, SyntaxNode, SyntaxToken, TextSize};
use serde::Serialize;
use ts_rs::TS;

use crate::hover::called;
use crate::words::{Shape, Word, WordKind, is_field};
use crate::workspace::{Kind, Workspace};

const MADE_UP: &str = "madeUp";

const AT_TOP: &str = "actor scenario bot part event input var param let action enum test extern";
const IN_BODY: &str = "node bank ai motion var param let action use at every when while on exit";
const STEPS: &str = "if for repeat break send spawn despawn goto finish opportunity keep lua";
const IN_TEST: &str = "expect with meanwhile";
const CLAUSES: &str = "reactive best random interrupts on when while weight then else and or";
const TYPES: &str = "bool num time angle text vec place button stick type actor";

/// What may take the place of a half-typed name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completions {
    /// The bytes of the name so far.
    pub range: Range<usize>,
    /// All that fits the place, whatever has been typed of it, the likeliest first.
    pub items: Vec<Completion>,
}

/// One thing that may be typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Completion {
    /// The text.
    pub label: String,
    /// One of `keyword`, `function`, `variable`, `property`, `type` and `constant`.
    pub kind: &'static str,
    /// Its declaration, or nothing.
    pub detail: String,
    /// Its `///` comment, or nothing.
    pub doc: String,
}

impl Completion {
    fn plain(kind: &'static str, label: impl Into<String>) -> Self {
        Self { label: label.into(), kind, detail: String::new(), doc: String::new() }
    }

    fn of_word(word: &Word) -> Self {
        let kind = if word.kind == WordKind::Variable { "variable" } else { "function" };
        let label = word.name.rsplit(['.', ' ']).next().unwrap_or_default();
        Self { detail: word.signature(), doc: word.doc.clone(), ..Self::plain(kind, label) }
    }
}

fn keywords(list: &'static str) -> impl Iterator<Item = Completion> {
    list.split(' ').map(move |keyword| Completion {
        doc: crate::keywords::meaning(keyword, list == CLAUSES).unwrap_or_default(),
        ..Completion::plain("keyword", keyword)
    })
}

impl Workspace {
    /// What may be typed at a byte of a file.
    pub fn complete(&self, file: &str, offset: usize) -> Completions {
        self.completions(file, offset).unwrap_or(Completions { range: offset..offset, items: Vec::new() })
    }

    fn completions(&self, file: &str, offset: usize) -> Option<Completions> {
        let (file, mut files) = (self.file(file)?, self.files().to_vec());
        files[file].text.is_char_boundary(offset).then(|| files[file].text.insert_str(offset, MADE_UP))?;
        let probe = self.with_files(files);
        let token = probe.parses[file].syntax().token_at_offset(TextSize::try_from(offset + 1).ok()?).left_biased()?;
        (token.kind() == SyntaxKind::Word).then_some(())?;
        let mut items = Cursor { item: probe.item_at(file, token.text_range().start()), workspace: &probe, file }
            .complete(&token)
            .unwrap_or_default();
        let mut seen = std::collections::BTreeSet::new();
        items.retain(|item| !item.label.contains(MADE_UP) && seen.insert(item.label.clone()));
        Some(Completions { range: token.text_range().start().into()..offset, items })
    }
}

struct Cursor<'a> {
    workspace: &'a Workspace,
    file: usize,
    item: Option<usize>,
}

impl Cursor<'_> {
    fn complete(&self, token: &SyntaxToken) -> Option<Vec<Completion>> {
        use SyntaxKind::{Body, Branch, Clause, Field, File, LineBreak, List, OpenBrace, Path, Semicolon, Track};
        let before = std::iter::successors(token.prev_token(), SyntaxToken::prev_token);
        let previous = before.clone().find(|token| token.kind() == LineBreak || !token.kind().is_trivia());
        let name = token.parent()?;
        let parent = name.parent().unwrap_or_else(|| name.clone());
        let outer = parent.parent().map(|outer| outer.kind());

        if parent.kind() == Path {
            return Some(self.paths(&parent, token));
        }
        if parent.kind() == Clause && outer == Some(Field) {
            return self.fields(&ast::Field::cast(parent.parent()?)?, token);
        }
        let is_keyword = previous.as_ref().is_some_and(|previous| previous.kind() == SyntaxKind::Keyword);
        match previous.as_ref().map_or("", SyntaxToken::text) {
            "on" | "send" if is_keyword => return Some(self.globals(Kind::Event)),
            "use" if is_keyword => return Some(self.globals(Kind::Part)),
            "spawn" | "is" | "as" => return Some(self.globals(Kind::Actor)),
            ":" | "for" if parent.kind() == Clause && outer == Some(Branch) => return Some(self.globals(Kind::Actor)),
            ":" | "->" if parent.kind() == Clause && outer != Some(SyntaxKind::TestOption) => {
                return Some(
                    keywords(TYPES).chain(self.globals(Kind::Actor)).chain(self.globals(Kind::Enum)).collect(),
                );
            }
            _ => {}
        }
        if Item::cast(parent.clone()).is_some() && parent.kind() != Track && ast::Name::cast(name.clone()).is_some() {
            return None;
        }

        let holder = name.ancestors().find(|node| matches!(node.kind(), File | Body | SyntaxKind::Block | List))?;
        let starts_item = previous.as_ref().is_none_or(|it| matches!(it.kind(), LineBreak | OpenBrace | Semicolon));
        let is_lone = name
            .ancestors()
            .take_while(|node| *node != holder)
            .all(|node| node.text_range().start() == name.text_range().start());
        let follows_trigger = previous.as_ref().is_some_and(|it| {
            it.text() == ":" && it.parent().is_some_and(|parent| parent.kind() == Track)
                || it.text() == "else" && is_keyword
        });
        Some(match holder.kind() {
            File if starts_item && is_lone => keywords(AT_TOP).collect(),
            Body if starts_item && is_lone => {
                keywords(IN_BODY).chain(self.actions()).chain(self.locals(&name)).collect()
            }
            SyntaxKind::Block if starts_item && is_lone => self.locals(&name).chain(self.actions()).collect(),
            _ if follows_trigger => self.actions().collect(),
            _ if previous.as_ref().is_some_and(ends_a_value) => keywords(CLAUSES).collect(),
            List => self.arguments(&holder, &name).into_iter().chain(self.values(&name)).collect(),
            _ => self.compared(&parent).into_iter().flatten().chain(self.values(&name)).collect(),
        })
    }

    fn globals(&self, kind: Kind) -> Vec<Completion> {
        let completion = |(name, item): (String, Item)| Completion {
            detail: crate::outline::summary(&item),
            doc: crate::workspace::docs_of(&item).unwrap_or_default(),
            ..Completion::plain("type", name)
        };
        self.workspace.globals(kind).into_iter().map(completion).collect()
    }

    /// The next name of a path that is written in `node`.
    fn paths(&self, node: &SyntaxNode, token: &SyntaxToken) -> Vec<Completion> {
        let so_far = node.text().slice(..token.text_range().start() - node.text_range().start()).to_string();
        let paths = self.workspace.paths_from(self.item);
        let next = paths.iter().filter_map(|path| path.strip_prefix(&so_far));
        next.map(|rest| Completion::plain("type", rest)).collect()
    }

    fn fields(&self, field: &ast::Field, token: &SyntaxToken) -> Option<Vec<Completion>> {
        let (workspace, base) = (self.workspace, field.base()?);
        let (written, words) = (base.syntax().text().to_string(), workspace.words(self.item));
        let list = field.syntax().ancestors().find(|node| node.kind() == SyntaxKind::List);
        let word = list.and_then(|list| called(&list, &words));
        if word.is_some_and(|word| word.parameters.first().is_some_and(|first| first.ty == "branch")) {
            return Some(self.paths(field.syntax(), token));
        }
        if written == "event" {
            return Some(
                words.iter().filter(|word| word.name.starts_with("event.")).map(Completion::of_word).collect(),
            );
        }
        if workspace.globals(Kind::Enum).iter().any(|(name, _)| *name == written) {
            return Some(self.choices(&written));
        }
        let ty = self.type_of(&base).or_else(|| words.iter().find(|word| word.name == written)?.gives.clone())?;
        if ty == "vec" {
            return Some(["x", "y", "z"].map(|axis| Completion::plain("property", axis)).into());
        }
        let actor = workspace.top(Kind::Actor, &ty);
        (actor.is_some() || ty == "actor").then_some(())?;
        let members = actor.into_iter().flat_map(|actor| workspace.members(actor));
        let members = members.filter(|&item| matches!(workspace.items[item].kind, Kind::Var | Kind::Param));
        let declared = members.filter_map(|item| Item::cast(workspace.syntax(item)));
        let words = declared.chain(workspace.library_items().filter(is_field)).filter_map(|it| Word::declared(&it, ""));
        Some(words.map(|word| Completion { kind: "property", ..Completion::of_word(&word) }).collect())
    }

    fn type_of(&self, expr: &ast::Expr) -> Option<String> {
        self.workspace.type_at(Stretch { file: self.file, range: expr.range() }).map(Into::into)
    }

    fn choices(&self, ty: &str) -> Vec<Completion> {
        let values = self.workspace.choices(self.item).remove(ty).unwrap_or_default();
        values.into_iter().map(|value| Completion::plain("constant", value)).collect()
    }

    /// The values of the type on the other side of `==`.
    fn compared(&self, parent: &SyntaxNode) -> Option<Vec<Completion>> {
        Some(self.choices(&self.type_of(&ast::Binary::cast(parent.clone())?.left()?)?))
    }

    /// The values of the argument at the cursor, if they are few, and the names of those that are still to give.
    fn arguments(&self, list: &SyntaxNode, name: &SyntaxNode) -> Vec<Completion> {
        let words = self.workspace.words(self.item);
        let args: Vec<_> = list.children().filter_map(ast::Arg::cast).collect();
        let position = args.iter().position(|arg| arg.value().is_some_and(|value| value.syntax() == name));
        let Some((word, position)) = called(list, &words).zip(position) else {
            return name.parent().and_then(|parent| self.compared(&parent)).unwrap_or_default();
        };
        let label = args[position].name();
        let own = match &label {
            Some(label) => word.parameters.iter().find(|parameter| parameter.name == label.text()),
            None => word.parameters.get(position),
        };
        let mut items = own.map(|parameter| self.choices(&parameter.ty)).unwrap_or_default();
        if label.is_none() && word.shape != Shape::Language {
            let by_position = args.iter().take(position).filter(|arg| arg.name().is_none()).count();
            let is_given = |name: &str| args.iter().any(|arg| arg.name().is_some_and(|label| label.text() == name));
            let open = word.parameters.iter().skip(by_position).filter(|it| !is_given(&it.name) && it.ty != "receiver");
            items.extend(open.map(|parameter| Completion {
                detail: parameter.ty.clone(),
                doc: word.doc.clone(),
                ..Completion::plain("property", format!("{}: ", parameter.name))
            }));
        }
        items
    }

    fn actions(&self) -> impl Iterator<Item = Completion> {
        let is_test = self.item.is_some_and(|item| self.workspace.items[item].kind == Kind::Test);
        let words = self.workspace.words(self.item).into_iter();
        let fits = |word: &Word| word.shape == Shape::Call && (word.acts() || word.group == "Variables");
        let words = words.filter(fits).map(|word| Completion::of_word(&word));
        words.chain(keywords(STEPS)).chain(keywords(IN_TEST).filter(move |_| is_test))
    }

    fn values(&self, name: &SyntaxNode) -> impl Iterator<Item = Completion> {
        let words = self.workspace.words(self.item).into_iter();
        let words = words.filter(|word| !word.acts() && word.kind != WordKind::Part);
        let words = words.map(|word| match word.name.starts_with("event.") {
            true => Completion { label: word.name.clone(), ..Completion::of_word(&word) },
            false => Completion::of_word(&word),
        });
        self.locals(name).chain(words).chain(self.globals(Kind::Actor)).chain(keywords("not true false"))
    }

    /// The variables of the blocks and loops around a name, and `it`.
    fn locals(&self, name: &SyntaxNode) -> impl Iterator<Item = Completion> + use<> {
        let start = name.text_range().start();
        let declared = move |node: SyntaxNode| -> Vec<String> {
            let declarations = match node.kind() {
                SyntaxKind::Block => node.children().filter(|step| step.kind() == SyntaxKind::Var).collect(),
                SyntaxKind::For => vec![node],
                SyntaxKind::Clause if node.first_token().is_some_and(|word| matches!(word.text(), "where" | "by")) => {
                    return vec!["it".into()];
                }
                _ => Vec::new(),
            };
            let names = declarations.iter().filter_map(crate::workspace::name_of);
            names.filter(|name| name.range().end() <= start).map(|name| name.text().into()).collect()
        };
        name.ancestors().flat_map(declared).map(|name| Completion::plain("variable", name))
    }
}

fn ends_a_value(token: &SyntaxToken) -> bool {
    use SyntaxKind::{CloseParen, CloseQuote, Digits, LuaCode, Word};
    matches!(token.kind(), Word | Digits | CloseParen | CloseQuote | LuaCode)
}
