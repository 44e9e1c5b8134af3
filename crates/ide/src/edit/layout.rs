//! Whole items in their lines: what belongs to one, and how one is put in or taken out.

use std::ops::Range;

use fighttree_syntax::{SyntaxKind, SyntaxNode, SyntaxToken};

use super::draft::Draft;
use crate::text::{indent_of, reindent, with_lf};

/// An item's text with the comments that belong to it, as it would be at the top level.
pub(super) struct Clipping {
    pub(super) text: String,
    /// Whether it is of the sort that has blank lines around it.
    pub(super) stands_apart: bool,
}

fn is_comment(token: &SyntaxToken) -> bool {
    matches!(token.kind(), SyntaxKind::Comment | SyntaxKind::DocComment)
}

fn before(token: &SyntaxToken) -> impl Iterator<Item = SyntaxToken> + use<> {
    std::iter::successors(token.prev_token(), SyntaxToken::prev_token).filter(|token| token.kind() != SyntaxKind::Space)
}

fn after(token: &SyntaxToken) -> impl Iterator<Item = SyntaxToken> + use<> {
    std::iter::successors(token.next_token(), SyntaxToken::next_token).filter(|token| token.kind() != SyntaxKind::Space)
}

fn is_break(token: Option<SyntaxToken>) -> bool {
    token.is_none_or(|token| token.kind() == SyntaxKind::LineBreak)
}

/// The comments on the lines just above an item, from the nearest up. Doc comments count across blank lines too.
pub(super) fn comments_above(item: &SyntaxNode) -> Vec<SyntaxToken> {
    let (mut comments, mut breaks) = (Vec::new(), 0);
    for token in item.first_token().iter().flat_map(before) {
        if token.kind() == SyntaxKind::LineBreak {
            breaks += 1;
        } else if is_comment(&token) && is_break(before(&token).next()) {
            if breaks > 1 && token.kind() != SyntaxKind::DocComment {
                break;
            }
            breaks = 0;
            comments.push(token);
        } else {
            break;
        }
    }
    comments
}

/// An item's first and last tokens, counting its comments.
fn ends(item: &SyntaxNode) -> Option<(SyntaxToken, SyntaxToken)> {
    let last = item.last_token()?;
    let mut rest = after(&last).skip_while(|token| token.kind() == SyntaxKind::Semicolon);
    let trailing = rest.next().filter(is_comment);
    Some((comments_above(item).pop().or_else(|| item.first_token())?, trailing.unwrap_or(last)))
}

pub(super) fn extent(item: &SyntaxNode) -> Range<usize> {
    ends(item).map_or(item.text_range(), |(first, last)| first.text_range().cover(last.text_range())).into()
}

fn has_body(item: &SyntaxNode) -> bool {
    matches!(item.kind(), SyntaxKind::Branch | SyntaxKind::Part | SyntaxKind::Test)
}

/// Whether a blank line lies between an item and what comes before it.
fn has_gap_above(item: &SyntaxNode) -> bool {
    let is_break = |token: &SyntaxToken| token.kind() == SyntaxKind::LineBreak;
    ends(item).is_some_and(|(first, _)| before(&first).take_while(is_break).count() > 1)
}

impl Clipping {
    pub(super) fn of(item: &SyntaxNode, text: &str) -> Self {
        let text = reindent(&with_lf(&text[extent(item)]), &indent_of(item), "");
        Self { text, stands_apart: has_body(item) }
    }
}

