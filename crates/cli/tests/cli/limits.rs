//! Each limit of the manual, tried under a cap on memory and on processor time. The caps guard against a hang and a
//! runaway: they are many times what any case needs.

use fighttree_archive::{Format, MAX_BYTES};
use serde_json::json;

use crate::support::{Desk, Said, assert_has};

/// Two gigabytes, and a minute.
const CAPS: &str = "ulimit -v 2000000; ulimit -t 60";

#[track_caller]
fn capped(desk: &Desk, line: &str, status: i32) -> Said {
    desk.fight_under(CAPS, line, status)
}

/// `count` lines, each made of its number, from 1.
fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|number| line(number) + "\n").collect()
}

/// The first error that a command gives in JSON names this file and cause, and a line if `has_line`.
#[track_caller]
fn assert_refuses(desk: &Desk, command: &str, file: &str, has_line: bool, cause: &str) {
    let problems = capped(desk, &format!("{command} --format json"), 1).json()["problems"].take();
    let first = problems.as_array().unwrap().iter().find(|problem| problem["severity"] == "error").unwrap();
    assert_has(first["message"].as_str().unwrap(), &[cause]);
    assert!(first["file"] == file && (first["line"].is_u64() || !has_line), "{first}");
}

#[track_caller]
fn assert_text_refused(text: &str, cause: &str) {
    assert_refuses(&Desk::game(text), "check", "main.fight", true, cause);
}

/// The game of size `most` runs, and the next is refused.
#[track_caller]
fn assert_limit(most: usize, cause: &str, game: impl Fn(usize) -> String) {
    assert_has(&capped(&Desk::game(&game(most)), "run --ticks 2", 0).err, &["0 faults"]);
    assert_text_refused(&game(most + 1), &cause.replace('#', &most.to_string()));
}

#[test]
fn the_size_and_number_of_files() {
    let desk = Desk::game(&"/".repeat(16 << 20));
    capped(&desk, "check", 0);
    for bytes in [(16 << 20) + 1, 1 << 33] {
        std::fs::File::create(desk.path("main.fight")).unwrap().set_len(bytes).unwrap();
        assert_refuses(&desk, "check", "main.fight", false, "more than 16 MiB");
        assert_has(&capped(&desk, "fmt", 1).err, &["main.fight", "more than 16 MiB"]);
    }

    let desk = Desk::with(&[("main.fight", ""), ("fight.toml", &"#".repeat((4 << 20) + 1))]);
    assert_refuses(&desk, "check", "fight.toml", false, "larger than 4 MiB");

    let desk = Desk::game(&"/".repeat(8 << 20));
    desk.write("long.lua", "-".repeat((8 << 20) + 1));
    assert_refuses(&desk, "check", "long.lua", false, "more than 16 MiB");

    let desk = Desk::game("");
    (1..10_000).for_each(|number| desk.write(&format!("{number}.fight"), ""));
    capped(&desk, "check", 0);
    desk.write("one_more.lua", "");
    assert_refuses(&desk, "check", "one_more.lua", false, "more than 10000 `.fight` and `.lua` files");
}

#[test]
fn nesting() {
    // The declaration and the number at the heart count too.
    assert_limit(200, "nested too deeply", |depth| {
        format!("var _x = {}1{}", "(".repeat(depth - 2), ")".repeat(depth - 2))
    });
    assert_limit(400, "nested more than # deep", |depth| {
        format!("let f0 = 1\n{}var _x = f{}", lines(depth - 2, |n| format!("let f{n} = f{}", n - 1)), depth - 2)
    });
    assert_limit(100, "branches are nested more than # deep", |depth| {
        format!("actor A {{ ai Brain {{ {}{} }} }}", "bank B {".repeat(depth - 1), "}".repeat(depth - 1))
    });
    assert_limit(100, "parts are nested more than # deep", |depth| {
        let parts = lines(depth - 1, |n| format!("part P{n} {{ use P{} }}", n + 1));
        format!("{parts}part P{depth} {{}}\nactor A {{ use P1 }}")
    });
    assert_limit(100, "more than # bases", |bases| {
        format!("actor A0 {{}}\n{}", lines(bases, |n| format!("actor A{n}: A{} {{}}", n - 1)))
    });
}

