//! Actions, and the tracks that run them.

use super::values::Ty;
use super::{Generator, Scope};

impl Generator {
    /// `openings` are what an opportunity may name.
    pub(super) fn tracks(&mut self, scope: &Scope, openings: &[String]) -> Vec<String> {
        let count = self.apart(|this| this.below(4));
        (0..count).map(|_| self.apart(|this| this.track(scope, openings))).collect()
    }

    fn track(&mut self, scope: &Scope, openings: &[String]) -> String {
        if self.one_in(8) {
            let scope = Scope { is_instant: true, may_finish: false, targets: Vec::new(), ..scope.clone() };
            return format!("exit: {}", self.action(&scope, 2));
        }
        let window = self.word(&["", "", "", "at D ", "at 0..D ", "at D..7t ", "at 1t..(N * dt) "]);
        let (trigger, action) = match self.pick(openings).filter(|_| self.one_in(3)) {
            Some(target) => (self.word(&["", "while B"]), format!("opportunity({target})")),
            None => {
                let triggers = ["", "", "", "every D", "every tick", "when B", "while B", "on K", "on K when E.n > 0"];
                let trigger = self.word(&triggers);
                let has_event = scope.has_event || trigger.starts_with("on");
                (trigger, self.action(&Scope { has_event, ..scope.clone() }, 3))
            }
        };
        let window = self.filled(window, scope, 0).unwrap();
        let has_event = scope.has_event || trigger.starts_with("on");
        let head = window + &self.filled(trigger, &Scope { has_event, ..scope.clone() }, 2).unwrap();
        if head.is_empty() { action } else { format!("{head}:{action}") }
    }

    pub(super) fn block(&mut self, scope: &Scope, depth: usize) -> String {
        let mut scope = scope.inside("b");
        let keepable = scope.keepable.clone();
        let mut steps = self.variables(&mut scope);
        scope.keepable = keepable;
        steps.extend((0..=self.below(3)).map(|_| self.action(&scope, depth)));
        self.braces(steps)
    }

    pub(super) fn action(&mut self, scope: &Scope, depth: usize) -> String {
        loop {
            let action = match self.below(10) {
                0..3 if depth > 0 => self.compound(scope, depth - 1),
                3..6 if !scope.is_instant => self.lasting(scope),
                6 => self.sending(scope),
                _ => self.instant(scope),
            };
            if let Some(action) = action {
                return action;
            }
        }
    }

    fn compound(&mut self, scope: &Scope, depth: usize) -> Option<String> {
        let looping = Scope { may_break: true, ..scope.inside("l") };
        let each = looping.prefix.clone();
        let (head, body) = match self.below(8) {
            0 => ("if B { beep(N) } else ".into(), scope.clone()),
            1 => ("if B ".into(), scope.clone()),
            2 => return Some(format!("{} else {}", self.block(scope, depth), self.block(scope, depth))),
            3 if !scope.is_instant => ("repeat ".into(), looping),
            4 => (format!("for {each} in 0..min(N, 3) "), looping.with_readable(&each, Ty::Num)),
            5 => (format!("for {each} in spots() "), looping.with_readable(&each, Ty::Vec)),
            6 => (format!("for {each} in Base where {each}.health > N "), looping.with_readable(&each, Ty::Actor)),
            _ => (String::new(), scope.clone()),
        };
        Some(self.filled(&head, scope, 1)? + &self.block(&body, depth))
    }

    fn lasting(&mut self, scope: &Scope) -> Option<String> {
        let form = match self.below(9) {
            0 => format!("keep {} = 1 + abs(N)", if scope.is_actor { "shield" } else { "omen" }),
            1 => {
                let (name, ty) = self.pick(&scope.keepable)?;
                return Some(format!("keep {name} = {}", self.value(ty, scope, 1)));
            }
            2 => format!("{}(N)", self.pick(&scope.actions)?.0),
            _ => self.word(&["wait(D)", "wait(D)", "wait until B", "wait()", "glow(N)", "glow(N)", "hum(N)"]).into(),
        };
        self.filled(&form, scope, 1)
    }

    fn sending(&mut self, scope: &Scope) -> Option<String> {
        let forms = ["send K(N) to all", "send K(N) to A", "send K", "spawn T(health: N)", "despawn pick(T)"];
        let (form, allowance) = (self.word(&forms), if scope.is_actor { "allowance" } else { "story_allowance" });
        let guard = format!("{allowance} > 0 and not over and count(Base) < 6");
        self.filled(&format!("if {guard} {{ {allowance} -= 1; {form} }}"), scope, 1)
    }

    fn instant(&mut self, scope: &Scope) -> Option<String> {
        let form = match self.below(16) {
            0..3 => {
                let (name, ty) = self.pick(&scope.assignable)?;
                return Some(format!("{name} = {}", self.value(ty, scope, 2)));
            }
            3..6 if self.herd.is_none() || self.one_in(8) => {
                let (name, _) = self.pick(&scope.readable)?;
                return Some(format!("log(\"{} {{self}} {{{name}}}\")", self.below(1000)));
            }
            6 | 7 => "goto G",
            8 if scope.may_finish => "finish",
            9 if scope.may_break => "break",
            10 if scope.is_actor => "if chance(0.3) { freeze(D) }",
            11 if scope.is_actor => self.word(&["health += N", "health -= 1", "lua `health = health % 7 + now`"]),
            12 if scope.is_actor => "if chance(0.05) { despawn }",
            13 if scope.actions.iter().any(|(_, lasts)| !lasts) => "Twitch(N)",
            14 => "beep(N)",
            _ => return None,
        };
        self.filled(form, scope, 2)
    }
}
