//! What each branch holds: its header, its variables and its tracks.

use fighttree_program::{BranchId, EventId, Type};
use fighttree_syntax::TextRange;
use fighttree_syntax::ast::{self, TriggerKind};

use super::context::{Context, LocalKind, Spot};
use super::{Checker, optional};
use crate::diagnostic::complain;
use crate::ir::{Hearing, LocalId, Track, TrackBody, Trigger};

impl Checker<'_> {
    /// Checks the branches from `first` on.
    pub(super) fn check_branches(&mut self, first: BranchId) {
        for id in self.game.branches.indices().skip(first.index()) {
            self.check_hiding(id);
            self.check_header(id);
            for variable in self.game.branches[id].variables.clone() {
                self.check_variable(variable);
            }
            let written = std::mem::take(&mut self.names.outlines[id].tracks);
            let mut tracks = Vec::with_capacity(written.len());
            for (at, track) in written {
                tracks.extend(self.track(&Context { spot: Spot::Track, ..at }, &track));
            }
            self.game.branches[id].tracks = tracks;
        }
    }

    fn check_hiding(&mut self, id: BranchId) {
        let (body, around) = (self.names.outlines[id].body, self.names.outlines[id].at.scope);
        for (at, name) in std::mem::take(&mut self.names.outlines[id].declared) {
            // The scopes between a part's item and its branch hold the arguments of parts.
            let mut arguments =
                self.scopes(at.scope).take_while(|scope| !std::ptr::eq(*scope, &self.names.scopes[body]));
            let argument = arguments.find_map(|scope| scope.names.get(name.text()).cloned());
            drop(arguments);
            self.refuse_hiding(&at, &name, argument.or_else(|| self.find_in(around, name.text())));
        }
    }

    fn check_header(&mut self, id: BranchId) -> Option<()> {
        let outline = &self.names.outlines[id];
        let (around, written, listener) =
            (outline.at, outline.written.clone()?, self.names.scopes[outline.body].listener);
        self.check_clauses(&around, &written, written.name()?.range());
        self.game.root(id).or((self.game.branches[id].kind == fighttree_program::BranchKind::Filter).then_some(id))?;

        // A header is in its branch, but sees none of that one's names; and `weight` not its event either.
        let at = Context { scope: self.add_scope(around.scope, id, listener), ..around };
        let when = written.when().and_then(|when| self.condition(&at, &when));
        let while_ = written.while_().and_then(|while_| self.condition(&at, &while_));
        let weight = written.weight().and_then(|weight| {
            let scope = self.add_scope(around.scope, id, self.names.scopes[around.scope].listener);
            self.expect(&Context { scope, ..around }, &weight, Type::NUM)
        });
        let may_go = self.game.root(id).is_some();
        let then = written.then().filter(|_| may_go).and_then(|path| self.destination(&at, "then", &path));
        let else_ = written.else_().filter(|_| may_go).and_then(|path| self.destination(&at, "else", &path));
        let header = &mut self.game.branches[id].header;
        (header.when, header.while_, header.weight, header.then, header.else_) = (when, while_, weight, then, else_);
        Some(())
    }

    fn track(&mut self, at: &Context, track: &ast::Track) -> Option<Track> {
        let (window, written) = (track.window(), track.trigger());
        let [opens, closes] = [ast::Range::start, ast::Range::end]
            .map(|end| optional(window.as_ref().and_then(end), |time| self.expect(at, &time, Type::TIME)));
        let kind = written.as_ref().map(ast::Trigger::kind);
        if let (Some(window), Some(TriggerKind::Exit)) = (&window, kind) {
            let complaint =
                complain!("an `exit:` runs when its branch is left, and so has no `at`").help("remove the time");
            return self.refuse(at, window.range(), complaint);
        }

        let mut inside =
            Context { spot: if kind == Some(TriggerKind::Exit) { Spot::Exit } else { Spot::Track }, ..*at };
        let trigger = match (&written, kind) {
            (Some(written), Some(TriggerKind::Every)) => self
                .expect(at, &written.period()?, Type::TIME)
                .map(|period| Trigger::Every(period, at.span(written.range()))),
            (Some(written), Some(TriggerKind::When)) => self.condition(at, &written.when()?).map(Trigger::When),
            (Some(written), Some(TriggerKind::While)) => self.condition(at, &written.while_()?).map(Trigger::While),
            (Some(written), Some(TriggerKind::On)) => {
                let event = self.event(at, &written.event()?)?;
                self.hear(&mut inside, event, written.range(), written.when()).map(Trigger::On)
            }
            (_, Some(TriggerKind::EveryTick)) => Some(Trigger::EveryTick),
            (_, Some(TriggerKind::Exit)) => Some(Trigger::Exit),
            _ => Some(Trigger::None),
        };

        let body = match (track.action()?, written) {
            (ast::Action::Opportunity(_), Some(written)) if kind != Some(TriggerKind::While) => {
                let complaint = complain!("an `opportunity` takes no trigger but `while`").help(
                    "write `while C: opportunity(…)`, or put the condition in the header of the branch that it names",
                );
                return self.refuse(at, written.range(), complaint);
            }
            (ast::Action::Opportunity(opportunity), _) => {
                TrackBody::Opportunity(self.destination(at, "opportunity", &opportunity.path()?)?)
            }
            (action, _) => TrackBody::Action(self.action(&inside, &action)?),
        };
        let trigger = match trigger? {
            Trigger::On(hearing) => Trigger::On(self.settle(hearing)),
            other => other,
        };
        Some(Track { span: at.span(track.range()), opens: opens?, closes: closes?, trigger, body })
    }

    /// `Event when filter`. Makes that the `event` of the text at `at`.
    pub(super) fn hear(
        &mut self,
        at: &mut Context,
        event: EventId,
        range: TextRange,
        filter: Option<ast::Expr>,
    ) -> Option<Hearing> {
        let local: LocalId = self.add_local(&mut { *at }, "", range, Type::Bool, LocalKind::Passing);
        at.heard = Some((local, event));
        Some(Hearing { event, local: Some(local), filter: optional(filter, |filter| self.condition(at, &filter))? })
    }

    /// Drops a hearing's local if nothing turned out to read it.
    pub(super) fn settle(&self, hearing: Hearing) -> Hearing {
        Hearing { local: hearing.local.filter(|&local| self.names.locals[local].is_read), ..hearing }
    }
}
