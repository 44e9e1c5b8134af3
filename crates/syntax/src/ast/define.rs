//! The macros that turn a table of forms into types.

use crate::{SyntaxKind, SyntaxNode};

pub(super) trait Cast: Sized {
    fn fits(kind: SyntaxKind) -> bool;
    fn cast(node: SyntaxNode) -> Option<Self>;
}

macro_rules! common {
    ($name:ident) => {
        impl $name {
            /// The typed view of `node`, if it is of this type.
            pub fn cast(node: crate::SyntaxNode) -> Option<Self> {
                super::define::Cast::cast(node)
            }

            /// From its first token to its last.
            pub fn range(&self) -> crate::TextRange {
                self.syntax().text_range()
            }
        }
    };
}

/// A type for each kind of node. `part: Type = finder(…)` is an accessor that calls that function of `find`.
macro_rules! nodes {
    ($($(#[$doc:meta])* $name:ident {
        $($(#[$part_doc:meta])* $part:ident: $type:ty = $finder:ident($($argument:expr),*);)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $name(crate::SyntaxNode);

        impl super::define::Cast for $name {
            fn fits(kind: crate::SyntaxKind) -> bool {
                kind == crate::SyntaxKind::$name
            }

            fn cast(node: crate::SyntaxNode) -> Option<Self> {
                Self::fits(node.kind()).then_some(Self(node))
            }
        }

        impl $name {
            /// The untyped node.
            pub fn syntax(&self) -> &crate::SyntaxNode {
                &self.0
            }

            $($(#[$part_doc])*
            #[allow(missing_docs, reason = "the type's comment shows each part in its place")]
            pub fn $part(&self) -> $type {
                super::find::$finder(&self.0 $(, $argument)*)
            })*
        }

        common!($name);
    )*};
}

/// An enum over kinds of node.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("See [`", stringify!($variant), "`].")] $variant($variant),)*
        }

        impl super::define::Cast for $name {
            fn fits(kind: crate::SyntaxKind) -> bool {
                matches!(kind, $(crate::SyntaxKind::$variant)|*)
            }

            fn cast(node: crate::SyntaxNode) -> Option<Self> {
                match node.kind() {
                    $(crate::SyntaxKind::$variant => $variant::cast(node).map(Self::$variant),)*
                    _ => None,
                }
            }
        }

        impl $name {
            /// The untyped node.
            pub fn syntax(&self) -> &crate::SyntaxNode {
                match self {
                    $(Self::$variant(node) => node.syntax(),)*
                }
            }
        }

        common!($name);
    };
}

/// An enum over keywords or signs.
macro_rules! spellings {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident = $text:literal),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl $name {
            /// How it is written.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }

        impl super::define::Spelling for $name {
            fn from_text(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    )*};
}

pub(crate) trait Spelling: Sized {
    fn from_text(text: &str) -> Option<Self>;
}
