use std::fs;

use fighttree_project::Choices;

use crate::support::{folder, open, said};

fn logger(name: &str) -> String {
    format!("scenario {name} {{ log(\"{name}\") }}\n")
}

#[test]
fn files_come_in_order_of_relative_path_without_hidden_ones() {
    let game = folder(&[
        ("b.FIGHT", &logger("Fourth")),
        ("a/z.fight", &logger("Third")),
        ("a.fight", &logger("Second")),
        ("Z.fight", &logger("First")),
        (".old/a.fight", "broken {"),
        ("._a.fight", "broken {"),
        ("a.fight.bak", "broken {"),
    ]);
    assert_eq!(said(&open(&game), &Choices::default()), ["First", "Second", "Third", "Fourth"]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_once_and_never_out_to_the_neighbours() {
    let root =
        folder(&[("game/m.fight", &logger("Own")), ("shared/s.fight", &logger("Shared")), ("other/o.fight", "{")]);
    for (link, target) in
        [("again", "."), ("up", ".."), ("a.fight", "m.fight"), ("lib", "../shared"), ("lib2", "lib"), ("x", "x")]
    {
        std::os::unix::fs::symlink(target, root.path().join("game").join(link)).unwrap();
    }
    assert_eq!(said(&open(root.path().join("game")), &Choices::default()), ["Shared", "Own"]);
}

#[test]
fn a_lone_file_ignores_the_config_and_the_files_beside_it() {
    let game = folder(&[("a.fight", &logger("Alone")), ("b.fight", "{"), ("fight.toml", "nonsense")]);
    assert_eq!(said(&open(game.path().join("a.fight")), &Choices::default()), ["Alone"]);
}

#[test]
fn text_may_be_saved_in_any_usual_way() {
    let saves: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in saves {
        let game = folder(&[]);
        fs::write(game.path().join("a.fight"), save("// note\nscenario Main { log(\"é {dt}\") }\n")).unwrap();
        fs::write(game.path().join("Fight.TOML"), save("# note\ntick_rate = 4\n")).unwrap();
        assert_eq!(said(&open(&game), &Choices::default()), ["é 0.25"]);
    }
}
