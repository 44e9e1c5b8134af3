//! Snapshots, saves and reloads, at both depths.

use std::path::Path;

use fighttree::{Error, Game, LevelBuilder, Program, Setup};

use crate::words::Diary;
use crate::{play, program, start};

const HUMMING: &str = "
    extern track hum(live level: num)
    actor Imp {
      var luck = 0
      every 2t: luck = random(0, 1)
      ai Brain { node Hum then Hum { at 0t..5t: hum(luck) } }
    }";

fn hashes(game: &mut Game, ticks: u32) -> Vec<u64> {
    let host = &mut Diary::of(&["hum"]);
    (0..ticks).map(|_| game.tick(host).map(|()| game.hash()).unwrap()).collect()
}

/// The same game with the trees alone, over the host's plane, and in the sandbox's physics.
fn depths() -> [(Program, Setup); 3] {
    let walking = program(&HUMMING.replace("var luck", "body(); move_to(vec(9, 0, 9), 2); var luck"));
    let level = LevelBuilder::new().tiles([-5.0; 2], 20.0, 1, &[false]).build_sandbox().unwrap();
    [(program(HUMMING), Setup::new()), (walking.clone(), Setup::new()), (walking, Setup::new().level(level))]
}

#[test]
fn a_game_carries_on_the_same_from_a_snapshot_a_save_and_a_reload() {
    for (program, setup) in depths() {
        let host = &mut Diary::of(&["hum"]);
        let mut game = Game::new(&program, &setup.clone().seed(7), host).unwrap();
        game.spawn("Imp", &[], host).unwrap();
        let mut snapshot = game.snapshot();
        hashes(&mut game, 13);
        game.snapshot_into(&mut snapshot);
        let save = game.save(host).unwrap();
        let future = hashes(&mut game, 30);
        assert!(future.windows(2).all(|pair| pair[0] != pair[1]));

        game.restore(&snapshot).unwrap();
        assert_eq!(hashes(&mut game, 30), future);

        game.restore(&snapshot).unwrap();
        let copy = Program::from_bytes(&program.to_bytes().unwrap()).unwrap();
        assert_eq!(game.reload(&copy, host), Ok(Vec::new()));
        assert_eq!(hashes(&mut game, 30), future);

        let (mut loaded, lost) = Game::load(&program, &setup, &save, host).unwrap();
        assert_eq!((hashes(&mut loaded, 30), lost), (future, Vec::new()));
    }
}

#[test]
fn a_reload_keeps_handles_stops_what_is_gone_and_says_so() {
    let host = &mut Diary::of(&["spare", "hum"]);
    let mut game = start(&format!("actor Rat {{}}{HUMMING}"), host);
    let [rat, imp] = ["Rat", "Imp"].map(|ty| game.spawn(ty, &[], host).unwrap());
    play(&mut game, 1, host);
    game.set(imp, "luck", 0.25).unwrap();

    let host = &mut Diary::of(&[]);
    let lost = game.reload(&program("actor Imp { var luck = 0; body(); ai Brain { node Sulk {} } }"), host).unwrap();
    assert!(lost.contains(&"`Imp.Brain.Hum` was running and is gone".into()), "{lost:?}");
    assert_eq!(host.heard, ["stop hum#1 run 1", "1 goes"]);
    assert_eq!((game.get(imp, "luck"), game.actor_type(rat)), (Ok(0.25), Err(Error::Gone(rat))));
    play(&mut game, 2, host);
    assert!(game.nodes(imp).unwrap().eq(["Brain.Sulk"]));
    assert_eq!(game.body(imp).unwrap().radius, 0.4);
}

#[test]
fn what_does_not_fit_is_refused_and_the_game_goes_on() {
    let host = &mut Diary::of(&["hum"]);
    let mut game = start(HUMMING, host);
    game.spawn("Imp", &[], host).unwrap();
    play(&mut game, 2, host);
    let (before, heard) = (game.hash(), host.heard.len());

    let needy = program("extern action boom()\nactor Imp { boom() }");
    assert!(matches!(game.reload(&needy, host), Err(Error::Words(_))));
    let other = start(&HUMMING.replace("2t", "3t"), host);
    assert_eq!(game.restore(&other.snapshot()), Err(Error::ForeignSnapshot));
    assert_eq!((game.hash(), host.heard.len()), (before, heard));

    let save = game.save(host).unwrap();
    let cut = Game::load(game.program(), &Setup::new(), &save[..save.len() - 1], host);
    assert_eq!(cut.unwrap_err().to_string(), "this save is damaged or cut short: its checksum is wrong");
}

#[test]
fn what_the_fight_command_built_and_saved_loads() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/format-1");
    let read = |name| std::fs::read(fixtures.join(name)).unwrap();
    let built = Program::from_bytes(&read("program.bin")).unwrap();
    let mut game = Game::new(&built, &Setup::new(), &mut ()).unwrap();
    assert!(play(&mut game, 10, &mut ()).contains(&"Keeper#1 at (1, 0, 2) has 4".into()));

    let yard = program(&String::from_utf8(read("yard/main.fight")).unwrap());
    let (game, _) = Game::load(&yard, &Setup::new().stand_ins(true), &read("yard.fightsave"), &mut ()).unwrap();
    assert_eq!((game.ticks(), game.get(None, "pace")), (18, Ok(4.0)));
    assert!(game.bodies().count() > 0);
}
