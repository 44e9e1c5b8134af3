//! Which layers are walls: the guess from their names, and the designer's own list.

use super::Import;
use super::error::Cause;
use super::source::quoted;

/// What a name says about walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hint {
    #[default]
    Nothing,
    /// "walls", which may be only their art.
    Wall,
    /// "solid" or "blocking".
    Solid,
    /// "collision" or "collider".
    Collision,
    /// "nonblocking" or "no collision".
    Open,
}

impl Hint {
    /// The strongest hint among the words of a name.
    pub(super) fn of(name: &str) -> Self {
        let mut hint = Self::Nothing;
        let mut negated = false;
        for word in words(name) {
            let negation = ["non", "not", "no", "un"].into_iter().find_map(|prefix| word.strip_prefix(prefix));
            hint = hint.max(match Self::of_word(negation.unwrap_or(&word)) {
                Self::Nothing => Self::Nothing,
                _ if negated || negation.is_some() => Self::Open,
                plain => plain,
            });
            negated = negation == Some("");
        }
        hint
    }

    /// The hint of a name that is a single lower-case word.
    pub(super) fn of_word(word: &str) -> Self {
        match word {
            "wall" | "walls" => Self::Wall,
            "solid" | "solids" | "blocking" | "blocked" | "blocker" | "blockers" => Self::Solid,
            _ if word.starts_with("collision") || word.starts_with("collid") => Self::Collision,
            _ => Self::Nothing,
        }
    }

    pub(super) fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::Solid | Self::Collision)
    }
}

/// The lower-case words of `snake_case`, `camelCase` or `Plain words 2`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for character in name.chars() {
        if after_lower_case && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
        after_lower_case = character.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

impl Import<'_> {
    /// Which of `layers` the option `walls` names, or none if it is for the reader to guess.
    ///
    /// A name matches any run of whole parts of a layer's path, so a group's name takes all its layers.
    pub(super) fn named_walls(&mut self, layers: &[&str]) -> Result<Option<Vec<bool>>, Cause> {
        if self.options.walls.is_empty() {
            return Ok(None);
        }
        let delimited = |path: &str| format!("/{}/", path.trim().to_lowercase());
        let paths: Vec<String> = layers.iter().map(|path| delimited(path)).collect();
        let mut chosen = vec![false; layers.len()];
        let mut missing = Vec::new();
        for name in &self.options.walls {
            let wanted = delimited(name);
            let mut found = false;
            for (_, chosen) in paths.iter().zip(&mut chosen).filter(|(path, _)| path.contains(&wanted)) {
                (*chosen, found) = (true, true);
            }
            if !found {
                missing.push(name.as_str());
            }
        }
        if !missing.is_empty() {
            let cause =
                format!("`walls` names {}, but the layers that can be walls are: {}", list(&missing), list(layers));
            // One list may serve all of a game's levels, so only a list that finds nothing is surely wrong.
            if !chosen.contains(&true) {
                return Err(cause);
            }
            self.report.warn(cause);
        }
        Ok(Some(chosen))
    }

    pub(super) fn warn_of_no_walls(&mut self) {
        let layers: Vec<&str> = self.report.layers.iter().map(String::as_str).collect();
        let warning =
            format!("found no walls; name their layers with `walls = […]`. The layers are: {}", list(&layers));
        self.report.warn(warning);
    }
}

fn list(names: &[&str]) -> String {
    if names.is_empty() { "none".into() } else { names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ") }
}
