//! What the parser knows of each token's surroundings before it starts: lines, indentation and which brackets pair up.

use rowan::{TextRange, TextSize};

use crate::SyntaxKind::{self, *};
use crate::lexer::Token;

/// A token that is not trivia.
#[derive(Clone, Copy)]
pub(super) struct Lexeme<'a> {
    pub(super) kind: SyntaxKind,
    /// Empty for the inside of a text, so that it is never taken for a keyword or a sign.
    pub(super) text: &'a str,
    pub(super) range: TextRange,
    /// Its place among all tokens, trivia included.
    pub(super) token: usize,
    pub(super) starts_line: bool,
    /// Whether the lexer found a stray quote or character on its line, which leaves the rest of that line in doubt.
    pub(super) is_in_doubt: bool,
    /// The bytes of space at the start of its line.
    pub(super) indent: usize,
    /// The lexeme that closes this `(` or hole.
    pub(super) closer: Option<usize>,
    /// How many `}` from here on close a `{` that lies before here.
    pub(super) braces_to_close: usize,
}

/// The last lexeme is always `End`.
pub(super) fn lexemes<'a>(source: &'a str, tokens: &[Token]) -> Vec<Lexeme<'a>> {
    let end = Token { kind: End, range: TextRange::empty(TextSize::of(source)) };
    let mut lexemes = Vec::with_capacity(1 + tokens.iter().filter(|token| !token.kind.is_trivia()).count());
    let (mut starts_line, mut indent) = (true, 0);
    for (token, &Token { kind, range }) in tokens.iter().chain([&end]).enumerate() {
        let text = if matches!(kind, Characters | OpenHole | CloseHole) { "" } else { &source[range] };
        if !kind.is_trivia() {
            lexemes.push(Lexeme {
                kind,
                text,
                range,
                token,
                starts_line,
                is_in_doubt: false,
                indent,
                closer: None,
                braces_to_close: 0,
            });
            starts_line = false;
        } else if kind == LineBreak || (kind != Space && text.contains(['\n', '\r'])) {
            (starts_line, indent) = (true, 0);
        } else if starts_line && kind == Space {
            indent += text.bytes().filter(|byte| matches!(byte, b' ' | b'\t')).count();
        }
    }
    for line in lexemes.chunk_by_mut(|_, next| !next.starts_line) {
        let is_in_doubt = line.iter().any(|lexeme| matches!(lexeme.kind, BadText | Unknown));
        line.iter_mut().for_each(|lexeme| lexeme.is_in_doubt = is_in_doubt);
    }
    pair_brackets(&mut lexemes);
    count_braces(&mut lexemes);
    lexemes
}

/// Round brackets never hold a brace or reach out of a hole, which tells early that one was left open.
fn pair_brackets(lexemes: &mut [Lexeme]) {
    let mut open: Vec<usize> = Vec::new();
    for at in 0..lexemes.len() {
        let opener = match lexemes[at].kind {
            OpenParen | OpenHole => {
                open.push(at);
                None
            }
            OpenBrace | CloseBrace => {
                open.clear();
                None
            }
            CloseParen => open.pop_if(|opener| lexemes[*opener].kind == OpenParen),
            CloseHole => std::iter::from_fn(|| open.pop()).find(|&opener| lexemes[opener].kind == OpenHole),
            _ => None,
        };
        if let Some(opener) = opener {
            lexemes[opener].closer = Some(at);
        }
    }
}

fn count_braces(lexemes: &mut [Lexeme]) {
    let mut count = 0_usize;
    for lexeme in lexemes.iter_mut().rev() {
        match lexeme.kind {
            CloseBrace => count += 1,
            OpenBrace => count = count.saturating_sub(1),
            _ => {}
        }
        lexeme.braces_to_close = count;
    }
}