impl Draft<'_> {
    /// One step of the file's own indentation.
    fn step(&self, root: &SyntaxNode) -> String {
        let bodies = root.descendants().filter(|node| node.kind() == SyntaxKind::Body);
        let step = |body: SyntaxNode| {
            Some(indent_of(&body.first_child()?).strip_prefix(&indent_of(&body.parent()?))?.to_owned())
        };
        bodies.filter_map(step).find(|step| !step.is_empty()).unwrap_or_else(|| "  ".into())
    }

    /// Takes an item out, with its comments and its lines.
    pub(super) fn cut(&mut self, item: &SyntaxNode) {
        let Some(((first, last), holder)) = ends(item).zip(item.parent()) else { return };
        let is_filler = |token: &SyntaxToken| matches!(token.kind(), SyntaxKind::LineBreak | SyntaxKind::Semicolon);
        let (above, below) = (before(&first).find(|it| !is_filler(it)), after(&last).find(|it| !is_filler(it)));
        let is_edge = |token: &Option<SyntaxToken>, brace| {
            token.as_ref().is_none_or(|token| token.kind() == brace && token.parent().as_ref() == Some(&holder))
        };
        let (is_first, is_last) = (is_edge(&above, SyntaxKind::OpenBrace), is_edge(&below, SyntaxKind::CloseBrace));
        let mark = if self.text().starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        let from = above.map_or(mark, |token| token.text_range().end().into());
        let to = below.map_or(self.text().len(), |token| token.text_range().start().into());
        let own = extent(item);
        let breaks = |range: Range<usize>| with_lf(&self.text()[range]).matches('\n').count();

        // Of the two gaps around it one stays: that at the edge of the body, or else the wider.
        let range = match (is_first, is_last) {
            (true, true) => from..to,
            (true, false) => own.start..to,
            (false, true) if breaks(own.end..to) == 0 && breaks(from..own.start) > 0 => own.start..own.end,
            (false, true) => from..own.end,
            (false, false) if breaks(from..own.start) >= breaks(own.end..to) => own.start..to,
            (false, false) => from..own.end,
        };
        self.splice(range, "");
    }

    /// Puts an item into a body or a file, before the item `next` or else last. Gives the byte where it is put.
    pub(super) fn paste(&mut self, holder: &SyntaxNode, next: Option<&SyntaxNode>, clipping: &Clipping) -> usize {
        let items: Vec<_> = holder.children().collect();
        let previous = next.map_or(items.last().cloned(), SyntaxNode::prev_sibling);
        let owner = holder.parent();
        let outer = owner.as_ref().map(indent_of).unwrap_or_default();
        let is_flat = owner.is_some() && !self.text()[holder.text_range()].contains(['\n', '\r']);
        let starts_line = |item: &&SyntaxNode| item.first_token().is_some_and(|first| is_break(before(&first).next()));
        let indent = match (items.iter().find(starts_line), holder.ancestors().last()) {
            (Some(item), _) => indent_of(item),
            (None, Some(root)) if owner.is_some() => outer.clone() + &self.step(&root),
            _ => String::new(),
        };
        let text = reindent(&clipping.text, "", &indent);

        // Branches stand apart, unless those here are packed.
        let is_packed = items.windows(2).any(|pair| pair.iter().all(has_body))
            && items.windows(2).all(|pair| !pair.iter().all(has_body) || !has_gap_above(&pair[1]));
        let gap = |neighbour: &SyntaxNode| {
            let (own, other) = (clipping.stands_apart, has_body(neighbour));
            let is_apart = if own && other { !is_packed || text.contains('\n') } else { own || other };
            format!("{}{indent}", if is_apart { "\n\n" } else { "\n" })
        };

        if is_flat {
            return self.open_up(holder, next, &text, &gap, (&indent, &outer));
        }
        let follows = previous.filter(|previous| {
            let keeps_its_gap = next.is_some_and(|next| has_gap_above(next) || !starts_line(&next));
            next.is_none() || keeps_its_gap && (!clipping.stands_apart && !has_body(previous))
        });
        let (at, text) = match (follows, next) {
            (Some(previous), _) => {
                let closes_line =
                    ends(&previous).is_some_and(|(_, last)| is_break(after(&last).find(|it| it.text() != ";")));
                let rest = if closes_line || !text.contains("//") { String::new() } else { format!("\n{outer}") };
                (extent(&previous).end, format!("{}{text}{rest}", gap(&previous)))
            }
            (None, Some(next)) => {
                let is_tight =
                    next.prev_sibling().is_some_and(|it| gap(&it).starts_with("\n\n") && !has_gap_above(next));
                let start = extent(next).start;
                if is_tight && starts_line(&next) && self.text()[..start].ends_with(&indent) {
                    self.splice(start - indent.len()..start - indent.len(), "\n");
                }
                (start, format!("{text}{}", gap(next)))
            }
            (None, None) => {
                let inside = holder.children_with_tokens().filter_map(|element| element.into_token());
                let last = inside.filter(|token| is_comment(token) || token.kind() == SyntaxKind::OpenBrace).last();
                match last {
                    Some(last) if owner.is_some() => (last.text_range().end().into(), format!("\n{indent}{text}")),
                    Some(last) => (last.text_range().end().into(), format!("\n\n{text}")),
                    None => (self.text().len(), format!("{text}\n")),
                }
            }
        };
        self.splice(at..at, text);
        at
    }

    /// Gives braces that are on one line a line for each item, the new one among them.
    fn open_up(
        &mut self,
        body: &SyntaxNode,
        next: Option<&SyntaxNode>,
        text: &str,
        gap: &dyn Fn(&SyntaxNode) -> String,
        (indent, outer): (&str, &str),
    ) -> usize {
        let braces: Range<usize> = body.text_range().into();
        let (mut from, mut previous, mut at) = (braces.start + 1, None, braces.start);
        for item in body.children().map(Some).chain([None]) {
            let to = item.as_ref().map_or(braces.end - 1, |item| item.text_range().start().into());
            let line = format!("\n{}", if item.is_some() { indent } else { outer });
            if item.as_ref() == next {
                let lead = previous.as_ref().map_or_else(|| format!("\n{indent}"), gap);
                self.splice(from..to, format!("{lead}{text}{}", item.as_ref().map_or(line, gap)));
                at = from;
            } else {
                self.splice(from..to, line);
            }
            from = item.as_ref().map_or(to, |item| item.text_range().end().into());
            previous = item;
        }
        at
    }
}
