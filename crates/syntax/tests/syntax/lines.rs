use fighttree_syntax::{LineIndex, TextSize, format, parse};

#[test]
fn columns_count_characters_from_one() {
    let text = "\u{feff}ab\r\né😀x\n";
    let index = LineIndex::new(text);
    let place = |offset: usize| {
        let place = index.line_column(TextSize::new(offset as u32));
        (place.line, place.column)
    };
    let places = ['\u{feff}', 'a', 'b', 'é', '😀', 'x'].map(|c| place(text.find(c).unwrap()));
    assert_eq!(places, [(1, 1), (1, 1), (1, 2), (2, 1), (2, 2), (2, 3)]);
    assert_eq!([place(text.len()), place(text.len() + 9)], [(3, 1), (3, 1)]);
}

#[test]
fn a_line_ends_in_lf_or_cr_or_both() {
    let plain = "// Gold.\nvar a = 1\n\nscenario S {\n  lua `\n    a = 2\n  `\n}\n";
    for end in ["\n", "\r", "\r\n"] {
        let text = plain.replace('\n', end);
        assert_eq!(parse(&text).syntax().to_string(), text);
        assert_eq!(format(&text).as_deref(), Ok(plain), "{end:?}");

        let broken = format!("{text}var b = \"open{end}var c = 1{end}");
        let line = |offset| LineIndex::new(&broken).line_column(offset).line;
        let lines: Vec<_> = parse(&broken).errors().iter().map(|error| line(error.range.start())).collect();
        assert_eq!(lines, [9], "{end:?}");
    }
}
