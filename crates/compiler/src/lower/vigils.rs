//! What a tree must watch while a node runs. On most ticks no rule for deciding applies, and where a few comparisons
//! show that, the tree need not go through its branches.

use fighttree_program::{Branch, BranchId, Condition, IndexVec, Order, Vigil};

/// The most branches that a vigil stands in for at one level. Those of a wide bank would add up to the square of its size.
const MOST_TRIED: usize = 16;

pub(super) fn add(branches: &mut IndexVec<BranchId, Branch>) {
    for id in branches.indices() {
        branches[id].vigil = branches[id].is_node().then(|| of_node(branches, id)).flatten();
    }
}

fn of_node(branches: &IndexVec<BranchId, Branch>, node: BranchId) -> Option<Vigil> {
    let mut vigil = Vigil::default();
    for branch in branches[node].chain.iter().map(|&id| &branches[id]) {
        branch.while_.into_iter().try_for_each(|condition| expect(&mut vigil, condition, true))?;
        branch.request.into_iter().try_for_each(|request| expect(&mut vigil, Condition::Flag(request), false))?;
        let earlier = branch.children.iter().map(|&child| &branches[child]).take_while(|child| !child.holds(node));
        let rivals: Vec<_> = earlier.take(if branch.reactive { MOST_TRIED + 1 } else { 0 }).collect();
        let is_weighed =
            (branch.reactive && branch.order == Order::Best) || rivals.iter().any(|rival| rival.weight.is_some());
        if is_weighed
            || rivals.len() + branch.opportunities.len() > MOST_TRIED
            || !branch.opportunities.iter().all(|opportunity| is_plain(opportunity.condition))
        {
            return None;
        }
        let targets = branch.opportunities.iter().map(|opportunity| &branches[opportunity.target]);
        targets.chain(rivals).try_for_each(|tried| expect_refusal(&mut vigil, tried))?;
    }
    Some(vigil)
}

/// Watches the first thing that trying a branch would test.
fn expect_refusal(vigil: &mut Vigil, branch: &Branch) -> Option<()> {
    match (branch.on, branch.when) {
        (Some(_), _) => vigil.needs_silence = true,
        (None, Condition::Always) => expect(vigil, branch.while_?, false)?,
        (None, when) => expect(vigil, when, false)?,
    }
    Some(())
}

fn expect(vigil: &mut Vigil, condition: Condition, holds: bool) -> Option<()> {
    is_plain(condition).then(|| vigil.conditions.push((condition, holds)))
}

/// Code may draw a random number or ask a word, so it must be run exactly as often as the rules say.
fn is_plain(condition: Condition) -> bool {
    !matches!(condition, Condition::Code(_))
}
