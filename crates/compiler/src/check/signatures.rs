//! The parameters of events, words, parts, formulas and named actions.

use fighttree_program::{Field, Origin, Type};
use fighttree_syntax::{TextRange, ast};

use super::Checker;
use super::context::{Context, Formula, FormulaId, Routine, RoutineId, Usage};
use crate::diagnostic::complain;
use crate::source::Span;

#[derive(Clone)]
pub(super) struct Parameter {
    pub(super) name: String,
    pub(super) range: TextRange,
    /// Where it is declared, and so where its default is worked out.
    pub(super) at: Context,
    /// `None` takes whatever it is given: in a built-in formula, or after an error.
    pub(super) ty: Option<Type>,
    pub(super) default: Option<ast::Expr>,
    pub(super) is_live: bool,
}

impl Parameter {
    /// The one argument of a word that reads as a field.
    pub(super) fn subject(at: &Context, range: TextRange) -> Self {
        Self { name: "actor".into(), range, at: *at, ty: Some(Type::ACTOR), default: None, is_live: false }
    }

    /// Of its name.
    pub(super) fn span(&self) -> Span {
        self.at.span(self.range)
    }
}

/// Parameters as the cells of an event or a call.
pub(super) fn fields(parameters: &[Parameter]) -> Vec<Field> {
    let mut next = 0;
    let field = |parameter: &Parameter| {
        let ty = parameter.ty.unwrap_or(Type::NUM);
        next += ty.width();
        Field { name: parameter.name.clone(), ty, offset: next - ty.width() }
    };
    parameters.iter().map(field).collect()
}

impl Checker<'_> {
    pub(super) fn parameters(
        &mut self,
        at: &Context,
        written: Vec<ast::Parameter>,
        may_be_live: bool,
    ) -> Vec<Parameter> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for declared in written {
            let Some(name) = declared.name() else { continue };
            if let Some(earlier) = parameters.iter().find(|earlier| earlier.name == name.text()) {
                self.refuse_duplicate::<()>(at, &name, at.span(earlier.range));
                continue;
            }
            if declared.is_live() && !may_be_live {
                let complaint = complain!("only an argument of an `extern track` can be `live`").help("remove `live`");
                self.refuse::<()>(at, declared.range(), complaint);
            }
            parameters.push(Parameter {
                name: name.text().into(),
                range: name.range(),
                at: *at,
                ty: self.parameter_type(at, &declared, &name),
                default: declared.default(),
                is_live: declared.is_live(),
            });
        }
        parameters
    }

    fn parameter_type(&mut self, at: &Context, declared: &ast::Parameter, name: &ast::Name) -> Option<Type> {
        if let Some(ty) = declared.ty() {
            return self.named_type(at, &ty);
        }
        if self.sources.origin(at.file) == Origin::BuiltIn {
            return None;
        }
        declared.default().and_then(|default| self.evident_type(default)).or_else(|| {
            let complaint = complain!("`{}` needs a type", name.text());
            self.refuse(at, name.range(), complaint.replace_with(format!("{}: num", name.text())))
        })
    }

    pub(super) fn add_formula(
        &mut self,
        at: &Context,
        declared: &ast::Let,
        replaces: Option<FormulaId>,
    ) -> Option<FormulaId> {
        let name = declared.name()?;
        let formula = Formula {
            span: at.span(name.range()),
            name,
            at: *at,
            parameters: self.parameters(at, declared.parameters(), false),
            ty: declared.ty().and_then(|ty| self.named_type(at, &ty)),
            body: declared.value(),
            replaces,
            usage: Usage::Unused,
        };
        Some(self.names.formulas.push(formula))
    }

    pub(super) fn add_routine(&mut self, at: &Context, declared: &ast::NamedAction) -> Option<RoutineId> {
        let (name, parameters) = (declared.name()?, self.parameters(at, declared.parameters(), false));
        Some(self.names.routines.push(Routine {
            name,
            at: *at,
            parameters,
            body: declared.body(),
            usage: Usage::Unused,
        }))
    }
}
