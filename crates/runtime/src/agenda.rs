//! Which actors need looking at.
//!
//! An actor is *summoned* if it must have a turn of its own, *awake* if a [batch](crate::batch) must look at it, *dozing*
//! if that need only run its own tracks, and otherwise asleep. Its alarm wakes it. Looking at one needlessly changes nothing, so all this is a cache: it travels with
//! a snapshot, but is in no file and no hash.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};
use fighttree_program::math::NEVER;
use fighttree_program::{ActorTypeId, IndexVec};

use crate::Actor;
use crate::copying::clone_by_field;
use crate::rows::{PAGE, Rows};

#[derive(Debug, Default)]
pub(crate) struct Agenda {
    pub(crate) pages: IndexVec<ActorTypeId, Vec<Page>>,
    /// Whether it knows of every member. A new one, or one that was read from bytes, does not.
    is_whole: bool,
}

clone_by_field!(Agenda { pages, is_whole });

/// Small, since each tick goes past every page to find the few that are due.
#[derive(Debug, Default)]
pub(crate) struct Page {
    /// No row of it needs anything before this tick.
    pub(crate) due: u64,
    pub(crate) roll: Box<Roll>,
}

clone_by_field!(Page { due, roll });

#[derive(Debug)]
pub(crate) struct Roll {
    /// The rows whose actors are in their sets, and so take turns.
    pub(crate) members: Rows,
    /// With those that have changed, whether or not they are members.
    pub(crate) summoned: Rows,
    pub(crate) awake: Rows,
    pub(crate) dozing: Rows,
    /// For a summoned row: how many parts of its turn a batch has done.
    pub(crate) parts_done: [u8; PAGE],
    /// The tick on which each row wakes, as far as rows have had alarms.
    alarms: Vec<[u64; 8]>,
    /// No alarm is earlier.
    earliest: u64,
}

clone_by_field!(Roll { members, summoned, awake, dozing, parts_done, alarms, earliest });

impl Default for Roll {
    fn default() -> Self {
        let [members, summoned, awake, dozing] = [Rows::NONE; _];
        Self { members, summoned, awake, dozing, parts_done: [0; _], alarms: Vec::new(), earliest: NEVER }
    }
}

impl Agenda {
    /// Summons all the members, unless it knows of them already.
    pub(crate) fn make_whole(&mut self, types: usize, members: &[Actor]) {
        if !std::mem::replace(&mut self.is_whole, true) {
            self.pages.resize_with(types, Vec::new);
            members.iter().for_each(|&member| self.admit(member));
        }
    }

    pub(crate) fn admit(&mut self, actor: Actor) {
        self.summon(actor);
        self.note(actor, |roll, row| roll.members.insert(row));
    }

    pub(crate) fn dismiss(&mut self, actor: Actor) {
        self.note(actor, |roll, row| roll.members.remove(row));
    }

    #[inline]
    pub(crate) fn summon(&mut self, actor: Actor) {
        self.note(actor, |roll, row| roll.summoned.insert(row));
    }

    /// Enough for an actor of which only a variable has changed.
    pub(crate) fn wake(&mut self, actor: Actor) {
        self.note(actor, |roll, row| roll.awake.insert(row));
    }

    pub(crate) fn summon_all(&mut self, ty: ActorTypeId) {
        for page in &mut self.pages[ty] {
            (page.due, page.roll.summoned) = (0, page.roll.summoned | page.roll.members);
        }
    }

    pub(crate) fn wake_all(&mut self) {
        for page in self.pages.iter_mut().flatten() {
            (page.due, page.roll.awake) = (0, page.roll.awake | page.roll.members);
        }
    }

    #[inline]
    fn note(&mut self, actor: Actor, note: impl FnOnce(&mut Roll, u8)) {
        let Some(pages) = self.pages.get_mut(actor.ty()) else { return };
        if pages.len() <= actor.row() / PAGE {
            pages.resize_with(actor.row() / PAGE + 1, Page::default);
        }
        let page = &mut pages[actor.row() / PAGE];
        page.due = 0;
        note(&mut page.roll, actor.row() as u8);
    }

    /// The pages of a type that are due, each with its first row.
    #[inline]
    pub(crate) fn due(&self, ty: ActorTypeId, tick: u64) -> impl Iterator<Item = (usize, &Roll)> {
        let due = self.pages[ty].iter().enumerate().filter(move |(_, page)| page.due <= tick);
        due.map(|(at, page)| (at * PAGE, &*page.roll))
    }

    /// If a member is summoned: crosses it off, and gives how many parts of its turn are done.
    #[inline]
    pub(crate) fn call_up(&mut self, actor: Actor) -> Option<usize> {
        let (roll, row) = (&mut self.pages[actor.ty()][actor.row() / PAGE].roll, actor.row() as u8);
        roll.summoned.contains(row).then(|| roll.cross_off(row))
    }
}

impl Page {
    /// Wakes the rows whose time has come, and gives those that a batch must look at.
    pub(crate) fn open(&mut self, level: Level, tick: u64) -> Rows {
        let roll = &mut *self.roll;
        if roll.earliest <= tick {
            dispatch!(level, simd => roll.ring(simd, tick));
        }
        roll.summoned = roll.summoned & roll.members;
        roll.awake = (roll.awake & roll.members) | roll.summoned;
        roll.dozing = roll.dozing & roll.members & !roll.awake;
        (roll.awake & !roll.summoned) | roll.dozing
    }

    /// The batch is done with it.
    pub(crate) fn close(&mut self) {
        self.due = if (self.roll.awake | self.roll.dozing).is_empty() { self.roll.earliest } else { 0 };
    }
}

impl Roll {
    #[inline(always)]
    fn ring<S: Simd>(&mut self, simd: S, tick: u64) {
        let never = u64x8::splat(simd, NEVER);
        let mut earliest = never;
        for (vector, cells) in self.alarms.iter_mut().enumerate() {
            let alarms = u64x8::load_array_ref(simd, cells);
            let rings = alarms.simd_le(tick);
            self.awake.insert_bits(vector * cells.len(), rings.to_bitmask());
            let left = rings.select(never, alarms);
            left.store_array(cells);
            earliest = earliest.min(left);
        }
        self.earliest = earliest.reduce_min();
    }

    /// After a pass: these rows wake, as do those that it has summoned; those doze; and the last sleep.
    pub(crate) fn settle(&mut self, waking: Rows, dozing: Rows, sleeping: Rows, alarms: &[u64; PAGE]) {
        self.awake = (self.awake | self.summoned | waking) & !(dozing | sleeping);
        self.dozing = self.dozing | dozing;
        // An alarm that is left over from an earlier sleep only rings for nothing.
        for row in (dozing | sleeping).iter().map(usize::from).filter(|&row| alarms[row] != NEVER) {
            if self.alarms.as_flattened().len() <= row {
                self.alarms.resize(row / 8 + 1, [NEVER; _]);
            }
            self.alarms.as_flattened_mut()[row] = alarms[row];
            self.earliest = self.earliest.min(alarms[row]);
        }
    }

    /// A summoned row is having its turn. Gives how many parts of that are done.
    #[inline]
    pub(crate) fn cross_off(&mut self, row: u8) -> usize {
        self.summoned.remove(row);
        std::mem::take(&mut self.parts_done[usize::from(row)]).into()
    }
}
