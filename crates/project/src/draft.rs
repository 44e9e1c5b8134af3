//! A game while it is being typed: its folder, with an editor's unsaved texts in the place of their files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fighttree_compiler::Input;

use crate::compiling::input;
use crate::folder::{Folder, is_source};
use crate::{Opened, Problem, Project};

/// Texts that an editor holds, by their files' paths. A file need not be on the disk yet.
pub type Unsaved = BTreeMap<PathBuf, String>;

/// A game that may have errors. Each question reads the disk afresh, so nothing can be out of date.
#[derive(Debug)]
pub struct Draft {
    game: PathBuf,
    /// The latest version without errors, whose levels need not be made ready again.
    sound: Option<Project>,
}

/// The game that a file is a part of: the nearest folder around it that has a `fight.toml`, or else the innermost of
/// `roots` if that has `.fight` files of its own. Failing both, a `.fight` file is a game alone.
pub fn game_of(file: &Path, roots: &[PathBuf]) -> Option<PathBuf> {
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let around = || file.ancestors().take_while(|path| !is_hidden(path)).filter_map(Path::parent);
    let has_config = |folder: &&Path| Folder::find(folder).is_ok_and(|folder| folder.config_file().is_some());
    let has_sources =
        |folder: &&Path| folder.read_dir().is_ok_and(|all| all.flatten().any(|entry| is_source(&entry.path())));
    let root = || around().find(|folder| roots.iter().any(|root| root == folder)).filter(has_sources);
    around().find(has_config).or_else(root).or(is_source(file).then_some(file)).map(Path::to_owned)
}

impl Draft {
    /// `game` is a folder, or one `.fight` file.
    pub fn new(game: PathBuf) -> Self {
        Self { game, sound: None }
    }

    /// What the compiler would be given, with LF for every line end, and the problems of the files that are left out.
    pub fn input(&self, unsaved: &Unsaved) -> Result<(Input, Vec<Problem>), Problem> {
        let folder = Folder::with_unsaved(&self.game, unsaved);
        let (listing, mut unread) = (folder.list()?, Vec::new());
        let [files, scripts] = [&listing.sources, &listing.scripts].map(|paths| {
            paths.iter().filter_map(|path| folder.read(path).map_err(|problem| unread.push(problem)).ok()).collect()
        });
        let tick_rate = folder.config(listing.config.as_deref(), &mut Vec::new()).tick_rate;
        Ok((input(files, scripts, tick_rate), unread))
    }

    /// What [`Project::check`] would find if the texts were saved.
    pub fn check(&mut self, unsaved: &Unsaved) -> Vec<Problem> {
        let folder = Folder::with_unsaved(&self.game, unsaved);
        let Opened { project, mut problems } = Project::open_folder(Ok(folder), None, self.sound.as_ref());
        if let Some(project) = project {
            project.check_levels(&mut problems);
            self.sound = Some(project);
        }
        problems
    }
}
