//! Programs.

use std::ffi::CString;
use std::mem::MaybeUninit;

use fighttree::Program;

use crate::handles::Handles;
use crate::memory::{ft_string, list, out};
use crate::status::{Refusal, ft_status, guard};

/// A game's .fight files, compiled. Any number of games on any threads can share one, and it may be freed before them.
pub struct ft_program {
    pub(crate) program: Program,
    warnings: CString,
}

pub(crate) static PROGRAMS: Handles<ft_program> = Handles::new("program");

fn add(program: Program) -> *mut ft_program {
    let warnings: Vec<_> = program.warnings().iter().map(ToString::to_string).collect();
    let warnings = CString::new(warnings.join("\n").replace('\0', "\\0")).unwrap_or_default();
    PROGRAMS.add(ft_program { program, warnings })
}

/// A source file.
#[repr(C)]
pub struct ft_file {
    /// Errors are reported under it. If it ends in .lua, the text is Lua.
    name: ft_string,
    text: ft_string,
}

#[cfg(feature = "compiler")]
fn compile(files: &[ft_file], tick_rate: u32) -> Result<Program, Refusal> {
    let mut compiler = fighttree::Compiler::new().tick_rate(tick_rate);
    for file in files {
        compiler = compiler.file(file.name.read("name")?, file.text.read("text")?);
    }
    Ok(compiler.compile()?)
}

#[cfg(not(feature = "compiler"))]
fn compile(_: &[ft_file], _: u32) -> Result<Program, Refusal> {
    Err(fighttree::Error::Feature { feature: "compiler", what: "compiling".into() }.into())
}

/// Compiles a game's files, for `tick_rate` ticks a second. It needs the feature `compiler`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_program_compile(
    files: *const ft_file,
    file_count: usize,
    tick_rate: u32,
    program: Option<&mut MaybeUninit<*mut ft_program>>,
) -> ft_status {
    guard(|| {
        // SAFETY: the caller's pointer and count.
        let files = unsafe { list(files, file_count, "files") }?;
        out(program, "program")?.write(add(compile(files, tick_rate)?));
        Ok(())
    })
}

/// Loads what `fight build` wrote. The bytes are verified, so they may come from anyone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_program_load(
    bytes: *const u8,
    size: usize,
    program: Option<&mut MaybeUninit<*mut ft_program>>,
) -> ft_status {
    guard(|| {
        // SAFETY: the caller's pointer and count.
        let bytes = unsafe { list(bytes, size, "bytes") }?;
        out(program, "program")?.write(add(Program::from_bytes(bytes)?));
        Ok(())
    })
}

/// What the compiler warned of, one to a line. It lasts until the program is freed.
#[unsafe(no_mangle)]
pub extern "C" fn ft_program_warnings(
    program: *const ft_program,
    warnings: Option<&mut MaybeUninit<ft_string>>,
) -> ft_status {
    guard(|| {
        out(warnings, "warnings")?.write(ft_string::of(&PROGRAMS.get(program)?.warnings));
        Ok(())
    })
}

/// How many ticks make a second.
#[unsafe(no_mangle)]
pub extern "C" fn ft_program_tick_rate(
    program: *const ft_program,
    tick_rate: Option<&mut MaybeUninit<u32>>,
) -> ft_status {
    guard(|| {
        out(tick_rate, "tick_rate")?.write(PROGRAMS.get(program)?.program.tick_rate());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn ft_program_free(program: *mut ft_program) -> ft_status {
    guard(|| PROGRAMS.free(program))
}
