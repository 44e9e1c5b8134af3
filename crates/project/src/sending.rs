//! A game as it is sent to other people.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use crate::folder::{Folder, Listing};
use crate::levels::loads_levels;
use crate::store::Store;
use crate::{Opened, Problem, Project};

impl Project {
    /// Reads the game again as if from within its folder, with every level that it may come to. So its
    /// [`pack`](Self::pack) is all that a play can need, and does not say where on this computer the game lies.
    pub fn for_sending(&self) -> Opened {
        let (old, root) = (&self.levels.folder, Path::new(".").join(self.levels.folder.join("")));
        let within = |path: &PathBuf| PathBuf::from(old.within(path));
        let listing = Listing {
            config: self.listing.config.as_ref().map(within),
            sources: self.listing.sources.iter().map(within).collect(),
            scripts: self.listing.scripts.iter().map(within).collect(),
        };
        let game = if old.is_lone_file { within(&old.game) } else { ".".into() };
        let folder = Folder { game, is_lone_file: old.is_lone_file, store: Store::under(&root) };
        let is_named = |level: &Path| self.levels.config.levels.iter().any(|named| Path::new(&named.name) == level);
        let level = self.level.as_deref().map(|level| if is_named(level) { level.into() } else { way(&root, level) });
        Opened::by(|problems| {
            let project = Self::read(folder, listing, level.as_deref(), None, problems)?;
            if loads_levels(project.program()) {
                problems.extend(self.files_in_reach().and_then(|files| project.read_levels(&root, files)).err());
            }
            Some(project)
        })
    }

    /// The files that the game may name as it plays, by their paths from its folder: all that are in it, as a name can be
    /// worked out, and any other that its text names. A lone file has only those.
    pub fn files_in_reach(&self) -> Result<BTreeSet<String>, Problem> {
        let folder = &self.levels.folder;
        let own = if folder.is_lone_file { Vec::new() } else { folder.files(Path::is_file)? };
        let named = self.program().texts.iter().map(|text| text.replace('\\', "/"));
        Ok(own.iter().map(|path| folder.within(path)).chain(named.filter(|name| folder.join(name).is_file())).collect())
    }

    /// Reads the levels of `[levels]`, and those of `files` that turn out to be levels.
    fn read_levels(&self, root: &Path, files: BTreeSet<String>) -> Result<(), Problem> {
        for file in files {
            let tried = Store::under(root);
            if fighttree_level::load(&file, &self.levels.config.reading.options, &tried).is_ok() {
                self.levels.folder.store.files().append(&mut tried.files());
            }
        }
        self.levels.config.levels.iter().try_for_each(|level| self.levels.later(&level.name).map(drop))
    }
}

/// The path of a file from a folder.
fn way(folder: &Path, file: &Path) -> PathBuf {
    let real = |path: &Path| Path::new(".").join(path).canonicalize().unwrap_or_else(|_| path.into());
    // The file may be a link, and it is beside the link that its tilesets are looked for.
    let (from, to) = (real(folder), real(file.parent().unwrap_or(file)));
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(to.components().skip(shared)).chain(file.file_name().map(Component::Normal)).collect()
}
