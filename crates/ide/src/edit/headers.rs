//! Edits of what heads an item: its doc, a branch's clauses, a variable's value, a track's window and trigger.

use fighttree_syntax::ast::{self, Expr, Item};
use fighttree_syntax::{SyntaxKind, SyntaxNode, TextRange};

use super::draft::Draft;
use super::layout::comments_above;
use super::values::{Binding, Slot, binding, bracketed, name};
use super::{Clause, Condition, Outcome, Trigger, Value, refuse};
use crate::Workspace;
use crate::details::terms;
use crate::text::{Literal, code, indent_of, with_lf};
use crate::workspace::{docs_of, name_of};

const CLAUSES: [&str; 12] =
    [":", "for", "interrupts", "reactive", "best", "random", "on", "when", "while", "weight", "then", "else"];

fn clause(holder: &SyntaxNode, keyword: &str) -> Option<SyntaxNode> {
    let starts = |node: &SyntaxNode| node.first_token().is_some_and(|first| first.text() == keyword);
    holder.children().find(|node| node.kind() == SyntaxKind::Clause && starts(node))
}

impl Condition {
    fn clause(self) -> Clause {
        match self {
            Self::When => Clause::When,
            Self::While => Clause::While,
        }
    }
}

impl Draft<'_> {
    /// Sets a clause of `holder`. A new one goes after the name, or after those of `earlier` that are there.
    fn set_clause(&mut self, holder: &SyntaxNode, earlier: &[&str], keyword: &str, value: Option<&str>) {
        match (clause(holder, keyword), value) {
            (Some(old), None) => self.remove_after_space(&old),
            (Some(old), Some(value)) => {
                old.first_child().into_iter().for_each(|old| self.replace(old.text_range(), value))
            }
            (None, Some(value)) => {
                let list = holder.children().filter(|node| node.kind() == SyntaxKind::List);
                let before = earlier.iter().filter_map(|keyword| clause(holder, keyword)).chain(list);
                let ends = before.map(|node| node.text_range().end()).chain(name_of(holder).map(|it| it.range().end()));
                let text = format!("{}{keyword} {value}", if keyword == ":" { "" } else { " " });
                self.insert(ends.max().unwrap_or(holder.text_range().end()), text.trim_end());
            }
            (None, None) => {}
        }
    }
}

