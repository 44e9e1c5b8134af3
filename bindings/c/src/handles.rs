//! Handles. Each is a serial number in the guise of a pointer, so a stale one is found out and never followed.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, TryLockError};

use crate::status::{Refusal, ft_status};

/// Shared by all kinds, so that a handle of one is no handle of another.
static NEXT: AtomicUsize = AtomicUsize::new(1);

/// The live handles of one kind.
pub(crate) struct Handles<T> {
    kind: &'static str,
    live: RwLock<BTreeMap<usize, Arc<T>>>,
}

impl<T> Handles<T> {
    pub(crate) const fn new(kind: &'static str) -> Self {
        Self { kind, live: RwLock::new(BTreeMap::new()) }
    }

    pub(crate) fn add(&self, item: T) -> *mut T {
        let serial = NEXT.fetch_add(1, Ordering::Relaxed);
        self.live.write().unwrap_or_else(PoisonError::into_inner).insert(serial, Arc::new(item));
        std::ptr::without_provenance_mut(serial)
    }

    /// What is freed meanwhile lives until this is dropped.
    pub(crate) fn get(&self, handle: *const T) -> Result<Arc<T>, Refusal> {
        let live = self.live.read().unwrap_or_else(PoisonError::into_inner);
        live.get(&handle.addr()).cloned().ok_or_else(|| self.refuse(handle))
    }

    pub(crate) fn free(&self, handle: *const T) -> Result<(), Refusal> {
        let mut live = self.live.write().unwrap_or_else(PoisonError::into_inner);
        let freed = live.remove(&handle.addr());
        if live.is_empty() {
            // An emptied map keeps a node, which leak checkers would report.
            *live = BTreeMap::new();
        }
        drop(live);
        if freed.is_some() || handle.is_null() { Ok(()) } else { Err(self.refuse(handle)) }
    }

    fn refuse(&self, handle: *const T) -> Refusal {
        let problem = if handle.is_null() { "is null" } else { "has been freed, or is no such handle" };
        Refusal(ft_status::FT_ERROR_HANDLE, format!("the {} {problem}", self.kind))
    }
}

/// Never waits: the holder may be this very thread, further up its stack.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> Result<MutexGuard<'_, T>, Refusal> {
    shared.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => {
            Refusal(ft_status::FT_ERROR_BUSY, "it is in use, by another thread or by the call that led here".into())
        }
        TryLockError::Poisoned(_) => {
            Refusal(ft_status::FT_ERROR_PANIC, "an earlier call met a defect, so it can only be freed".into())
        }
    })
}
