//! The module's exports and its one import. `../src/module.ts` is the other end.
//!
//! Both ends leave what they have to say in one message. Whoever reads it is done with it before saying anything else,
//! so a host may make requests of its own while it answers.

#![allow(unsafe_code, reason = "a module has no other names that these could clash with")]

use std::cell::RefCell;

use serde::Serialize;

use crate::refusal::Refusal;
use crate::requests::Request;

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
}

// SAFETY: `module.ts` gives it this signature. It catches what a host throws, so nothing unwinds through Rust.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Reads the message, and leaves its answer in the same place.
    safe fn hear();
}

/// Makes room for a message of so many bytes.
#[unsafe(no_mangle)]
extern "C" fn room(bytes: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(bytes, 0);
        message.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn message_start() -> *const u8 {
    MESSAGE.with_borrow(|message| message.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn message_length() -> usize {
    MESSAGE.with_borrow(Vec::len)
}

/// Carries out the message: so many bytes of JSON, and then any file. If it says no, it leaves a [`Refusal`].
#[unsafe(no_mangle)]
extern "C" fn ask(json_bytes: usize) -> bool {
    let message = MESSAGE.take();
    let (request, file) = message.split_at(json_bytes.min(message.len()));
    let request = serde_json::from_slice::<Request>(request).map_err(Refusal::from);
    let answer = request.and_then(|request| request.carry_out(file));
    let is_done = answer.is_ok();
    MESSAGE.set(answer.unwrap_or_else(json));
    is_done
}

/// Puts a question to the host, and gives its answer. Both are JSON.
pub(crate) fn ask_host(question: Vec<u8>) -> Vec<u8> {
    MESSAGE.set(question);
    hear();
    MESSAGE.take()
}

pub(crate) fn json(value: impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&value).expect("plain data serialises")
}
