//! Markup that is safe by construction: only the source's own literals are tags, and all else is text.

use std::fmt::{self, Display, Write};

/// A piece of markup. Only [`html!`] makes one.
#[derive(Clone, Debug, Default)]
pub(super) struct Html(pub(super) String);

/// As `format!`, but every argument that is not [`Html`] is escaped. The literal cannot capture variables.
macro_rules! html {
    ($markup:literal $(, $argument:expr)* $(,)?) => {
        $crate::report::html::Html(format!(concat!($markup) $(, $crate::report::html::Filling::fill(&$argument))*))
    };
}
pub(super) use html;

/// What may stand in markup.
pub(super) trait Filling {
    fn fill(&self) -> impl Display;
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(letter)),
            _ => f.write_char(if letter.is_control() { ' ' } else { letter }),
        })
    }
}

impl Filling for Html {
    fn fill(&self) -> impl Display {
        &self.0
    }
}

impl Filling for str {
    fn fill(&self) -> impl Display {
        Escaped(self)
    }
}

impl Filling for String {
    fn fill(&self) -> impl Display {
        Escaped(self)
    }
}

/// For coordinates: to a tenth.
impl Filling for f64 {
    fn fill(&self) -> impl Display {
        if self.is_finite() { (self * 10.0).round() / 10.0 + 0.0 } else { 0.0 }
    }
}

impl Filling for usize {
    fn fill(&self) -> impl Display {
        self
    }
}

impl Filling for u64 {
    fn fill(&self) -> impl Display {
        self
    }
}

impl<T: Filling + ?Sized> Filling for &T {
    fn fill(&self) -> impl Display {
        T::fill(self)
    }
}

impl Filling for Option<Html> {
    fn fill(&self) -> impl Display {
        self.as_ref().map_or("", |html| &html.0)
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<T: IntoIterator<Item = Html>>(pieces: T) -> Self {
        Self(pieces.into_iter().map(|piece| piece.0).collect())
    }
}

pub(super) fn all(pieces: impl IntoIterator<Item = Html>) -> Html {
    pieces.into_iter().collect()
}

/// A sentence in which `backticks` mark code.
pub(super) fn prose(text: &str) -> Html {
    let pieces = text.split('`').enumerate();
    all(pieces.map(|(n, piece)| if n % 2 == 1 { html!("<code>{}</code>", piece) } else { html!("{}", piece) }))
}
