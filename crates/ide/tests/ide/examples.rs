//! Edits all over the example games.

use std::path::Path;

use fighttree_compiler::compile;
use fighttree_ide::{Edit, Entry, File, Input, Kind, Spot, Value, Workspace};
use fighttree_program::Program;

use crate::reading::flat;
use crate::support::edited;

fn files_in(folder: &Path, files: &mut Vec<File>) {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        if path.is_dir() {
            files_in(&path, files);
        } else if path.extension().is_some_and(|extension| extension == "fight") {
            files.push(File { name: path.display().to_string(), text: std::fs::read_to_string(path).unwrap() });
        }
    }
}

fn input(files: Vec<File>) -> Input {
    let library = File { name: "standard vocabulary".into(), text: fighttree_kit::library() };
    let lua = fighttree_compiler::Lua { files: Vec::new(), check: |_| Ok(()) };
    Input { files, libraries: vec![library], lua: Some(lua), ..Input::default() }
}

fn example(name: &str) -> Workspace {
    let mut files = Vec::new();
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(name), &mut files);
    Workspace::new(input(files))
}

#[track_caller]
fn program(files: &[File]) -> Program {
    let compiled = compile(&input(files.into()));
    compiled.program.unwrap_or_else(|| panic!("{:#?}", compiled.diagnostics))
}

fn branches(workspace: &Workspace) -> Vec<Entry> {
    flat(workspace.outline()).into_iter().filter(|entry| matches!(entry.kind, Kind::Bank | Kind::Node)).collect()
}

#[test]
fn each_name_that_is_no_item_can_be_renamed_and_the_game_still_compiles() {
    let mut count = 0;
    for workspace in ["haunt", "brawler"].map(example) {
        let items = flat(workspace.outline());
        for file in workspace.files() {
            let is_item = |start| items.iter().any(|it| it.place.file == file.name && it.name_range.start == start);
            let declared = workspace.colours(&file.name).into_iter().filter(|token| token.is_declaration);
            for start in declared.map(|token| token.range.start).filter(|&start| !is_item(start)).step_by(3) {
                let changed = match workspace.rename_at(&file.name, start, "Fresh") {
                    Err(refusal) if refusal.to_string().starts_with("some Lua") => continue,
                    renamed => renamed.unwrap_or_else(|refusal| panic!("{} at {start}: {refusal}", file.name)),
                };
                let new = |old: &File| changed.iter().find(|new| new.name == old.name).unwrap_or(old).clone();
                program(&workspace.files().iter().map(new).collect::<Vec<_>>());
                count += 1;
            }
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn every_branch_of_a_program_has_one_entry_with_its_path_and_site() {
    for name in ["brawler", "haunt", "hunter", "moths", "rails"] {
        let workspace = example(name);
        let (program, entries) = (program(workspace.files()), flat(workspace.outline()));
        for (id, branch) in program.branches.iter_enumerated().filter(|(_, branch)| branch.parent.is_some()) {
            let (mut path, site) = (program.path(id), &program.sites[branch.site]);
            let owner = std::iter::successors(Some(branch), |at| Some(&program.branches[at.parent?])).last().unwrap();
            if owner.kind == fighttree_program::BranchKind::Actor {
                path = format!("{}.{path}", owner.name);
            }
            let places =
                entries.iter().filter(|entry| entry.paths.contains(&path)).map(|entry| entry.place.to_string());
            assert_eq!(Vec::from_iter(places), [format!("{}:{}:{}", program.texts[site.file], site.line, site.column)]);
        }
    }
}

#[test]
fn setting_what_a_form_shows_changes_nothing() {
    let workspace = example("brawler");
    let tracks = branches(&workspace).into_iter().flat_map(|entry| workspace.details(&entry.id).unwrap().tracks);
    for track in tracks.step_by(2) {
        let [start, end] = [track.start, track.end].map(|edge| edge.map(|edge| Value::Code(edge.code)));
        let mut edits = vec![Edit::SetWindow { id: track.id.clone(), start, end }];
        for (name, written) in track.form.unwrap().arguments {
            let value = written.text.map(Value::Message).or(written.number.map(Value::Number));
            edits.push(Edit::SetArgument {
                id: track.id.clone(),
                term: None,
                name,
                value: value.or(Some(Value::Code(written.code))),
            });
        }
        for edit in edits {
            assert_eq!(workspace.edit(&edit).map(|edited| edited.files), Ok(Vec::new()), "{edit:?}");
        }
    }
}

#[test]
fn structural_edits_keep_a_game_sound_and_can_be_taken_back() {
    let workspace = example("brawler");
    let (all, mut moved) = (branches(&workspace), 0);
    let comments = |files: &[File]| files.iter().map(|file| file.text.matches("//").count()).sum::<usize>();
    for (entry, other) in all.iter().zip(all.iter().cycle().skip(2)).step_by(3) {
        let step = |from: &Workspace, edit: Edit| {
            let files = edited(from, &edit)?;
            assert!(
                files.iter().all(|file| fighttree_syntax::format(&file.text).as_ref() == Ok(&file.text)),
                "{edit:?}"
            );
            Ok::<_, String>((from.with_files(files), from.edit(&edit).unwrap().id.unwrap_or_default()))
        };
        let (renamed, id) = step(&workspace, Edit::Rename { id: entry.id.clone(), name: "Fresh".into() }).unwrap();
        program(renamed.files());
        assert!(step(&renamed, Edit::Rename { id, name: entry.name.clone() }).unwrap().0.files() == workspace.files());

        let (copied, id) = step(&workspace, Edit::Copy { id: entry.id.clone(), to: None }).unwrap();
        program(copied.files());
        assert!(step(&copied, Edit::Delete { id }).unwrap().0.files() == workspace.files(), "{}", entry.id);

        if let Ok((after, _)) = step(&workspace, Edit::Move { id: entry.id.clone(), to: Spot::After(other.id.clone()) })
        {
            program(after.files());
            assert_eq!(comments(after.files()), comments(workspace.files()));
            moved += 1;
        }
    }
    assert!(moved > 5, "only {moved} moves were made");
}
