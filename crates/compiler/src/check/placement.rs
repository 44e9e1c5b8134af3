//! What may be written where. The parser takes any item in any body, and any clause in any header.

use fighttree_program::{BranchId, BranchKind};
use fighttree_syntax::TextRange;
use fighttree_syntax::ast::{self, Item};

use super::Checker;
use super::context::Context;
use crate::diagnostic::complain;

impl Checker<'_> {
    pub(super) fn may_hold(&self, home: BranchId, item: &Item) -> bool {
        use BranchKind::{Actor, Filter, Game};
        let branch = &self.game.branches[home];
        let could_be_an_actor = branch.kind == Actor || (self.is_placeless && branch.parent.is_none());
        match item {
            Item::Var(_) | Item::Let(_) | Item::NamedAction(_) => branch.kind != Filter,
            Item::Param(_) => branch.kind == Game || could_be_an_actor,
            Item::Track(_) => !matches!(branch.kind, Game | Filter),
            Item::Branch(child) => match child.kind() {
                ast::BranchKind::Actor => false,
                ast::BranchKind::Scenario => branch.kind == Game,
                ast::BranchKind::Ai | ast::BranchKind::Motion | ast::BranchKind::Bot => could_be_an_actor,
                ast::BranchKind::Bank | ast::BranchKind::Node => !matches!(branch.kind, Game | Actor),
            },
            _ => false,
        }
    }

    pub(super) fn refuse_misplaced(&mut self, at: &Context, item: &Item) {
        let first = item.syntax().first_token();
        let keyword = first.as_ref().map_or("", |token| token.text());
        let home = &self.game.branches[at.home];
        let is_branch =
            |kinds: &[ast::BranchKind]| matches!(item, Item::Branch(branch) if kinds.contains(&branch.kind()));
        let complaint = match item {
            Item::Var(_) | Item::Let(_) | Item::NamedAction(_) | Item::Track(_) if home.kind == BranchKind::Filter => {
                complain!("`{}` has no `on`, so it only filters missions and can hold nothing but branches", home.name)
                    .help("move this up into the scenario or down into a mission, or give the bank an `on`")
            }
            Item::Track(_) | Item::Use(_) => complain!("this cannot run at the top level, which only declares things")
                .help("put it in an actor, or in a scenario: `scenario Main { … }`"),
            Item::Param(_) => complain!("a `param` belongs at the top level or directly in an actor")
                .help("move it there, or make it a `var`"),
            _ if is_branch(&[ast::BranchKind::Ai, ast::BranchKind::Motion]) => {
                complain!("an `{keyword}` tree belongs directly in an actor").help("inside a tree, write `bank`")
            }
            _ if is_branch(&[ast::BranchKind::Bank, ast::BranchKind::Node]) => {
                complain!("a `{keyword}` belongs in a tree or a scenario")
                    .help("put it in an actor's tree: `ai Brain { … }` or `motion Moves { … }`")
            }
            _ => complain!("`{keyword}` belongs at the top level").help(format!("move it out of `{}`", home.name)),
        };
        let range = match item {
            Item::Track(_) => item.range(),
            _ => first.map_or(item.range(), |token| token.text_range()),
        };
        self.refuse::<()>(at, range, complaint);
    }

    /// Refuses the clauses that a branch of this kind cannot have.
    pub(super) fn check_clauses(&mut self, at: &Context, written: &ast::Branch, name: TextRange) {
        const ALL: [&str; 12] =
            [":", "for", "interrupts", "reactive", "best", "random", "on", "when", "while", "weight", "then", "else"];
        const TRIED: [&str; 6] = ["on", "when", "while", "weight", "then", "else"];
        let branch = &self.game.branches[at.home];
        let (what, own, is_tried): (_, &[&str], _) = match branch.kind {
            BranchKind::Actor => ("an actor", &[":"], false),
            BranchKind::Bot(_) => ("a bot", &["for", "reactive", "best", "random"], false),
            BranchKind::Ai | BranchKind::Motion => ("a tree", &["reactive", "best", "random"], false),
            BranchKind::Filter => ("a scenario's bank without `on`", &["when", "while"], false),
            BranchKind::Bank => ("a bank", &["reactive", "best", "random"], true),
            BranchKind::Node => ("a node", &["interrupts"], true),
            BranchKind::Game | BranchKind::Scenario | BranchKind::Test => ("a scenario", &[], false),
        };
        let is_mission = self.game.root(at.home) == Some(at.home) && is_tried;
        let listening_bank = self.game.outwards(at.home).skip(1).find(|&id| {
            let above = &self.game.branches[id];
            above.kind == BranchKind::Bank && above.header.on.is_some() && self.game.root(id) != Some(id)
        });
        let listening_bank = listening_bank.map(|id| self.game.branches[id].name.clone());
        let branch_name = branch.name.clone();

        for clause in ALL.into_iter().filter(|clause| !(own.contains(clause) || is_tried && TRIED.contains(clause))) {
            if let Some(range) = written.clause_range(clause) {
                self.refuse::<()>(at, range, complain!("{what} cannot have `{clause}`").help("remove it"));
            }
        }
        if let Some(range) = written.clause_range("random").filter(|_| written.is_reactive() || written.is_best()) {
            let other = if written.is_best() { "best" } else { "reactive" };
            let complaint = complain!("`{branch_name}` cannot be both `{other}` and `random`")
                .help("a random draw gives no child a rank over another: remove one of the two");
            self.refuse::<()>(at, range, complaint);
        }
        if is_mission && written.on().is_none() {
            let complaint = complain!("`{branch_name}` is in no mission, and has no `on` to start one")
                .help(format!("name the event that starts it: `node {branch_name} on Start`"));
            self.refuse_here::<()>(at, name, complaint);
        }
        if let Some((range, bank)) = written.clause_range("interrupts").zip(listening_bank) {
            let complaint = complain!("a node that `interrupts` cannot lie in `{bank}`, a bank with `on`")
                .help(format!("move the `on` from `{bank}` to its nodes"));
            self.refuse::<()>(at, range, complaint);
        }
    }
}
