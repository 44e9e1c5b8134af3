//! Each block that is tagged `fight` is a whole game, but one with tests in it goes with the block before it.

use super::{Block, Page};
use crate::support::Desk;

fn has_tests(block: &Block) -> bool {
    block.code.lines().any(|line| line.starts_with("test \""))
}

#[test]
fn every_example_compiles_and_is_tidy_and_passes_its_tests() {
    let (mut count, mut wrong) = (0, Vec::new());
    // The tutorial's are files of one game, and its own test checks them there.
    for page in Page::all().into_iter().filter(|page| !page.path.ends_with("tutorial.md")) {
        let blocks: Vec<_> = page.blocks().into_iter().filter(|block| block.language == "fight").collect();
        for game in blocks.chunk_by(|_, next| has_tests(next) && !next.code.contains("\nactor ")) {
            let desk = Desk::with(&[]);
            (1..).zip(game).for_each(|(number, block)| desk.write(&format!("{number}.fight"), &block.code));
            let with_tests = game.iter().any(has_tests).then_some(["check --deny-warnings", "test"]);
            for command in ["check", "fmt --check"].into_iter().chain(with_tests.into_iter().flatten()) {
                let output = desk.command(command).output().unwrap();
                let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
                wrong.extend((!output.status.success()).then(|| format!("{}: fight {command}\n{said}", game[0].place)));
            }
            count += 1;
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(count >= 10, "{count}");
}

#[test]
fn no_example_escapes_by_having_no_tag() {
    let starts = ["actor ", "scenario ", "part ", "bot ", "test \"", "event ", "input ", "extern ", "var ", "param "];
    let is_named = |rest: &str| !rest.starts_with(|first: char| first.is_ascii_digit());
    let declares = |line: &str| starts.iter().any(|start| line.strip_prefix(start).is_some_and(is_named));
    let is_example = |block: &Block| block.code.lines().any(declares);
    let blocks = Page::all().into_iter().flat_map(|page| page.blocks());
    let untagged = blocks.filter(|block| ["", "text"].contains(&&*block.language) && is_example(block));
    assert_eq!(untagged.map(|block| block.place).collect::<Vec<_>>(), [""; 0], "tag these `fight`");
}
