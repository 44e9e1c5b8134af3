//! What holds for any text.

use fastrand::Rng;
use fighttree_syntax::{SyntaxKind, SyntaxNode, SyntaxToken, format, parse};

use crate::TOUR;

#[rustfmt::skip]
const ODDMENTS: &[&str] = &[
    "\"", "`", "\\", "{", "}", "(", ")", "\n", "\r\n", "\r", "\t", ";", ",", ":", ".", "..", "=", "-", "!", "&&", "#", "/*",
    "*/", "//", "///", "'", "“", "”", "’", "é", "😀", "\u{feff}", "\u{a0}", "\0", "1e", ":.2}", " else ", " not ", " lua ",
];

fn tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    node.descendants_with_tokens().filter_map(|element| element.into_token())
}

fn words(source: &str) -> Vec<String> {
    tokens(&parse(source).syntax()).map(|token| token.text().to_owned()).collect()
}

/// The tree without what the formatter may change.
fn meaning(node: &SyntaxNode) -> String {
    let parts = node.children_with_tokens().filter(|part| match part.kind() {
        SyntaxKind::Comma => node.kind() != SyntaxKind::EnumBody,
        kind => kind != SyntaxKind::Semicolon && !kind.is_trivia(),
    });
    let parts = parts.map(|part| part.as_node().map_or_else(|| part.to_string().replace('\r', ""), meaning));
    format!("{:?}{:?}", node.kind(), parts.collect::<Vec<_>>().join(" ").replace(['\\', '"'], "'"))
}

fn comments(node: &SyntaxNode) -> Vec<String> {
    let comments = tokens(node).filter(|token| matches!(token.kind(), SyntaxKind::Comment | SyntaxKind::DocComment));
    comments.map(|comment| comment.text().trim_end().to_owned()).collect()
}

/// Says whether `source` was free of errors.
fn check(source: &str) -> bool {
    let parsed = parse(source);
    let tree = parsed.syntax();
    assert_eq!(tree.to_string(), source);
    for error in parsed.errors() {
        assert!(source.get(std::ops::Range::<usize>::from(error.range)).is_some(), "{source:?}: {error:?}");
    }
    for node in tree.descendants().skip(1) {
        let ends = [node.first_token(), node.last_token()];
        assert!(ends.into_iter().all(|end| end.is_some_and(|end| !end.kind().is_trivia())), "{source:?}: {node:?}");
    }
    let Ok(formatted) = format(source) else { return false };
    assert!(tree.descendants().all(|node| node.kind() != SyntaxKind::Error), "{source:?} has an unreported error");
    assert_eq!(format(&formatted).as_ref(), Ok(&formatted), "{source:?}");
    let after = parse(&formatted).syntax();
    assert_eq!(meaning(&after), meaning(&tree), "{source:?}");
    assert_eq!(comments(&after), comments(&tree), "{source:?}");
    true
}

/// The tour's items at every depth, so that a change to one has a fair chance of leaving it valid.
fn samples() -> Vec<Vec<String>> {
    let items = parse(TOUR).syntax().descendants().filter_map(fighttree_syntax::ast::Item::cast);
    items.map(|item| words(&item.syntax().to_string())).collect()
}

#[test]
fn any_truncated_program() {
    let valid = TOUR.char_indices().step_by(3).filter(|&(end, _)| check(&TOUR[..end])).count();
    assert!(valid > 10);
}

#[test]
fn any_mutated_program() {
    let (mut rng, samples, vocabulary) = (Rng::with_seed(1), samples(), words(TOUR));
    let mut valid = 0;
    for _ in 0..10_000 {
        let mut words = samples[rng.usize(..samples.len())].clone();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..words.len());
            match rng.u8(..4) {
                0 => words[at].clear(),
                1 => words[at] += ODDMENTS[rng.usize(..ODDMENTS.len())],
                2 => words[at] += &vocabulary[rng.usize(..vocabulary.len())],
                _ => words[at] = vocabulary[rng.usize(..vocabulary.len())].clone(),
            }
        }
        valid += usize::from(check(&words.concat()));
    }
    assert!(valid > 500, "only {valid} reached the formatter");
}

#[test]
fn any_jumble() {
    let (mut rng, vocabulary) = (Rng::with_seed(2), words(TOUR));
    for _ in 0..10_000 {
        let word = |rng: &mut Rng| match rng.bool() {
            true => ODDMENTS[rng.usize(..ODDMENTS.len())],
            false => &vocabulary[rng.usize(..vocabulary.len())],
        };
        check(&(0..rng.usize(..16)).map(|_| word(&mut rng)).collect::<String>());
    }
}

#[test]
fn any_spacing_and_comments() {
    let (mut rng, samples) = (Rng::with_seed(3), samples());
    let gaps = [" ", "\t ", "\n", "\r\n", "\n\n\n", " // a\n", "\n/// b\n\n", ";"];
    let mut valid = 0;
    for _ in 0..5_000 {
        let mut words = samples[rng.usize(..samples.len())].clone();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..words.len());
            words[at] += gaps[rng.usize(..gaps.len())];
        }
        valid += usize::from(check(&words.concat()));
    }
    assert!(valid > 1_000, "only {valid} reached the formatter");
}

#[test]
fn an_edited_text_is_parsed_as_if_afresh() {
    let (mut rng, tour, mut local) = (Rng::with_seed(11), parse(TOUR), 0);
    let words = words(TOUR);
    for _ in 0..3000 {
        let mut edited = words.clone();
        let (at, gone) = (rng.usize(..words.len() - 3), rng.usize(..3));
        let mut other = || {
            if rng.u8(..4) == 0 {
                ODDMENTS[rng.usize(..ODDMENTS.len())].into()
            } else {
                words[rng.usize(..words.len())].clone()
            }
        };
        let new: Vec<String> = (0..at % 3).map(|_| other()).collect();
        edited.splice(at..at + gone, new);
        let edited = edited.concat();
        let afresh = parse(&edited);
        assert!(tour.edited(TOUR, &edited) == afresh, "at word {at}:\n{edited}");
        assert!(afresh.edited(&edited, TOUR) == tour, "back, at word {at}:\n{edited}");
        local += usize::from(afresh.errors().is_empty() && tour.declaration_around(TOUR, &edited).is_some());
    }
    assert!(local > 300, "only {local} edits left a sound declaration");
}
