//! Fight-tree text to a lossless tree and back, and its formatter.
//!
//! [`parse`] takes any text, however broken, and keeps every byte of it. It judges form alone: what may stand where,
//! and what a name means, is for the checker.
//!
//! ```
//! use fighttree_syntax::{ast::Item, parse};
//!
//! let parsed = parse("/// Metres.\nparam reach = 1.5 in 1..3");
//! assert!(parsed.errors().is_empty());
//! let Item::Param(param) = &parsed.file().items()[0] else { panic!("not a param") };
//! assert_eq!(param.name().unwrap().text(), "reach");
//! assert_eq!(param.docs().as_deref(), Some("Metres."));
//! ```

pub mod ast;
mod error;
mod format;
mod lexer;
mod line_index;
mod parser;
mod slips;
mod tree;

pub use error::SyntaxError;
pub use format::format;
pub use line_index::{LineColumn, LineIndex, with_line_feeds};
pub use parser::{Parse, Parses, parse};
pub use rowan::{TextRange, TextSize};
pub use slips::{decimal_comma_at, decimal_comma_in_list, slip_at};
pub use tree::{FightTree, SyntaxKind, SyntaxNode, SyntaxToken};
