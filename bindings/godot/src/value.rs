//! Values to Variants and back.

use fighttree::{Type, Value};
use godot::builtin::AnyDictionary;
use godot::prelude::*;

use crate::Problem;
use crate::roster::Roster;

pub(crate) fn vector(vec: [f64; 3]) -> Vector3 {
    Vector3::from_array(vec.map(real::from_f64))
}

pub(crate) fn point(vector: Vector3) -> [f64; 3] {
    vector.to_array().map(real::as_f64)
}

pub(crate) fn variant(value: Value, roster: &Roster) -> Variant {
    match value {
        Value::Bool(flag) => flag.to_variant(),
        Value::Num(num) => num.to_variant(),
        Value::Text(text) => text.to_variant(),
        Value::Vec(vec) => vector(vec).to_variant(),
        Value::Actor(actor) => roster.node(actor),
        _ => Variant::nil(),
    }
}

pub(crate) fn dictionary<'a>(fields: impl Iterator<Item = (&'a str, Value<'a>)>, roster: &Roster) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    fields.for_each(|(name, value)| dictionary.set(name, &variant(value, roster)));
    dictionary
}

/// What holds a value of this type. `NIL` stands for more than one.
pub(crate) fn variant_type(ty: Type) -> VariantType {
    match ty {
        Type::Bool => VariantType::BOOL,
        Type::Num | Type::Time | Type::Angle => VariantType::FLOAT,
        Type::Text | Type::Enum { .. } | Type::Button | Type::Stick | Type::ActorType => VariantType::STRING,
        Type::Vec => VariantType::VECTOR3,
        Type::Actor(_) => VariantType::OBJECT,
        _ => VariantType::NIL,
    }
}

/// A type's default.
pub(crate) fn blank(ty: Type) -> Value {
    match ty {
        Type::Bool => false.into(),
        Type::Num | Type::Time | Type::Angle => 0.0.into(),
        Type::Text => "".into(),
        Type::Enum { values: [first, ..], .. } => first.as_str().into(),
        Type::Vec => [0.0; 3].into(),
        _ => Value::None,
    }
}

/// A [`Value`] from a script, with its own text.
pub(crate) enum Given {
    Text(String),
    Other(Value<'static>),
}

impl Given {
    pub(crate) fn of(variant: &Variant, roster: &Roster) -> Result<Self, Problem> {
        Ok(match variant.get_type() {
            VariantType::STRING | VariantType::STRING_NAME => Self::Text(variant.to_string()),
            VariantType::NIL => Self::Other(Value::None),
            VariantType::BOOL => Self::Other(variant.to::<bool>().into()),
            VariantType::INT => Self::Other((variant.to::<i64>() as f64).into()),
            VariantType::FLOAT => Self::Other(variant.to::<f64>().into()),
            VariantType::VECTOR3 => Self::Other(point(variant.to()).into()),
            VariantType::OBJECT => Self::Other(roster.actor(variant)?.into()),
            _ => return Err(format!("{variant} is not a bool, a number, a String, a Vector3 or a FightActor").into()),
        })
    }

    pub(crate) fn named(name: &str, variant: &Variant, roster: &Roster) -> Result<Self, Problem> {
        Self::of(variant, roster).map_err(|problem| format!("`{name}`: {problem}").into())
    }

    pub(crate) fn value(&self) -> Value<'_> {
        match self {
            Self::Text(text) => Value::Text(text),
            Self::Other(value) => *value,
        }
    }
}

/// A script's dictionary of values by name.
pub(crate) struct Fields(Vec<(String, Given)>);

impl Fields {
    pub(crate) fn of(dictionary: &AnyDictionary, roster: &Roster) -> Result<Self, Problem> {
        let named = dictionary.iter_shared().map(|(name, value)| {
            let name = name.to_string();
            Given::named(&name, &value, roster).map(|given| (name, given))
        });
        named.collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn values(&self) -> Vec<(&str, Value<'_>)> {
        self.0.iter().map(|(name, given)| (name.as_str(), given.value())).collect()
    }
}

/// An entry of a dictionary that the add-on's scripts have made.
pub(crate) fn entry<T: FromGodot>(dictionary: &VarDictionary, key: &str) -> Result<T, Problem> {
    let found = dictionary.get_or_nil(key).try_to();
    found.map_err(|error| format!("the add-on's scripts do not match its library: `{key}`: {error}").into())
}