impl Workspace {
    pub(super) fn set_doc(&self, item: usize, doc: &str) -> Outcome<Draft<'_>> {
        let (written, mut draft) = (self.item_as(item, Item::cast, "an item")?, self.draft_in(item));
        let (node, doc) = (written.syntax(), with_lf(doc).replace('\0', ""));
        if docs_of(&written).unwrap_or_default() == doc.trim() {
            return Ok(draft);
        }
        let start = usize::from(node.text_range().start());
        let mut old = comments_above(node);
        old.retain(|comment| comment.kind() == SyntaxKind::DocComment);
        for comment in &old {
            let end = usize::from(comment.text_range().end());
            let rest = &draft.text()[end..];
            draft.splice(comment.text_range().start().into()..end + rest.len() - rest.trim_start().len(), "");
        }
        // `// allow:` must stay on the line just above what it is for.
        let at = old.last().map_or(start, |first| first.text_range().start().into());
        let at = comments_above(node)
            .first()
            .filter(|it| old.is_empty() && it.text().contains("allow:"))
            .map_or(at, |it| it.text_range().start().into());
        let indent = indent_of(node);
        let lines = doc.trim().lines().map(|line| format!("{}\n{indent}", format!("/// {line}").trim_end()));
        let starts_line = draft.text()[..at].trim_end_matches([' ', '\t', '\u{feff}']).chars().last();
        let lead =
            if starts_line.is_none_or(|c| matches!(c, '\n' | '\r')) { String::new() } else { format!("\n{indent}") };
        if !doc.trim().is_empty() {
            draft.splice(at..at, lead + &lines.collect::<String>());
        }
        Ok(draft)
    }

    pub(super) fn set_clause(&self, item: usize, which: Clause, value: Option<&Value>) -> Outcome<Draft<'_>> {
        let branch = self.item_as(item, ast::Branch::cast, "a branch")?;
        let (node, keyword, mut draft) = (branch.syntax(), CLAUSES[which as usize], self.draft_in(item));
        let old = clause(node, keyword).and_then(|old| old.children().find_map(Expr::cast));
        let write = |value| match which {
            Clause::Interrupts | Clause::Reactive | Clause::Best | Clause::Random => Ok(String::new()),
            Clause::Base | Clause::For | Clause::On => self.write(value, Slot::new(item, "name", None)),
            Clause::Then | Clause::Else => self.write(value, Slot::new(item, "branch", None)),
            Clause::When | Clause::While | Clause::Weight => self.write(value, Slot::new(item, "any", old.as_ref())),
        };
        let rivals: &[_] = match which {
            Clause::Random => &["best", "reactive"],
            Clause::Best | Clause::Reactive => &["random"],
            _ => &[],
        };
        let earlier: Vec<_> = CLAUSES[..which as usize].iter().copied().filter(|it| !rivals.contains(it)).collect();
        draft.set_clause(node, &earlier, keyword, value.map(write).transpose()?.as_deref());
        for rival in rivals.iter().filter(|_| value.is_some()) {
            draft.set_clause(node, &[], rival, None);
        }
        Ok(draft)
    }

    /// The branch or the trigger that an item's conditions are written in.
    fn conditions_of(&self, item: usize) -> Outcome<SyntaxNode> {
        match self.item_as(item, Item::cast, "an item")? {
            Item::Branch(branch) => Ok(branch.syntax().clone()),
            Item::Track(track) => {
                track.trigger().map_or_else(|| refuse("this track has no trigger"), |it| Ok(it.syntax().clone()))
            }
            _ => refuse("only branches and tracks have conditions"),
        }
    }

    pub(super) fn terms_of(&self, item: usize, of: Condition) -> Outcome<Vec<Expr>> {
        let written = clause(&self.conditions_of(item)?, CLAUSES[of.clause() as usize]);
        Ok(terms(written.and_then(|clause| clause.children().find_map(Expr::cast))))
    }

    pub(super) fn set_term(
        &self,
        item: usize,
        of: Condition,
        index: usize,
        value: Option<&Value>,
    ) -> Outcome<Draft<'_>> {
        let (holder, terms, mut draft) = (self.conditions_of(item)?, self.terms_of(item, of)?, self.draft_in(item));
        let new = value.map(|value| self.write(value, Slot::new(item, "bool", None))).transpose()?;
        let (earlier, keyword) = (&CLAUSES[..of.clause() as usize], CLAUSES[of.clause() as usize]);
        match (terms.get(index), new, terms.as_slice()) {
            (Some(_), None, [_]) if holder.kind() == SyntaxKind::Trigger && clause(&holder, "on").is_none() => {
                return self.set_trigger(item, None);
            }
            (_, new, []) | (Some(_), new, [_]) => draft.set_clause(&holder, earlier, keyword, new.as_deref()),
            (Some(old), Some(new), _) => draft.replace(old.range(), &bracketed(new, Binding::And)),
            (Some(old), None, _) if index == 0 => {
                draft.remove(&holder, TextRange::new(old.range().start(), terms[1].range().start()));
            }
            (Some(old), None, _) => {
                draft.remove(&holder, TextRange::new(terms[index - 1].range().end(), old.range().end()))
            }
            (None, Some(new), [.., last]) => {
                let is_loose = binding(last) < Binding::And;
                draft.insert(last.range().start(), if is_loose { "(" } else { "" });
                let closer = if is_loose { ")" } else { "" };
                draft.insert(last.range().end(), &format!("{closer} and {}", bracketed(new, Binding::And)));
            }
            (None, None, _) => {}
        }
        Ok(draft)
    }

    pub(super) fn set_value(&self, item: usize, value: &Value) -> Outcome<Draft<'_>> {
        let node = self.syntax(item);
        let (old, ty, limits) = match Item::cast(node.clone()) {
            Some(Item::Var(var)) => (var.value(), var.ty(), None),
            Some(Item::Param(param)) => (param.value(), param.ty(), param.limits()),
            Some(Item::Let(formula)) => (formula.value(), formula.ty(), None),
            _ => return refuse("only a `var`, a `param` or a `let` has a value"),
        };
        let mut slot = Slot::new(item, ty.as_ref().map_or("any", ast::Name::text), old.as_ref());
        // A bare 0 says nothing of the unit, but the limits may.
        let limit = limits.and_then(|limits| Literal::of(&limits.end()?));
        slot.like = slot.like.filter(|like| like.unit.is_some()).or(limit);
        let mut draft = self.draft_in(item);
        draft.set_clause(&node, &[":"], "=", Some(&self.write(value, slot)?));
        Ok(draft)
    }

    pub(super) fn set_range(&self, item: usize, range: Option<&(Value, Value)>) -> Outcome<Draft<'_>> {
        let (param, mut draft) = (self.item_as(item, ast::Param::cast, "a param")?, self.draft_in(item));
        let write =
            |value, old: Option<Expr>| self.write(value, Slot::new(item, "any", old.or(param.value()).as_ref()));
        let (old_low, old_high) = param.limits().map_or((None, None), |limits| (limits.start(), limits.end()));
        let range = range.map(|(low, high)| Ok(format!("{}..{}", write(low, old_low)?, write(high, old_high)?)));
        draft.set_clause(param.syntax(), &[":", "="], "in", range.transpose()?.as_deref());
        Ok(draft)
    }

    pub(super) fn set_window(&self, item: usize, start: Option<&Value>, end: Option<&Value>) -> Outcome<Draft<'_>> {
        let (track, mut draft) = (self.item_as(item, ast::Track::cast, "a track")?, self.draft_in(item));
        let window = track.window();
        let (old_start, old_end) = window.as_ref().map_or((None, None), |window| (window.start(), window.end()));
        let times = [&old_start, &old_end].into_iter().flatten().filter_map(Literal::of);
        // A window with one end in ticks because nothing else was exact goes back to the unit of its other end.
        let of_window = times.filter(|time| time.unit.is_some()).min_by_key(|time| time.unit == Some(ast::Unit::Ticks));
        let like = of_window.or_else(|| self.time_in(self.items[item].parent?));
        let write = |value: &Value, old: &Option<Expr>| {
            let literal = old.as_ref().and_then(Literal::of);
            match (value, old) {
                (Value::Ticks(ticks), Some(old))
                    if literal.and_then(|it| it.ticks(self.input.tick_rate)) == Some(*ticks) =>
                {
                    Ok(code(old.syntax()))
                }
                _ => {
                    let own = literal.filter(|it| it.unit.is_some_and(|unit| unit != ast::Unit::Ticks));
                    self.write(value, Slot { item: Some(item), ty: "time", like: own.or(like) })
                }
            }
        };
        let start = start.or(end.map(|_| &Value::Ticks(0))).map(|start| write(start, &old_start)).transpose()?;
        let end = end.map(|end| write(end, &old_end)).transpose()?.map(|end| format!("..{end}"));
        let new = start.map(|start| start + &end.unwrap_or_default());
        let first = track.syntax().text_range().start();
        let next = track
            .trigger()
            .map(|it| it.range())
            .or(track.action().map(|it| it.range()))
            .map_or(first, TextRange::start);
        match (window, new) {
            (Some(old), Some(new)) => draft.replace(old.range(), &new),
            (Some(_), None) => draft.remove(track.syntax(), TextRange::new(first, next)),
            (None, Some(_)) if track.trigger().is_some_and(|it| it.kind() == ast::TriggerKind::Exit) => {
                return refuse("`exit` runs when its branch is left, and has no window");
            }
            (None, Some(new)) => {
                draft.insert(first, &format!("at {new}{} ", if track.trigger().is_some() { "" } else { ":" }))
            }
            (None, None) => {}
        }
        Ok(draft)
    }

    pub(super) fn set_trigger(&self, item: usize, trigger: Option<&Trigger>) -> Outcome<Draft<'_>> {
        let (track, mut draft) = (self.item_as(item, ast::Track::cast, "a track")?, self.draft_in(item));
        let old = track.trigger();
        let period = old.as_ref().and_then(ast::Trigger::period);
        let write = |trigger: &Trigger| -> Outcome<String> {
            Ok(match trigger {
                Trigger::EveryTick => "every tick".into(),
                Trigger::Every(time) => {
                    format!("every {}", self.write(time, Slot::new(item, "time", period.as_ref()))?)
                }
                Trigger::When(condition) => format!("when {}", self.write(condition, Slot::new(item, "bool", None))?),
                Trigger::While(condition) => format!("while {}", self.write(condition, Slot::new(item, "bool", None))?),
                Trigger::On(event) => {
                    let kept = old.as_ref().and_then(|old| old.when().or_else(|| old.while_()));
                    format!(
                        "on {}{}",
                        name(event)?,
                        kept.map(|it| format!(" when {}", code(it.syntax()))).unwrap_or_default()
                    )
                }
                Trigger::Exit => "exit".into(),
            })
        };
        let (new, window) = (trigger.map(write).transpose()?, clause(track.syntax(), "at"));
        let first = track.syntax().text_range().start();
        let head = TextRange::new(first, track.action().map_or(first, |action| action.range().start()));
        match (&old, new, window) {
            (_, Some(new), Some(_)) if new == "exit" => draft.replace(head, "exit: "),
            (Some(old), Some(new), _) => draft.replace(old.range(), &new),
            (Some(old), None, Some(_)) => draft.remove_after_space(old.syntax()),
            (Some(_), None, None) => draft.remove(track.syntax(), head),
            (None, Some(new), Some(window)) => draft.insert(window.text_range().end(), &format!(" {new}")),
            (None, Some(new), None) => draft.insert(first, &format!("{new}: ")),
            (None, None, _) => {}
        }
        Ok(draft)
    }
}
