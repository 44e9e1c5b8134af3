//! `fight export`: a page on which anyone can play a game.

mod media;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use fighttree_history::Timeline;
use fighttree_project::{Choices, Opened, Problem, Project, check_writable, write_whole};
use serde::Serialize;
use ts_rs::TS;

use crate::folder::Folder;

const PAGE: &str = include_str!("../../ui/player.html");
const MODULE: &[u8] = include_bytes!("../../player/player.wasm");
const LICENCES: &str =
    concat!(include_str!("../../ui/dist-player/licences.txt"), "\n", include_str!("../../player/licences.txt"));
/// By this a page is known for an earlier export, whose files may be replaced.
const MARK: &str = r#"<meta name="generator" content="fighttree" />"#;

/// The most bytes of game, models and sounds. In base64 they must fit one of a browser's strings.
const MOST_MEGABYTES: usize = 256;

/// All that the page would otherwise fetch, which a browser forbids to a page on a disk. Bytes are in base64.
#[derive(Serialize, TS)]
pub(crate) struct Cargo {
    name: String,
    /// The player's WebAssembly, compressed with zlib.
    module: String,
    /// A recording with no ticks in it.
    game: String,
    /// Each model, texture and sound, after its path within the game's folder.
    media: Vec<(String, String)>,
    /// The paths of the sounds.
    sounds: Vec<String>,
}

/// Writes the page into a folder, and says how many bytes that came to. `project` is what `game` opens as.
///
/// It replaces no file but those of an earlier export, and writes none for a game that it refuses.
pub fn export(game: &Path, project: &Project, choices: &Choices, into: &Path) -> Result<usize, Vec<Problem>> {
    let folder = Folder::of(game.into()).map_err(|cause| vec![Problem::in_file(game, cause)])?;
    refuse_lua(project).map_err(|problem| vec![problem])?;
    let Opened { project: sent, mut problems } = project.for_sending();
    problems.retain(Problem::is_error);
    let cargo = Cargo::of(&folder, project, sent.ok_or(problems)?.into(), choices).map_err(|problem| vec![problem])?;
    write(&cargo, into).map_err(|problem| vec![problem])
}

fn refuse_lua(project: &Project) -> Result<(), Problem> {
    let Some(script) = project.program().scripts.first() else { return Ok(()) };
    let problem = project.problem_at(script.site, "a game that uses Lua cannot be exported, as the page has no Lua");
    Err(problem.help("write each `lua` condition and track as an ordinary one".to_owned()))
}

impl Cargo {
    fn of(folder: &Folder, project: &Project, sent: Arc<Project>, choices: &Choices) -> Result<Self, Problem> {
        let game = Timeline::start(sent, choices)?.recording().to_bytes().map_err(|error| project.problem(error))?;
        let media = media::read(folder, project.files_in_reach()?)?;
        if game.len() + media.values().map(Vec::len).sum::<usize>() > MOST_MEGABYTES << 20 {
            let cause =
                format!("its levels, models and sounds come to more than the {MOST_MEGABYTES} MB that a page holds");
            return Err(project.problem(cause));
        }
        Ok(Self {
            name: folder.name().trim_end_matches(".fight").into(),
            module: BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(MODULE, 6)),
            game: BASE64.encode(game),
            media: media.into_iter().map(|(path, bytes)| (path, BASE64.encode(bytes))).collect(),
            sounds: folder.sounds(),
        })
    }
}

fn write(cargo: &Cargo, into: &Path) -> Result<usize, Problem> {
    let page = PAGE.replace("GAME_NAME", &cargo.name.replace('&', "&amp;").replace('<', "&lt;"));
    let script = format!("var cargo = {};\n", serde_json::to_string(cargo).expect("plain data serialises"));
    // The page is first, so that an export that was cut short is known for one.
    let files = [
        ("index.html", page.as_str()),
        ("game.js", script.as_str()),
        ("player.js", include_str!("../../ui/dist-player/player.js")),
        ("player.css", include_str!("../../ui/dist-player/player.css")),
        ("icon.svg", include_str!("../../ui/dist-player/icon.svg")),
        ("licences.txt", LICENCES),
    ]
    .map(|(name, text)| (into.join(name), text));

    let is_export = fs::read_to_string(&files[0].0).is_ok_and(|old| old.contains(MARK));
    if let Some((path, _)) = files.iter().find(|(path, _)| !is_export && path.symlink_metadata().is_ok()) {
        let problem = Problem::in_file(path, "this file is not from an export, so it is not replaced");
        return Err(problem.help("choose a new or an empty folder".to_owned()));
    }
    fs::create_dir_all(into).map_err(|error| Problem::in_file(into, format!("this folder cannot be made: {error}")))?;
    files.iter().try_for_each(|(path, _)| check_writable(path))?;
    files.iter().map(|(path, text)| write_whole(path, text.as_bytes()).map(|()| text.len())).sum()
}
