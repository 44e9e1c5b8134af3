//! The exports of the WebAssembly module. The page writes a [`Request`] as JSON to where [`room`] says, and reads the
//! [`Answer`] from where [`answer`] does.

#![allow(unsafe_code, reason = "a module has no other names that these two could clash with")]

use std::cell::RefCell;

use crate::player::Player;
use crate::{Answer, Request};

thread_local! {
    static PLAYER: RefCell<Player> = RefCell::default();
    /// A request, and then its answer.
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for a request of so many bytes.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn room(bytes: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(bytes, 0);
        text.as_mut_ptr()
    })
}

/// Answers that request. A zero ends the text, which stays until the next call of either function.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn answer() -> *const u8 {
    TEXT.with_borrow_mut(|text| {
        let answer = match serde_json::from_slice::<Request>(text) {
            Ok(request) => PLAYER.with_borrow_mut(|player| player.answer(request)),
            Err(error) => Answer::Refused { cause: format!("this is no request: {error}") },
        };
        text.clear();
        serde_json::to_writer(&mut *text, &answer).expect("plain data serialises");
        text.push(0);
        text.as_ptr()
    })
}
