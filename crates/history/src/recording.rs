//! A timeline as a file. The names of the fields here are the file format.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fighttree_archive::Format;
use fighttree_project::{Choices, Opened, Package, Problem, Project, read_whole, write_whole};
use fighttree_runtime::Loss;
use fighttree_sandbox::Save;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::digest::Digest;
use crate::timeline::{Entry, Origin};
use crate::{Deed, Timeline};

pub(crate) const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// All that is needed to play a run again: the game's files, how it was started, and what was done to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    release: String,
    /// The contents of every file of every version, each once.
    contents: Vec<ByteBuf>,
    /// Its files are positions in `contents`.
    game: Package<usize>,
    choices: Choices,
    save: Option<Save>,
    entries: Vec<(u64, RecordedEntry)>,
    /// Eight bytes for each tick, little-endian.
    digests: ByteBuf,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum RecordedEntry {
    Deed(Deed),
    Edit(Package<usize>),
}

impl Recording {
    /// Opens the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, fighttree_archive::Error> {
        let recording: Self = Format::RECORDING.open(bytes)?;
        let edits = recording.entries.iter().filter_map(|(_, entry)| match entry {
            RecordedEntry::Edit(package) => Some(package),
            RecordedEntry::Deed(_) => None,
        });
        let is_whole = |package: &Package<usize>| package.clone().try_map(|at| recording.contents.get(at)).is_some();
        if !edits.chain([&recording.game]).all(is_whole) {
            return Err(Format::RECORDING.malformed("it lacks a file that it names"));
        }
        Ok(recording)
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, fighttree_archive::Error> {
        Format::RECORDING.seal(self)
    }

    /// Reads its file.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::from_bytes(&read_whole(path)?).map_err(|error| Problem::in_file(path, error))
    }

    /// Writes its file, whole or not at all.
    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        write_whole(path, &self.to_bytes().map_err(|error| Problem::in_file(path, error))?)
    }

    /// How the game was started.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// Lets the games that play it again use so many threads.
    pub fn set_threads(&mut self, threads: usize) {
        self.choices.threads = threads;
    }

    /// The files of the game as it was started.
    pub fn package(&self) -> Package {
        self.unpacker()(&self.game)
    }

    fn unpacker(&self) -> impl Fn(&Package<usize>) -> Package {
        let contents: Vec<Arc<[u8]>> = self.contents.iter().map(|bytes| bytes.as_slice().into()).collect();
        move |package| package.clone().try_map(|at| contents.get(at).cloned()).expect("it was checked on opening")
    }

    fn origin(&self, project: Arc<Project>, choices: &Choices) -> Origin {
        Origin { project, choices: choices.clone(), save: self.save.clone().map(Arc::new) }
    }
}

impl Timeline {
    /// The whole of its past.
    pub fn recording(&self) -> Recording {
        let mut positions = BTreeMap::<Arc<[u8]>, usize>::new();
        let mut pack = |project: &Project| {
            let position = |bytes| {
                let next = positions.len();
                Some(*positions.entry(bytes).or_insert(next))
            };
            project.pack().try_map(position).expect("every file gets a position")
        };
        let (past, game) = (&self.past, pack(&self.past.origin.project));
        let entries = past.entries.iter().map(|(tick, entry)| match entry {
            Entry::Deed(deed) => (*tick, RecordedEntry::Deed(deed.clone())),
            Entry::Edit(project) => (*tick, RecordedEntry::Edit(pack(project))),
        });
        let entries = entries.collect();
        let mut contents = vec![ByteBuf::new(); positions.len()];
        positions.into_iter().for_each(|(bytes, at)| contents[at] = ByteBuf::from(bytes.to_vec()));
        Recording {
            release: RELEASE.into(),
            contents,
            game,
            choices: past.origin.choices.clone(),
            save: past.origin.save.as_deref().cloned(),
            entries,
            digests: past.digests.iter().flat_map(|digest| digest.0.to_le_bytes()).collect::<Vec<_>>().into(),
        }
    }

    /// Plays a recording through, so that any seek is quick and any [`drift`](Self::drift) is known, and goes back to
    /// its start.
    pub fn open(recording: &Recording) -> Result<Self, Vec<Problem>> {
        let mut timeline = Self::cue(recording)?;
        let (start, end) = timeline.span().into_inner();
        timeline.seek(end);
        timeline.seek(start);
        Ok(timeline)
    }

    /// A recording at its start, with nothing played yet. The errors are those of its game's files.
    pub fn cue(recording: &Recording) -> Result<Self, Vec<Problem>> {
        let unpack = recording.unpacker();
        let compiled = |Opened { project, problems }| project.map(Arc::new).ok_or(problems);
        let first = compiled(Project::unpack(&unpack(&recording.game), None))?;
        let (mut latest, mut entries) = (Arc::clone(&first), Vec::new());
        for (tick, entry) in &recording.entries {
            entries.push(match entry {
                RecordedEntry::Deed(deed) => (*tick, Entry::Deed(deed.clone())),
                RecordedEntry::Edit(package) => {
                    latest = compiled(Project::unpack(&unpack(package), Some(&latest)))?;
                    (*tick, Entry::Edit(Arc::clone(&latest)))
                }
            });
        }
        let (mut timeline, _) =
            Self::from(recording.origin(first, &recording.choices), entries).map_err(|problem| vec![problem])?;
        let digests = recording.digests.as_chunks().0.iter();
        timeline.past.digests = digests.map(|&bytes| Digest(u64::from_le_bytes(bytes))).collect();
        timeline.past.release.clone_from(&recording.release);
        Ok(timeline)
    }

    /// A recording's start and deeds, for another version of its game or other choices. Its edits are left out. If it
    /// starts from a save, this says what could not be kept.
    pub fn retry(
        recording: &Recording,
        project: Arc<Project>,
        choices: &Choices,
    ) -> Result<(Self, Vec<Loss>), Problem> {
        if recording.save.is_some() && choices.seed != recording.choices.seed {
            return Err(project.problem("the recording starts from a save, whose seed cannot be changed"));
        }
        let deeds = recording.entries.iter().filter_map(|(tick, entry)| match entry {
            RecordedEntry::Deed(deed) => Some((*tick, Entry::Deed(deed.clone()))),
            RecordedEntry::Edit(_) => None,
        });
        Self::from(recording.origin(project, choices), deeds.collect())
    }
}
