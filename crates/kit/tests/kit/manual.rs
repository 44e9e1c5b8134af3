//! The manual's list of words is made of their declarations. `BLESS=1` writes it.

const HEAD: &str = "# Words

Every word, event and enum of [the standard vocabulary](vocabulary.md), from their declarations.

A `query` gives a value, a `field` is read from an actor (`x.position`), an `action` is instant and a `track` lasts.
Before that, `actor` means that only an actor can use it, `drive` that it owns the body, `endless` that it is never done
by itself, `random` that it draws from the caller's stream, `bot` that a bot may do it, and `test` that only a test may.
A `live` argument is read on every tick. `marker_name`, `marker_group`, `zone_name` and `rail_name` are texts that
`fight check` looks for in the level.
";

fn page() -> String {
    let mut page = HEAD.to_owned();
    for paragraph in fighttree_kit::library().split("\n\n") {
        if let Some(group) = paragraph.strip_prefix("// ") {
            page += &format!("\n## {group}\n");
            continue;
        }
        let doc: Vec<_> = paragraph.lines().map_while(|line| line.strip_prefix("///")).map(str::trim).collect();
        let declaration: Vec<_> =
            paragraph.lines().skip(doc.len()).map(|line| line.trim_start_matches("extern ")).collect();
        assert!(!doc.is_empty(), "{paragraph} has no doc");
        page += &format!("\n```fight,declaration\n{}\n```\n{}\n", declaration.join("\n"), doc.join("\n"));
    }
    page
}

#[test]
fn the_manual_lists_the_words_as_they_are_declared() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/words.md");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, page()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page(), "run `BLESS=1 cargo test -p fighttree-kit`");
}
