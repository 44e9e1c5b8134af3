//! Prints the standard vocabulary: `cargo run -p fighttree-kit --example library`.

fn main() {
    print!("{}", fighttree_kit::library());
}
