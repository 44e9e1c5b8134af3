//! The C library. Its documentation is `include/fighttree.h`, which is generated from this crate.
//!
//! The rules at the top of that file are what a caller promises. They are the reason for each `unsafe` here, and they
//! hold for the pointers in every struct, whose fields no other Rust code can write.

#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(non_camel_case_types, reason = "the names are C's")]
#![allow(clippy::missing_safety_doc, reason = "the header has one set of rules for all")]
#![allow(unreachable_pub, reason = "cbindgen declares what is `pub`, and C reaches it by its symbol")]
#![cfg_attr(not(all(feature = "compiler", feature = "kit")), allow(dead_code, reason = "structs keep their layout"))]

mod attach;
mod body;
mod call;
mod game;
mod handles;
mod host;
mod keeping;
#[cfg(feature = "kit")]
mod level;
mod memory;
mod program;
mod reports;
mod status;
mod value;
#[cfg(feature = "kit")]
mod world;

/// Changes when a struct's layout or a function's arguments do.
pub const FT_ABI_VERSION: u32 = 1;

/// The FT_ABI_VERSION that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn ft_abi_version() -> u32 {
    FT_ABI_VERSION
}
