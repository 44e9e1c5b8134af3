//! Variables and params. Their types are worked out when first asked for, since any may be read before it is written.

use fighttree_program::{Type, Unit};
use fighttree_syntax::ast::{self, Item};

use super::context::{Context, Spot};
use super::types::literal_number;
use super::{Checker, optional};
use crate::diagnostic::complain;
use crate::ir::{self, Expr, VariableId};
use crate::source::Span;

/// A variable as written, and how far checking it has come.
#[derive(Clone)]
pub(super) struct Pending {
    at: Context,
    name: ast::Name,
    stated: Option<ast::Name>,
    value: Option<ast::Expr>,
    limits: Option<ast::Range>,
    /// The same variable in the base.
    inherited: Option<VariableId>,
    typing: Typing,
    is_start_checked: bool,
}

#[derive(Clone, Copy)]
enum Typing {
    Waiting,
    UnderWay,
    Settled(Option<Type>),
}

impl Pending {
    pub(super) fn name_span(&self) -> Span {
        self.at.span(self.name.range())
    }
}

impl Checker<'_> {
    pub(super) fn add_variable(
        &mut self,
        at: &Context,
        item: &Item,
        inherited: Option<VariableId>,
    ) -> Option<VariableId> {
        let (name, stated, value, limits) = match item {
            Item::Var(var) => (var.name()?, var.ty(), var.value(), None),
            Item::Param(param) => (param.name()?, param.ty(), param.value(), param.limits()),
            _ => return None,
        };
        let id = self.game.variables.push(ir::Variable {
            name: name.text().into(),
            span: at.span(item.range()),
            owner: at.home,
            ty: Type::NUM,
            start: None,
            is_param: matches!(item, Item::Param(_)),
            range: None,
            declared_by: at.this,
            is_kept: false,
        });
        self.game.branches[at.home].variables.push(id);
        let (at, typing) = (Context { spot: Spot::Start(id), ..*at }, Typing::Waiting);
        self.names.variables.push(Pending {
            at,
            name,
            stated,
            value,
            limits,
            inherited,
            typing,
            is_start_checked: false,
        });
        Some(id)
    }

    pub(super) fn variable_type(&mut self, id: VariableId) -> Option<Type> {
        let pending = &self.names.variables[id];
        match pending.typing {
            Typing::Settled(ty) => ty,
            Typing::UnderWay => {
                let (at, name) = (pending.at, pending.name.clone());
                let complaint = complain!("the type of `{}` depends on itself", name.text());
                self.refuse(&at, name.range(), complaint.help(format!("state it, as in `{}: num`", name.text())))
            }
            Typing::Waiting => {
                self.names.variables[id].typing = Typing::UnderWay;
                let caught = self.caught.take();
                let ty = self.work_out_type(id);
                self.caught = caught;
                self.names.variables[id].typing = Typing::Settled(ty);
                self.game.variables[id].ty = ty?;
                ty
            }
        }
    }

    fn work_out_type(&mut self, id: VariableId) -> Option<Type> {
        let Pending { at, name, stated, value, inherited, .. } = self.names.variables[id].clone();
        let stated_type = optional(stated.as_ref(), |ty| self.named_type(&at, ty))?;
        let ty = if let Some(base) = inherited {
            let base_type = self.variable_type(base)?;
            let own = stated_type.or_else(|| self.evident_type(value?));
            let is_same = |own: Type| match (own, base_type) {
                (Type::Num(a), Type::Num(b)) => a == b || a == Unit::Plain || b == Unit::Plain,
                _ => own == base_type,
            };
            if let Some(own) = own.filter(|&own| !is_same(own)) {
                let (was, is) = (self.a(base_type), self.a(own));
                let complaint = complain!("`{}` is {was} in the base, and cannot become {is}", name.text())
                    .help("keep the base's type, or give this one another name")
                    .note(self.names.variables[base].name_span(), "the base declares it here");
                return self.refuse(&at, name.range(), complaint);
            }
            base_type
        } else if let Some(ty) = stated_type {
            ty
        } else if let Some(value) = value {
            self.names.variables[id].is_start_checked = true;
            let start = self.declared_value(&at, &value)?;
            self.game.variables[id].start.insert(start).ty
        } else {
            return self.refuse_untyped(&at, &name);
        };
        self.storable_type(&at, stated.map_or(name.range(), |stated| stated.range()), ty)
    }

    pub(super) fn refuse_untyped<T>(&mut self, at: &Context, name: &ast::Name) -> Option<T> {
        let complaint = complain!("`{}` needs a type or a starting value", name.text());
        self.refuse(at, name.range(), complaint.replace_with(format!("{} = 0", name.text())))
    }

    /// The starting value of a variable that takes its type from that.
    pub(super) fn declared_value(&mut self, at: &Context, value: &ast::Expr) -> Option<Expr> {
        let checked = self.infer(at, value, None)?;
        let checked = self.refuse_draft(at, value, checked)?;
        Some(Expr { ty: super::types::declared_type(value, checked.ty), ..checked })
    }

    pub(super) fn check_variable(&mut self, id: VariableId) -> Option<()> {
        let ty = self.variable_type(id)?;
        let Pending { at, name, value, limits, is_start_checked, .. } = self.names.variables[id].clone();
        if let Some(value) = value.as_ref().filter(|_| !is_start_checked) {
            self.game.variables[id].start = self.expect(&at, value, ty);
        }
        let limits = limits?;
        if !matches!(ty, Type::Num(_)) {
            let complaint = complain!("`{}` is {}, and only a number can have a range", name.text(), self.a(ty));
            return self.refuse(&at, limits.range(), complaint.help("remove the range"));
        }
        let [low, high] = [limits.start(), limits.end()].map(|end| {
            let end = end?;
            let number = self.expect(&at, &end, ty)?.constant().filter(|number| number.is_finite());
            number.or_else(|| self.refuse(&at, end.range(), "the ends of a param's range must be plain numbers"))
        });
        let (low, high) = (low?, high?);
        let written = self.sources.quote(at.span(limits.range()));
        if low > high {
            return self.refuse(
                &at,
                limits.range(),
                complain!("the range `{written}` runs backwards").help("swap its ends"),
            );
        }
        self.game.variables[id].range = Some((low, high));
        let (value, start) = (value?, self.game.variables[id].start.as_ref()?.constant()?);
        if literal_number(&value).is_some() && !(low..=high).contains(&start) {
            let complaint = complain!("`{}` starts outside its range `{written}`", name.text());
            return self.refuse(&at, value.range(), complaint.help("change the value, or widen the range"));
        }
        Some(())
    }
}
