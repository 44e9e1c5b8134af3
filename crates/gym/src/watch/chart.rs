//! A stretch of a run, in no more detail than a page can show.

use std::collections::BTreeMap;
use std::ops::Range;

use fighttree_program::Program;
use serde::Serialize;
use ts_rs::TS;

use crate::folder::Folder;
use crate::names::Subject;
use crate::run::{Lanes, Mark, MarkKind, Marks, Run, Stay};

const MOST_COLUMNS: u64 = 4000;
/// How many of an event's last sendings and hearings are listed.
const MOST_LISTED: usize = 100;

#[derive(Serialize, TS)]
pub(crate) struct Chart {
    /// An actor's trees in the order they run, or a scenario's missions.
    lanes: Vec<Lane>,
    pins: Vec<Pin>,
}

#[derive(Serialize, TS)]
struct Lane {
    path: String,
    stays: Vec<Stay>,
    /// Those of the ghost.
    old_stays: Vec<Stay>,
}

/// The first of `count` marks of one kind that fall in one column.
#[derive(Serialize, TS)]
struct Pin {
    mark: Mark,
    count: u32,
}

/// What a chart is made from.
pub(crate) struct Charted<'a> {
    pub(crate) program: &'a Program,
    pub(crate) lanes: &'a Lanes,
    pub(crate) marks: &'a Marks,
    /// Those of a ghost.
    pub(crate) old_lanes: Option<&'a Lanes>,
    /// The ticks of edits that `marks` lacks.
    pub(crate) edits: Vec<u64>,
}

impl<'a> From<&'a Run> for Charted<'a> {
    fn from(run: &'a Run) -> Self {
        let (old_lanes, edits) = (run.ghost().map(|ghost| &ghost.lanes), run.timeline().edits().collect());
        Self { program: run.project().program(), lanes: run.lanes(), marks: run.marks(), old_lanes, edits }
    }
}

impl Chart {
    /// With a subject, the events are those that it sent, was sent or heard.
    pub(crate) fn of(
        run: &Charted,
        folder: &Folder,
        subject: Option<&Subject>,
        ticks: Range<u64>,
        columns: u64,
    ) -> Self {
        let grain = ticks.end.saturating_sub(ticks.start).div_ceil(columns.clamp(1, MOST_COLUMNS)).max(1);
        let edits: Vec<_> = run.edits.iter().copied().filter(|tick| ticks.contains(tick)).map(Mark::edit).collect();
        let is_shown = |mark: &&Mark| subject.is_none_or(|subject| mark.event.is_none() || concerns(mark, subject));
        let mut pins = BTreeMap::new();
        for mark in run.marks.during(ticks.clone()).iter().filter(is_shown).chain(&edits) {
            let first = || Pin { mark: mark.within(folder), count: 0 };
            pins.entry((mark.kind, mark.tick / grain)).or_insert_with(first).count += 1;
        }
        let lanes = subject.map(|subject| lanes(run, subject, &ticks, grain)).unwrap_or_default();
        Self { lanes, pins: pins.into_values().collect() }
    }
}

fn concerns(mark: &Mark, subject: &Subject) -> bool {
    match (subject, &mark.who) {
        (Subject::Actor { id, .. }, _) if mark.receiver == Some(*id) => true,
        (_, Some(who)) => subject.holds(who),
        // An event does not say which scenario sent it.
        (_, None) => mark.kind == MarkKind::Sent && matches!(subject, Subject::Mission { .. }),
    }
}

fn lanes(run: &Charted, subject: &Subject, ticks: &Range<u64>, grain: u64) -> Vec<Lane> {
    let mut stays = run.lanes.stays(subject, ticks, grain);
    let mut old = run.old_lanes.map(|lanes| lanes.stays(subject, ticks, grain)).unwrap_or_default();
    let (program, subject) = (run.program, subject.in_history());
    let mut paths: Vec<_> = stays.keys().chain(old.keys()).cloned().collect();
    paths.sort_by_cached_key(|path| (subject.branch(program, path).ok(), path.clone()));
    paths.dedup();
    let lane = |path: String| Lane {
        stays: stays.remove(&path).unwrap_or_default(),
        old_stays: old.remove(&path).unwrap_or_default(),
        path,
    };
    paths.into_iter().map(lane).collect()
}

/// What has become of a run's events.
#[derive(Serialize, TS)]
pub(crate) struct Traffic {
    /// How often each was sent.
    sent: BTreeMap<String, u32>,
    /// Of the one that was asked about, the latest first.
    marks: Vec<Mark>,
}

impl Traffic {
    pub(crate) fn of(marks: &Marks, event: Option<&str>) -> Self {
        let (marks, mut sent) = (marks.during(0..u64::MAX), BTreeMap::<&String, u32>::new());
        let sendings = marks.iter().filter(|mark| mark.kind == MarkKind::Sent);
        sendings.filter_map(|mark| mark.event.as_ref()).for_each(|name| *sent.entry(name).or_default() += 1);
        let latest = marks.iter().rev().filter(|mark| event.is_some() && mark.event.as_deref() == event);
        Self {
            sent: sent.into_iter().map(|(name, count)| (name.clone(), count)).collect(),
            marks: latest.take(MOST_LISTED).cloned().collect(),
        }
    }
}
