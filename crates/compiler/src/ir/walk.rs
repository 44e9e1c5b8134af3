//! Lists what code holds, so that no rule needs to know the shape of the tree. The parts of a thing come before it.

use fighttree_program::BranchId;
use index_vec::IndexVec;

use super::{
    Action, ActionKind, Arguments, Deadline, Expr, ExprKind, Game, Hearing, LocalId, Members, Piece, Script, Set,
    ThunkBody, To, Track, TrackBody, Trigger, WordCall,
};

#[derive(Clone, Copy)]
pub(crate) enum Mention<'a> {
    Expr(&'a Expr),
    Action(&'a Action),
    /// Of a query, a set or an action.
    Call(&'a WordCall),
    Hearing(&'a Hearing),
    Script(&'a Script),
    /// Of a formula or a named action. It comes before the body that reads it.
    Argument(LocalId, &'a Expr),
}

/// What each branch's own header, variables and tracks hold. A test's steps count as its branch's.
pub(crate) fn branches(game: &Game) -> IndexVec<BranchId, Vec<Mention<'_>>> {
    let (mut walks, mut walk) = (IndexVec::<BranchId, Walk>::new(), Walk::default());
    for branch in &game.branches {
        let header = &branch.header;
        walk.0.clear();
        walk.exprs([&header.when, &header.while_, &header.weight].into_iter().flatten());
        walk.exprs(branch.variables.iter().flat_map(|&id| &game.variables[id].start));
        branch.tracks.iter().for_each(|track| walk.track(track));
        walks.push(Walk(walk.0.clone()));
    }
    for test in &game.tests {
        walks[test.branch].action(&test.steps);
        test.counters.iter().for_each(|(_, hearing)| walks[test.branch].hearing(hearing));
    }
    walks.into_iter().map(|walk| walk.0).collect()
}

/// What an expression holds, and last itself.
pub(crate) fn expr(expr: &Expr) -> Vec<Mention<'_>> {
    let mut walk = Walk::default();
    walk.expr(expr);
    walk.0
}

#[derive(Default)]
struct Walk<'a>(Vec<Mention<'a>>);

impl<'a> Walk<'a> {
    fn track(&mut self, track: &'a Track) {
        self.exprs(track.opens.iter().chain(&track.closes));
        match &track.trigger {
            Trigger::None | Trigger::EveryTick | Trigger::Exit => {}
            Trigger::Every(expr, _) | Trigger::When(expr) | Trigger::While(expr) => self.expr(expr),
            Trigger::On(hearing) => self.hearing(hearing),
        }
        if let TrackBody::Action(action) = &track.body {
            self.action(action);
        }
    }

    fn action(&mut self, action: &'a Action) {
        use ActionKind as A;
        match &action.kind {
            A::Block(_) | A::Fallback(..) | A::Repeat(_) | A::Break | A::Request(_) | A::Meanwhile(_) => {}
            A::Declare(_, value) | A::Assign(_, value) | A::Keep(_, value) | A::Discard(value) => self.expr(value),
            A::If(condition, ..) | A::WaitUntil(condition) | A::Expect(condition, Deadline::Now) => {
                self.expr(condition);
            }
            A::Log(argument) | A::Freeze(argument) | A::Despawn(argument) | A::With(argument, _) => self.expr(argument),
            A::Call(arguments, _) => self.arguments(arguments),
            A::Wait(time) => self.exprs(time),
            A::ForRange(_, ends, _) => self.exprs(&**ends),
            A::ForSet(members, _) => self.members(members),
            A::Word(call) => self.call(call),
            A::Lua(script) => self.script(script),
            A::Send(_, fields, to) => {
                self.values(fields);
                if let To::Actor(receiver) = to {
                    self.expr(receiver);
                }
            }
            A::Expect(condition, Deadline::Within(time) | Deadline::For(time)) => self.exprs([condition, time]),
        }
        action.inner().into_iter().for_each(|inner| self.action(inner));
        self.0.push(Mention::Action(action));
    }

    fn expr(&mut self, expr: &'a Expr) {
        use ExprKind as E;
        match &expr.kind {
            E::Default | E::Number(_) | E::Index(_) | E::Now | E::Elapsed(_) | E::This => {}
            E::Variable(_) | E::Local(_) | E::Event(..) | E::Record(..) => {}
            E::Text(pieces) => self.exprs(pieces.iter().filter_map(|piece| match piece {
                Piece::Plain(_) => None,
                Piece::Value(value, _) => Some(value),
            })),
            E::Field(x, _) | E::Axis(x, _) | E::Place(x) | E::Unary(_, x) | E::Normalize(x) => self.expr(x),
            E::Not(x) | E::Is(x, _) | E::As(x, _) | E::Noted(x) => self.expr(x),
            E::Binary(_, a, b) | E::Random(a, b) | E::And(a, b) | E::Or(a, b) | E::Compare(_, a, b) => {
                self.exprs([&**a, b]);
            }
            E::Vector(three) | E::Choose(three) => self.exprs(&**three),
            E::Let(arguments, body) => {
                self.arguments(arguments);
                self.expr(body);
            }
            E::Count(members) => self.members(members),
            E::Pick(members, by) => {
                self.members(members);
                self.exprs(by.as_deref());
            }
            E::Ask(call) => self.call(call),
            E::Lua(script) => self.script(script),
            E::Spawn(spawn) => {
                self.values(&spawn.given);
                spawn.placement.iter().for_each(|call| self.call(call));
            }
            E::Within(actor, cases) => {
                self.expr(actor);
                self.exprs(cases.iter().map(|(_, value)| value));
            }
            E::Hears { hearing, .. } => self.hearing(hearing),
        }
        self.0.push(Mention::Expr(expr));
    }

    fn exprs(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn values(&mut self, values: &'a Arguments) {
        self.exprs(values.iter().map(|(_, value)| value));
    }

    fn arguments(&mut self, arguments: &'a [(LocalId, Expr)]) {
        for (local, value) in arguments {
            self.expr(value);
            self.0.push(Mention::Argument(*local, value));
        }
    }

    fn members(&mut self, members: &'a Members) {
        if let Set::Word(call) = &members.set {
            self.call(call);
        }
        self.exprs(&members.filter);
    }

    fn call(&mut self, call: &'a WordCall) {
        self.values(&call.arguments);
        self.0.push(Mention::Call(call));
    }

    /// All that a script may do.
    fn script(&mut self, script: &'a Script) {
        for thunk in script.bindings.iter().flat_map(|binding| &binding.thunk) {
            self.exprs(thunk.parameters.iter().flat_map(|parameter| &parameter.default));
            match &thunk.body {
                ThunkBody::Value(value) => self.expr(value),
                ThunkBody::Set(call, _) => self.call(call),
                ThunkBody::Action(action) => self.action(action),
            }
        }
        self.0.push(Mention::Script(script));
    }

    fn hearing(&mut self, hearing: &'a Hearing) {
        self.exprs(&hearing.filter);
        self.0.push(Mention::Hearing(hearing));
    }
}
