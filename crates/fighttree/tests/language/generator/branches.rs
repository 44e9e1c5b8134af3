//! Actors, parts and scenarios, and their trees. A tree's shape is settled first, so that paths can lead anywhere in it.

use super::values::Ty;
use super::{Generator, Scope};

#[derive(Clone)]
struct Shape {
    path: String,
    is_bank: bool,
    has_on: bool,
    /// The paths of the banks above it that have `on`.
    gates: Vec<String>,
    children: Vec<Shape>,
}

impl Shape {
    fn root(name: &str, is_bank: bool, has_on: bool) -> Self {
        Self { path: name.into(), is_bank, has_on, gates: Vec::new(), children: Vec::new() }
    }

    fn name(&self) -> &str {
        self.path.rsplit('.').next().unwrap()
    }

    /// The gates above its children.
    fn inner_gates(&self) -> Vec<String> {
        self.gates.iter().cloned().chain((self.is_bank && self.has_on).then(|| self.path.clone())).collect()
    }

    fn below(&self) -> Vec<&Self> {
        self.children.iter().flat_map(|child| [child].into_iter().chain(child.below())).collect()
    }

    /// The paths that can be written behind these gates. Only an opportunity may name a branch with `on`.
    fn targets(&self, gates: &[String], is_opportunity: bool) -> Vec<String> {
        let reached = |target: &&Self| gates.starts_with(&target.gates) && (is_opportunity || !target.has_on);
        self.below().into_iter().filter(reached).map(|target| target.path.clone()).collect()
    }
}

/// The scenario of a herd.
pub(super) fn pasture(size: u64) -> String {
    format!(
        "scenario Pasture {{
          var last: Base
          for i in 0..{size} {{
            last = spawn Imp(health: i % 5, armour: i % 3 == 0, rival: last)
            last = spawn Ogre(health: i % 7 / 2, heading: vec(i % 3, 0, 1), rival: last)
            if chance(4 / {size}) {{ wait(1t) }}
          }}
          at 1t every 3t: send Ping(random(0, 2)) to pick(Base)
          at 9t every 67t: send Pong to all
          every 31t: score = (score + 1) % 3
        }}"
    )
}

impl Generator {
    pub(super) fn part(&mut self, base: &Scope) -> String {
        let scope = base.inside("p").with_readable("zeal", Ty::Num);
        let node = Shape::root("Habitual", false, false);
        let mut items = self.tracks(&scope, &[]);
        items.push(self.branch(&node, &node, &scope));
        format!("part Habit(zeal: num) {}", self.braces(items))
    }

    pub(super) fn actor(&mut self, name: &str, base: &Scope) -> String {
        let mut scope = base.inside("a");
        let mut items = self.variables(&mut scope);
        let trees = ["Brain", "Moves"].map(|name| self.grown(Shape::root(name, true, false), 2));
        scope.branches = trees.iter().flat_map(Shape::below).map(|branch| branch.path.clone()).collect();
        items.extend(self.tracks(&scope, &[]));
        for (keyword, tree) in ["ai", "motion"].into_iter().zip(&trees) {
            let order = self.apart(Self::order);
            items.push(format!("{keyword} {} {order} {}", tree.path, self.body(tree, tree, &scope)));
        }
        format!("actor {name}: Base {}", self.braces(items))
    }

    pub(super) fn scenario(&mut self, top: &Scope) -> String {
        let mut scope = top.inside("s");
        let mut items = self.variables(&mut scope);
        items.push("every 2t: story_allowance = 1".into());
        items.push("every 9t: if not over and count(Base) < 3 { spawn Imp; spawn Ogre }".into());
        items.push("every 5t: { send Ping(gauge(0)) to all; if chance(0.5) { send Pong to all } }".into());
        items.push(format!("while not over: {}", self.apart(|this| this.block(&scope, 2))));
        let missions = ["Errand", "Quest"].map(|name| {
            let is_bank = self.apart(|this| this.one_in(2));
            let mission = self.grown(Shape::root(name, is_bank, true), 1);
            let branches = mission.below().into_iter().map(|branch| branch.path.clone()).collect();
            self.branch(&mission, &mission, &Scope { branches, ..scope.clone() })
        });
        items.push(format!("bank Open while not over {}", self.braces(missions.into())));
        format!("scenario Story {}", self.braces(items))
    }

    fn grown(&mut self, mut shape: Shape, depth: usize) -> Shape {
        let count = self.apart(|this| if shape.is_bank { 2 + this.below(2) } else { usize::from(this.one_in(4)) });
        for name in &["One", "Two", "Three"][..count] {
            let (is_bank, has_on) = self.apart(|this| (depth > 1 && this.one_in(3), this.one_in(4)));
            let (path, gates) = (format!("{}.{name}", shape.path), shape.inner_gates());
            let child = Shape { path, is_bank, has_on, gates, children: Vec::new() };
            shape.children.push(if depth > 0 { self.grown(child, depth - 1) } else { child });
        }
        shape
    }

    fn order(&mut self) -> &'static str {
        self.word(&["", "reactive", "reactive", "best", "random", "reactive best"])
    }

    fn branch(&mut self, shape: &Shape, root: &Shape, outer: &Scope) -> String {
        let scope = Scope { has_event: outer.has_event || shape.has_on, may_finish: true, ..outer.clone() };
        let header = self.apart(|this| {
            let mut header = format!("{} {} ", if shape.is_bank { "bank" } else { "node" }, shape.name());
            let is_root = shape.path == root.path;
            if shape.is_bank {
                header += this.order();
            } else if !is_root && shape.gates.iter().all(|gate| *gate == root.path) && this.one_in(3) {
                header += "interrupts";
            }
            let scope = Scope { targets: root.targets(&shape.gates, false), ..scope.clone() };
            let weighing = Scope { has_event: outer.has_event && !shape.has_on, ..scope.clone() };
            let clauses = [
                (" on K", shape.has_on, &scope),
                (" when B", this.one_in(2), &scope),
                (" while B", this.one_in(3), &scope),
                (" weight N", this.one_in(4), &weighing),
                (" then G", !is_root && this.one_in(4), &scope),
                (" else G", !is_root && this.one_in(4), &scope),
            ];
            for (clause, _, scope) in clauses.into_iter().filter(|(_, is_wanted, _)| *is_wanted) {
                header.extend(this.filled(clause, scope, 2));
            }
            header
        });
        format!("{header} {}", self.body(shape, root, &scope))
    }

    fn body(&mut self, shape: &Shape, root: &Shape, outer: &Scope) -> String {
        let gates = shape.inner_gates();
        let mut scope = Scope { targets: root.targets(&gates, false), ..outer.inside("t") };
        let mut items = self.variables(&mut scope);
        items.extend(self.tracks(&scope, &root.targets(&gates, true)));
        // A node is not active while the branches inside it are, so they see neither its variables nor its event.
        let inner = match shape.is_bank {
            true => scope.clone(),
            false => Scope { has_event: outer.has_event && !shape.has_on, ..outer.inside("t") },
        };
        items.extend(shape.children.iter().map(|child| self.branch(child, root, &inner)));
        if self.herd.is_some() {
            let lull = format!("wait({}t)", 5 + self.below(50));
            items.push(if shape.is_bank { format!("node Graze {{ {lull} }}") } else { lull });
        }
        if scope.is_actor && shape.is_bank && self.herd.is_none() {
            items.extend(self.apart(|this| this.filled("use Habit(N)", &scope, 1).filter(|_| this.one_in(3))));
        }
        self.braces(items)
    }
}
