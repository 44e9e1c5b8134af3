//! Why code fails, and how a failure that nothing catches becomes a fault.

use fighttree_program::{Reason, SiteId, TextId, Type, WordId};

use super::Machine;
use crate::{Error, Failure, Fault, Value, limits};

/// Why an op failed. Conditions fail as a matter of course, so this is put into words only for a fault.
#[derive(Debug)]
pub(crate) enum Problem {
    Of(Reason),
    NotFinite,
    FieldOfNone(TextId),
    /// This was to be done with `none`.
    NoActor(&'static str),
    TooManyRounds,
    TooMuchText,
    Word(WordId, Failure),
    Script(Failure),
    Refused(Box<Error>),
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::Refused(Box::new(error))
    }
}

impl Machine<'_> {
    /// Reports the latest failure as a fault, at its own place.
    pub(crate) fn report_failure(&mut self) {
        self.report_failure_at(self.failed_at);
    }

    /// Reports the latest failure as a fault.
    pub(crate) fn report_failure_at(&mut self, site: SiteId) {
        if !self.strays(None) && (!self.scratch.report.has_reported(site) || self.state.test.is_some()) {
            self.fault(site, self.describe_problem());
        }
    }

    /// Reports a time that cannot be counted in ticks.
    pub(crate) fn report_bad_time(&mut self, site: SiteId) {
        self.problem = Problem::NotFinite;
        self.report_failure_at(site);
    }

    pub(crate) fn fault(&mut self, site: SiteId, mut message: String) {
        if self.actor.is_some() {
            message.push_str(", in ");
            crate::show::value(&mut message, self.program, self.state, Type::ACTOR, Value::Actor(self.actor), None);
        }
        self.fail_test(site, || format!("fault: {message}"));
        self.scratch.report.fault(Fault { site, message, tick: self.state.tick });
    }

    pub(super) fn describe_problem(&self) -> String {
        let program = self.program;
        match &self.problem {
            Problem::Of(Reason::NotA(ty)) => format!("`as {}` met none or another type", program.actor_types[*ty].name),
            Problem::Of(Reason::NothingPicked) => "`pick` found nothing".into(),
            Problem::NotFinite => "the number is infinite or NaN".into(),
            Problem::FieldOfNone(name) => format!("`{}` was read from none", program.texts[*name]),
            Problem::NoActor(deed) => format!("cannot {deed} none"),
            Problem::TooManyRounds => format!("more than {} rounds of `for` in one tick", limits::ROUNDS),
            Problem::TooMuchText => format!("more than {} MB of text at once", limits::TEXT_BYTES >> 20),
            Problem::Word(word, failure) => format!("`{}` failed: {failure}", program.words[*word].name),
            Problem::Script(failure) => format!("Lua: {failure}"),
            Problem::Refused(error) => error.to_string(),
        }
    }
}
