//! TOML values that know their place, and complain of themselves.
//!
//! Whatever gives `None` here has reported why, so reading goes on and finds every mistake in one go.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use fighttree_compiler::File;
use fighttree_syntax::{LineIndex, decimal_comma_in_list, slip_at};
use glam::DVec3;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::spelling::hint;
use crate::{Place, Problem};

/// The furthest that a point may be from the origin along each axis, in metres.
const FURTHEST: f64 = 1_000_000.0;

pub(super) struct Reader<'a> {
    file: &'a File,
    lines: LineIndex,
    problems: RefCell<Vec<Problem>>,
}

impl<'a> Reader<'a> {
    /// Gives the file's top level to `read`, unless it is not TOML.
    pub(super) fn read<T>(file: &'a File, problems: &mut Vec<Problem>, read: impl FnOnce(Value) -> T) -> Option<T> {
        let reader = Self { file, lines: LineIndex::new(&file.text), problems: RefCell::default() };
        let result = match DeTable::parse(&file.text) {
            Ok(table) => {
                let top = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
                Some(read(Value { reader: &reader, key: "fight.toml", key_bytes: (0, 0), value: &top }))
            }
            Err(error) => {
                let bytes = error.span().unwrap_or_default();
                let help = slip_at(&file.text, bytes.clone());
                reader.report(Problem::error(reader.place(bytes), error.message()).help(help));
                None
            }
        };
        let mut found = reader.problems.into_inner();
        found.sort_by_key(|problem| (problem.place.line, problem.place.column));
        problems.append(&mut found);
        result
    }

    fn place(&self, bytes: Range<usize>) -> Place {
        Place::within(self.file, &self.lines, bytes)
    }

    fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }
}

