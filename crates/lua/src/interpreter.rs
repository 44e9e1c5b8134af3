//! One Lua state for a program.

use std::cell::RefCell;
use std::collections::HashMap;

use fighttree_program::{IndexVec, Program, Script, ScriptId};
use fighttree_runtime::{Failure, Interpreter, ScriptRun};
use mlua::chunk::ChunkMode;
use mlua::{Error, Function, Lua, LuaOptions, StdLib, Table, Value};

use crate::bridge::Bridge;
use crate::budget::{Budget, out_of_memory};

/// Finds the first syntax error of a chunk: its line, from 1, and the cause.
pub fn check(code: &str) -> Result<(), (u32, String)> {
    let lua = Lua::new_with(StdLib::NONE, LuaOptions::new()).map_err(|error| (1, describe(&error)))?;
    let message = match compile(&lua, "", 1, code) {
        Ok(_) => return Ok(()),
        Err(error) => describe(&error),
    };
    let place = message.strip_prefix(':').and_then(|rest| rest.split_once(": "));
    Err(place.and_then(|(line, cause)| Some((line.parse().ok()?, cause.into()))).unwrap_or((1, message)))
}

/// The interpreter of a program's scripts.
pub fn interpreter(program: &Program) -> Result<Box<dyn Interpreter>, String> {
    Ok(Box::new(Scripts::new(program).map_err(|error| describe(&error))?))
}

struct Scripts {
    lua: Lua,
    chunks: IndexVec<ScriptId, Function>,
    /// `run` of `sandbox.lua`.
    run: Function,
    /// `actor` and `vec` of `sandbox.lua`.
    shapes: Table,
    budget: Budget,
}

impl Scripts {
    fn new(program: &Program) -> mlua::Result<Self> {
        let lua = Lua::new_with(StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8, LuaOptions::new())?;
        let mut compiled = HashMap::new();
        let mut chunk = |script: &Script| {
            if let Some(known) = compiled.get(&script.site) {
                return Ok(Function::clone(known));
            }
            let (site, code) = (&program.sites[script.site], &program.texts[script.code]);
            let code = if script.result.is_some() { format!("return ({code}\n)") } else { code.clone() };
            let chunk = compile(&lua, &program.texts[site.file], site.line, &code)?;
            Ok(compiled.entry(script.site).or_insert(chunk).clone())
        };
        let chunks = program.scripts.iter().map(&mut chunk).collect::<mlua::Result<_>>()?;
        let files = program.lua_files.iter().map(|(name, text)| compile(&lua, name, 1, text));
        let files = files.collect::<mlua::Result<Vec<_>>>()?;

        let budget = Budget::new(&lua);
        let meter = budget.clone();
        let spend = lua.create_function(move |lua, steps: f64| meter.spend(lua, steps as u64))?;
        let sandbox = lua.load(include_str!("sandbox.lua")).set_name("=sandbox");
        let (run, shapes) = sandbox.call((files, spend, portable_maths(&lua)?))?;
        Ok(Self { lua, chunks, run, shapes, budget })
    }

    fn try_run(&self, run: &mut ScriptRun) -> mlua::Result<()> {
        let chunk = &self.chunks[run.script()];
        let bridge = RefCell::new(Bridge::new(&self.lua, &self.shapes, run));
        let value: Value = self.lua.scope(|scope| {
            let game = scope
                .create_function(|_, (request, name, values)| bridge.borrow_mut().answer(request, name, values))?;
            self.run.call((chunk, game))
        })?;
        bridge.into_inner().finish(&value)
    }
}

impl Interpreter for Scripts {
    fn run(&self, run: &mut ScriptRun) -> Result<(), Failure> {
        let result = self.budget.limit(&self.lua, || self.try_run(run));
        result.map_err(|error| describe(&error).into())
    }
}

/// A chunk that takes its globals as its argument, and whose messages give lines of the file that it is written in.
fn compile(lua: &Lua, file: &str, first_line: u32, code: &str) -> mlua::Result<Function> {
    let above = "\n".repeat(first_line.saturating_sub(1) as usize);
    let code = code.strip_prefix('\u{feff}').unwrap_or(code);
    let chunk = lua.load(format!("local _ENV = ...; {above}{code}"));
    chunk.set_name(format!("={file}")).set_mode(ChunkMode::Text).into_function()
}

/// The functions of `math` that differ between platforms, from `libm`.
fn portable_maths(lua: &Lua) -> mlua::Result<Table> {
    let maths = lua.create_table()?;
    let functions = [
        ("sin", libm::sin as fn(f64) -> f64),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
    ];
    for (name, function) in functions {
        maths.set(name, lua.create_function(move |_, x| Ok(function(x)))?)?;
    }
    maths.set("atan", lua.create_function(|_, (y, x): (f64, Option<f64>)| Ok(libm::atan2(y, x.unwrap_or(1.0))))?)?;
    let log = |x, base: Option<f64>| match base {
        None => libm::log(x),
        Some(2.0) => libm::log2(x),
        Some(10.0) => libm::log10(x),
        Some(base) => libm::log(x) / libm::log(base),
    };
    maths.set("log", lua.create_function(move |_, (x, base)| Ok(log(x, base)))?)?;
    Ok(maths)
}

/// An error's cause, without a traceback.
fn describe(error: &Error) -> String {
    match error {
        Error::CallbackError { cause, .. } => describe(cause),
        Error::MemoryError(_) => out_of_memory(),
        Error::RuntimeError(message) | Error::SyntaxError { message, .. } => {
            let cause = message.split("\nstack traceback:").next().unwrap_or_default();
            // An error that is no text shows its address, which differs from run to run.
            let is_opaque = ["table: ", "function: "].iter().any(|kind| cause.starts_with(kind));
            if is_opaque { "it raised an error that is no text".into() } else { cause.into() }
        }
        other => other.to_string(),
    }
}