#[test]
fn expansion() {
    let formulas = lines(20, |n| format!("let f{n} = f{0} + f{0}", n - 1));
    assert_text_refused(&format!("let f0 = now\n{formulas}var _x = f20"), "grows past 2000000");
    let parts = lines(40, |n| format!("part P{n} {{ bank A {{ use P{0} }}; bank B {{ use P{0} }} }}", n - 1));
    assert_text_refused(&format!("part P0 {{}}\n{parts}actor A {{ ai Brain {{ use P40 }} }}"), "grows past 2000000");
}

#[test]
fn ops() {
    // Each `finish` lets go of every list that the loops around it hold.
    let (loops, exits) = (lines(90, |n| format!("for a{n} in A {{")), "if now > 1 { finish }\n".repeat(100_000));
    let text = format!("actor A {{ ai Brain {{ node N {{ {loops} wait(1t)\n{exits}{} }} }} }}", "}".repeat(90));
    assert_text_refused(&text, "more than 8000000 ops");
}

#[test]
fn the_size_of_a_program() {
    assert_limit(255, "too many decimals", |decimals| format!("scenario S {{ log(\"{{now:.{decimals}}}\") }}"));
    assert_limit(4095, "# actor types", |count| lines(count, |n| format!("actor A{n} {{}}")));
    // A few of each are the engine's own.
    let variables = |count| lines(count, |n| format!("var _v{n}: num"));
    let literals = |count| format!("var _x = 0\nscenario S {{ {{ {} }} }}", lines(count, |n| format!("_x = {n}")));
    let at_once = |count| format!("scenario S {{ {{ {} }} }}", lines(count, |n| format!("var _v{n} = now")));
    let games: [(usize, &dyn Fn(usize) -> String); 4] = [
        (12_288, &|count| format!("actor A {{ {} }}", variables(count))),
        (16_384, &variables),
        (32_768, &literals),
        (4096, &at_once),
    ];
    for (most, game) in games {
        capped(&Desk::game(&game(most - 20)), "check", 0);
        assert_text_refused(&game(most + 1), &format!("no room for more than {most} "));
    }
}

/// A game's only fault is on line 2, and has this cause.
#[track_caller]
fn assert_fault(caps: &str, ticks: u64, cause: &str, text: &str) {
    let said = Desk::game(text).fight_under(caps, &format!("run --ticks {ticks}"), 0);
    let faults: Vec<_> = said.err.lines().filter(|line| line.starts_with("fault: ")).collect();
    assert_eq!(faults.len(), 1, "{}", said.err);
    assert_has(faults[0], &["main.fight:2:", cause]);
}

/// The action on line 2 works with `most` for `#`, and is a fault with one more.
#[track_caller]
fn assert_running_limit(most: usize, cause: &str, text: &str) {
    let game = |count: usize| text.replace('#', &count.to_string());
    assert_has(&capped(&Desk::game(&game(most)), "run --ticks 2", 0).err, &["0 faults"]);
    assert_fault(CAPS, 2, cause, &game(most + 1));
}

#[test]
fn the_size_of_a_tick() {
    assert_running_limit(1_000_000, "rounds", "scenario S {\n for i in 0..# {} }");
    let twice = |first: &str, action: &str| {
        format!("{first}; scenario S {{ for i in 0..500000 {{ {action} }}\n for i in 500000..# {{ {action} }} }}")
    };
    assert_running_limit(1_000_000, "too many actors", &twice("actor A {}", "spawn A"));
    assert_running_limit(1_000_000, "events in one tick", &twice("event E", "send E"));
    let missions = "event Go; scenario S { for i in 0..# { send Go }\n node Stay on Go { wait() } }";
    assert_running_limit(10_000, "missions at once", missions);
}

#[test]
fn the_memory_of_actors() {
    let state = lines(4000, |n| format!("var _v{n}: vec")).replace('\n', "; ");
    let text = format!("actor A {{ {state} }}\nscenario S {{ for i in 0..11200 {{ spawn A }} }}");
    assert_fault("ulimit -v 4000000; ulimit -t 60", 1, "too many actors", &text);
}

