use fighttree_syntax::{LineIndex, TextSize};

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
