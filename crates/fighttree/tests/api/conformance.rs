//! The language's cases, through the public API and from their compiled bytes.

use std::fmt::Write;
use std::fs::read_to_string;
use std::path::Path;

use fighttree::{Compiler, Game, Program, Setup};

fn numbers(text: &str, key: &str) -> Vec<u32> {
    let line = text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
    line.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

fn check(case: &Path) {
    let text = read_to_string(case).unwrap();
    let mut compiler = Compiler::new().file("case.fight", &text);
    if let Ok(lua) = read_to_string(case.with_extension("lua")) {
        compiler = compiler.file("case.lua", lua);
    }
    let program = compiler.compile().unwrap_or_else(|error| panic!("{}: {error}", case.display()));
    let program = Program::from_bytes(&program.to_bytes().unwrap()).unwrap();
    let mut game = Game::new(&program, &Setup::new(), &mut ()).unwrap();
    let (mut output, mut faults) = (String::new(), Vec::new());
    for tick in 0..numbers(&text, "// ticks:")[0] {
        game.tick(&mut ()).unwrap();
        game.logs().for_each(|log| writeln!(output, "{tick} {}", log.text).unwrap());
        faults.extend(game.faults().map(|fault| fault.line));
    }
    faults.sort_unstable();
    assert_eq!(output, read_to_string(case.with_extension("out")).unwrap(), "{}", case.display());
    assert_eq!(faults, numbers(&text, "// faults:"), "{}", case.display());
}

#[test]
fn programs_give_their_exact_output_and_faults() {
    for folder in ["run", "lua"] {
        let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance").join(folder).read_dir().unwrap();
        let cases = files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "fight");
        assert!(cases.inspect(|case| check(case)).count() > 0);
    }
}
