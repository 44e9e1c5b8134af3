// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.

export type Answer = never;

export type Request = { "type": "reopen" };

export type Update = { "type": "reopened" };
