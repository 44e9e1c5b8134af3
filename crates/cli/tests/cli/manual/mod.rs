//! The manual in `docs/`: its examples, its tutorial and its links.

mod examples;
mod links;
mod tutorial;

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use crate::support::{files_under, repository};

struct Page {
    path: PathBuf,
    text: String,
}

/// A block of code.
struct Block {
    /// What follows the opening backticks.
    language: String,
    code: String,
    /// `FILE:LINE`.
    place: String,
}

impl Page {
    fn read(path: &Path) -> Self {
        Self { path: path.into(), text: std::fs::read_to_string(path).unwrap() }
    }

    fn of_the_book() -> Vec<Self> {
        let files = files_under(&repository().join("docs")).into_iter();
        files.filter(|path| path.extension().is_some_and(|it| it == "md")).map(|path| Self::read(&path)).collect()
    }

    /// Those of the book, and the repository's own.
    fn all() -> Vec<Self> {
        let own = ["README.md", "ARCHITECTURE.md"].map(|name| Self::read(&repository().join(name)));
        Self::of_the_book().into_iter().chain(own).collect()
    }

    fn parse(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES)
    }

    fn blocks(&self) -> Vec<Block> {
        let (mut events, mut blocks) = (self.parse().into_offset_iter(), Vec::new());
        while let Some((event, bytes)) = events.next() {
            let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event else { continue };
            let code = events.by_ref().map_while(|(event, _)| match event {
                Event::Text(text) => Some(text.into_string()),
                _ => None,
            });
            let place = format!("{}:{}", self.path.display(), self.text[..bytes.start].matches('\n').count() + 1);
            blocks.push(Block { language: language.into_string(), code: code.collect(), place });
        }
        blocks
    }
}
