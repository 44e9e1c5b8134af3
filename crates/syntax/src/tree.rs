//! The untyped tree. Spaces, line breaks and comments lie between a node's children, never at either of its ends.

/// Marks a [`rowan`] tree as one of this language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FightTree {}

/// A node of the untyped tree.
pub type SyntaxNode = rowan::SyntaxNode<FightTree>;
/// A leaf of the untyped tree.
pub type SyntaxToken = rowan::SyntaxToken<FightTree>;

impl rowan::Language for FightTree {
    type Kind = SyntaxKind;

    #[inline]
    fn kind_from_raw(raw: rowan::SyntaxKind) -> SyntaxKind {
        SyntaxKind::ALL[usize::from(raw.0)]
    }

    fn kind_to_raw(kind: SyntaxKind) -> rowan::SyntaxKind {
        rowan::SyntaxKind(kind as u16)
    }
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident)*) => {
        /// What a token or a node is. A node's kind is named after its type in [`crate::ast`], if it has one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum SyntaxKind {
            $($(#[$doc])* $kind,)*
        }

        impl SyntaxKind {
            const ALL: &[Self] = &[$(Self::$kind),*];
        }
    };
}

kinds! {
    Space LineBreak Comment DocComment

    Word
    /// A word in a place where it is the language's own.
    Keyword
    /// A number with its unit.
    Digits
    OpenQuote CloseQuote
    /// The plain part of a text, escapes included.
    Characters
    OpenHole CloseHole
    /// The `:.2` in a hole.
    Decimals
    /// Lua, with its backticks.
    LuaCode
    OpenParen CloseParen OpenBrace CloseBrace Comma Semicolon Colon Dot DotDot Arrow
    /// `=`, `+=`, `-=`, `*=` or `/=`.
    AssignSign
    /// Any other operator that is not a word.
    Operator
    /// Text or Lua that is not properly quoted.
    BadText
    /// Characters that mean nothing.
    Unknown
    /// The end of the file; never in a tree.
    End

    File Var Param Let Enum EnumValue Event Input Branch Part Use NamedAction Test TestOption Extern Track Trigger
    Parameter Path Range Arg
    Assign Keep Block If Fallback WaitUntil Repeat For Break SendEvent Spawn Despawn Goto Finish Opportunity Expect
    With Meanwhile
    Name Number Bool Text Hole Paren Unary Binary Is As Field Call Lua

    /// Items in braces.
    Body
    /// An enum's values in braces.
    EnumBody
    /// Parameters, arguments or a test's options, in brackets.
    List
    /// A keyword or sign with what it introduces: `when C`, `: Type`, `= E`, `reactive`.
    Clause
    /// An argument's `name:`.
    Label
    /// One of the words between `extern` and the kind.
    Trait
    /// What the parser could not place.
    Error
}

impl SyntaxKind {
    /// Whether this is a space, a line break or a comment.
    pub fn is_trivia(self) -> bool {
        matches!(self, Self::Space | Self::LineBreak | Self::Comment | Self::DocComment)
    }
}
