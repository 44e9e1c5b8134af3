//! `fight lsp`, over its standard input and output. `|` marks the cursor.

mod editor;

use serde_json::{Value, json};

use self::editor::Editor;
use crate::support::assert_has;

const GUARD: &str = "mon jeu é😀/guard.fight";
const STORY: &str = "mon jeu é😀/more/story.fight";
const CONFIG: &str = "mon jeu é😀/fight.toml";

const GUARD_TEXT: &str = "actor Gardé {\r
  /// How long it waits.\r
  param pause = 2s\r
  log(\"😀😀 é\"); wait(pause)\r
  ai Brain { node Idle {} }\r
}\r
";

/// The start of a line in which bytes, characters and UTF-16 units all count differently.
const BEFORE: &str = "scenario Story {\n  log(\"é😀😀\"); ";

fn editor() -> Editor {
    Editor::with(&[(CONFIG, ""), (GUARD, GUARD_TEXT), (STORY, "")])
}

fn story(rest: &str) -> String {
    format!("{BEFORE}{rest}")
}

fn with(mut params: Value, key: &str, value: Value) -> Value {
    params[key] = value;
    params
}

#[test]
fn errors_come_unasked_as_the_text_is_typed_and_go_when_it_is_mended() {
    let mut editor = editor();
    editor.type_in(STORY, &story("spawn Garde\n}"));
    let found = editor.next_diagnostics(STORY);
    assert_eq!((found.len(), &found[0]["severity"]), (1, &json!(1)));
    assert_eq!(editor.marked(STORY, &found[0]["range"]), "Garde");
    assert_has(found[0]["message"].as_str().unwrap(), &["did you mean `Gardé`?"]);
    editor.type_in(STORY, &story("spawn Gardé\n}"));
    assert_eq!(editor.next_diagnostics(STORY), [Value::Null; 0]);
    assert_eq!(editor.desk.read(STORY), "");
}

#[test]
fn an_edit_shows_what_it_breaks_in_other_files_until_it_is_thrown_away() {
    let mut editor = editor();
    editor.desk.write(STORY, story("spawn Gardé\n}"));
    editor.desk.write(CONFIG, "presets.\"😀\".\"Gardé\".pause = \"1s\"");
    editor.type_in(GUARD, "actor Sentry {}");
    assert_eq!(editor.diagnostics(STORY)[0].0, "Gardé");
    editor.type_in(GUARD, "actor Gardé {}");
    assert_eq!((editor.diagnostics(STORY).len(), editor.diagnostics(CONFIG).len()), (0, 1));
    editor.close(GUARD);
    assert_eq!(editor.diagnostics(CONFIG), []);
}

#[test]
fn a_change_on_the_disk_is_seen_and_the_level_is_checked() {
    let mut editor = editor();
    editor.type_in(STORY, &story("spawn Gardé(at: marker(\"gate\"))\n}"));
    editor.desk.write(CONFIG, "markers.door = [1, 1]");
    assert_has(&editor.diagnostics(STORY)[0].1, &["gate"]);
    assert_eq!(editor.heard[0]["params"]["registrations"][0]["method"], "workspace/didChangeWatchedFiles");
    editor.desk.write(CONFIG, "markers.gate = [1, 1]");
    editor.tell("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": editor.uri(CONFIG), "type": 2 }] }));
    assert_eq!(editor.diagnostics(STORY), []);
}

#[test]
fn each_quick_fix_leaves_a_text_without_problems() {
    let mut editor = editor();
    for (wrong, right) in [
        ("wait(3)", "wait(3s)"),
        ("wait(3sec)", "wait(3s)"),
        ("shak(1)", "shake(1)"),
        ("when now>1s&&now<2s: win()", "when now>1s and now<2s: win()"),
        ("when (!chance(0.5)): win()", "when (not chance(0.5)): win()"),
        ("node N on Start wehn true {}", "node N on Start when true {}"),
        ("\n  var unread = 1", "\n  // allow: unread-variable\n  var unread = 1"),
    ] {
        editor.type_in(STORY, &story(&format!("{wrong}\n}}")));
        let fixes = editor.fixes(STORY);
        assert!(!fixes.is_empty(), "{wrong}: {:?}", editor.diagnostics(STORY));
        let fixed = editor.edited(STORY, &fixes[0]["edit"]["changes"][editor.uri(STORY)]);
        assert_eq!(fixed, story(&format!("{right}\n}}")));
        editor.type_in(STORY, &fixed);
        assert_eq!(editor.diagnostics(STORY), []);
    }
}

