//! Adding items, and where they may go.

use fighttree_syntax::{SyntaxKind, SyntaxNode};

use super::draft::Draft;
use super::layout::Clipping;
use super::values::{Slot, name};
use super::{Done, New, Outcome, Spot, Value, refuse};
use crate::text::Literal;
use crate::workspace::{Kind, Workspace};

/// A [`Spot`], looked up.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) file: usize,
    pub(super) parent: Option<usize>,
    /// The item after it, if any.
    pub(super) next: Option<usize>,
}

/// Items of a lower rank come earlier in a body or a file.
fn rank(kind: Kind) -> u8 {
    match kind {
        Kind::Input | Kind::Enum | Kind::Extern => 0,
        Kind::Event => 1,
        Kind::Param => 2,
        Kind::Var => 3,
        Kind::Let | Kind::Action => 4,
        Kind::Track => 5,
        _ => 6,
    }
}

impl Workspace {
    pub(super) fn add(&self, to: &Spot, new: &New) -> Outcome<Done> {
        let parent = self.gap(to, Kind::Track)?.parent;
        let (kind, own_name, text) = self.write_item(new, parent)?;
        let gap = self.gap(to, kind)?;
        self.require_fit(kind, gap)?;
        self.require_free(kind, &own_name, gap.parent, None)?;

        let mut draft = self.draft(gap.file);
        let at = self.paste_at(&mut draft, gap, &Clipping { text, stands_apart: kind.has_items() });
        let (after, added) = finish_pasting(draft, gap.file, at)?;
        // The new name may hide a branch that a path means.
        if kind.is_branch() && self.items.iter().any(|item| item.kind.is_branch() && item.name == own_name) {
            return Ok((self.mend_paths(after, &|id| id.into())?, added));
        }
        Ok((after, added))
    }

    fn write_item(&self, new: &New, parent: Option<usize>) -> Outcome<(Kind, String, String)> {
        let write = |value, ty| self.write(value, Slot { item: parent, ty, like: None });
        let (kind, own, rest) = match new {
            New::Actor { name } => (Kind::Actor, name, " {}".into()),
            New::Scenario { name } => (Kind::Scenario, name, " {}".into()),
            New::Bot { name: own, actor } => (Kind::Bot, own, format!(" for {} {{}}", name(actor)?)),
            New::Part { name } => (Kind::Part, name, " {}".into()),
            New::Ai { name } => (Kind::Ai, name, " {}".into()),
            New::Motion { name } => (Kind::Motion, name, " {}".into()),
            New::Bank { name } => (Kind::Bank, name, " {}".into()),
            New::Node { name, on: None } => (Kind::Node, name, " {}".into()),
            New::Node { name: own, on: Some(event) } => (Kind::Node, own, format!(" on {} {{}}", name(event)?)),
            New::Event { name } => (Kind::Event, name, String::new()),
            New::Input { name, is_stick } => (Kind::Input, name, if *is_stick { ": vec" } else { "" }.into()),
            New::Var { name, value } => (Kind::Var, name, format!(" = {}", write(value, "any")?)),
            New::Let { name, value } => (Kind::Let, name, format!(" = {}", write(value, "any")?)),
            New::Param { name, value, range } => {
                let limits = range
                    .as_ref()
                    .map(|(low, high)| Ok(format!(" in {}..{}", write(low, "any")?, write(high, "any")?)));
                (Kind::Param, name, format!(" = {}{}", write(value, "any")?, limits.transpose()?.unwrap_or_default()))
            }
            New::Track { action, start, end } => {
                let action = write(action, "code")?;
                if action.starts_with("use ") {
                    return Ok((Kind::Use, String::new(), action));
                }
                let slot = Slot { item: parent, ty: "time", like: parent.and_then(|parent| self.time_in(parent)) };
                let ticks = [start.or(end.map(|_| 0)), *end].into_iter().flatten();
                let times = ticks.map(|tick| self.write(&Value::Ticks(tick), slot)).collect::<Outcome<Vec<_>>>()?;
                let window = if times.is_empty() { String::new() } else { format!("at {}: ", times.join("..")) };
                return Ok((Kind::Track, String::new(), window + &action));
            }
        };
        let own = name(own)?;
        let text = format!("{} {own}{rest}", kind.keyword());
        Ok((kind, own, text))
    }

    /// A time with a unit in the windows of a branch's tracks, for new ones to follow.
    pub(super) fn time_in(&self, branch: usize) -> Option<Literal> {
        let tracks = self.syntax(branch);
        let tracks = crate::workspace::items_in(&tracks).into_iter();
        let windows = tracks.filter_map(|item| fighttree_syntax::ast::Track::cast(item.syntax().clone())?.window());
        let times = windows.flat_map(|window| [window.start(), window.end()]).flatten();
        times.filter_map(|time| Literal::of(&time)).find(|time| time.unit.is_some())
    }

    fn siblings(&self, file: usize, parent: Option<usize>) -> Vec<usize> {
        match parent {
            Some(parent) => self.items[parent].children.clone(),
            None => self.top_level().filter(|&item| self.items[item].at.file == file).collect(),
        }
    }