/// A value and its key. The items of a list have the list's key.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    reader: &'a Reader<'a>,
    pub(super) key: &'a str,
    key_bytes: (usize, usize),
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub(super) fn get(self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub(super) fn place(self) -> Place {
        self.reader.place(self.value.span())
    }

    pub(super) fn key_place(self) -> Place {
        self.reader.place(self.key_bytes.0..self.key_bytes.1)
    }

    pub(super) fn report<T>(self, problem: Problem) -> Option<T> {
        self.reader.report(problem);
        None
    }

    /// Reports that this is not what is `wanted`.
    pub(super) fn refuse<T>(self, wanted: &str) -> Option<T> {
        let found = match self.get() {
            DeValue::String(text) if text.parse::<f64>().is_ok() => "a number in quotes".into(),
            DeValue::String(_) => "a text".into(),
            DeValue::Array(items) => format!("a list of {}", items.len()),
            DeValue::Table(_) => "a table".into(),
            _ => format!("`{}`", &self.reader.file.text[self.value.span()]),
        };
        let help = self.get().as_str().and_then(|text| slip_at(text, 0..text.len()));
        self.report(Problem::error(self.place(), format!("`{}` must be {wanted}, not {found}", self.key)).help(help))
    }

    pub(super) fn text(self, wanted: &str) -> Option<&'a str> {
        match self.get().as_str() {
            Some("") => {
                self.report(Problem::error(self.place(), format!("`{}` must be {wanted}, not empty", self.key)))
            }
            Some(text) => Some(text),
            None => self.refuse(wanted),
        }
    }

    /// The one of `known` that a text spells, in either case.
    pub(super) fn choice(self, noun: &str, known: &[&'static str]) -> Option<&'static str> {
        let text = self.text(&format!("a {noun} in quotes"))?;
        known.iter().copied().find(|known| known.eq_ignore_ascii_case(text)).or_else(|| {
            let help = hint(text, &format!("{noun}s"), known.iter().copied());
            self.report(Problem::error(self.place(), format!("there is no {noun} `{text}`")).help(help))
        })
    }

    pub(super) fn as_number(self) -> Option<f64> {
        match self.get() {
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix()).ok().map(|n| n as f64),
            DeValue::Float(number) => number.as_str().parse().ok(),
            _ => None,
        }
    }

    /// A number in a range, which is of `unit`s.
    pub(super) fn number(self, range: RangeInclusive<f64>, unit: &str) -> Option<f64> {
        let number = self.as_number().filter(|number| range.contains(number));
        number.or_else(|| self.refuse(&format!("a number of {unit} from {} to {}", range.start(), range.end())))
    }

    pub(super) fn whole(self, range: RangeInclusive<u32>) -> Option<u32> {
        let fits = |number: &f64| *number == f64::from(*number as u32) && range.contains(&(*number as u32));
        let whole = self.as_number().filter(fits).map(|number| number as u32);
        whole.or_else(|| self.refuse(&format!("a whole number from {} to {}", range.start(), range.end())))
    }

    /// `[x, z]` on the floor, or `[x, y, z]`.
    pub(super) fn point(self) -> Option<DVec3> {
        let written = &self.reader.file.text[self.value.span()];
        if let Some((bytes, fix)) = decimal_comma_in_list(written).filter(|_| !written.contains('#')) {
            let message = format!("`{}` in `{}` could be one number or two", &written[bytes], self.key);
            return self.report(Problem::error(self.place(), message).help(fix));
        }
        let items = self.items().filter(|items| matches!(items.len(), 2 | 3));
        let items = items.or_else(|| self.refuse("a point, `[x, z]` or `[x, y, z]`"))?;
        match all(items, |item| item.number(-FURTHEST..=FURTHEST, "metres"))?[..] {
            [x, y, z] => Some(DVec3::new(x, y, z)),
            [x, z] => Some(DVec3::new(x, 0.0, z)),
            _ => None,
        }
    }

    pub(super) fn points(self, least: usize) -> Option<Vec<DVec3>> {
        let items = self.items().filter(|items| items.len() >= least && self.is_list_of_lists());
        let wanted = || self.refuse(&format!("a list of {least} or more points, as in `[[0, 0], [8, 0], [8, 5]]`"));
        all(items.or_else(wanted)?, Self::point)
    }

    pub(super) fn is_list_of_lists(self) -> bool {
        self.get().as_array().is_some_and(|items| items.iter().any(|item| item.get_ref().is_array()))
    }

    fn items(self) -> Option<Vec<Self>> {
        Some(self.get().as_array()?.iter().map(|value| Self { value, ..self }).collect())
    }

    /// The items of a list, or else this alone.
    pub(super) fn one_or_many(self) -> Vec<Self> {
        self.items().unwrap_or_else(|| vec![self])
    }

    /// The entries of a table whose keys are the designer's own names, in the order written.
    pub(super) fn entries(self) -> Vec<Self> {
        let table = self.get().as_table().or_else(|| self.refuse("a table"));
        let entries = table.into_iter().flatten().map(|(key, value)| Self {
            reader: self.reader,
            key: key.get_ref(),
            key_bytes: (key.span().start, key.span().end),
            value,
        });
        entries.collect()
    }

    /// A table that may have only the `known` keys.
    pub(super) fn fields(self, known: &[&str]) -> Fields<'a> {
        let entries = self.entries();
        for stray in entries.iter().filter(|entry| !known.contains(&entry.key)) {
            let help = if super::TOP_LEVEL.contains(&stray.key) {
                Some("if it is meant for the whole game, move it above the first `[heading]`".into())
            } else {
                hint(stray.key, "settings", known.iter().copied())
            };
            let message = format!("`{}` has no setting `{}`", self.key, stray.key);
            self.reader.report(Problem::error(stray.key_place(), message).help(help));
        }
        let is_sound = self.get().is_table() && entries.iter().all(|entry| known.contains(&entry.key));
        Fields { table: self, entries, is_sound }
    }
}

/// Reads every value, also after one that is wrong.
pub(super) fn all<'a, T>(values: Vec<Value<'a>>, read: impl FnMut(Value<'a>) -> Option<T>) -> Option<Vec<T>> {
    values.into_iter().map(read).collect::<Vec<_>>().into_iter().collect()
}

/// A table with fixed keys.
pub(super) struct Fields<'a> {
    table: Value<'a>,
    entries: Vec<Value<'a>>,
    /// If not, a missing key is probably the misspelt one that has been reported.
    is_sound: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|entry| entry.key == key).copied()
    }

    pub(super) fn require(&self, key: &str) -> Option<Value<'a>> {
        self.get(key).or_else(|| self.lack(&format!("`{key}`")))
    }

    /// Reports that the table lacks something.
    pub(super) fn lack<T>(&self, wanted: &str) -> Option<T> {
        let problem = || Problem::error(self.table.key_place(), format!("`{}` needs {wanted}", self.table.key));
        if self.is_sound { self.table.report(problem()) } else { None }
    }

    /// The entries of the table at a key, if there is one.
    pub(super) fn entries(&self, key: &str) -> Vec<Value<'a>> {
        self.get(key).map(Value::entries).unwrap_or_default()
    }

    /// Overwrites `setting` with the number at a key, if there is one.
    pub(super) fn number(&self, key: &str, range: RangeInclusive<f64>, unit: &str, setting: &mut f64) {
        *setting = self.get(key).and_then(|value| value.number(range, unit)).unwrap_or(*setting);
    }
}
