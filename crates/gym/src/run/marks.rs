//! The events and faults of a run, within a budget of memory.

use std::ops::Range;

use fighttree_program::Program;
use fighttree_runtime::Sent;
use serde::Serialize;
use ts_rs::TS;

use crate::folder::Folder;
use crate::names::{BranchName, Subject, TextPlace};

/// Past this many, the older half of the events go.
const MOST: usize = 60_000;

/// Something that happened on a tick.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Mark {
    pub(crate) tick: u64,
    pub(crate) kind: MarkKind,
    pub(crate) text: String,
    /// The name of the event that was sent or heard.
    pub(crate) event: Option<String>,
    /// Who sent it, heard it or entered the branch.
    pub(crate) who: Option<Subject>,
    /// The one actor that it was sent to.
    pub(crate) receiver: Option<u32>,
    pub(crate) branch: Option<BranchName>,
    pub(crate) place: Option<TextPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MarkKind {
    Sent,
    Heard,
    Entered,
    Edit,
    Fault,
    /// The verdicts of a test.
    Passed,
    Failed,
}

impl Mark {
    pub(crate) fn new(tick: u64, kind: MarkKind, text: String) -> Self {
        Self { tick, kind, text, event: None, who: None, receiver: None, branch: None, place: None }
    }

    pub(crate) fn sent(program: &Program, tick: u64, letter: Sent) -> Self {
        Self {
            event: Some(program.events[letter.event].name.clone()),
            who: letter.sender.map(|actor| Subject::of_actor(program, actor)),
            receiver: letter.receiver.map(|actor| actor.number()),
            ..Self::new(tick, MarkKind::Sent, letter.text)
        }
    }

    pub(crate) fn edit(tick: u64) -> Self {
        Self::new(tick, MarkKind::Edit, "the game was edited".into())
    }

    /// As a page takes it.
    pub(crate) fn within(&self, folder: &Folder) -> Self {
        Self { place: self.place.clone().map(|place| place.within(folder)), ..self.clone() }
    }
}

/// In the order of their ticks.
#[derive(Default)]
pub(crate) struct Marks {
    all: Vec<Mark>,
    verdict: Option<Mark>,
    /// The events before this tick have been forgotten.
    kept_from: u64,
}

impl Marks {
    pub(crate) fn note(&mut self, marks: &[Mark]) {
        self.all.extend_from_slice(marks);
        if let Some(verdict) = marks.iter().find(|mark| matches!(mark.kind, MarkKind::Passed | MarkKind::Failed)) {
            self.verdict = Some(verdict.clone());
        }
        if self.all.len() > MOST {
            let kept_from = self.all[self.all.len() - MOST / 2].tick + 1;
            self.all.retain(|mark| mark.tick >= kept_from || mark.event.is_none());
            self.kept_from = kept_from;
        }
    }

    pub(crate) fn forget_from(&mut self, tick: u64) {
        self.all.truncate(self.position(tick));
        self.verdict.take_if(|verdict| verdict.tick >= tick);
        self.kept_from = self.kept_from.min(tick);
    }

    fn position(&self, tick: u64) -> usize {
        self.all.partition_point(|mark| mark.tick < tick)
    }

    pub(crate) fn during(&self, ticks: Range<u64>) -> &[Mark] {
        self.all.get(self.position(ticks.start)..self.position(ticks.end)).unwrap_or_default()
    }

    /// How the run's test has come out.
    pub(crate) fn verdict(&self) -> Option<&Mark> {
        self.verdict.as_ref()
    }

    pub(crate) fn kept_from(&self) -> u64 {
        self.kept_from
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_faults_and_its_latest_events() {
        let mut marks = Marks::default();
        marks.note(&[Mark::new(0, MarkKind::Fault, String::new())]);
        for tick in 0..3 * MOST as u64 {
            marks.note(&[Mark { event: Some(String::new()), ..Mark::new(tick, MarkKind::Sent, String::new()) }]);
            assert!(marks.all.len() <= MOST);
        }
        let (fault, events) = marks.during(0..u64::MAX).split_first().unwrap();
        assert_eq!(fault.kind, MarkKind::Fault);
        assert!(events.len() >= MOST / 3);
        assert!(events.iter().map(|mark| mark.tick).eq(marks.kept_from()..3 * MOST as u64));
    }
}
