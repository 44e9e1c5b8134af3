//! The cases in `conformance/`. With `BLESS=1`, outputs that differ are written in place of the expected ones.

use std::fmt::Write;

use fighttree_compiler::Severity;
use fighttree_runtime::{Runtime, Setup, StandIns, Verdict};

use crate::support::{Case, cases, compile_with, play, setup};

/// Fails with all the cases that `try_case` complains of.
fn each_case(folder: &str, try_case: impl Fn(&Case) -> Result<(), String>) {
    let complaint = |case: Case| try_case(&case).err().map(|why| format!("{folder}/{}: {why}", case.name()));
    let complaints: Vec<_> = cases(folder).into_iter().filter_map(complaint).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

fn compare_output(case: &Case, output: &str) -> Result<(), String> {
    let path = case.path.with_extension("out");
    if std::fs::read_to_string(&path).is_ok_and(|expected| expected == output) {
        return Ok(());
    }
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write(path, output).map_err(|error| error.to_string());
    }
    Err(format!("it printed\n{output}"))
}

fn runs_as_stated(case: &Case) -> Result<(), String> {
    let mut game = Runtime::new(case.program(), &setup(), &mut StandIns).unwrap();
    let (output, mut faults) = play(&mut game, case.ticks(), &mut StandIns);
    faults.sort();
    let expected =
        case.header("faults").unwrap_or_default().split_whitespace().map(|line| line.parse::<u32>().unwrap());
    if !expected.eq(faults.iter().map(|(line, _)| *line)) {
        return Err(format!("its faults were {faults:#?}"));
    }
    for (line, message) in faults {
        let mark = case.text.lines().nth(line as usize - 1).and_then(|line| line.split_once("// fault: "));
        if mark.is_some_and(|(_, cause)| !message.contains(cause)) {
            return Err(format!("the fault on line {line} says {message:?}"));
        }
    }
    compare_output(case, &output)
}

#[test]
fn programs_give_their_exact_output_and_faults() {
    each_case("run", runs_as_stated);
}

#[test]
fn programs_with_lua_give_their_exact_output_and_faults() {
    each_case("lua", runs_as_stated);
}

#[test]
fn tests_give_their_verdicts() {
    each_case("tests", |case| {
        let (program, mut output) = (case.program(), String::new());
        for (id, test) in program.tests.iter_enumerated() {
            let mut game = Runtime::new(program.clone(), &Setup { test: Some(id), ..setup() }, &mut StandIns).unwrap();
            while game.verdict().is_none() && game.ticks() < 600 {
                output += &play(&mut game, 1, &mut StandIns).0;
            }
            match game.verdict().ok_or_else(|| format!("\"{}\" did not end", test.name))? {
                Verdict::Passed => writeln!(output, "{} ok {}", game.ticks() - 1, test.name),
                Verdict::Failed { site, message, tick } => {
                    writeln!(output, "{tick} FAILED {}\nline {}: {message}", test.name, program.sites[*site].line)
                }
            }
            .unwrap();
        }
        compare_output(case, &output)
    });
}

#[test]
fn wrong_programs_are_refused_on_the_marked_lines_and_no_others() {
    each_case("errors", |case| {
        let code: Vec<_> = case.text.lines().map(|line| line.split("//").next().unwrap()).collect();
        let compiled = compile_with(&code.join("\n"), None);
        let errors: Vec<_> = compiled.diagnostics.iter().filter(|each| each.severity == Severity::Error).collect();
        let said = || errors.iter().map(|error| format!("\n{error}")).collect::<String>();
        for (number, line) in (1..).zip(case.text.lines()) {
            let word = line.split_once("// error").map(|(_, word)| word.trim_start_matches(": "));
            let mut here = errors.iter().filter(|error| error.location.line == number);
            let is_right = match word {
                Some(word) => here.any(|error| format!("{} {:?}", error.message, error.help).contains(word)),
                None => here.next().is_none(),
            };
            if !is_right {
                return Err(format!("line {number} is not as marked:{}", said()));
            }
        }
        compiled.program.map_or(Ok(()), |_| Err("it compiled".into()))
    });
}
