//! Whole plays of the games in `examples/`.

use std::path::Path;

use fighttree_project::{Choices, Project, TIME_LIMIT};

/// Ticks between two moves to a game that has never run, and so has nothing in its caches.
const FRESH_EVERY: u64 = 997;

/// One game plays straight through. Beside it the same play is handed from game to game, as bytes, on every tick.
#[test]
fn each_plays_to_an_end_without_a_fault_and_the_same_when_restored_on_every_tick() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let games: Vec<_> =
        examples.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!games.is_empty());
    for path in games {
        let project = Project::open(&path, None).project.unwrap();
        let setup = project.setup(&Choices::default()).unwrap();
        let start = || project.start(&setup).unwrap();
        let (mut straight, mut holder, mut taker) = (start(), start(), start());
        while straight.kit().outcome().is_none() {
            let tick = straight.runtime().ticks();
            assert!(tick < u64::from(TIME_LIMIT * project.program().tick_rate), "{} does not end", path.display());
            if tick % FRESH_EVERY == 0 {
                taker = start();
            }
            let bytes = postcard::to_allocvec(&holder.snapshot()).unwrap();
            taker.restore(&postcard::from_bytes(&bytes).unwrap()).unwrap();
            std::mem::swap(&mut holder, &mut taker);

            straight.tick().unwrap();
            holder.tick().unwrap();
            assert_eq!(straight.runtime().faults(), [], "{}", path.display());
            assert_eq!(holder.hash(), straight.hash(), "{} on tick {tick}", path.display());
        }
    }
}
