//! Strings and lists, on their way in and out.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use crate::status::Refusal;

/// UTF-8 that ends in a zero byte.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct ft_string(*const c_char);

impl ft_string {
    pub(crate) const NULL: Self = Self(std::ptr::null());

    /// A copy that lasts until the arena is reset. It must not be [`read`](Self::read) after that.
    pub(crate) fn new(text: &str, arena: &Bump) -> Self {
        let bytes = arena.alloc_slice_fill_copy(text.len() + 1, 0_u8);
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self(bytes.as_ptr().cast())
    }

    pub(crate) fn of(text: &CStr) -> Self {
        Self(text.as_ptr())
    }

    pub(crate) fn read(&self, name: &str) -> Result<&str, Refusal> {
        self.optional(name)?.ok_or_else(|| Refusal::null(name))
    }

    pub(crate) fn optional(&self, name: &str) -> Result<Option<&str>, Refusal> {
        // SAFETY: a string from C that is not null ends in a zero byte, and lasts for the call.
        let text = (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) });
        text.map(CStr::to_str).transpose().map_err(|_| Refusal::argument(name, "is not UTF-8"))
    }
}

/// The caller's list. With a count of 0 its pointer may be null.
///
/// # Safety
///
/// `items` is null or points to `count` items, which last for `'a`.
pub(crate) unsafe fn list<'a, T>(items: *const T, count: usize, name: &str) -> Result<&'a [T], Refusal> {
    if count == 0 {
        Ok(&[])
    } else if items.is_null() {
        Err(Refusal::null(name))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Refusal::argument(name, "has a count that no list can have"))
    } else {
        // SAFETY: as promised.
        Ok(unsafe { std::slice::from_raw_parts(items, count) })
    }
}

/// Where a result is to go. It is asked for before any work is done, so that a null pointer changes nothing.
pub(crate) fn out<'a, T>(place: Option<&'a mut MaybeUninit<T>>, name: &str) -> Result<&'a mut MaybeUninit<T>, Refusal> {
    place.ok_or_else(|| Refusal::null(name))
}

/// A list that lasts until the arena is reset.
pub(crate) fn collect<T>(items: impl IntoIterator<Item = T>, arena: &Bump) -> &[T] {
    ArenaVec::from_iter_in(items, arena).into_bump_slice()
}
