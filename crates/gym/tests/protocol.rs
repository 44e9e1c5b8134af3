//! Holds the page's copy of the protocol to the Rust types. `BLESS=1` rewrites it.

#[test]
fn the_page_has_the_protocol_as_it_is() {
    for (name, text) in fighttree_gym::typescript() {
        let path = format!("ui/src/protocol/{name}.ts");
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let is_fresh = std::fs::read_to_string(&path).is_ok_and(|written| written == text);
        assert!(is_fresh, "{path} is stale: run `BLESS=1 cargo test --workspace --test protocol`");
    }
}
