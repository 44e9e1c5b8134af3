//! What a word processor, or the habits of another country, leave in a text of any language.

use std::ops::Range;

/// How many bytes of its line, before and after a place, may be to blame for it.
const REACH: usize = 200;

/// The fix, if an error at these bytes is likely due to a decimal comma, a curly quote or a special space.
pub fn slip_at(text: &str, bytes: Range<usize>) -> Option<String> {
    let (before, after) = text.split_at_checked(bytes.start)?;
    let before = before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..].rsplit(['\n', '\r']).next()?;
    let after = after[..after.floor_char_boundary(REACH)].split(['\n', '\r']).next()?;
    let line = &text[bytes.start - before.len()..bytes.start + after.len()];
    let touches =
        |number: &Range<usize>| number.start <= before.len() + bytes.len() && before.trim_end().len() <= number.end;
    let comma = decimal_commas(line).find(touches).map(|number| with_a_point(&line[number]));
    comma.or_else(|| line.chars().find_map(look_alike))
}

/// The first decimal comma of a list such as `(1,5, 2)`, and the fix. One with no space after any comma has none.
pub fn decimal_comma_in_list(list: &str) -> Option<(Range<usize>, String)> {
    let number = decimal_commas(list).next().filter(|_| list.contains(", "))?;
    let fix = with_a_point(&list[number.clone()]) + ", or put a space after the comma";
    Some((number, fix))
}

/// Each two whole numbers with only a comma between them.
fn decimal_commas(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_digit = |each: char| each.is_ascii_digit();
    text.match_indices(',').filter_map(move |(comma, _)| {
        let (before, after) =
            (text[..comma].trim_end_matches(is_digit), text[comma + 1..].trim_start_matches(is_digit));
        let number = before.len()..text.len() - after.len();
        let is_part_of_more = before.ends_with(|each: char| each.is_alphabetic() || each == '_')
            || before.ends_with('.') && !before.ends_with("..")
            || after.starts_with('.') && !after.starts_with("..");
        (number.start < comma && comma + 1 < number.end && !is_part_of_more).then_some(number)
    })
}

fn with_a_point(number: &str) -> String {
    format!("if `{number}` has a decimal comma, write `{}`", number.replace(',', "."))
}

fn look_alike(found: char) -> Option<String> {
    match found {
        '“' | '”' | '„' | '‘' | '’' => Some(format!("write a straight quote, `\"`, in place of `{found}`")),
        _ if found.is_whitespace() && !found.is_ascii() => {
            Some(format!("this line has the special space U+{:04X}: type a plain one", u32::from(found)))
        }
        _ => None,
    }
}
