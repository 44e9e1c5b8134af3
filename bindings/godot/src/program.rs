//! A folder of files, compiled, and what it declares.

use fighttree::{Compiler, Error, Game, Program, Setup, Type, Variable, Word, WordKind};
use godot::prelude::*;
use godot::register::info::PropertyHint;

use crate::Problem;
use crate::roster::Roster;
use crate::value::{blank, variant, variant_type};

/// A program, or why there is none.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub(crate) struct FightNativeProgram {
    pub(crate) program: Result<Program, String>,
    folder: String,
}

#[godot_api]
impl FightNativeProgram {
    /// `files` has the bytes of each, by its path within `folder`, which ends in a slash.
    #[func]
    fn compile(folder: String, files: VarDictionary, tick_rate: u32) -> Gd<Self> {
        let program = compile(&folder, &files, tick_rate).map_err(|problem| problem.to_string());
        Gd::from_object(Self { program, folder })
    }

    /// Empty if it compiled.
    #[func]
    fn error(&self) -> String {
        self.program.as_ref().err().cloned().unwrap_or_default()
    }

    #[func]
    fn warnings(&self) -> PackedStringArray {
        let warnings = self.program.iter().flat_map(Program::warnings);
        warnings.map(|warning| GString::from(&format!("{}{warning}", self.folder))).collect()
    }

    #[func]
    fn actor_types(&self) -> PackedStringArray {
        self.program.iter().flat_map(Program::actor_types).map(GString::from).collect()
    }

    /// The params of an actor type, or with no name of the top level: each a property, with its starting `value`.
    #[func]
    fn params(&self, actor_type: String) -> Array<VarDictionary> {
        let actor_type = Some(actor_type.as_str()).filter(|name| !name.is_empty());
        self.program.iter().flat_map(|program| params(program, actor_type).unwrap_or_default()).collect()
    }

    /// The `extern` words, each with the Variant types that its method is to take and give.
    #[func]
    fn words(&self) -> Array<VarDictionary> {
        self.program.iter().flat_map(Program::words).map(|word| signature(&word)).collect()
    }
}

fn compile(folder: &str, files: &VarDictionary, tick_rate: u32) -> Result<Program, Problem> {
    if files.is_empty() {
        return Err(format!("there is no .fight file in {folder}").into());
    }
    let mut compiler = Compiler::new().tick_rate(tick_rate);
    for (name, bytes) in files.iter_shared() {
        let bytes = bytes.try_to::<PackedByteArray>().map_err(|_| format!("{folder}{name} cannot be read: {bytes}"))?;
        let text = str::from_utf8(bytes.as_slice()).map_err(|error| format!("{folder}{name} is not text: {error}"))?;
        compiler = compiler.file(name.to_string(), text);
    }
    compiler.compile().map_err(|error| match error {
        Error::Compile(all) => all.iter().map(|each| format!("{folder}{each}")).collect::<Vec<_>>().join("\n").into(),
        other => other.into(),
    })
}

/// A starting value is code, so this starts a game to read it.
fn params(program: &Program, actor_type: Option<&str>) -> Result<Vec<VarDictionary>, Error> {
    let mut game = Game::new(program, &Setup::new().stand_ins(true), &mut ())?;
    let owner = actor_type.map(|name| game.spawn(name, &[], &mut ())).transpose()?;
    let is_editable = |ty| ![VariantType::OBJECT, VariantType::NIL].contains(&variant_type(ty));
    let params = program.variables(actor_type)?.into_iter().filter(|each| each.is_param && is_editable(each.ty));
    let property = |param: Variable| {
        let (hint, hint_string) = hint(param);
        Ok(vdict! {
            "name" => param.name,
            "type" => variant_type(param.ty).ord(),
            "hint" => hint.ord(),
            "hint_string" => hint_string.as_str(),
            "value" => &variant(game.get(owner, param.name)?, &Roster::default()),
        })
    };
    params.map(property).collect()
}

fn hint(param: Variable) -> (PropertyHint, String) {
    let unit = match param.ty {
        Type::Enum { values, .. } => return (PropertyHint::ENUM, values.join(",")),
        Type::Time => "suffix:s",
        Type::Angle => "suffix:°",
        _ => "",
    };
    match param.range {
        Some((least, most)) => (PropertyHint::RANGE, format!("{least},{most},0.001,{unit}")),
        None => (PropertyHint::NONE, unit.into()),
    }
}

fn signature(word: &Word) -> VarDictionary {
    let takes: PackedInt32Array = word.arguments.iter().map(|&(_, ty)| variant_type(ty).ord()).collect();
    let mut signature = vdict! {
        "name" => word.name,
        "declaration" => word.to_string().as_str(),
        "takes" => &takes,
        "is_track" => word.kind == WordKind::Track,
    };
    let (gives, default) = match word.kind {
        WordKind::Query(ty) => (variant_type(ty), variant(blank(ty), &Roster::default())),
        WordKind::Set(_) => (VariantType::ARRAY, VarArray::new().to_variant()),
        _ => return signature,
    };
    signature.set("gives", gives.ord());
    signature.set("default", &default);
    signature
}
