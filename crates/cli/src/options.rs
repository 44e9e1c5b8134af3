//! The arguments that several commands share.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use fighttree_project::Choices;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

/// What every command that plays takes.
#[derive(Args)]
#[command(next_help_heading = "Playing")]
pub(crate) struct Play {
    /// Seeds every random stream
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub(crate) seed: u64,
    /// Gives a param a value, as in Guard.speed=9; repeatable
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = assignment)]
    params: Vec<(String, String)>,
    /// Sets the params that fight.toml lists under this name, before any --set; repeatable
    #[arg(long = "preset", value_name = "NAME")]
    presets: Vec<String>,
    /// Starts in this level: a file relative to the current folder, or a name from [levels] in fight.toml
    #[arg(long, value_name = "FILE")]
    pub(crate) level: Option<PathBuf>,
    /// The bot that plays, or `none`. By default a run has the game's first, and a test only one that it names
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// The most threads to use. The default is one for each core, and no result depends on this
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) threads: Option<NonZeroU32>,
}

impl Play {
    pub(crate) fn choices(&self) -> Choices {
        let (presets, params, bot) = (self.presets.clone(), self.params.clone(), self.bot.clone());
        Choices { seed: self.seed, presets, params, bot, ..Choices::default() }
    }
}

/// What `--threads` allows one game.
pub(crate) fn threads(flag: Option<NonZeroU32>) -> usize {
    flag.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), |threads| threads.get() as usize)
}

pub(crate) fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write a param, `=` and a value, as in Guard.speed=9")?;
    Ok((name.trim().into(), value.into()))
}

/// What a game is called.
pub(crate) fn name_of(game: &Path) -> String {
    let whole = game.canonicalize().unwrap_or_else(|_| game.into());
    whole.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A finite number that is not below 0.
pub(crate) fn amount(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0).ok_or("write a number, 0 or more")
}

/// A slip, such as `--save main.fight`, must not overwrite a file that a game is made of.
pub(crate) fn stored_file(text: &str) -> Result<PathBuf, &'static str> {
    let extension = Path::new(text).extension().unwrap_or_default().to_ascii_lowercase();
    let kinds =
        ["fight", "lua", "toml", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "ldtk", "ldtkl", "map", "obj", "gltf", "glb"];
    if kinds.iter().any(|&kind| extension == kind) {
        Err("that is the name of a game's own file")
    } else {
        Ok(text.into())
    }
}

/// The name keeps a slip, such as `--picture city.map`, from overwriting a level.
pub(crate) fn png_file(text: &str) -> Result<PathBuf, &'static str> {
    let is_png = Path::new(text).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    is_png.then(|| text.into()).ok_or("a picture's name must end in .png")
}
