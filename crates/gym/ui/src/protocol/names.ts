// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.

/**
 * A branch, by its actor type or scenario and a path such as `Brain.Pursuit`, which is empty for the owner itself.
 */
export type BranchName = { owner: string, path: string, };

/**
 * Something that runs trees.
 */
export type Subject = { "type": "actor", id: number, kind: string, } | { "type": "mission", scenario: string, path: string, copy?: number, };

/**
 * A file, and a line and a column from 1.
 */
export type TextPlace = { file: string, line: number | null, column: number | null, };
