//! Which actors lead a picture and which stay in the background, and the colour of each thing that they do.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use fighttree_program::{ActorTypeId, BranchId, BranchKind, Program};

use crate::palette::{Colour, QUIET_TRAILS, TRAILS};
use crate::trails::{Step, Trail, Trails};

/// A type with more actors than this at once is a crowd.
const MOST_AT_ONCE: usize = 4;
/// So is one with more than this in the whole run.
const MOST_IN_ALL: usize = 6;
/// How many colours a type has that moves in the background.
const QUIET_COLOURS: usize = 3;

/// The actors of one type.
pub(crate) struct Troupe<'a> {
    pub(crate) name: &'a str,
    pub(crate) trails: Vec<&'a Trail>,
    /// Whether their trails are bold, named and timed.
    pub(crate) is_lead: bool,
    /// How far they have gone together.
    pub(crate) metres: f64,
    /// In the order written.
    pub(crate) parts: Vec<Part>,
    /// The position in `parts` for each [`Step::doing`].
    part_of_doing: BTreeMap<usize, usize>,
}

/// What one colour stands for: a node, the nodes of a branch that have no colour of their own, or that no node runs.
pub(crate) struct Part {
    pub(crate) branch: Option<BranchId>,
    /// Whether it stands for nodes inside `branch`.
    pub(crate) is_folded: bool,
    pub(crate) colour: Colour,
    /// Of all the troupe's actors together.
    pub(crate) ticks: u64,
    doings: Vec<usize>,
}

/// The types that have trails: the played ones, then the other leads, then the rest.
pub(crate) fn cast<'a>(trails: &'a Trails, program: &'a Program) -> Vec<Troupe<'a>> {
    let mut by_type = BTreeMap::<ActorTypeId, Vec<&Trail>>::new();
    trails.trails.values().for_each(|trail| by_type.entry(trail.actor.ty()).or_default().push(trail));
    let doings = trails.doings.iter().map(|(nodes, &number)| (number, nodes.as_slice())).collect();
    let mut cast: Vec<_> = by_type.into_iter().map(|(ty, trails)| Troupe::new(program, ty, trails, &doings)).collect();
    cast.sort_by_key(|troupe| {
        (!troupe.is_lead, !troupe.is_played(), troupe.is_scenery(), !troupe.has_nodes(), Reverse(troupe.metres as u64))
    });
    cast.iter_mut().skip(TRAILS.len()).for_each(|troupe| troupe.is_lead = false);

    // If no one leads, the crowds are what there is to see.
    let leads = cast.partition_point(|troupe| troupe.is_lead);
    let strong = if leads == 0 { cast.len().min(TRAILS.len()) } else { leads };
    let mut quiet = QUIET_TRAILS.into_iter().cycle();
    for (position, troupe) in cast.iter_mut().enumerate() {
        if troupe.is_scenery() {
            troupe.paint(program, QUIET_COLOURS, quiet.next().into_iter().cycle());
        } else if position >= strong {
            troupe.paint(program, QUIET_COLOURS, &mut quiet);
        } else if strong == 1 {
            // With no other type to be told from, its nodes may differ as widely as they can.
            let mixed = (0..TRAILS[0].len()).flat_map(|shade| TRAILS.map(|family| family[shade]));
            troupe.paint(program, 2 * TRAILS[0].len(), mixed);
        } else {
            troupe.paint(program, TRAILS[position].len(), TRAILS[position].into_iter());
        }
    }
    cast
}

impl<'a> Troupe<'a> {
    fn new(
        program: &'a Program,
        ty: ActorTypeId,
        trails: Vec<&'a Trail>,
        doings: &BTreeMap<usize, &[BranchId]>,
    ) -> Self {
        let mut ticks = BTreeMap::<usize, u64>::new();
        for (step, until) in trails.iter().flat_map(|trail| trail.stays()) {
            *ticks.entry(step.doing).or_default() += until - step.tick;
        }
        let node_in = |tree: BranchId, doing: &usize| {
            doings[doing].iter().copied().find(|node| program.branches[tree].family.contains(node))
        };
        // The first tree whose node changes tells the most. A bot's is the last resort: it is not the actor's own.
        let trees = &program.branches[program.actor_types[ty].branch].children;
        let tree = trees.iter().copied().min_by_key(|&tree| {
            let nodes: BTreeSet<_> = ticks.keys().filter_map(|doing| node_in(tree, doing)).collect();
            (2 - nodes.len().min(2), matches!(program.branches[tree].kind, BranchKind::Bot(_)))
        });
        let mut parts = Vec::new();
        for (doing, ticks) in ticks {
            let branch = tree.and_then(|tree| node_in(tree, &doing));
            merge(&mut parts, Part { branch, is_folded: false, colour: QUIET_TRAILS[0], ticks, doings: vec![doing] });
        }

        let at_once = |tick| trails.iter().filter(|trail| (trail.start()..=trail.end).contains(&tick)).count();
        let are_few = trails.len() <= MOST_IN_ALL && trails.iter().all(|trail| at_once(trail.start()) <= MOST_AT_ONCE);
        let metres = trails.iter().map(|trail| trail.metres()).sum();
        let is_lead = are_few && (metres > 0.0 || trails.iter().any(|trail| trail.is_played));
        Self { name: &program.actor_types[ty].name, trails, is_lead, metres, parts, part_of_doing: BTreeMap::new() }
    }

    /// Folds the rarest nodes into the branches around them, down to `most` parts. The commonest has the first colour.
    fn paint(&mut self, program: &Program, most: usize, colours: impl Iterator<Item = Colour>) {
        while self.parts.len() > most {
            let around = |part: &Part| {
                let parent = program.branches[part.branch?].parent?;
                (program.branches[parent].kind != BranchKind::Actor).then_some(parent)
            };
            let foldable = self.parts.iter().enumerate().filter_map(|(at, part)| Some((part.ticks, at, around(part)?)));
            let Some((_, rarest, parent)) = foldable.min() else { break };
            let part = self.parts.swap_remove(rarest);
            merge(&mut self.parts, Part { branch: Some(parent), is_folded: true, ..part });
        }
        self.parts.sort_by_key(|part| Reverse(part.ticks));
        self.parts.iter_mut().zip(colours).for_each(|(part, colour)| part.colour = colour);
        self.parts.sort_by_key(|part| (part.branch.is_none(), part.branch));
        let parts = self.parts.iter().enumerate();
        self.part_of_doing = parts.flat_map(|(at, part)| part.doings.iter().map(move |&doing| (doing, at))).collect();
    }

    fn is_played(&self) -> bool {
        self.trails.iter().any(|trail| trail.is_played)
    }

    /// Whether they are only dots, of one colour.
    pub(crate) fn is_scenery(&self) -> bool {
        !self.is_lead && self.metres == 0.0
    }

    pub(crate) fn has_nodes(&self) -> bool {
        self.parts.iter().any(|part| part.branch.is_some())
    }

    pub(crate) fn colour(&self, step: &Step) -> Colour {
        self.parts[self.part_of_doing[&step.doing]].colour
    }

    /// `Guard`, or `Guard#3` if there are several.
    pub(crate) fn name_of(&self, trail: &Trail) -> String {
        if self.trails.len() == 1 { self.name.into() } else { format!("{}#{}", self.name, trail.actor.number()) }
    }
}

fn merge(parts: &mut Vec<Part>, part: Part) {
    let Some(same) = parts.iter_mut().find(|other| other.branch == part.branch) else { return parts.push(part) };
    same.ticks += part.ticks;
    same.is_folded |= part.is_folded;
    same.doings.extend(part.doings);
}
