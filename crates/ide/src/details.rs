//! All of one branch that forms can change: its header, its conditions term by term, and its tracks.

use fighttree_syntax::SyntaxNode;
use fighttree_syntax::ast::{self, Action, BinaryOp, Expr, Item};
use serde::Serialize;
use ts_rs::TS;

use crate::forms::{Form, Use, Written};
use crate::outline::Header;
use crate::text::{Literal, code, one_line};
use crate::words::Word;
use crate::workspace::{Place, Workspace, items_in};

/// What an [`Entry`](crate::Entry) leaves out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Details {
    /// A branch's clauses.
    pub header: Header,
    /// Its `when`, split at each `and`.
    pub when: Vec<Term>,
    /// The same for its `while`.
    pub r#while: Vec<Term>,
    /// Its own tracks, in the order written.
    pub tracks: Vec<Track>,
    /// The arguments of a `use`.
    pub form: Option<Form>,
}

/// One track.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "WrittenTrack")]
pub struct Track {
    /// What edits call it. It counts the tracks before it.
    pub id: String,
    /// Its `///` comment.
    pub doc: Option<String>,
    /// Of its start.
    pub place: Place,
    /// When its window opens.
    pub start: Option<Edge>,
    /// When it closes.
    pub end: Option<Edge>,
    /// Its trigger.
    pub trigger: TriggerKind,
    /// The time after `every`.
    pub period: Option<Written>,
    /// The event after `on`.
    pub event: Option<String>,
    /// The trigger's `when` or `while`, split at each `and`.
    pub condition: Vec<Term>,
    /// Its action, on one line.
    pub label: String,
    /// Its action as a form, unless it is missing.
    pub form: Option<Form>,
}

/// One end of a window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Edge {
    /// As written.
    pub code: String,
    /// The tick that it rounds to, if it is a plain time or a param that starts as one.
    pub tick: Option<u32>,
    /// Whether it is a plain time, so that dragging it loses nothing.
    pub is_literal: bool,
}

/// Which trigger a track has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named for its keywords")]
pub enum TriggerKind {
    None,
    EveryTick,
    Every,
    When,
    While,
    On,
    Exit,
}

/// One of the conditions that `and` joins: `[not] subject [op value]`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Term {
    /// All of it.
    pub code: String,
    /// Whether it starts with `not`.
    pub is_negated: bool,
    /// What is asked, or compared.
    pub subject: String,
    /// That as a form, if it is one word.
    pub form: Option<Form>,
    /// The operator, and what the subject is compared with.
    pub comparison: Option<(String, Written)>,
}

/// The parts of a [`Term`] in the tree.
pub(crate) struct TermParts {
    pub(crate) not: Option<ast::Unary>,
    pub(crate) subject: Expr,
    pub(crate) comparison: Option<ast::Binary>,
}

impl TermParts {
    pub(crate) fn of(term: &Expr) -> Self {
        use BinaryOp::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
        let not = ast::Unary::cast(term.syntax().clone()).filter(|unary| unary.op() == Some(ast::UnaryOp::Not));
        let inner = not.as_ref().and_then(ast::Unary::operand).unwrap_or_else(|| term.clone());
        let comparison = ast::Binary::cast(inner.syntax().clone()).filter(|binary| {
            matches!(binary.op(), Some(Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual))
        });
        Self { not, subject: comparison.as_ref().and_then(ast::Binary::left).unwrap_or(inner), comparison }
    }
}

/// A condition split at each `and` that is not in brackets.
pub(crate) fn terms(condition: Option<Expr>) -> Vec<Expr> {
    let (mut terms, mut rest) = (Vec::new(), condition);
    while let Some(expr) = rest.take() {
        match &expr {
            Expr::Binary(and) if and.op() == Some(BinaryOp::And) => {
                terms.extend(and.right());
                rest = and.left();
            }
            _ => terms.push(expr),
        }
    }
    terms.reverse();
    terms
}

impl Workspace {
    /// The details of an item, if there is one of that id.
    pub fn details(&self, id: &str) -> Option<Details> {
        let item = self.find(id)?;
        let (node, words) = (self.syntax(item), self.words(Some(item)));
        let mut details = match Item::cast(node.clone())? {
            Item::Branch(branch) => Details {
                header: Header::of(&branch),
                when: self.terms(branch.when(), &words),
                r#while: self.terms(branch.while_(), &words),
                ..Details::default()
            },
            Item::Use(used) => {
                Details { form: Use::of_part(&used, &words).map(|found| self.form(&found)), ..Details::default() }
            }
            _ => Details::default(),
        };
        for (&child, written) in self.items[item].children.iter().zip(items_in(&node)) {
            if let Item::Track(track) = written {
                details.tracks.push(self.track(child, &track, &words));
            }
        }
        Some(details)
    }

    fn track(&self, item: usize, track: &ast::Track, words: &[Word]) -> Track {
        let (window, trigger, action) = (track.window(), track.trigger(), track.action());
        let event = trigger.as_ref().and_then(ast::Trigger::event);
        let own_words = event.as_ref().map(|_| self.words(Some(item)));
        let words = own_words.as_deref().unwrap_or(words);
        Track {
            id: self.items[item].id.clone(),
            doc: track.docs(),
            place: self.place_of(item),
            start: window.as_ref().and_then(ast::Range::start).map(|time| self.edge(item, &time)),
            end: window.as_ref().and_then(ast::Range::end).map(|time| self.edge(item, &time)),
            trigger: match trigger.as_ref().map(ast::Trigger::kind) {
                None => TriggerKind::None,
                Some(ast::TriggerKind::EveryTick) => TriggerKind::EveryTick,
                Some(ast::TriggerKind::Every) => TriggerKind::Every,
                Some(ast::TriggerKind::When) => TriggerKind::When,
                Some(ast::TriggerKind::While) => TriggerKind::While,
                Some(ast::TriggerKind::On) => TriggerKind::On,
                Some(ast::TriggerKind::Exit) => TriggerKind::Exit,
            },
            period: trigger.as_ref().and_then(ast::Trigger::period).map(|period| self.written(&period)),
            event: event.map(|event| event.text().into()),
            condition: self.terms(trigger.and_then(|trigger| trigger.when().or_else(|| trigger.while_())), words),
            label: action.as_ref().map(Action::syntax).map(one_line).unwrap_or_default(),
            form: action.and_then(|action| Use::of_action(&action, words)).map(|found| self.form(&found)),
        }
    }

    fn edge(&self, track: usize, time: &Expr) -> Edge {
        let of_param = || {
            let name = ast::Name::cast(time.syntax().clone())?;
            let mut scope = self.in_scope(Some(track)).into_iter();
            let declared: SyntaxNode = self.syntax(scope.find(|&item| self.items[item].name == name.text())?);
            Literal::of(&ast::Param::cast(declared)?.value()?)
        };
        let literal = Literal::of(time);
        let tick = literal.or_else(of_param).and_then(|literal| literal.ticks(self.input.tick_rate));
        Edge { code: code(time.syntax()), tick, is_literal: literal.is_some() }
    }

    fn terms(&self, condition: Option<Expr>, words: &[Word]) -> Vec<Term> {
        let term = |term: Expr| {
            let TermParts { not, subject, comparison } = TermParts::of(&term);
            Term {
                code: code(term.syntax()),
                is_negated: not.is_some(),
                subject: code(subject.syntax()),
                form: Use::of_expr(&subject, words).map(|found| self.form(&found)),
                comparison: comparison.and_then(|it| Some((it.op()?.as_str().into(), self.written(&it.right()?)))),
            }
        };
        terms(condition).into_iter().map(term).collect()
    }
}
