use fighttree_ide::{Edit, File, Input, Value, Workspace};

pub(crate) fn workspace(texts: &[&str]) -> Workspace {
    let files = texts.iter().zip('a'..).map(|(&text, name)| File { name: format!("{name}.fight"), text: text.into() });
    let library = File { name: "standard vocabulary".into(), text: fighttree_kit::library() };
    Workspace::new(Input { files: files.collect(), libraries: vec![library], ..Input::default() })
}

/// All the texts after an edit.
pub(crate) fn edited(workspace: &Workspace, edit: &Edit) -> Result<Vec<File>, String> {
    let changed = workspace.edit(edit).map_err(|refusal| refusal.to_string())?.files;
    let new = |old: &File| changed.iter().find(|new| new.name == old.name).unwrap_or(old).clone();
    Ok(workspace.files().iter().map(new).collect())
}

/// The edit replaces each pair's first text with its second, and nothing else: in a formatted file, and as well in
/// one with CRLF, tabs and a byte order mark, where the formatter cannot help.
#[track_caller]
pub(crate) fn changes(text: &str, edit: Edit, pairs: &[(&str, &str)]) {
    let expected = pairs.iter().fold(text.to_owned(), |text, (old, new)| {
        assert_eq!(text.matches(old).count(), 1, "`{old}` in\n{text}");
        text.replace(old, new)
    });
    let foreign = |text: &str| format!("\u{feff}{}", text.replace("  ", "\t").replace('\n', "\r\n"));
    for (old, new) in [(text.into(), expected.clone()), (foreign(text), foreign(&expected))] {
        let found = edited(&workspace(&[&old]), &edit).unwrap().remove(0).text;
        assert!(found == new, "{edit:?} gave\n{found}\nand not\n{new}");
    }
}

#[track_caller]
pub(crate) fn refuses(text: &str, edit: Edit, cause: &str) {
    let refusal = edited(&workspace(&[text]), &edit).unwrap_err();
    assert!(refusal.contains(cause), "{refusal}");
}

pub(crate) fn code(code: &str) -> Value {
    Value::Code(code.into())
}

pub(crate) fn word(key: &str, arguments: &[(&str, Value)]) -> Value {
    Value::Word {
        key: key.into(),
        arguments: arguments.iter().map(|(name, it)| ((*name).into(), it.clone())).collect(),
    }
}

pub(crate) const BRUTE: &str = r#"input Punch

event Hit(damage: num)

actor Brute {
  param reach = 1.5 in 1..3 // Metres.
  param pause = 250ms
  var health = 100

  on Hit: health -= event.damage

  motion Moves {
    bank Attacks when health > 0 and not grabbed {
      // The opener.
      node Jab when pressed(Punch) then Idle {
        at 0s..0.5s: animation("jab")
        at 100ms..200ms: collision(reach, 10, "blow", knockback: 2) // Light.
        at 0.25s..0.5s: opportunity(Hook)
      }

      /// The finisher.
      node Hook {
        at 0t..30t: animation("hook")
      }
    }

    node Idle { opportunity(Attacks.Hook) }
  }
}
"#;

pub(crate) fn moves(rest: &str) -> String {
    format!("actor Brute/Moves{rest}")
}
