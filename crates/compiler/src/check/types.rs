//! Types: their names, what fits where, and units.

use fighttree_program::{ActorTypeId, EventId, Origin, Type, Unit};
use fighttree_syntax::{TextRange, ast};

use super::context::Context;
use super::{Checker, unbracketed};
use crate::diagnostic::{Complaint, complain};
use crate::ir::{Expr, ExprKind, Piece};

/// The texts that name something in a level, which a library marks by these types.
const LEVEL_NAMES: [&str; 4] = ["marker_name", "marker_group", "zone_name", "rail_name"];

/// The number that an expression is, but for brackets and minus signs.
pub(crate) fn literal_number(expr: &ast::Expr) -> Option<ast::Number> {
    match unbracketed(expr.clone())? {
        ast::Expr::Number(number) => Some(number),
        ast::Expr::Unary(unary) if unary.op()? == ast::UnaryOp::Negate => literal_number(&unary.operand()?),
        _ => None,
    }
}

/// The type that a declaration takes from its value: a unit only from a literal.
pub(super) fn declared_type(value: &ast::Expr, ty: Type) -> Type {
    match ty {
        Type::Num(_) => Type::Num(literal_number(value).map_or(Unit::Plain, |number| unit_of(&number))),
        other => other,
    }
}

pub(crate) fn unit_of(number: &ast::Number) -> Unit {
    match number.unit() {
        None => Unit::Plain,
        Some(ast::Unit::Degrees) => Unit::Angle,
        Some(_) => Unit::Time,
    }
}

