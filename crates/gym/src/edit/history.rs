//! Undo and redo. There is one history for all tabs, and it holds bytes, so that a file comes back exactly.

use fighttree_level::decode_text;

use super::documents::{Contents, Documents};
use super::messages::StepName;
use super::text::merged;
use crate::folder::Folder;
use crate::tabs::TabId;

const MOST_STEPS: usize = 500;

pub(super) struct Step {
    pub(super) label: String,
    gesture: Option<(TabId, u64)>,
    /// What its files held before it and after it.
    before: Contents,
    pub(super) after: Contents,
}

#[derive(Default)]
pub(super) struct History {
    pub(super) done: Vec<Step>,
    pub(super) undone: Vec<Step>,
}

impl History {
    pub(super) fn add(&mut self, name: StepName, tab: TabId, before: Contents, after: Contents) {
        let gesture = name.gesture.map(|gesture| (tab, gesture));
        self.undone.clear();
        match self.done.last_mut() {
            Some(last) if gesture.is_some() && last.gesture == gesture && last.after == before => last.after = after,
            _ => self.done.push(Step { label: name.label, gesture, before, after }),
        }
        self.done.pop_if(|last| last.before == last.after);
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
    }

    /// Takes back the last step, or with `is_redo` the last taking back.
    pub(super) fn reverse(
        &mut self,
        is_redo: bool,
        documents: &mut Documents,
        folder: &Folder,
        tab: TabId,
    ) -> Result<(), String> {
        let (from, to, verb) = match is_redo {
            true => (&mut self.undone, &mut self.done, "redone"),
            false => (&mut self.done, &mut self.undone, "undone"),
        };
        let step = from.last().ok_or_else(|| format!("there is nothing to be {verb}"))?;
        let label = step.label.clone();
        let after = match step.reversed(documents) {
            Ok(contents) => contents,
            Err(file) => {
                from.pop();
                return Err(format!("“{label}” can no longer be {verb}: those lines of `{file}` have changed since"));
            }
        };
        let before = documents.write(folder, after.clone(), tab)?;
        from.pop();
        to.push(Step { label, gesture: None, before, after });
        Ok(())
    }
}

impl Step {
    /// Its files without it, but with all that has been done to them from outside since. The error names one that
    /// cannot have both.
    fn reversed(&self, documents: &Documents) -> Result<Contents, String> {
        let reversed = |(name, before): (&String, &Option<Vec<u8>>)| {
            let (after, now) = (&self.after[name], documents.bytes(name));
            if now == *after || now == *before {
                return Ok((name.clone(), before.clone()));
            }
            let text = |bytes: &Option<Vec<u8>>| decode_text(bytes.as_ref()?).ok();
            let both = || merged(&text(after)?, &text(before)?, &text(&now)?);
            Ok((name.clone(), Some(documents.encoded(name, &both().ok_or_else(|| name.clone())?))))
        };
        self.before.iter().map(reversed).collect()
    }
}
