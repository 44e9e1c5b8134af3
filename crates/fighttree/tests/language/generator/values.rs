//! Expressions. Some fail, as a field of `none` or a division by zero does.

use super::{ACTORS, Generator, Scope};

/// What keeps a turn from being calm, or goes through all actors. A herd has little of it.
const NOISY: [&str; 8] = ["gauge(", "beep(", "glow(", "hum(", "spots(", "count(", " in Base", "lua "];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ty {
    Num,
    Bool,
    Actor,
    Vec,
    Mood,
    Text,
}

impl Ty {
    pub(super) const ALL: [Self; 6] = [Self::Num, Self::Bool, Self::Actor, Self::Vec, Self::Mood, Self::Text];

    pub(super) fn name(self) -> &'static str {
        ["num", "bool", "Base", "vec", "Mood", "text"][self as usize]
    }
}

impl Generator {
    pub(super) fn value(&mut self, ty: Ty, scope: &Scope, depth: usize) -> String {
        if depth == 0 || self.one_in(4) {
            let named: Vec<_> = scope.readable.iter().filter(|(_, its)| *its == ty).map(|(name, _)| name).collect();
            return self.pick(&named).filter(|_| !self.one_in(3)).cloned().unwrap_or_else(|| self.literal(ty));
        }
        let form = self.word(match ty {
            Ty::Num => &[
                "(N+N)",
                "(N - N)",
                "(N*N % 9)",
                "(N / N)",
                "(- N)",
                "min(N,N)",
                "floor(N)",
                "choose(B, N, N)",
                "V.x",
                "random(0, 4)",
                "gauge(N)",
                "count(T)",
                "(now * 60)",
                "(elapsed * 60)",
                "runs(P)",
                "min(since(P), 1)",
                "E.n",
                "A.health",
                "F(N)",
            ],
            Ty::Bool => &[
                "(N<N)",
                "(N >= N)",
                "(B and B)",
                "(B or B)",
                "(not B)",
                "chance(0.5)",
                "active(P)",
                "(M == M)",
                "(A is T)",
                "(gauge(N) > 1)",
                "(gauge(N) > 0)",
                "(elapsed < 4t)",
                "(count(T where it.armour) > 0)",
            ],
            Ty::Actor => &["pick(T)", "pick(Base by it.health)", "A.rival"],
            Ty::Vec => &["vec(N, 0, N)", "(V + V)", "normalize(V)", "pick(spots())", "A.heading"],
            Ty::Mood => &["choose(B, M, M)", "A.mood"],
            Ty::Text => &["choose(B, X, X)"],
        });
        self.filled(form, scope, depth - 1).unwrap_or_else(|| self.value(ty, scope, 0))
    }

    fn literal(&mut self, ty: Ty) -> String {
        let literal = self.word(match ty {
            Ty::Num => &["0", "1", "2", "3", "0.5"],
            Ty::Bool => &["true", "true", "false"],
            Ty::Actor if self.herd.is_some() => &["choose(true, none, pick(Base))"],
            Ty::Actor => &["pick(Base)"],
            Ty::Vec => &["vec(0, 0, 0)", "vec(1, 2, 3)"],
            Ty::Mood => &["Mood.Calm", "Mood.Wary", "Mood.Wild"],
            Ty::Text => &["\"\"", "\"hé\"", "\"a // b\""],
        });
        literal.into()
    }

    /// A form with something in place of each capital that stands alone, unless the scope lacks one of them.
    pub(super) fn filled(&mut self, form: &str, scope: &Scope, depth: usize) -> Option<String> {
        let is_noisy = NOISY.iter().any(|word| form.contains(word)) || form.starts_with("pick(");
        if self.herd.is_some_and(|size| is_noisy && (size > 1000 || !self.one_in(8))) {
            return None;
        }
        let fill = |piece: &str| {
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            let filling = match word {
                "N" => self.value(Ty::Num, scope, depth),
                "B" => self.value(Ty::Bool, scope, depth),
                "A" => self.value(Ty::Actor, scope, depth),
                "V" => self.value(Ty::Vec, scope, depth),
                "M" => self.value(Ty::Mood, scope, depth),
                "X" => self.value(Ty::Text, scope, depth),
                "D" => format!("{}t", self.below(if self.herd.is_some() { 40 } else { 6 })),
                "T" => self.word(&ACTORS).into(),
                "K" => self.word(&["Ping", "Pong"]).into(),
                "P" => self.pick(&scope.branches)?,
                "G" => self.pick(&scope.targets)?,
                "E" => scope.has_event.then_some("event")?.into(),
                "F" => scope.has_formula.then_some("blend")?.into(),
                _ => word.into(),
            };
            Some(filling + &piece[word.len()..])
        };
        form.split_inclusive(|letter: char| !letter.is_alphanumeric()).map(fill).collect()
    }
}