impl Checker<'_> {
    pub(super) fn named_type(&mut self, at: &Context, name: &ast::Name) -> Option<Type> {
        if self.sources.origin(at.file) == Origin::Library && LEVEL_NAMES.contains(&name.text()) {
            return Some(Type::Text);
        }
        self.note_global(at, "type", name);
        self.names.types.get(name.text()).copied().or_else(|| {
            let complaint = complain!("there is no type `{}`", name.text());
            let complaint = match name.text().to_lowercase().as_str() {
                "int" | "float" | "number" | "double" | "f32" | "f64" => complaint.replace_with("num"),
                "string" | "str" => complaint.replace_with("text"),
                "boolean" => complaint.replace_with("bool"),
                _ => complaint.suggest(name.text(), self.names.types.keys().map(|key| &**key)),
            };
            self.refuse(at, name.range(), complaint)
        })
    }

    pub(super) fn actor_type(&mut self, at: &Context, name: &ast::Name) -> Option<ActorTypeId> {
        self.note_global(at, "type", name);
        if let Some(&Type::Actor(ty)) = self.names.types.get(name.text()) {
            return Some(ty);
        }
        let known = self.game.actor_types.iter().map(|ty| ty.name.as_str());
        self.refuse(at, name.range(), complain!("there is no actor type `{}`", name.text()).suggest(name.text(), known))
    }

    pub(super) fn event(&mut self, at: &Context, name: &ast::Name) -> Option<EventId> {
        self.note_global(at, "event", name);
        self.names.events.get(name.text()).copied().or_else(|| {
            let complaint = complain!("there is no event `{}`", name.text())
                .help(format!("declare it at the top level: `event {}`", name.text()))
                .suggest(name.text(), self.names.events.keys().map(|key| &**key));
            self.refuse(at, name.range(), complaint)
        })
    }

    /// Refuses the types that only arguments can have.
    pub(super) fn storable_type(&mut self, at: &Context, range: TextRange, ty: Type) -> Option<Type> {
        if !matches!(ty, Type::Place | Type::Button | Type::Stick | Type::ActorType) {
            return Some(ty);
        }
        self.refuse(at, range, format!("a variable cannot hold {}: only an argument can", self.a(ty)))
    }

    /// The type of a literal, which needs no names but those of enums.
    pub(super) fn evident_type(&self, expr: ast::Expr) -> Option<Type> {
        if let Some(number) = literal_number(&expr) {
            return Some(Type::Num(unit_of(&number)));
        }
        match unbracketed(expr)? {
            ast::Expr::Bool(_) => Some(Type::Bool),
            ast::Expr::Text(_) => Some(Type::Text),
            ast::Expr::Call(call) => {
                matches!(call.callee()?, ast::Expr::Name(name) if name.text() == "vec").then_some(Type::Vec)
            }
            ast::Expr::Field(field) => match field.base()? {
                ast::Expr::Name(name) => {
                    self.names.types.get(name.text()).copied().filter(|ty| matches!(ty, Type::Enum(_)))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// "a `num`", "an `actor`".
    pub(super) fn a(&self, ty: Type) -> String {
        let name = self.game.type_name(ty);
        let article = if name.starts_with(['a', 'e', 'i', 'o', 'A', 'E', 'I', 'O']) { "an" } else { "a" };
        format!("{article} `{name}`")
    }

    /// Checks a value that is to be stored, or passed to anything but a word or a formula.
    pub(super) fn expect(&mut self, at: &Context, expr: &ast::Expr, ty: Type) -> Option<Expr> {
        let checked = self.expect_or_draft(at, expr, ty)?;
        self.refuse_draft(at, expr, checked)
    }

    /// As [`Self::expect`], where a text with `{…}` may go.
    pub(super) fn expect_or_draft(&mut self, at: &Context, expr: &ast::Expr, ty: Type) -> Option<Expr> {
        let checked = self.infer(at, expr, Some(ty))?;
        if let (Type::Num(unit @ (Unit::Time | Unit::Angle)), Some(number)) = (ty, literal_number(expr))
            && number.unit().is_none()
            && number.value() != 0.0
        {
            let digits = self.sources.quote(at.span(number.range()));
            let complaint = complain!("`{digits}` needs a unit, because it is given as {}", self.a(ty));
            let complaint = match unit {
                Unit::Angle => complaint.replace_with(format!("{digits}deg")),
                _ => complaint.replace_with(format!("{digits}s")).help(format!(
                    "write `{digits}s` for seconds, `{digits}ms` for milliseconds or `{digits}t` for ticks"
                )),
            };
            return self.refuse(at, number.range(), complaint);
        }
        self.convert(at, expr.range(), checked, ty)
    }

    /// The value as one of type `ty`, which it must fit.
    pub(super) fn convert(&mut self, at: &Context, range: TextRange, value: Expr, ty: Type) -> Option<Expr> {
        match (value.ty, ty) {
            (Type::Vec | Type::Actor(_), Type::Place) => {
                Some(Expr { span: value.span, kind: ExprKind::Place(value.into()), ty })
            }
            _ if self.fits(&value, ty) => Some(Expr { ty, ..value }),
            _ => self.refuse(at, range, self.mismatch(at, range, value.ty, ty)),
        }
    }

    fn fits(&self, value: &Expr, ty: Type) -> bool {
        match (value.ty, ty) {
            (Type::Num(given), Type::Num(wanted)) => given == wanted || given == Unit::Plain || wanted == Unit::Plain,
            (Type::Actor(given), Type::Actor(wanted)) => value.is_none() || self.game.derives(given, wanted),
            (given, wanted) => given == wanted,
        }
    }

    fn mismatch(&self, at: &Context, range: TextRange, given: Type, wanted: Type) -> Complaint {
        let written = self.excerpt(at, range);
        let complaint = complain!("`{written}` is {}, but {} is needed here", self.a(given), self.a(wanted));
        match (given, wanted) {
            (Type::Num(_), Type::Bool) => complaint.help(format!("compare it, as in `{written} > 0`")),
            (Type::Actor(_), Type::Bool) => complaint.help(format!("compare it, as in `{written} != none`")),
            (Type::Actor(given), Type::Actor(wanted)) if self.game.derives(wanted, given) => {
                complaint.help(format!("narrow it: `{written} as {}`", self.game.actor_types[wanted].name))
            }
            (Type::Actor(_), Type::Vec) if self.names.fields.contains_key("position") => {
                complaint.help(format!("for where it is, write `{written}.position`"))
            }
            (Type::Place, Type::Vec) if self.find(at, "position_of").is_some() => {
                complaint.help(format!("for where it is, write `position_of({written})`"))
            }
            (Type::Vec, Type::Num(_)) => {
                complaint.help(format!("take its `length({written})`, or one of `.x`, `.y` and `.z`"))
            }
            (Type::Text, Type::Num(_) | Type::Bool | Type::Enum(_)) if written.starts_with('"') => {
                complaint.help("nothing converts silently: remove the quotes")
            }
            (_, Type::Text) => complaint.help(format!("to print it, write `\"{{{written}}}\"`")),
            (Type::Button, Type::Bool) => complaint.help(format!("ask `pressed({written})` or `held({written})`")),
            (Type::Stick, Type::Vec) => complaint.help(format!("read it with `stick({written})`")),
            _ => complaint,
        }
    }

    /// What is written there, short enough for a message.
    pub(super) fn excerpt(&self, at: &Context, range: TextRange) -> String {
        let mut text = self.sources.quote(at.span(range));
        if let Some((end, _)) = text.char_indices().nth(50) {
            text.replace_range(end.., "…");
        }
        text
    }

    /// The type that both values fit, if there is one.
    pub(super) fn common_type(&self, a: &Expr, b: &Expr) -> Option<Type> {
        match (a.ty, b.ty) {
            (Type::Actor(_), Type::Actor(_)) if a.is_none() => Some(b.ty),
            (Type::Actor(_), Type::Actor(_)) if b.is_none() => Some(a.ty),
            (Type::Actor(a), Type::Actor(b)) => self.game.actor_types[a]
                .ancestry
                .iter()
                .find(|&&base| self.game.derives(b, base))
                .map(|&base| Type::Actor(base)),
            (a, b) if a == b => Some(a),
            (Type::Num(_), Type::Num(_)) => Some(Type::NUM),
            _ => None,
        }
    }

    /// Whether a value may be a text with `{…}`.
    pub(super) fn is_draft(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Text(pieces) => pieces.iter().any(|piece| matches!(piece, Piece::Value(..))),
            ExprKind::Lua(script) => value.ty == Type::Text && !script.is_stored,
            ExprKind::Local(id) => self.names.locals[*id].is_draft,
            ExprKind::Choose(parts) => parts[1..].iter().any(|arm| self.is_draft(arm)),
            ExprKind::Let(_, body) => self.is_draft(body),
            ExprKind::Within(_, cases) => cases.iter().any(|(_, value)| self.is_draft(value)),
            _ => false,
        }
    }

    pub(super) fn refuse_draft(&mut self, at: &Context, written: &ast::Expr, mut value: Expr) -> Option<Expr> {
        if let ExprKind::Lua(script) = &mut value.kind {
            script.is_stored = true;
        }
        if value.ty != Type::Text || !self.is_draft(&value) {
            return Some(value);
        }
        let complaint = complain!("text with `{{…}}` can only be handed to a word such as `log`")
            .help("keep the values themselves, and fill them in where the text is shown; a `let` can name the text");
        self.refuse(at, written.range(), complaint)
    }
}
