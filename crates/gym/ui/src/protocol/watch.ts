// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.

export type Answer = never;

export type Request = never;

export type Update = { "type": "span", first: number, last: number, };