    /// Looks up a spot for an item of some kind.
    pub(super) fn gap(&self, spot: &Spot, kind: Kind) -> Outcome<Gap> {
        let (file, parent) = match spot {
            Spot::Before(id) | Spot::After(id) => {
                let item = self.editable(id)?;
                let (file, parent) = (self.items[item].at.file, self.items[item].parent);
                let from = if matches!(spot, Spot::Before(_)) { item } else { item + 1 };
                return Ok(Gap { file, parent, next: self.siblings(file, parent).into_iter().find(|&it| it >= from) });
            }
            Spot::Inside(id) => {
                let item = self.editable(id)?;
                (self.items[item].at.file, Some(item))
            }
            Spot::File(name) => match self.file(name) {
                Some(file) => (file, None),
                None => return refuse(format!("the game has no file `{name}`")),
            },
        };
        self.require_sound(file)?;
        let siblings = self.siblings(file, parent);
        let last =
            |fits: fn(u8, u8) -> bool| siblings.iter().rposition(|&it| fits(rank(self.items[it].kind), rank(kind)));
        let last = last(|own, new| own == new).or_else(|| last(|own, new| own < new));
        // A variable may read any of those before it, so it never goes among them.
        let is_value = |item: &usize| kind == Kind::Var && matches!(self.items[*item].kind, Kind::Var | Kind::Param);
        let last = siblings.iter().rposition(is_value).or(last);
        Ok(Gap { file, parent, next: siblings.get(last.map_or(0, |last| last + 1)).copied() })
    }

    /// Refuses an item where the language has no place for it.
    pub(super) fn require_fit(&self, kind: Kind, gap: Gap) -> Outcome<()> {
        let holder = gap.parent.map(|parent| self.items[parent].kind);
        let (fits, home) = match kind {
            _ if holder.is_some_and(|holder| !holder.has_items()) => (false, "in something that has a body"),
            Kind::Bank | Kind::Node => (!matches!(holder, None | Some(Kind::Actor)), "in a tree, a scenario or a part"),
            Kind::Ai | Kind::Motion => (matches!(holder, Some(Kind::Actor | Kind::Part)), "directly in an actor"),
            Kind::Param => (matches!(holder, None | Some(Kind::Actor | Kind::Part)), "at the top level or in an actor"),
            Kind::Track | Kind::Use => (holder.is_some(), "in an actor, a tree or a scenario"),
            Kind::Var | Kind::Let | Kind::Action => (true, ""),
            _ => (holder.is_none(), "at the top level"),
        };
        if fits { Ok(()) } else { refuse(format!("this `{}` belongs {home}", kind.keyword())) }
    }

    /// The item in `parent` that has taken a name for things of this kind.
    pub(super) fn taker(&self, kind: Kind, name: &str, parent: Option<usize>) -> Option<usize> {
        let sort = |kind: Kind| match kind {
            Kind::Var | Kind::Param | Kind::Let | Kind::Action | Kind::Extern => Some(Kind::Var),
            Kind::Actor | Kind::Enum => Some(Kind::Actor),
            Kind::Track | Kind::Use => None,
            _ if kind.is_branch() => Some(Kind::Node),
            _ => Some(kind),
        };
        let neighbours = match parent {
            // A derived type may declare again what its base has.
            Some(parent) if matches!(self.items[parent].kind, Kind::Actor | Kind::Bot) => {
                self.items[parent].children.clone()
            }
            Some(parent) => self.members(parent),
            None => self.top_level().collect(),
        };
        let own = sort(kind)?;
        neighbours.into_iter().find(|&item| self.items[item].name == name && sort(self.items[item].kind) == Some(own))
    }

    pub(super) fn require_free(
        &self,
        kind: Kind,
        name: &str,
        parent: Option<usize>,
        but: Option<usize>,
    ) -> Outcome<()> {
        match self.taker(kind, name, parent).filter(|&taker| Some(taker) != but) {
            Some(taker) => refuse(format!("there is a `{name}` there already, at {}", self.place_of(taker))),
            None => Ok(()),
        }
    }

    pub(super) fn paste_at(&self, draft: &mut Draft, gap: Gap, clipping: &Clipping) -> usize {
        let is_body = |node: &SyntaxNode| node.kind() == SyntaxKind::Body;
        let body = gap.parent.and_then(|parent| self.syntax(parent).children().find(is_body));
        let holder = body.unwrap_or_else(|| self.parses[gap.file].syntax());
        draft.file = gap.file;
        draft.paste(&holder, gap.next.map(|next| self.syntax(next)).as_ref(), clipping)
    }
}

/// Makes the changes, and finds the item that was pasted at a byte of the old text.
pub(super) fn finish_pasting(draft: Draft, file: usize, at: usize) -> Outcome<Done> {
    let at = draft.shifted(file, at);
    let after = draft.finish()?;
    let pasted = after.items.iter().position(|item| item.at.file == file && usize::from(item.at.range.start()) >= at);
    Ok((after, pasted))
}
