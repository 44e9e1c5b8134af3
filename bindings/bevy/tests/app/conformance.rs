//! The language's cases, each loaded as assets.

use std::fmt::Write;
use std::fs::read_to_string;
use std::path::Path;

use fighttree_bevy::{FightLog, FightProblem};

use crate::Stage;

fn numbers(text: &str, key: &str) -> Vec<u32> {
    let line = text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
    line.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

fn check(case: &Path) {
    let (text, files) = (read_to_string(case).unwrap(), ["fight", "lua"].map(|kind| case.with_extension(kind)));
    let names: Vec<_> =
        files.iter().filter(|file| file.exists()).filter_map(|file| file.file_name()?.to_str()).collect();
    let mut stage = Stage::reading(case.parent().unwrap(), &names, false);
    stage.wait_for_start();
    let (mut output, mut faults) = (String::new(), Vec::<u32>::new());
    for tick in 0..numbers(&text, "// ticks:")[0] {
        stage.take::<FightLog>().iter().for_each(|log| writeln!(output, "{tick} {}", log.text).unwrap());
        let line = |problem: &FightProblem| problem.0.split(':').nth(1).unwrap().parse::<u32>().unwrap();
        faults.extend(stage.take().iter().map(line));
        stage.update();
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
