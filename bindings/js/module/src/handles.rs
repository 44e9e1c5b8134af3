//! What JavaScript holds by number.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

/// No two things ever have the same one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Handle(u64);

thread_local! {
    static LAST: Cell<u64> = const { Cell::new(0) };
    static HELD: RefCell<BTreeMap<Handle, Rc<dyn Any>>> = RefCell::default();
}

impl Handle {
    pub(crate) fn keep(thing: impl Any) -> Self {
        LAST.set(LAST.get() + 1);
        let handle = Self(LAST.get());
        HELD.with_borrow_mut(|held| held.insert(handle, Rc::new(thing)));
        handle
    }

    /// `noun` is what the error calls it.
    pub(crate) fn get<T: Any>(self, noun: &str) -> Result<Rc<T>, Refusal> {
        let thing = HELD.with_borrow(|held| held.get(&self).cloned());
        let thing = thing.ok_or_else(|| Refusal::misuse(format_args!("this {noun} has been disposed of")))?;
        thing.downcast().map_err(|_| Refusal::wrong_value(format_args!("this is no {noun}")))
    }

    /// What is in use goes when that use ends.
    pub(crate) fn free(self) {
        HELD.with_borrow_mut(|held| held.remove(&self));
    }
}
