//! What a word processor, or the habits of another country, leave in a text of any language.

use std::ops::Range;

/// How many bytes of its line, before and after a place, may be to blame for it.
const REACH: usize = 200;

/// The fix, if an error at these bytes is likely due to a decimal comma, a curly quote or a special space.
pub fn slip_at(text: &str, bytes: Range<usize>) -> Option<String> {
    decimal_comma_at(text, bytes.clone()).or_else(|| line_around(text, bytes.start)?.0.chars().find_map(look_alike))
}

/// The fix, if an error at these bytes is likely due to a decimal comma.
pub fn decimal_comma_at(text: &str, bytes: Range<usize>) -> Option<String> {
    let (line, at) = line_around(text, bytes.start)?;
    let touches = |number: &Range<usize>| number.start <= at + bytes.len() && line[..at].trim_end().len() <= number.end;
    decimal_commas(line).find(touches).map(|number| with_a_point(&line[number]))
}

/// As much of a byte's line as is within reach, and where the byte is in that.
fn line_around(text: &str, at: usize) -> Option<(&str, usize)> {
    let (before, after) = text.split_at_checked(at)?;
    let before = before[before.ceil_char_boundary(at.saturating_sub(REACH))..].rsplit(['\n', '\r']).next()?;
    let after = after[..after.floor_char_boundary(REACH)].split(['\n', '\r']).next()?;
    Some((&text[at - before.len()..at + after.len()], before.len()))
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
