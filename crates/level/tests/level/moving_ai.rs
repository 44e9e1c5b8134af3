use crate::support::*;

#[test]
fn all_but_ground_and_swamp_is_wall() {
    assert_eq!(picture(&loaded("hall.map", sample("hall.map"))), ".#.. ###.");
}

#[test]
fn a_map_must_be_the_size_that_it_says() {
    let refused = |from, to, message| assert_refused("a.map", edited("hall.map", from, to), message);
    refused("TWO.", "TWO", "a.map:6:1: this row has 3 tiles, but the map's width is 4");
    refused("height 2", "height 3", "a.map:7:1: the map ends after 2 rows, but its height is 3");
    refused("height 2", "height 1", "a.map:6:1: this row is one too many");
    refused("height 2", "height two", "a.map:2:1: `height` needs a whole number");
    refused("height 2", "height 0", "the map has no area");
    refused("height 2", "height 9999999999", "more than 16777216 tiles");
    refused("height 2\n", "", "a.map:3:1: `width` and `height` must come first");
    refused("type octile", "// Game: Quake", "a.map:1:1: a Moving AI map starts with");
}
