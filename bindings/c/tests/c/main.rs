//! The library as C sees it: the programs in this folder and the example, built by the system's C compiler.
//!
//! `CC` and `CXX` name other compilers. On Linux the programs run under valgrind, which must be on PATH.
#![cfg(unix)]

use std::fs::read_to_string;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use tempfile::{TempDir, tempdir};

const STRICT: [&str; 5] = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"];

fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn run(command: &mut Command) -> Output {
    let program = command.get_program().display().to_string();
    let output = command.output().unwrap_or_else(|error| panic!("these tests need `{program}`: {error}"));
    assert!(output.status.success(), "{program} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    output
}

fn compiler(variable: &str, usual: &str) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or_else(|| usual.into()));
    command.args(STRICT).arg("-I").arg(own("include"));
    command
}

enum Library {
    Shared,
    Static,
}

/// A C program, in a folder that lasts as long as it does.
struct Built(TempDir);

impl Built {
    fn from(source: &str, library: Library) -> Self {
        let built = Self(tempdir().unwrap());
        // Cargo builds the libraries beside this test.
        let folder = env::current_exe().unwrap().parent().unwrap().to_owned();
        let mut cc = compiler("CC", "cc");
        cc.args(["-std=c99", "-g", "-o"]).arg(built.path()).arg(own(source));
        match library {
            Library::Shared => {
                cc.arg("-L").arg(&folder).args(["-lfighttree_c", "-Xlinker", "-rpath", "-Xlinker"]).arg(&folder)
            }
            Library::Static => cc.arg(folder.join("libfighttree_c.a")).args(["-lm", "-lpthread", "-ldl"]),
        };
        run(&mut cc);
        built
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("program")
    }

    /// A command that also fails on any misuse of memory, and on any block that is lost.
    fn checked(&self) -> Command {
        if !cfg!(target_os = "linux") {
            return Command::new(self.path());
        }
        let mut valgrind = Command::new("valgrind");
        valgrind.args([
            "--quiet",
            "--error-exitcode=9",
            "--leak-check=full",
            "--errors-for-leak-kinds=definite,indirect,possible",
        ]);
        valgrind.arg(self.path());
        valgrind
    }
}

#[test]
fn the_header_is_also_cpp() {
    run(compiler("CXX", "c++").args(["-std=c++11", "-fsyntax-only", "-x", "c++"]).args([
        "-include",
        "fighttree.h",
        "/dev/null",
    ]));
}

#[test]
fn the_trees_alone() {
    run(&mut Built::from("tests/c/trees.c", Library::Shared).checked());
}

#[test]
fn the_standard_vocabulary() {
    run(&mut Built::from("tests/c/world.c", Library::Shared).checked());
}

#[test]
fn an_attached_game_takes_up_an_edit() {
    let (built, game) = (Built::from("tests/c/attach.c", Library::Shared), tempdir().unwrap());
    run(Command::new(built.path()).arg(game.path()));
}

#[test]
fn the_example_plays_the_same_from_text_and_from_bytes_with_either_library() {
    let (source, expected) = (own("example/duel.fight"), read_to_string(own("example/duel.out")).unwrap());
    let program = fighttree::Compiler::new().file("duel.fight", read_to_string(&source).unwrap()).compile().unwrap();
    assert_eq!(program.warnings(), []);
    let [shared, whole] = [Library::Shared, Library::Static].map(|library| Built::from("example/duel.c", library));
    let compiled = whole.0.path().join("duel.bin");
    fs::write(&compiled, program.to_bytes().unwrap()).unwrap();
    for (built, game) in [(&shared, source), (&whole, compiled)] {
        let output = run(built.checked().arg(game));
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    }
}

#[test]
fn the_conformance_programs_give_their_exact_output_and_faults() {
    let built = Built::from("tests/c/conformance.c", Library::Shared);
    let check = |case: &PathBuf| {
        let (text, lua) = (read_to_string(case).unwrap(), read_to_string(case.with_extension("lua")).ok());
        let header = |key| text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
        let output = run(Command::new(built.path()).args([header("// ticks: "), &text]).args(lua));
        let [logs, faults] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let mut faults: Vec<_> = faults.lines().collect();
        faults.sort_by_key(|line| line.parse::<u32>().unwrap());
        let expected = (read_to_string(case.with_extension("out")).unwrap(), header("// faults: ").to_owned());
        assert_eq!((logs, faults.join(" ")), expected, "{}", case.display());
    };
    for folder in ["../../conformance/run", "../../conformance/lua"] {
        let files = own(folder).read_dir().unwrap().map(|file| file.unwrap().path());
        assert!(files.filter(|path| path.extension().unwrap() == "fight").inspect(check).count() > 0);
    }
}
