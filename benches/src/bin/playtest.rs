//! Times playtests on one thread and on two: of the examples, or of the games that are named.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use fighttree_benches::{Result, finish, flawless, timed, verdict};
use fighttree_playtest::{Crew, Options, Playtest, Summary, Version};
use fighttree_project::{Choices, Project};

const EXAMPLES: [&str; 5] = ["hunter", "moths", "haunt", "rails", "brawler"];
/// For each skill.
const RUNS: u32 = 10;

/// The same games with nothing watching them, and the game-seconds that they lasted.
fn unwatched(project: &Project, seconds: f64) -> Result<f64> {
    let (rate, mut played) = (f64::from(project.program().tick_rate), 0);
    for ((skill, _), seed) in project.skills().iter().flat_map(|skill| (0..RUNS).map(move |seed| (skill, seed))) {
        let choices = Choices { seed: seed.into(), skill: Some(skill.clone()), ..Choices::default() };
        let mut game = project.start(&project.setup(&choices)?)?;
        while game.kit().outcome().is_none() && (game.runtime().ticks() as f64) < seconds * rate {
            game.tick()?;
        }
        played += game.runtime().ticks();
    }
    Ok(played as f64 / rate)
}

fn measure(path: &Path) -> Result<()> {
    let project = Arc::new(flawless(Project::open(path, None))?);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let game = Version { name: name.clone(), project: Arc::clone(&project), choices: Choices::default() };
    let options = Options { runs: Some(RUNS), ..Options::default() };
    let play = |options: &Options, threads| -> Result<Summary> {
        let crew = Crew { threads: NonZeroUsize::new(threads), ..Crew::default() };
        Ok(Playtest::new(&game, options)?.play(&crew)?.summary())
    };
    // The first games bake the navigation meshes.
    play(&Options { runs: Some(1), ..Options::default() }, 2)?;
    let (game_seconds, bare) = timed(|| unwatched(&project, options.seconds));
    let ((one, alone), (two, together)) = (timed(|| play(&options, 1)), timed(|| play(&options, 2)));
    let (game_seconds, one, two) = (game_seconds?, one?, two?);
    if one != two {
        return Err(format!("{name} has other results on two threads").into());
    }
    let games = one.skills.iter().map(|skill| skill.runs).sum::<usize>() as f64;
    let rates = |took: f64| format!("{:>8.1} {:>8.0}", games / took, game_seconds / took);
    let watching = 100.0 * (alone / bare - 1.0);
    let goal = verdict(alone >= 1.6 * together);
    println!("{name:<10} {} {} {:>6.2} {watching:>+8.0}%  {goal}", rates(alone), rates(together), alone / together);
    Ok(())
}

fn main() -> ExitCode {
    let mut games: Vec<_> = std::env::args_os().skip(1).map(std::path::PathBuf::from).collect();
    if games.is_empty() {
        games.extend(EXAMPLES.map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples").join(name)));
    }
    println!("Playtests of {RUNS} runs for each skill: games and game-seconds a second. Goal: a ratio of 1.6");
    println!("{:<10} {:>17} {:>17} {:>6} {:>9}", "game", "one thread", "two threads", "ratio", "watching");
    finish(games.iter().try_for_each(|game| measure(game)))
}
