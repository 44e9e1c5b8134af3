//! The game's own files, which are all that a page can reach.

use std::path::{Component, Path, PathBuf};

/// The files that the view may fetch, by extension, and their media types.
const MEDIA: [(&str, &str); 10] = [
    ("glb", "model/gltf-binary"),
    ("gltf", "model/gltf+json"),
    ("bin", "application/octet-stream"),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("webp", "image/webp"),
    ("ogg", "audio/ogg"),
    ("wav", "audio/wav"),
    ("mp3", "audio/mpeg"),
];

/// Where a game keeps the files for `sound`.
const SOUNDS: &str = "sounds";

/// Where a game is.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    /// A folder or one file, as it was given.
    game: PathBuf,
    /// The folder, or the one that holds the file, without links.
    root: PathBuf,
    name: String,
}

impl Folder {
    /// The error says what is at that path instead.
    pub(crate) fn of(game: PathBuf) -> Result<Self, String> {
        let mut root = game.canonicalize().map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => "there is no such file or folder".into(),
            _ => format!("this cannot be read: {error}"),
        })?;
        let name = root.file_name().unwrap_or_default().to_string_lossy().into();
        if !root.is_dir() {
            if !game.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("fight")) {
                return Err("this is neither a game's folder nor a `.fight` file".into());
            }
            root.pop();
        }
        Ok(Self { game, root, name })
    }

    /// The folder or the one file, as it was given.
    pub(crate) fn game(&self) -> &Path {
        &self.game
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The real path of a file that a page names, if it exists in the game's folder. Neither the name nor a link may
    /// lead outside, or to anything hidden.
    pub(crate) fn file(&self, relative: &str) -> Option<PathBuf> {
        let real = self.root.join(Some(relative).filter(|path| is_plain(Path::new(path)))?).canonicalize().ok()?;
        (is_plain(real.strip_prefix(&self.root).ok()?) && real.is_file()).then_some(real)
    }

    /// As [`file`](Self::file), for one that is yet to be made in a folder that exists. A lone file gets no neighbours.
    pub(crate) fn new_file(&self, relative: &str) -> Option<PathBuf> {
        let path = self.root.join(Some(relative).filter(|path| is_plain(Path::new(path)) && self.game.is_dir())?);
        let real = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
        (is_plain(real.strip_prefix(&self.root).ok()?) && real.symlink_metadata().is_err()).then_some(real)
    }

    /// As [`file`](Self::file), for a model, a texture or a sound; with its media type.
    pub(crate) fn media(&self, relative: &str) -> Option<(PathBuf, &'static str)> {
        let file = self.file(relative)?;
        let extension = file.extension()?;
        let &(_, kind) = MEDIA.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known))?;
        Some((file, kind))
    }

    /// The sound files, as paths within the folder.
    pub(crate) fn sounds(&self) -> Vec<String> {
        let entries = self.root.join(SOUNDS).read_dir().into_iter().flatten().flatten();
        let paths = entries.filter_map(|entry| Some(format!("{SOUNDS}/{}", entry.file_name().to_str()?)));
        let is_sound = |path: &String| self.media(path).is_some_and(|(_, kind)| kind.starts_with("audio/"));
        let mut sounds: Vec<_> = paths.filter(is_sound).collect();
        sounds.sort();
        sounds
    }

    /// The recordings in the folder and in those just under it, as paths within it.
    pub(crate) fn recordings(&self) -> Vec<String> {
        let names = |within: &str| {
            let entries = self.root.join(within).read_dir().into_iter().flatten().flatten();
            entries.filter_map(|entry| Some(format!("{within}{}", entry.file_name().to_str()?))).collect::<Vec<_>>()
        };
        let mut paths = names("");
        paths.extend(names("").iter().flat_map(|name| names(&format!("{name}/"))));
        paths.retain(|path| path.ends_with(".fightrec") && self.file(path).is_some());
        paths.sort();
        paths
    }

    /// A file that a problem or a site names, as a page names it: within the folder, and with `/`.
    pub(crate) fn relative(&self, file: &str) -> String {
        let base = if self.game.is_dir() { &self.game } else { self.game.parent().unwrap_or(&self.game) };
        let within = Path::new(file).strip_prefix(base).ok().filter(|path| !path.as_os_str().is_empty());
        within.map_or_else(|| file.into(), |path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
    }
}

fn is_plain(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b".")))
}
