//! `fight level`.

use std::path::PathBuf;

use fighttree_project::{ReadyLevel, write_whole};
use serde_json::json;

use crate::options::{Format, amount, png_file};
use crate::terminal::{Failure, Terminal};

/// Says what was read from a level: its size, walls, islands, markers, zones and rails
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight level town.tmx --picture town.png")]
pub(crate) struct Level {
    /// A level file; or a game, for the level that it starts in with all that fight.toml adds
    #[arg(default_value = ".")]
    file: PathBuf,
    /// Draws the level from above
    #[arg(long, value_name = "FILE.png", value_parser = png_file)]
    picture: Option<PathBuf>,
    /// The radius of the body whose islands are found
    #[arg(long, value_name = "METRES", default_value_t = 0.4, value_parser = amount, allow_negative_numbers = true)]
    radius: f64,
    /// The side of a 2D map's tile, as `tile_size` in fight.toml
    #[arg(long, value_name = "METRES", value_parser = amount, allow_negative_numbers = true)]
    tile_size: Option<f64>,
    /// A layer to take for walls, as `walls` in fight.toml; repeatable
    #[arg(long, value_name = "LAYER")]
    walls: Vec<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Level {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let level = match ReadyLevel::open(&self.file, self.tile_size, &self.walls) {
            Ok(level) => level,
            Err(problems) => {
                match self.format {
                    Format::Json => {
                        terminal.print_json(&json!({ "ok": false, "level": null, "problems": problems }))?
                    }
                    Format::Text => terminal.say_problems(&problems),
                }
                return Err(Failure::Reported);
            }
        };
        if let Some(path) = &self.picture {
            let title = level.source.as_ref().map_or(&self.file, |(file, _)| file).display().to_string();
            let picture = fighttree_picture::of_level(level.scene.layout(), self.radius, &title);
            write_whole(path, &picture).map_err(|problem| terminal.fail(&[problem]))?;
        }
        let survey = level.survey(self.radius);
        match self.format {
            Format::Json => terminal.print_json(&json!({ "ok": true, "level": survey, "problems": level.warnings }))?,
            Format::Text => {
                terminal.print(survey.to_string().trim_end());
                terminal.say_problems(&level.warnings);
            }
        }
        Ok(())
    }
}
