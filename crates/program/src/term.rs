//! Conditions taken apart, so that a designer can be shown the value of each part. A tick never needs them.

use serde::{Deserialize, Serialize};

use crate::{Computed, Type};

/// A condition or a weight, or a part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    /// As written.
    pub text: String,
    /// How its value comes about.
    pub form: Form,
    /// Its operands, in the order they are read.
    pub parts: Vec<Term>,
}

impl Term {
    /// How deep terms lie inside one another at most. Anything deeper is one [`Form::Value`].
    pub const DEPTH: usize = 12;
}

/// How the value of a [`Term`] comes about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// By code. It has no parts.
    Value {
        /// The code, and the value's first cell.
        code: Computed,
        /// Its type.
        ty: Type,
        /// Whether it is written as a literal, and so shows its value already.
        is_literal: bool,
        /// Whether it reads `event`, and so means something only while its branch is being tried.
        needs_event: bool,
    },
    /// `not` its one part.
    Not,
    /// All of its parts hold.
    And,
    /// One of its parts holds.
    Or,
    /// Its two parts compare so.
    Compare(Comparison),
}

/// `==`, `!=`, `<`, `<=`, `>` or `>=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the enum's doc lists them")]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// Which of a branch's expressions a [`Term`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clause {
    /// Its `when`.
    When,
    /// Its `while`.
    While,
    /// Its `weight`.
    Weight,
    /// The `while` of the opportunity at this position.
    Opportunity(usize),
}
