//! `keep`: overrides of a variable. The one that started last shows.

use fighttree_program::{Cell, Kept, Slot};

use super::Machine;

impl Machine<'_> {
    /// An override is its ticket, then its value. Tickets rise along the list.
    pub(super) fn keep(&mut self, kept: Kept, value: Slot, ticket: Slot) {
        let overrides = self.state.lists.read(self.registers[kept.overrides]);
        let latest = overrides.rchunks_exact(1 + usize::from(kept.width)).next();
        self.registers[ticket] = Cell(latest.map_or(0, |latest| latest[0].0).saturating_add(1));
        self.add_override(kept, value, ticket);
    }

    /// Puts an override in the place that its ticket gives it.
    pub(crate) fn add_override(&mut self, kept: Kept, value: Slot, ticket: Slot) {
        let (r, width) = (&mut self.registers, usize::from(kept.width));
        if r[kept.overrides] == Cell::ZERO {
            r.copy(kept.beneath, kept.shown, width);
        }
        let mut list = r[kept.overrides];
        self.state.lists.edit_or_create(&mut list, |overrides| {
            let later = overrides.rchunks_exact(1 + width).take_while(|other| other[0] > r[ticket]).count();
            overrides.push(r[ticket]);
            overrides.extend(r.read(value, width));
            let place = overrides.len() - (later + 1) * (1 + width);
            overrides[place..].rotate_right(1 + width);
            r.write(kept.shown, &overrides[overrides.len() - width..]);
        });
        r[kept.overrides] = list;
    }

    pub(super) fn release(&mut self, kept: Kept, ticket: Slot) {
        let (r, width) = (&mut self.registers, usize::from(kept.width));
        let ticket = r.take(ticket);
        if ticket == Cell::ZERO {
            return;
        }
        self.state.lists.edit(r[kept.overrides], |overrides| {
            if let Some(position) = overrides.chunks_exact(1 + width).position(|each| each[0] == ticket) {
                overrides.drain(position * (1 + width)..(position + 1) * (1 + width));
            }
        });
        if let Some(latest) = self.state.lists.read(r[kept.overrides]).rchunks_exact(1 + width).next() {
            r.write(kept.shown, &latest[1..]);
        } else {
            r.copy(kept.shown, kept.beneath, width);
            r.clear(kept.beneath, width);
            self.state.lists.free(r.take(kept.overrides));
        }
    }
}