#[test]
fn the_members_that_a_game_goes_through_and_holds() {
    let crowd = |count: usize, action: &str| {
        format!("actor A {{ var x = 1 }}; scenario S {{ for i in 0..{count} {{ spawn A }}\n at 1t: {action} }}")
    };
    let by_the_pair = "log(\"{count(A where count(A where it.x > 0) > it.x)}\")";
    assert_has(&capped(&Desk::game(&crowd(3100, by_the_pair)), "run --ticks 2", 0).err, &["0 faults"]);
    assert_fault(CAPS, 2, "10000000 members", &crowd(3200, by_the_pair));

    let holding = "scenario S { for i in 0..8300 { spawn A } }\nactor A { for _other in A { wait() } }";
    assert_fault(CAPS, 2, "512 MB", holding);
}

#[test]
fn the_text_of_a_tick() {
    let game = |action: &str| format!("var t = \"{}\"; scenario S {{\n {action} }}", "x".repeat(1 << 20));
    assert_fault(CAPS, 1, "64 MB", &game(&format!("log(\"{}\")", "{t}".repeat(65))));
    assert_fault(CAPS, 1, "64 MB", &game("for i in 0..65 { log(t) }"));
}

#[test]
fn the_size_of_a_stored_file() {
    let desk = Desk::game("");
    desk.write("slot", Format::SAVE.wrap(&vec![0; MAX_BYTES + 1]));
    assert_has(&capped(&desk, "run --load slot", 1).err, &["slot", "more than 512 MB"]);
}

#[test]
fn a_runaway_spawn_ends_in_a_fault_on_its_line() {
    let text = "actor Cell {\n every tick: for i in 0..3 { spawn Cell } }\nscenario S { spawn Cell }";
    assert_fault(CAPS, 12, "too many actors", text);
}

#[test]
fn bodies_in_a_heap_do_not_cost_by_the_pair() {
    let text = "actor A { body(); move_to(vec(9, 0, 0), 1) }\nscenario S { for i in 0..50000 { spawn A } }";
    assert_has(&capped(&Desk::game(text), "run --ticks 2", 0).err, &["0 faults"]);
}

#[test]
fn an_event_storm_ends_in_a_fault_on_its_line() {
    let text = "event Echo; actor Cave {\n on Echo: send Echo to all }
        scenario S { for i in 0..8 { spawn Cave }; send Echo to all }";
    assert_fault(CAPS, 8, "events in one tick", text);
}

#[test]
fn endless_lua_ends_in_a_fault_on_its_line() {
    let long = "local a = ' ' for i = 1, 21 do a = a .. a end local b, c = a .. '1', a .. '1'";
    for (cause, code) in [
        ("1000000 steps", "while true do end"),
        ("1000000 steps", "local function again() return again() end again()"),
        ("1000000 steps", "string.rep('', 1e15)"),
        ("1000000 steps", &format!("{long} while b == c do end")),
        ("1000000 steps", &format!("{long} while a < b do end")),
        ("1000000 steps", &format!("{long} while tonumber(b) do end")),
        ("1000000 steps", &format!("{long} while utf8.len(b) do end")),
        ("16 MB", "local t = 'x' while true do t = t .. t end"),
        ("16 MB", "local t = 'x' while true do t = t .. 'x' end"),
    ] {
        assert_fault(CAPS, 1, cause, &format!("scenario S {{\n lua `{code}` }}"));
    }
    let storing = "var _t = \"\"; scenario S {\n for i in 0..# { lua `_t = ('%04d'):format(i) .. ('x'):rep(1020)` } }";
    assert_running_limit(1024, "text", storing);
}

#[test]
fn lua_has_room_for_real_work() {
    let code = "local t = {} for i = 1, 20000 do t[i] = 'n' .. i end log(#table.concat(t))";
    assert_eq!(capped(&Desk::game(&format!("scenario S {{ lua `{code}` }}")), "run --ticks 1", 0).out, "0 108894\n");
}

