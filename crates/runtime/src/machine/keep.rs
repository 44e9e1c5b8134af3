//! `keep`: overrides of a variable. The one that started last shows.

use fighttree_program::{Cell, Kept, Slot};

use super::Machine;

impl Machine<'_> {
    /// An override is its ticket, then its value. Tickets rise along the list.
    pub(super) fn keep(&mut self, kept: Kept, value: Slot, ticket: Slot) {
        let (r, width) = (&mut self.registers, usize::from(kept.width));
        if r[ticket] != Cell::ZERO {
            return;
        }
        if r[kept.overrides] == Cell::ZERO {
            r.copy(kept.beneath, kept.shown, width);
        }
        let overrides = self.state.lists.get_or_create(&mut r[kept.overrides]);
        r[ticket] = Cell(overrides.rchunks_exact(1 + width).next().map_or(0, |latest| latest[0].0) + 1);
        overrides.push(r[ticket]);
        overrides.extend(r.read(value, width));
        r.copy(kept.shown, value, width);
    }

    pub(super) fn release(&mut self, kept: Kept, ticket: Slot) {
        let (r, width) = (&mut self.registers, usize::from(kept.width));
        let ticket = r.take(ticket);
        if ticket == Cell::ZERO {
            return;
        }
        let overrides = self.state.lists.get(r[kept.overrides]);
        if let Some(position) = overrides.chunks_exact(1 + width).position(|each| each[0] == ticket) {
            overrides.drain(position * (1 + width)..(position + 1) * (1 + width));
        }
        if let Some(latest) = overrides.rchunks_exact(1 + width).next() {
            r.write(kept.shown, &latest[1..]);
        } else {
            r.copy(kept.shown, kept.beneath, width);
            r.clear(kept.beneath, width);
            self.state.lists.free(r.take(kept.overrides));
        }
    }
}
