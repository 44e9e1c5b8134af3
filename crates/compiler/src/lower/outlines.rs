//! Notes where each track can be suspended and what it holds there, so that a save can name it.

use fighttree_program::{Effect, Held, HeldId, HeldKind, Mark, Outline, Pc, Slot, Step, Type};
use fighttree_syntax::SyntaxKind;
use xxhash_rust::xxh3::xxh3_64;

use super::Lowerer;
use crate::ir::walk::{self, Mention};
use crate::ir::{Action, Expr, ExprKind, Piece, Trigger};
use crate::source::Span;

/// The outline of the track being lowered.
#[derive(Default)]
pub(super) struct Sketch {
    pub(super) start: Option<Pc>,
    /// What is held at this point.
    pub(super) held: Option<HeldId>,
    steps: Vec<Step>,
    first_word: Option<String>,
}

/// A lasting step whose code has been begun.
pub(super) struct Begun {
    mark: Mark,
    before: Option<Pc>,
    around: Option<HeldId>,
}

impl Lowerer<'_> {
    /// A running test is not saved, so its steps are not noted.
    pub(super) fn is_outlined(&self) -> bool {
        !self.storage.keeps_frame
    }

    /// Notes that these cells are held from here to the end of the step being lowered.
    pub(super) fn hold(&mut self, name: &str, slot: Slot, kind: HeldKind) {
        if self.is_outlined() {
            let held = Held { name: name.into(), slot, kind, outer: self.sketch.held };
            self.sketch.held = Some(self.program.held.push(held));
        }
    }

    /// Begins a step that has nothing of its own, and so starts by being carried on.
    pub(super) fn begin_bare_step(&mut self, word: &str, span: Option<Span>) -> Begun {
        self.sketch.first_word.get_or_insert_with(|| word.into());
        let mark = span.map_or_else(|| marked([word.as_bytes()]), |span| self.mark(span, []));
        Begun { mark, before: None, around: self.sketch.held.take() }
    }

    /// Begins a step with a suspension that no running game reaches: an edited step is put there, to start afresh.
    pub(super) fn begin_step<'e>(
        &mut self,
        word: &str,
        span: Span,
        arguments: impl IntoIterator<Item = &'e Expr>,
    ) -> Begun {
        let mut begun = Begun { mark: self.mark(span, arguments), ..self.begin_bare_step(word, None) };
        if self.is_outlined() {
            let start = self.code.label();
            self.code.jump(start);
            begun.before = Some(self.code.here());
            self.suspend_for_a_tick();
            self.code.place(start);
        }
        begun
    }

    /// Notes that the next op is the suspension at which a step runs.
    pub(super) fn reach_step(&mut self, Begun { mark, before, around }: Begun, effect: Effect) {
        let (within, own) = (self.code.here(), std::mem::replace(&mut self.sketch.held, around));
        self.sketch.steps.push(Step { mark, before: before.unwrap_or(within), within, around, own, effect });
    }

    /// The outline of the track that has just been lowered.
    pub(super) fn outline(&mut self, trigger: &Trigger, action: &Action) -> Outline {
        let trigger = match trigger {
            Trigger::None | Trigger::Exit => "",
            Trigger::EveryTick | Trigger::Every(..) => "every",
            Trigger::When(_) => "when",
            Trigger::While(_) => "while",
            Trigger::On(_) => "on",
        };
        let Sketch { start, steps, first_word, .. } = std::mem::take(&mut self.sketch);
        let mark = marked([trigger.as_bytes(), &self.mark(action.span, []).0.to_le_bytes()]);
        let gist = marked([trigger.as_bytes(), first_word.unwrap_or_default().as_bytes()]);
        Outline { mark, gist, site: self.site(action.span), start, steps }
    }

    /// Of what is written at `span`, and of the game's literals in `values`, which formulas may have brought there.
    pub(super) fn mark<'e>(&mut self, span: Span, values: impl IntoIterator<Item = &'e Expr>) -> Mark {
        let written = *self.marks.entry(span).or_insert_with(|| {
            let mut parts = Parts::new();
            self.sources.all[span.file].parse.visit_tokens(span.range, |kind, text| {
                if !kind.is_trivia() && kind != SyntaxKind::Semicolon {
                    parts.add(text.as_bytes());
                }
            });
            parts.mark()
        });
        let mut parts = Parts::new();
        parts.add(&written.0.to_le_bytes());
        for mention in values.into_iter().flat_map(walk::expr) {
            let Mention::Expr(expr) = mention else { continue };
            match &expr.kind {
                _ if self.sources.origin(expr.span.file) != fighttree_program::Origin::Game => {}
                ExprKind::Number(number) => parts.add(&number.to_le_bytes()),
                ExprKind::Index(flag) if expr.ty == Type::Bool => parts.add(&flag.to_le_bytes()),
                ExprKind::Text(pieces) => pieces.iter().for_each(|piece| match piece {
                    Piece::Plain(text) => parts.add(text.as_bytes()),
                    Piece::Value(..) => {}
                }),
                _ => {}
            }
        }
        parts.mark()
    }
}

/// What a mark is the hash of.
struct Parts(Vec<u8>);

impl Parts {
    fn new() -> Self {
        Self(Vec::with_capacity(128))
    }

    fn add(&mut self, part: &[u8]) {
        self.0.extend_from_slice(part);
        // No UTF-8 has this byte.
        self.0.push(0xff);
    }

    fn mark(self) -> Mark {
        Mark(xxh3_64(&self.0))
    }
}

fn marked<'p>(each: impl IntoIterator<Item = &'p [u8]>) -> Mark {
    let mut parts = Parts::new();
    each.into_iter().for_each(|part| parts.add(part));
    parts.mark()
}
