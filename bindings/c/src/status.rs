//! Error codes, their messages, and the guard that keeps a panic from crossing.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use fighttree::Error;

/// How a call went.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ft_status {
    FT_OK = 0,
    /// A pointer is null, a string is not UTF-8, or a kind is unknown.
    FT_ERROR_ARGUMENT = 1,
    /// A handle is null, freed or of another kind.
    FT_ERROR_HANDLE = 2,
    /// The handle is in use, by another thread or by the call that this callback is part of.
    FT_ERROR_BUSY = 3,
    /// A defect of the library. The handle that was in use can only be freed.
    FT_ERROR_PANIC = 4,
    /// The text has errors, one to a line of the message.
    FT_ERROR_COMPILE = 5,
    /// The bytes are not a compiled program, or not a save, that this release can open.
    FT_ERROR_FILE = 6,
    /// The program's extern words are not the host's, one to a line of the message.
    FT_ERROR_WORDS = 7,
    /// The program has nothing of that name.
    FT_ERROR_UNKNOWN = 8,
    /// A value does not fit where it was to go.
    FT_ERROR_VALUE = 9,
    /// The actor has been despawned, or never was.
    FT_ERROR_GONE = 10,
    /// There would be too many actors or events.
    FT_ERROR_LIMIT = 11,
    /// The library was built without a feature that this needs.
    FT_ERROR_FEATURE = 12,
    /// A level, or an object in it, cannot be used.
    FT_ERROR_LEVEL = 13,
    /// The snapshot is of another program.
    FT_ERROR_SNAPSHOT = 14,
    /// The program's Lua could not be loaded.
    FT_ERROR_LUA = 15,
    /// The Gym could not be served.
    FT_ERROR_ATTACH = 16,
    /// None of these.
    FT_ERROR_OTHER = 17,
}

/// A status other than `FT_OK`, and its message.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) ft_status, pub(crate) String);

impl Refusal {
    pub(crate) fn argument(name: &str, problem: &str) -> Self {
        Self(ft_status::FT_ERROR_ARGUMENT, format!("`{name}` {problem}"))
    }

    pub(crate) fn null(name: &str) -> Self {
        Self::argument(name, "is null")
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Compile(_) => ft_status::FT_ERROR_COMPILE,
            Error::File(_) => ft_status::FT_ERROR_FILE,
            Error::Words(_) => ft_status::FT_ERROR_WORDS,
            Error::Unknown { .. } => ft_status::FT_ERROR_UNKNOWN,
            Error::WrongValue { .. } => ft_status::FT_ERROR_VALUE,
            Error::Gone(_) => ft_status::FT_ERROR_GONE,
            Error::Limit(_) => ft_status::FT_ERROR_LIMIT,
            Error::Feature { .. } => ft_status::FT_ERROR_FEATURE,
            Error::Level(_) => ft_status::FT_ERROR_LEVEL,
            Error::ForeignSnapshot => ft_status::FT_ERROR_SNAPSHOT,
            Error::Lua(_) => ft_status::FT_ERROR_LUA,
            Error::Attach(_) => ft_status::FT_ERROR_ATTACH,
            _ => ft_status::FT_ERROR_OTHER,
        };
        Self(status, error.to_string())
    }
}

thread_local! {
    static LAST_ERROR: RefCell<Option<CString>> = const { RefCell::new(None) };
}

/// Runs the body of an exported function.
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Refusal>) -> ft_status {
    let Refusal(status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return ft_status::FT_OK,
        Ok(Err(refusal)) => refusal,
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Refusal(ft_status::FT_ERROR_PANIC, format!("fighttree has a defect: {}", cause.unwrap_or("it panicked")))
        }
    };
    // A thread that is ending has no place left for the message.
    _ = LAST_ERROR.try_with(|last| last.replace(CString::new(message.replace('\0', "\\0")).ok()));
    status
}

/// Why the last call on this thread that failed did so. It is never null, and lasts until the next one fails.
#[unsafe(no_mangle)]
pub extern "C" fn ft_last_error() -> *const c_char {
    let last = LAST_ERROR.try_with(|last| last.borrow().as_ref().map(|message| message.as_ptr()));
    last.ok().flatten().unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::{LAST_ERROR, ft_status, guard};
    use crate::handles::lock;

    #[test]
    fn a_panic_is_a_status_and_spoils_only_what_was_in_use() {
        let (used, other) = (Mutex::new(()), Mutex::new(()));
        let status = guard(|| lock(&used).map(|_held| panic!("row {} is missing", 7)));
        assert_eq!(status, ft_status::FT_ERROR_PANIC);
        assert_eq!(LAST_ERROR.take().unwrap().to_str(), Ok("fighttree has a defect: row 7 is missing"));
        assert_eq!(guard(|| lock(&used).map(drop)), ft_status::FT_ERROR_PANIC);
        assert_eq!(guard(|| lock(&other).map(drop)), ft_status::FT_OK);
    }
}
