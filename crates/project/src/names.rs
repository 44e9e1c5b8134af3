//! What a game's levels have, for the warnings about what they lack.

use std::path::Path;
use std::sync::Arc;

use fighttree_compiler::LevelNames;
use fighttree_program::{Program, TestLevel};

use crate::ReadyLevel;
use crate::config::LevelName;
use crate::folder;
use crate::levels::{Levels, Role, loads_levels};

/// The names in some levels. An empty plane gives `None`: the game may be meant for `--level`, or for an engine.
pub(crate) fn of(levels: &[Arc<ReadyLevel>]) -> Option<LevelNames> {
    let mut names = LevelNames::default();
    for level in levels.iter().map(|level| level.scene.layout().level()) {
        let named = |name: &&String| !name.is_empty();
        names.markers.extend(level.markers.iter().map(|marker| &marker.name).filter(named).cloned());
        names.marker_groups.extend(level.markers.iter().map(|marker| &marker.group).filter(named).cloned());
        names.zones.extend(level.zones.iter().map(|zone| &zone.name).filter(named).cloned());
        names.rails.extend(level.rails.iter().map(|rail| &rail.name).filter(named).cloned());
        names.properties.extend(level.objects.iter().flat_map(|each| &each.properties).map(|(name, _)| name.clone()));
    }
    (names != LevelNames::default() || levels.iter().any(|level| level.source.is_some())).then_some(names)
}

/// The names in every level that a program may come to. `None` if one cannot be read, or there is no telling which.
pub(crate) fn in_reach(program: &Program, levels: &Levels, start: &Arc<ReadyLevel>) -> Option<LevelNames> {
    let is_file = |text: &String| !folder::is_source(Path::new(text)) && levels.folder.join(text).is_file();
    if loads_levels(program) && (levels.config.levels.is_empty() || program.texts.iter().any(is_file)) {
        return None;
    }
    let named = levels.config.levels.iter().map(|level| levels.later(&level.name));
    let of_tests = program.tests.iter().filter_map(|test| match &test.level {
        TestLevel::File(name) => {
            Some(levels.find(&LevelName { name: name.clone(), place: levels.folder.place() }, Role::Start))
        }
        _ => None,
    });
    let all = [Ok(Arc::clone(start)), levels.start(None)].into_iter().chain(named).chain(of_tests);
    of(&all.collect::<Result<Vec<_>, _>>().ok()?)
}
