//! Random valid programs, untidily laid out.
//!
//! All use the same few names, so that the state of one partly fits any other. Each keeps three promises: it sends and
//! spawns little; `shield` and `omen` are 0 unless a `keep` holds them; and once `over` is set, its scenarios stop all
//! that they run and nothing more is spawned.

mod actions;
mod branches;
mod values;

use fighttree_runtime::Stream;

use self::branches::pasture;
use self::values::Ty;

/// What every program starts with. Each word's part is played by [`Ledger`](crate::ledger::Ledger).
const PRELUDE: &str = "
enum Mood { Calm, Wary, Wild }
event Ping(n: num = 1)
event Pong(n: num = 2, spot: vec = vec(0, 0, 1))
extern track glow(live power: num)
extern track hum(pitch: num)
extern query gauge(n: num) -> num
extern query spots -> set vec
extern action beep(n: num)
extern action leave_with(shield: num)
var over = false
var omen = 0
var score = 0
var story_allowance = 0
param pace = 2 in 1..3
actor Base {
  var allowance = 1
  var shield = 0
  var health = 10
  var armour = false
  var rival: Base
  var heading = vec(1, 0, 0)
  var mood = Mood.Calm
  every 4t: allowance = 1
  exit: leave_with(shield)
}
";

const ACTORS: [&str; 2] = ["Imp", "Ogre"];

/// The program of this seed.
pub(crate) fn generated(seed: u64) -> String {
    Generator { dice: Stream::new(seed), editor: None, herd: None }.game()
}

/// The program of this seed, with a few of its tracks, headers and branches written anew.
pub(crate) fn edited(seed: u64, edit: u64) -> String {
    Generator { dice: Stream::new(seed), editor: Some(Stream::new(edit)), herd: None }.game()
}

/// A program with so many actors of each type, out of step with one another, to which little happens.
pub(crate) fn herd(seed: u64, size: u64) -> String {
    Generator { dice: Stream::new(seed), editor: None, herd: Some(size) }.game().replacen("every 4t:", "every 1s:", 1)
}

struct Generator {
    dice: Stream,
    editor: Option<Stream>,
    herd: Option<u64>,
}

/// What may be written in some place.
#[derive(Clone, Default)]
struct Scope {
    readable: Vec<(String, Ty)>,
    assignable: Vec<(String, Ty)>,
    keepable: Vec<(String, Ty)>,
    /// For `active`, `runs` and `since`.
    branches: Vec<String>,
    /// For `goto`.
    targets: Vec<String>,
    /// Named actions, and whether each lasts.
    actions: Vec<(&'static str, bool)>,
    is_actor: bool,
    has_formula: bool,
    has_event: bool,
    is_instant: bool,
    may_finish: bool,
    may_break: bool,
    /// Starts the name of each variable that is declared here, so that none hides another.
    prefix: String,
}

impl Scope {
    fn with_readable(&self, name: &str, ty: Ty) -> Self {
        let mut scope = self.clone();
        scope.readable.push((name.into(), ty));
        scope
    }

    fn declare(&mut self, name: &str, ty: Ty) {
        for list in [&mut self.readable, &mut self.assignable, &mut self.keepable] {
            list.push((name.into(), ty));
        }
    }

    fn inside(&self, step: &str) -> Self {
        Self { prefix: format!("{}{step}", self.prefix), ..self.clone() }
    }
}

impl Generator {
    fn below(&mut self, count: usize) -> usize {
        (self.dice.bits() % count as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> Option<T> {
        (!among.is_empty()).then(|| among[self.below(among.len())].clone())
    }

    fn word(&mut self, among: &[&'static str]) -> &'static str {
        among[self.below(among.len())]
    }

    /// Makes something with dice of its own, so that an edit to it changes nothing else.
    fn apart<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let edit = self.editor.as_mut().map(Stream::bits).filter(|bits| bits % 16 == 0);
        let seed = self.dice.bits() ^ edit.unwrap_or(0);
        let outer = std::mem::replace(&mut self.dice, Stream::new(seed));
        let made = make(self);
        self.dice = outer;
        made
    }

    fn braces(&mut self, items: Vec<String>) -> String {
        self.apart(|this| {
            let ends = ["\n", "\n   ", " ;", "\n\n\n\t", " // aside\n"];
            let items: String = items.into_iter().map(|item| item + this.word(&ends)).collect();
            format!("{{{}{items}}}", this.word(&["", "  ", "\n"]))
        })
    }

    /// Declares a few variables, of any types.
    fn variables(&mut self, scope: &mut Scope) -> Vec<String> {
        self.apart(|this| {
            let numbers = 0..this.below(3);
            let declare = |number| {
                let (name, ty) = (format!("{}_{number}", scope.prefix), Ty::ALL[this.below(Ty::ALL.len())]);
                let text = format!("var {name}: {} = {}", ty.name(), this.value(ty, scope, 1));
                scope.declare(&name, ty);
                text
            };
            numbers.map(declare).collect()
        })
    }

    fn game(&mut self) -> String {
        let mut top = Scope { prefix: "g".into(), ..Scope::default() };
        top.readable.extend(["omen", "pace"].map(|name| (name.into(), Ty::Num)));
        top.declare("score", Ty::Num);
        let mut items = self.variables(&mut top);
        let formula = self.apart(|this| this.value(Ty::Num, &top.with_readable("x", Ty::Num), 2));
        items.push(format!("let blend(x: num) = {formula}"));
        top.has_formula = true;

        let mut base = Scope { is_actor: true, assignable: Vec::new(), keepable: Vec::new(), ..top.clone() };
        base.readable.push(("shield".into(), Ty::Num));
        let names = ["health", "armour", "rival", "heading", "mood"];
        names.into_iter().zip(Ty::ALL).for_each(|(name, ty)| base.declare(name, ty));
        for (name, lasts) in [("Twitch", false), ("Flourish", true)] {
            let scope = Scope { is_instant: !lasts, ..base.inside(name).with_readable("n", Ty::Num) };
            items.push(format!("action {name}(n: num) {}", self.apart(|this| this.block(&scope, 2))));
            base.actions.push((name, lasts));
        }
        items.push(self.part(&base));
        items.extend(ACTORS.map(|name| self.actor(name, &base)));
        items.push(self.herd.map_or_else(|| self.scenario(&top), pasture));
        format!("{PRELUDE}{}", items.join("\n"))
    }
}
