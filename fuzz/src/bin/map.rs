//! Any bytes as a Moving AI `.map` file: read, made ready to be played in, and baked for two sizes of body.

#![no_main]

use std::collections::BTreeMap;

use fighttree_fuzz::{samples, sow};
use fighttree_kit::LevelSettings;
use fighttree_level::{Options, load};
use fighttree_sandbox::Scene;

libfuzzer_sys::fuzz_target!(init: sow(seeds), |bytes: &[u8]| {
    let files = BTreeMap::from([("fuzz.map".into(), bytes.to_vec())]);
    let Ok(loaded) = load("fuzz.map", &Options::default(), &files) else { return };
    let scene = Scene::new(loaded.level, &LevelSettings::default()).expect("a map that was read can be played in");
    let [slim, stout] = [0.3, 1.0].map(|radius| scene.layout().navigator().mesh(radius).island_areas().iter().sum::<f64>());
    assert!(stout <= slim + 1e-6, "a stout body has {stout} m² to walk on, and a slim one {slim}");
});

/// The samples, and square pieces of them: a small map is quick to bake, and easy to change without spoiling it.
fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = samples("map");
    for sample in seeds.clone() {
        let rows: Vec<_> = sample.split(|&byte| byte == b'\n').skip_while(|row| row != b"map").skip(1).collect();
        for side in [4, 9, 16, 30] {
            let piece: Option<Vec<_>> = (side..2 * side).map(|row| rows.get(row)?.get(side..2 * side)).collect();
            let header = format!("type octile\nheight {side}\nwidth {side}\nmap\n");
            seeds.extend(piece.map(|piece| [header.into_bytes(), piece.join(&b'\n')].concat()));
        }
    }
    seeds
}