#[track_caller]
fn assert_level_refused(file: &str, text: impl AsRef<[u8]>, cause: &str) {
    let desk = Desk::with(&[]);
    desk.write(file, text);
    assert_refuses(&desk, &format!("level {file}"), file, false, cause);
}

fn tmx(side: usize, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="1" tileheight="1">{layers}</map>"#
    )
}

#[test]
fn the_size_of_a_levels_files() {
    let desk = Desk::with(&[]);
    std::fs::File::create(desk.path("a.map")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_refuses(&desk, "level a.map", "a.map", false, "larger than 256 MiB");

    assert_level_refused("a.tmx", tmx(1, &"<a/>".repeat(4_000_000)), "4000000 XML nodes");
    assert_level_refused("a.tmj", "{".repeat(4_000_001), "4000000 JSON objects and arrays");
    assert_level_refused("a.tmj", format!("{{{}", ",".repeat(32_000_001)), "32000000 JSON values");
}

#[test]
fn the_size_of_a_map() {
    assert_level_refused("a.map", "height 4096\nwidth 4097\nmap\n", "16777216 tiles");
    let layer = r#"<layer width="8193" height="8192"><data encoding="csv">1</data></layer>"#;
    assert_level_refused("a.tmx", tmx(1, layer), "67108864 tiles in all its layers");
    assert_level_refused("a.tmx", tmx(1, &"<objectgroup/>".repeat(4097)), "4096 layers");
    assert_level_refused("a.tmx", tmx(1, &("<group>".repeat(1 + 33) + &"</group>".repeat(1 + 33))), "32 groups within");
    let level = json!({ "identifier": "L", "worldX": 0, "worldY": 0, "pxWid": 8, "pxHei": 8, "layerInstances": [] });
    let project =
        json!({ "jsonVersion": "1.5.3", "defs": { "layers": [], "entities": [] }, "levels": vec![level; 4097] });
    assert_level_refused("a.ldtk", project.to_string(), "4096 LDtk levels");
}

#[test]
fn the_things_on_a_map() {
    let objects = |count, shape: &str| {
        tmx(1, &format!("<objectgroup>{}</objectgroup>", format!("<object>{shape}</object>").repeat(count)))
    };
    let corners = |tag, count| format!(r#"<{tag} points="{}"/>"#, lines(count, |n| format!("{},{}", n % 9, n % 2)));
    assert_level_refused("a.tmx", objects(250_001, "<point/>"), "250000 markers, zones, rails and objects");
    assert_level_refused("a.tmx", objects(1, &corners("polygon", 2049)), "2048 corners in one polygon");
    assert_level_refused("a.tmx", objects(2001, &corners("polyline", 2000)), "4000000 corners");
    let attributes = lines(31_700, |n| format!("a{n}=\"\""));
    assert_level_refused("a.tmx", tmx(1, &format!("<a {attributes}/>")), "500000000 pairs");
}

#[test]
fn the_size_of_a_mesh() {
    assert_level_refused("a.obj", "v 1000001 0 0", "more than 1000000 from the origin");
    for (copies, vertices, indices, cause) in [
        (1001, 3, 3 * 4000, "4000000 triangles"),
        (1201, 10_000, 3, "12000000 vertices"),
        (1, 24_000_001, 3, "24000000 positions and indices"),
    ] {
        let accessor =
            |count, kind, code| json!({ "bufferView": 0, "count": count, "type": kind, "componentType": code });
        let scene = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": Vec::from_iter(0..copies) }],
            "nodes": vec![json!({ "mesh": 0 }); copies],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1 }] }],
            "accessors": [accessor(vertices, "VEC3", 5126), accessor(indices, "SCALAR", 5125)],
            "bufferViews": [{ "buffer": 0, "byteLength": 120_000 }],
            "buffers": [{ "byteLength": 120_000, "uri": "zeros.bin" }],
        });
        let desk = Desk::with(&[("a.gltf", &scene.to_string()), ("zeros.bin", &"\0".repeat(120_000))]);
        assert_refuses(&desk, "level a.gltf", "a.gltf", false, cause);
    }
}
