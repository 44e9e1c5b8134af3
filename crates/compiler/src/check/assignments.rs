//! Who may write what: assignments, a block's variables and `keep`.

use fighttree_program::{BranchId, BranchKind, Type};
use fighttree_syntax::ast::{self, AssignOp, BinaryOp};

use super::context::{Context, Entity, LocalKind};
use super::{Checker, optional, unbracketed};
use crate::diagnostic::complain;
use crate::ir::{ActionKind, Expr, ExprKind, Target};

impl Checker<'_> {
    /// A block's `var`, which the steps after it can name.
    pub(super) fn declare_local(&mut self, at: &mut Context, var: &ast::Var) -> Option<ActionKind> {
        let name = var.name()?;
        self.refuse_hiding(at, &name, self.find(at, name.text()));
        let stated = optional(var.ty(), |ty| self.named_type(at, &ty));
        let value = stated.and_then(|stated| match (stated, var.value()) {
            (Some(ty), Some(value)) => self.expect(at, &value, ty),
            (Some(ty), None) => Some(Expr { kind: ExprKind::Default, ty, span: at.span(name.range()) }),
            (None, Some(value)) => self.declared_value(at, &value),
            (None, None) => self.refuse_untyped(at, &name),
        });
        let ty = value.as_ref().map(|value| value.ty).or(stated.flatten());
        let ty = ty.and_then(|ty| self.storable_type(at, name.range(), ty));
        let local = self.add_local(at, name.text(), name.range(), ty.unwrap_or(Type::NUM), LocalKind::Block);
        self.names.locals[local].is_broken = ty.is_none();
        Some(ActionKind::Declare(local, value?))
    }

    pub(super) fn assign(&mut self, at: &Context, assign: &ast::Assign) -> Option<ActionKind> {
        let (written, value) = (assign.target()?, assign.value()?);
        let (target, ty) = self.target(at, &written)?;
        let op = match assign.op() {
            AssignOp::Set => return Some(ActionKind::Assign(target, self.expect(at, &value, ty)?)),
            AssignOp::Add => BinaryOp::Add,
            AssignOp::Subtract => BinaryOp::Subtract,
            AssignOp::Multiply => BinaryOp::Multiply,
            AssignOp::Divide => BinaryOp::Divide,
        };
        let (old, change) = (self.infer(at, &written, None), self.infer(at, &value, Some(Type::NUM)));
        let (kind, result) = self.arithmetic(at, assign.range(), op, old?, change?)?;
        let new = Expr { kind, ty: result, span: at.span(assign.range()) };
        Some(ActionKind::Assign(target, self.convert(at, assign.range(), new, ty)?))
    }

    pub(super) fn keep(&mut self, at: &Context, keep: &ast::Keep) -> Option<ActionKind> {
        let written = keep.target()?;
        let (target, ty) = self.target(at, &written)?;
        let Target::Variable(id) = target else {
            let complaint =
                complain!("`keep` cannot override a block's variable, which nothing else could read meanwhile");
            return self.refuse(at, written.range(), complaint.help("declare it in the branch or the actor"));
        };
        self.game.variables[id].is_kept = true;
        Some(ActionKind::Keep(id, self.expect(at, &keep.value()?, ty)?))
    }

    /// What an assignment writes, if it may.
    fn target(&mut self, at: &Context, written: &ast::Expr) -> Option<(Target, Type)> {
        match unbracketed(written.clone())? {
            ast::Expr::Name(name) => self.named_target(at, &name),
            ast::Expr::Field(field) => {
                let (base, name) = (field.base()?, field.name()?);
                let subject = self.excerpt(at, base.range());
                let complaint = match subject.as_str() {
                    "self" => complain!("`self.{0}` is how others see `{0}`, and cannot be written", name.text())
                        .replace_with(name.text()),
                    "event" => complain!("`event.{}` cannot be written", name.text()).help("copy it into a `var`"),
                    _ if self.infer(at, &base, None)?.ty == Type::Vec => {
                        let axes = ["x", "y", "z"]
                            .map(|axis| if axis == name.text() { "…".into() } else { format!("{subject}.{axis}") });
                        complain!("one axis of a `vec` cannot be written by itself")
                            .help(format!("write `{subject} = vec({})`", axes.join(", ")))
                    }
                    _ => complain!("`{}` belongs to another actor, and only that actor can write it", name.text())
                        .help(match self.runner(at) {
                            BranchKind::Test => format!("act as it: `with {subject} {{ {} = … }}`", name.text()),
                            _ => format!("send it an event: `send … to {subject}`"),
                        }),
                };
                self.refuse(at, written.range(), complaint)
            }
            _ => self.refuse(at, written.range(), "only a variable can be assigned"),
        }
    }

    pub(super) fn named_target(&mut self, at: &Context, written: &ast::Name) -> Option<(Target, Type)> {
        let name = written.text();
        let complaint = match self.look_up(at, written) {
            Some(Entity::Local(id)) if self.names.locals[id].is_broken => return None,
            Some(Entity::Local(id)) if self.names.locals[id].kind == LocalKind::Block => {
                return Some((Target::Local(id), self.game.locals[id]));
            }
            Some(Entity::Local(_)) => {
                let complaint = complain!("`{name}` is an argument or a loop's variable, and cannot be assigned")
                    .help("copy it into a `var` first");
                return self.refuse(at, written.range(), complaint);
            }
            Some(Entity::Variable(id)) => {
                let variable = &self.game.variables[id];
                if variable.is_param {
                    complain!("`{name}` is a param, which the program can only read")
                        .help(format!("change a `var` that starts from it, as in `var current = {name}`"))
                } else if self.bot(at).is_some_and(|bot| !self.game.holds(bot, variable.owner)) {
                    complain!("a bot can only write its own variables, and `{name}` is not one")
                        .help("it plays as a person does: by `press`, `hold` and `tilt`")
                } else if variable.owner == BranchId::GAME && self.runner(at) == BranchKind::Actor {
                    complain!("`{name}` is a top-level variable, which only scenarios and tests can write")
                        .help(format!("`send` an event, and have a scenario change `{name}` when it hears that"))
                } else {
                    self.require_started(at, written, id)?;
                    return Some((Target::Variable(id), self.variable_type(id)?));
                }
            }
            Some(Entity::Formula(_)) => {
                complain!("`{name}` is a formula, and cannot be assigned").help("make it a `var`")
            }
            Some(_) => complain!("`{name}` is not a variable, and cannot be assigned"),
            None => {
                let variables =
                    self.visible(at).filter(|(_, entity)| matches!(entity, Entity::Variable(_) | Entity::Local(_)));
                complain!("there is no variable `{name}` here")
                    .help(format!("declare it with the value that it starts at, as in `var {name} = …`"))
                    .suggest(name, variables.map(|(name, _)| name))
            }
        };
        self.refuse_here(at, written.range(), complaint)
    }
}
