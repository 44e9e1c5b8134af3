//! One game, from its start to its recording.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use fighttree_history::{Deed, Hands, Recording, Timeline};
use fighttree_project::Problem;
use fighttree_view::{Curtain, Frame, Moment, OPENING_TICKS, Rules, SEAT, ShownLevel};
use glam::DVec2;

use crate::{Answer, Request, Shown};

/// Answers a page.
#[derive(Default)]
pub(crate) struct Player {
    run: Option<Run>,
    /// These two outlast a run, as a held key and a drawn level do.
    hands: Hands,
    level: ShownLevel,
}

struct Run {
    timeline: Timeline,
    hashes: Vec<u64>,
    curtain: Curtain,
    is_over: bool,
    /// What the page has yet to be shown.
    moments: Vec<Moment>,
    log: Vec<String>,
}

impl Player {
    /// Carries out a request, or says why not.
    pub(crate) fn answer(&mut self, request: Request) -> Answer {
        self.carry_out(request).unwrap_or_else(|cause| Answer::Refused { cause })
    }

    fn carry_out(&mut self, request: Request) -> Result<Answer, String> {
        let run = self.run.as_mut().ok_or("no game is open");
        match request {
            Request::Open { base64, sounds } => {
                let timeline = cue(&base64)?;
                let rules = Rules::of(timeline.project(), timeline.choices(), sounds);
                self.run = Some(Run::open(timeline)?);
                return Ok(Answer::Open { rules });
            }
            Request::Restart => {
                let old = &run?.timeline;
                let timeline = Timeline::start(Arc::clone(old.project()), old.choices());
                self.run = Some(Run::open(timeline.map_err(|problem| problem.to_string())?)?);
                self.hands.forget_strikes();
            }
            Request::Seat { taken } => run?.give(Deed::Seat { seat: SEAT, taken })?,
            Request::Button { input, down } => self.hands.set_button(&input, down),
            Request::Stick { input, x, z } => self.hands.set_stick(&input, DVec2::new(x, z)),
            Request::Step { ticks } => {
                let run = run?;
                run.play(ticks.into(), &mut self.hands)?;
                return Ok(Answer::Step { shown: run.show(&mut self.level).into() });
            }
            Request::Record => {
                let bytes = run?.timeline.recording().to_bytes().map_err(|error| error.to_string())?;
                return Ok(Answer::Record { base64: BASE64.encode(bytes) });
            }
            Request::Hashes => {
                let lines = run?.hashes.iter().enumerate().map(|(tick, hash)| format!("{tick} {hash:016x}\n"));
                return Ok(Answer::Hashes { text: lines.collect() });
            }
        }
        Ok(Answer::Done)
    }
}

fn cue(base64: &str) -> Result<Timeline, String> {
    let bytes = BASE64.decode(base64).map_err(|error| format!("the game is damaged: {error}"))?;
    let recording = Recording::from_bytes(&bytes).map_err(|error| error.to_string())?;
    Timeline::cue(&recording)
        .map_err(|problems| problems.into_iter().find(Problem::is_error).as_ref().map(Problem::to_string))
        .map_err(Option::unwrap_or_default)
}

impl Run {
    /// Seats the person, and plays until there is something to see.
    fn open(timeline: Timeline) -> Result<Self, String> {
        let (hashes, curtain, moments, log) = Default::default();
        let mut run = Self { timeline, hashes, curtain, is_over: false, moments, log };
        run.give(Deed::Seat { seat: SEAT, taken: true })?;
        run.play(OPENING_TICKS, &mut Hands::default())?;
        Ok(run)
    }

    fn give(&mut self, deed: Deed) -> Result<(), String> {
        self.timeline.give(deed).map_err(|error| error.to_string())
    }

    fn play(&mut self, ticks: u64, hands: &mut Hands) -> Result<(), String> {
        for _ in 0..ticks {
            if self.is_over {
                break;
            }
            hands.deeds(self.timeline.game(), SEAT).into_iter().try_for_each(|deed| self.give(deed))?;
            self.tick();
        }
        Ok(())
    }

    fn tick(&mut self) {
        let (tick, error) = (self.timeline.tick(), self.timeline.step().err());
        let (game, runtime) = (self.timeline.game(), self.timeline.game().runtime());
        let logs = runtime.logs().map(|text| format!("{tick} {text}"));
        let faults = runtime.faults().iter();
        let faults =
            faults.map(|fault| format!("fault: {}: {} (tick {tick})", runtime.place(fault.site), fault.message));
        self.log.extend(logs.chain(faults).chain(error.as_ref().map(Problem::to_string)));
        self.moments.extend(Moment::all(game));
        self.hashes.push(game.hash());
        self.is_over = self.curtain.falls_after(game);
    }

    fn show(&mut self, level: &mut ShownLevel) -> Shown {
        let game = self.timeline.game();
        Shown {
            level: level.news(game.kit()),
            frame: Frame::of(game, self.timeline.project().camera()),
            moments: std::mem::take(&mut self.moments),
            log: std::mem::take(&mut self.log),
            is_over: self.is_over,
        }
    }
}