#[test]
fn completion_replaces_the_half_typed_name() {
    let mut editor = editor();
    let items = editor.ask_at("completion", STORY, &story("wait(pick(Gardé).pa|"));
    let pause = items.as_array().unwrap().iter().find(|item| item["label"] == "pause").unwrap();
    assert_eq!(editor.edited(STORY, &json!([pause["textEdit"]])), story("wait(pick(Gardé).pause"));
    assert_eq!(pause["documentation"]["value"], "How long it waits.");
}

#[test]
fn hover_and_signature_help_give_docs_and_units() {
    let mut editor = editor();
    let hover = editor.ask_at("hover", STORY, &story("wait(pick(Gardé).|pause"));
    assert_has(hover["contents"]["value"].as_str().unwrap(), &["param pause = 2s", "How long it waits.", "seconds"]);
    assert_eq!(editor.marked(STORY, &hover["range"]), "pause");

    let help = editor.ask_at("signatureHelp", STORY, &story("spawn Gardé(pause: |"));
    let signature = &help["signatures"][0];
    let marked = &signature["parameters"][help["activeParameter"].as_u64().unwrap() as usize]["label"];
    let label: Vec<_> = signature["label"].as_str().unwrap().encode_utf16().collect();
    let [start, end] = [0, 1].map(|index| marked[index].as_u64().unwrap() as usize);
    assert_eq!(String::from_utf16(&label[start..end]).unwrap(), "pause: time = as declared");
}

#[test]
fn definitions_and_references_lead_into_files_that_are_not_open() {
    let mut editor = editor();
    let cursor = editor.type_in(STORY, &story("wait(pick(Gardé).pause|"));
    let found = editor.ask("textDocument/definition", cursor.clone());
    assert_eq!((&found[0]["uri"], &found[0]["range"]["start"]["line"]), (&json!(editor.uri(GUARD)), &json!(2)));

    let cursor = editor.type_in(STORY, &story("wait(pick(Gardé).pause|)\n}"));
    for (with_it, files) in [(true, &[GUARD, GUARD, STORY][..]), (false, &[GUARD, STORY])] {
        let params = with(cursor.clone(), "context", json!({ "includeDeclaration": with_it }));
        let found = editor.ask("textDocument/references", params);
        assert_eq!(found.as_array().unwrap().len(), files.len());
        for (found, file) in found.as_array().unwrap().iter().zip(files) {
            assert_eq!((&found["uri"], &*editor.marked(file, &found["range"])), (&json!(editor.uri(file)), "pause"));
        }
    }
    assert_eq!(editor.ask("textDocument/documentHighlight", cursor).as_array().unwrap().len(), 1);
}

#[test]
fn a_rename_edits_every_file_or_says_why_not() {
    let mut editor = editor();
    let cursor = editor.type_in(STORY, &story("spawn Gardé(pau|se: 1s) // pause\n}"));
    let range = editor.ask("textDocument/prepareRename", cursor.clone());
    assert_eq!(editor.marked(STORY, &range), "pause");
    let changes = &editor.ask("textDocument/rename", with(cursor.clone(), "newName", json!("délai")))["changes"];
    assert_eq!(editor.edited(GUARD, &changes[editor.uri(GUARD)]), GUARD_TEXT.replace("pause", "délai"));
    assert_eq!(editor.edited(STORY, &changes[editor.uri(STORY)]), story("spawn Gardé(délai: 1s) // pause\n}"));

    let mut refusal = |name| {
        editor.desk.write("mon jeu é😀/latin.fight", if name == "fine" { &b"// \xe9"[..] } else { b"" });
        editor.request("textDocument/rename", with(cursor.clone(), "newName", json!(name)))["error"].to_string()
    };
    assert_has(&refusal("two words"), &["is not a name"]);
    assert_has(&refusal("fine"), &["latin.fight", "not UTF-8"]);
}

#[test]
fn the_outline_nests_and_a_symbol_is_found_from_any_file() {
    let mut editor = editor();
    let outline = editor.ask_at("documentSymbol", GUARD, &format!("{GUARD_TEXT}test \"\" {{}}\nactor"));
    let (idle, count) = (&outline[0]["children"][1]["children"][0], outline.as_array().unwrap().len());
    assert_eq!((count, &outline[0]["name"]), (1, &json!("Gardé")));
    assert_eq!(["range", "selectionRange"].map(|key| editor.marked(GUARD, &idle[key])), ["node Idle {}", "Idle"]);
    let found = editor.ask("workspace/symbol", json!({ "query": "idl" }));
    assert_eq!((&found[0]["name"], &found[0]["containerName"]), (&json!("Idle"), &json!("Brain")));
}

