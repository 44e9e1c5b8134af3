//! Values for params that come from outside the program: `--set`, presets and a test's options.

use std::fmt;

use fighttree_program::{ActorTypeId, BranchId, Literal, Program, Setting, Type, Unit, Variable};
use fighttree_syntax::ast;

use crate::check::{literal_number, scaled, unit_of};
use crate::diagnostic::{closest, listed};

/// Why a value cannot be set. It prints as the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError(String);

impl fmt::Display for SettingError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for SettingError {}

/// What it takes to give the param `name` (`gravity`, `Guard.speed`) the value that `value` spells (`9`, `250ms`,
/// `Cannon`, `vec(1, 0, 2)`; a text needs no quotes).
///
/// An actor's param is also set in the derived types that do not declare it again. A param's range does not bind this.
pub fn settings(program: &Program, name: &str, value: &str) -> Result<Vec<Setting>, SettingError> {
    let parsed = fighttree_syntax::parse(&format!("var value = {value}"));
    let expr = match parsed.file().items().as_slice() {
        [ast::Item::Var(var)] if parsed.errors().is_empty() => var.value(),
        _ => None,
    };
    from_syntax(program, name, expr.as_ref(), value)
}

pub(crate) fn from_syntax(
    program: &Program,
    name: &str,
    expr: Option<&ast::Expr>,
    spelling: &str,
) -> Result<Vec<Setting>, SettingError> {
    let (ty, variable, param) = find(program, name)?;
    let value = expr.and_then(|expr| literal(program, param.ty, expr));
    let value = value.or((param.ty == Type::Text).then(|| Literal::Text(spelling.into())));
    let value = value
        .ok_or_else(|| SettingError(format!("`{name}` cannot be `{spelling}`: it {}", wanted(program, param.ty))))?;
    let Some(ty) = ty else { return Ok(vec![Setting { owner: BranchId::GAME, variable, value }]) };
    let heirs = program.actor_types.iter().filter(|each| each.ancestry.contains(&ty)).map(|each| each.branch);
    let heirs = heirs.filter(|&owner| program.branches[owner].variables[variable].declared_by == param.declared_by);
    Ok(heirs.map(|owner| Setting { owner, variable, value: value.clone() }).collect())
}

/// A param's actor type, its position among its owner's variables, and itself.
fn find<'a>(program: &'a Program, name: &str) -> Result<(Option<ActorTypeId>, usize, &'a Variable), SettingError> {
    let actors = program.actor_types.iter_enumerated().skip(1).map(|(id, ty)| (Some(id), Some(&*ty.name), ty.branch));
    let owners = std::iter::once((None, None, BranchId::GAME)).chain(actors);
    let (type_name, own_name) = name.split_once('.').map_or((None, name), |(ty, own)| (Some(ty), own));
    if let Some((ty, _, owner)) = owners.clone().find(|(_, its_name, _)| *its_name == type_name) {
        match program.branches[owner].variables.iter().enumerate().find(|(_, variable)| variable.name == own_name) {
            Some((position, variable)) if variable.is_param => return Ok((ty, position, variable)),
            Some(_) => return Err(SettingError(format!("`{name}` is a `var`: only a `param` can be set"))),
            None => {}
        }
    }
    let params = owners.flat_map(|(_, type_name, owner)| {
        let own = program.branches[owner].variables.iter().filter(|variable| variable.is_param);
        own.map(move |param| type_name.map_or_else(|| param.name.clone(), |ty| format!("{ty}.{}", param.name)))
    });
    let params: Vec<_> = params.collect();
    let known = || params.iter().map(String::as_str);
    let meant = closest(name, known()).or_else(|| known().find(|known| known.ends_with(&format!(".{name}"))));
    Err(SettingError(match meant {
        Some(meant) => format!("there is no param `{name}`: did you mean `{meant}`?"),
        None if params.len() > 12 => format!("there is no param `{name}`"),
        None => format!("there is no param `{name}`: the game has {}", listed(known())),
    }))
}

fn literal(program: &Program, ty: Type, expr: &ast::Expr) -> Option<Literal> {
    match (ty, expr) {
        (Type::Bool, ast::Expr::Bool(flag)) => Some(Literal::Bool(flag.value())),
        (Type::Num(unit), _) => number(program, unit, expr).map(Literal::Num),
        (Type::Text, ast::Expr::Text(text)) => text.plain().map(Literal::Text),
        (Type::Vec, ast::Expr::Call(call)) if call.callee()?.syntax().text() == "vec" => {
            let axis = |arg: &ast::Arg| number(program, Unit::Plain, &arg.value().filter(|_| arg.name().is_none())?);
            Some(Literal::Vec(call.args().iter().map(axis).collect::<Option<Vec<_>>>()?.try_into().ok()?))
        }
        (Type::Enum(id), ast::Expr::Name(_) | ast::Expr::Field(_)) => {
            let (declared, written) = (&program.enums[id], expr.syntax().text().to_string());
            let value = written.strip_prefix(&format!("{}.", declared.name)).unwrap_or(&written);
            declared.values.iter().position(|known| known == value).map(|position| Literal::Enum(position as u32))
        }
        (Type::Actor(_), ast::Expr::Name(name)) if name.text() == "none" => Some(Literal::None),
        _ => None,
    }
}

fn number(program: &Program, wanted: Unit, expr: &ast::Expr) -> Option<f64> {
    let literal = literal_number(expr)?;
    let signs = expr.syntax().descendants().filter_map(ast::Unary::cast).count();
    let value = scaled(&literal, program.tick_rate) * if signs % 2 == 1 { -1.0 } else { 1.0 };
    let given = unit_of(&literal);
    let fits = wanted == Unit::Plain || given == wanted || (given == Unit::Plain && value == 0.0);
    (fits && value.is_finite()).then_some(value)
}

fn wanted(program: &Program, ty: Type) -> String {
    match ty {
        Type::Bool => "is `true` or `false`".into(),
        Type::Num(Unit::Plain) => "is a number, such as `2.5`".into(),
        Type::Num(Unit::Time) => "is a time with its unit, such as `2s`, `250ms` or `12t`".into(),
        Type::Num(Unit::Angle) => "is an angle with its unit, such as `90deg`".into(),
        Type::Vec => "is a `vec`, such as `vec(1, 0, 2.5)`".into(),
        Type::Enum(id) => format!("takes one of {}", listed(program.enums[id].values.iter().map(String::as_str))),
        _ => "holds an actor, and from outside can only be `none`".into(),
    }
}
