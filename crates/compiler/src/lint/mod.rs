//! What is legal but cannot be meant. It looks at a game that has no errors.
//!
//! A sound game gets no warning, so each rule speaks only of what is certain. A param, a variable and the host are
//! taken to be able to do anything. A fault is taken never to happen, since a game that has one is not sound.

mod commas;
mod conditions;
mod courses;
mod drives;
mod events;
mod findings;
mod level;
mod reach;
mod timing;
mod variables;
mod windows;

use std::collections::HashMap;

use fighttree_program::{BranchId, Origin};
use fighttree_syntax::SyntaxNode;
use index_vec::IndexVec;

use self::findings::Findings;
pub use self::level::LevelNames;
use crate::diagnostic::Diagnostics;
use crate::ir::walk::{self, Mention};
use crate::ir::{ActionKind, Expr, ExprKind, Game, LocalId};
use crate::source::{Sources, Span};

pub(crate) fn lint(game: &Game, sources: &Sources, level: Option<&LevelNames>, diagnostics: &mut Diagnostics) {
    let (survey, mut findings) = (Survey::new(game, sources), Findings::default());
    let lives = timing::lives(&survey);
    let rivals = reach::check(&survey, &mut findings);
    // These speak of a node's name too, and so have findings of their own.
    courses::endless(&survey).report(sources, diagnostics);
    courses::outranked(&survey, &lives, &rivals).report(sources, diagnostics);
    windows::check(&survey, &lives, &mut findings);
    drives::check(&survey, &lives, diagnostics);
    events::check(&survey, &mut findings);
    variables::check(&survey, &mut findings);
    commas::check(sources, &mut findings);
    if let Some(level) = level {
        level::check(&survey, level, &mut findings);
    }
    findings.report(sources, diagnostics);
}

/// A game, and what several rules ask of it.
struct Survey<'a> {
    game: &'a Game,
    sources: &'a Sources<'a>,
    /// All that each branch's own header, variables and tracks hold.
    mentions: IndexVec<BranchId, Vec<Mention<'a>>>,
    /// What each argument of a formula or a named action is given.
    arguments: HashMap<LocalId, &'a Expr>,
    /// The arguments that are known numbers.
    numbers: HashMap<LocalId, f64>,
}

impl<'a> Survey<'a> {
    fn new(game: &'a Game, sources: &'a Sources) -> Self {
        let mentions = walk::branches(game);
        let mut survey =
            Self { game, sources, mentions: IndexVec::new(), arguments: HashMap::new(), numbers: HashMap::new() };
        for mention in mentions.iter().flatten() {
            if let Mention::Argument(local, value) = *mention {
                survey.arguments.insert(local, value);
                survey.numbers.extend(survey.number(value).map(|number| (local, number)));
            }
        }
        Self { mentions, ..survey }
    }

    fn all_mentions(&self) -> impl Iterator<Item = Mention<'a>> {
        self.mentions.iter().flatten().copied()
    }

    fn actions(&self, of: BranchId) -> impl Iterator<Item = &'a ActionKind> {
        self.mentions[of].iter().filter_map(|mention| match mention {
            Mention::Action(action) => Some(&action.kind),
            _ => None,
        })
    }

    /// An expression's value, if it is arithmetic on literals, also through formulas and arguments.
    fn number(&self, expr: &Expr) -> Option<f64> {
        match &expr.kind {
            ExprKind::Number(number) => Some(*number),
            ExprKind::Local(local) => self.numbers.get(local).copied(),
            ExprKind::Unary(function, x) => Some(function.apply(self.number(x)?)),
            ExprKind::Binary(function, a, b) => Some(function.apply(self.number(a)?, self.number(b)?)),
            ExprKind::Let(arguments, body) if arguments.iter().all(|(local, _)| self.numbers.contains_key(local)) => {
                self.number(body)
            }
            _ => None,
        }
    }

    fn text(&self, span: Span) -> &'a str {
        &self.sources.all[span.file].text[span.range]
    }

    /// Whether a constant is spelt out where it stands. One that comes by a name, such as a part's argument, is a
    /// switch that the designer means to be able to throw.
    fn is_spelt_out(&self, expr: &Expr) -> bool {
        let text = self.text(expr.span).trim_start_matches(['(', '-', ' ']).trim_end_matches([')', ' ']);
        matches!(text, "true" | "false")
            || text.starts_with(|first: char| first.is_ascii_digit())
                && text.chars().all(|each| each.is_ascii_alphanumeric() || matches!(each, '.' | '_'))
    }

    /// The syntax at a place and around it, from the inside out.
    fn syntax_around(&self, span: Span) -> impl Iterator<Item = SyntaxNode> {
        self.sources.all[span.file].parse.syntax().covering_element(span.range).ancestors()
    }

    /// Whether the game declares words for a host of its own, which may also send, hear and read.
    fn has_host(&self) -> bool {
        self.game.externs.iter().any(|each| each.word.origin == Origin::Game)
    }

    /// So many ticks, as a designer writes a time.
    fn time(&self, ticks: u64) -> String {
        let rate = u64::from(self.game.tick_rate);
        match ticks.checked_mul(100).is_some_and(|hundredths| hundredths % rate == 0) {
            true => format!("{}s", ticks as f64 / rate as f64),
            false => format!("{ticks}t"),
        }
    }
}