#[test]
fn colours_are_counted_in_utf16_units() {
    let mut editor = Editor::beside(&[(CONFIG, ""), (GUARD, GUARD_TEXT)]);
    let offered = editor.ask("initialize", json!({ "capabilities": {} }));
    let types = &offered["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"];
    let data = editor.ask_at("semanticTokens/full", STORY, &story("spawn Gardé(pause: 1s"))["data"].clone();
    let (mut line, mut column, mut found) = (0, 0, Vec::new());
    for token in serde_json::from_value::<Vec<usize>>(data).unwrap().chunks(5) {
        (line, column) = (line + token[0], if token[0] == 0 { column } else { 0 } + token[1]);
        let [start, end] = [column, column + token[2]].map(|character| json!({ "line": line, "character": character }));
        let text = editor.marked(STORY, &json!({ "start": start, "end": end }));
        found.push(format!("{text} {}", types[token[3]].as_str().unwrap()));
    }
    let expected = "scenario keyword, Story namespace, log function, \" string, é😀😀 string, \" string, \
        spawn keyword, Gardé type, pause property, 1s number";
    assert_eq!(found.join(", "), expected);
}

#[test]
fn formatting_gives_the_one_layout_and_leaves_a_broken_text_alone() {
    let mut editor = editor();
    let mut format = |text: &str| {
        let params = with(editor.type_in(STORY, text), "options", json!({ "tabSize": 8, "insertSpaces": false }));
        let edits = editor.ask("textDocument/formatting", params);
        (!edits.is_null()).then(|| editor.edited(STORY, &edits))
    };
    assert_eq!(
        format("var a = \"😀\"\r\nvar b=\"é😀\"  //  é\r\n").unwrap(),
        "var a = \"😀\"\r\nvar b = \"é😀\" //  é\r\n"
    );
    assert_eq!(format(&story("win()}")).unwrap(), "scenario Story {\n  log(\"é😀😀\")\n  win()\n}\n");
    assert_eq!(format("\u{feff}var a = 1\n").unwrap(), "var a = 1\n");
    assert_eq!(format(&story("win(")), None);
}

#[test]
fn a_file_belongs_to_the_game_around_it_or_stands_alone() {
    let uses_b = "scenario S { spawn B }";
    let mut editor =
        Editor::with(&[("lone/b.fight", "actor B {}"), ("game/b.fight", "actor B {}"), ("game/fight.toml", "")]);
    for (name, errors) in [("lone/a.fight", 1), ("game/new/a.fight", 0), ("game/.old/a.fight", 1), ("untitled:1", 1)] {
        editor.type_in(name, uses_b);
        assert_eq!(editor.diagnostics(name).len(), errors, "{name}");
    }
    assert_has(&editor.ask_at("hover", "untitled:1", "scenario S { w|in() }").to_string(), &["Ends the game"]);

    let mut editor = Editor::with(&[("b.fight", "actor B {}")]);
    editor.type_in("more/a.fight", uses_b);
    assert_eq!(editor.diagnostics("more/a.fight"), []);
}

#[test]
fn no_position_and_no_wrong_message_stops_the_server() {
    let mut editor = editor();
    let document = editor.type_in(STORY, &story("spawn Gardé(\n"))["textDocument"].clone();
    for (line, character) in (0..40).map(|character| (1, character)).chain([(2, 9), (u32::MAX, u32::MAX)]) {
        for method in ["completion", "hover", "signatureHelp", "definition", "documentHighlight"] {
            let params = json!({ "textDocument": document, "position": { "line": line, "character": character } });
            editor.ask(&format!("textDocument/{method}"), params);
        }
    }
    assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32602);
    assert_eq!(editor.request("textDocument/moniker", json!({}))["error"]["code"], -32601);
    editor.tell("textDocument/didOpen", json!(7));
    assert_eq!(editor.ask_at("hover", CONFIG, "le|vel"), Value::Null);
    assert_has(&editor.heard.last().unwrap().to_string(), &["window/logMessage", "didOpen"]);

    editor.ask("shutdown", Value::Null);
    assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32600);
    editor.tell("exit", Value::Null);
    assert_eq!(editor.leave(), Some(0));
}

#[test]
fn an_editor_that_breaks_off_ends_the_server_with_status_1() {
    let mut early = Editor::beside(&[]);
    assert_eq!(early.request("shutdown", Value::Null)["error"]["code"], -32002);
    assert_eq!(early.leave(), Some(1));
    let mut garbled = editor();
    garbled.write("{ nonsense");
    assert_eq!(garbled.leave(), Some(1));
}
