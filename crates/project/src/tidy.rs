//! Giving a game's files the one layout.

use std::path::{Path, PathBuf};

use fighttree_syntax::{LineIndex, SyntaxError};

use crate::folder::{self, Folder};
use crate::{Place, Problem};

/// A `.fight` file that is not in the one layout.
#[derive(Clone, Debug)]
pub struct Untidy {
    path: PathBuf,
    tidy: String,
}

/// The files of a game that formatting would change, and the errors of those that cannot be formatted.
pub fn untidy_files(game: &Path) -> (Vec<Untidy>, Vec<Problem>) {
    let (paths, folder) = match Folder::find(game).and_then(|folder| Ok((folder.sources()?, folder))) {
        Ok(found) => found,
        Err(problem) => return (Vec::new(), vec![problem]),
    };
    let (mut untidy, mut problems) = (Vec::new(), Vec::new());
    for path in paths {
        let Ok(text) = folder.decode(&path).map_err(|problem| problems.push(problem)) else { continue };
        let file = folder::named(&path, &text);
        match fighttree_syntax::format(&file.text) {
            Ok(tidy) if tidy == text => {}
            Ok(tidy) => untidy.push(Untidy { path, tidy }),
            Err(errors) => {
                let lines = LineIndex::new(&file.text);
                problems.extend(errors.into_iter().map(|SyntaxError { range, message, help, .. }| {
                    Problem::error(Place::within(&file, &lines, range.into()), message).help(help)
                }));
            }
        }
    }
    (untidy, problems)
}

impl Untidy {
    /// The file, as the user would type it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Formats the file, as UTF-8. It is replaced whole or not at all, and keeps its permissions and the links to it.
    pub fn tidy(&self) -> Result<(), Problem> {
        crate::write_whole(&self.path, self.tidy.as_bytes())
    }
}
