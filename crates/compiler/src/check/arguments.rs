//! Matching arguments to parameters: by position, then by name, then from the defaults.

use fighttree_syntax::{ast, decimal_comma_at};

use super::context::{Context, LocalKind, UseId};
use super::signatures::Parameter;
use super::{Checker, all};
use crate::diagnostic::{complain, listed};
use crate::ir::{Arguments, Expr, ExprKind, LocalId};
use crate::source::Span;

/// Whether an argument may be a text with `{…}`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drafts {
    Allowed,
    Refused,
}

/// A value of each parameter's type, to check a body that nothing calls.
pub(super) fn any_arguments(parameters: &[Parameter], span: Span) -> Option<Arguments> {
    let any = |(position, parameter): (_, &Parameter)| {
        Some((position, Expr { kind: ExprKind::Default, ty: parameter.ty?, span }))
    };
    parameters.iter().enumerate().map(any).collect()
}

impl Checker<'_> {
    /// Each argument with the position of its parameter, in the order written. All that are missing have defaults.
    pub(super) fn bind(
        &mut self,
        at: &Context,
        callee: &ast::Name,
        parameters: &[Parameter],
        args: &[ast::Arg],
    ) -> Option<Vec<(usize, ast::Expr)>> {
        let names = || parameters.iter().map(|parameter| parameter.name.as_str());
        let takes = || match parameters {
            [] => format!("`{}` takes no arguments", callee.text()),
            _ => format!("`{}` takes {}", callee.text(), listed(names())),
        };
        let mut taken = vec![false; parameters.len()];
        let bound = all(args.iter().enumerate().map(|(index, arg)| {
            let position = match arg.name() {
                None if index < parameters.len() => index,
                None => {
                    let slip = decimal_comma_at(&self.sources.all[at.file].text, arg.range().into());
                    let help = slip.map_or_else(takes, |slip| format!("{}; {slip}", takes()));
                    return self.refuse(at, arg.range(), complain!("this is one argument too many").help(help));
                }
                Some(name) => names().position(|known| known == name.text()).or_else(|| {
                    let complaint = complain!("`{}` has no argument `{}`", callee.text(), name.text());
                    self.refuse(at, name.range(), complaint.help(takes()).suggest(name.text(), names()))
                })?,
            };
            if let Some(label) = self.notes.as_ref().and_then(|_| arg.name()) {
                self.note_use(at, &label, parameters[position].span());
            }
            if std::mem::replace(&mut taken[position], true) {
                let complaint = complain!("`{}` is given twice", parameters[position].name);
                return self.refuse(at, arg.range(), complaint.help("remove one of the two"));
            }
            Some((position, arg.value()?))
        }))?;
        let missing = parameters.iter().zip(taken).filter(|(parameter, taken)| !taken && parameter.default.is_none());
        let missing: Vec<_> = missing.map(|(parameter, _)| parameter.name.as_str()).collect();
        if let Some(first) = missing.first() {
            let complaint = complain!("`{}` needs {}", callee.text(), listed(missing.iter().copied()));
            return self.refuse(
                at,
                callee.range(),
                complaint.help(format!("give it by position, or by name: `{first}: …`")),
            );
        }
        Some(bound)
    }

    /// A value for every parameter: those given, as written, and then the defaults.
    pub(super) fn arguments(
        &mut self,
        at: &Context,
        callee: &ast::Name,
        parameters: &[Parameter],
        args: &[ast::Arg],
        drafts: Drafts,
    ) -> Option<Arguments> {
        let bound = self.bind(at, callee, parameters, args)?;
        let mut values = Vec::with_capacity(parameters.len());
        for (position, value) in &bound {
            values.extend(self.argument(at, &parameters[*position], value, drafts).map(|value| (*position, value)));
        }
        let via = if bound.len() < parameters.len() { self.add_use(at, callee) } else { None };
        for (position, parameter) in parameters.iter().enumerate() {
            if bound.iter().all(|(given, _)| *given != position) {
                values.extend(self.default_via(at, via, parameter, drafts).map(|value| (position, value)));
            }
        }
        (values.len() == parameters.len()).then_some(values)
    }

    /// A parameter's default, worked out by the caller at `at`.
    pub(super) fn default(
        &mut self,
        at: &Context,
        callee: &ast::Name,
        parameter: &Parameter,
        drafts: Drafts,
    ) -> Option<Expr> {
        let via = self.add_use(at, callee);
        self.default_via(at, via, parameter, drafts)
    }

    fn default_via(&mut self, at: &Context, via: Option<UseId>, parameter: &Parameter, drafts: Drafts) -> Option<Expr> {
        self.argument(&at.pasting(&parameter.at, via), parameter, parameter.default.as_ref()?, drafts)
    }

    pub(super) fn argument(
        &mut self,
        at: &Context,
        parameter: &Parameter,
        value: &ast::Expr,
        drafts: Drafts,
    ) -> Option<Expr> {
        match (parameter.ty, drafts) {
            (None, _) => self.infer(at, value, None),
            (Some(ty), Drafts::Allowed) => self.expect_or_draft(at, value, ty),
            (Some(ty), Drafts::Refused) => self.expect(at, value, ty),
        }
    }

    /// Makes a local of each argument, for the body at `inside` to name.
    pub(super) fn name_arguments(
        &mut self,
        inside: &mut Context,
        parameters: &[Parameter],
        arguments: Arguments,
        kind: LocalKind,
    ) -> Vec<(LocalId, Expr)> {
        let name = |(position, value): (usize, Expr)| {
            let parameter = &parameters[position];
            let local = self.add_local(inside, &parameter.name, parameter.range, value.ty, kind);
            self.names.locals[local].is_draft = self.is_draft(&value);
            (local, value)
        };
        arguments.into_iter().map(name).collect()
    }
}
