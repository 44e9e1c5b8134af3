//! Which actors lead a picture and which stay in the background, and the colour of each thing that they do.

use std::collections::{BTreeMap, BTreeSet};

use fighttree_program::{ActorTypeId, BranchId, BranchKind, Program};

use crate::palette::{Colour, QUIET_TRAILS, TRAILS};
use crate::trails::{Step, Trail, Trails};

/// A type with more actors than this at once is a crowd.
const MOST_AT_ONCE: usize = 4;
/// So is one with more than this in the whole run.
const MOST_IN_ALL: usize = 12;

/// The actors of one type.
pub(crate) struct Troupe<'a> {
    pub(crate) name: &'a str,
    pub(crate) trails: Vec<&'a Trail>,
    /// Whether they are few, and move or are played. Such trails are bold, named and timed.
    pub(crate) is_lead: bool,
    /// In the order written; last, if it ever happened, that no node ran.
    pub(crate) parts: Vec<Part>,
    /// The position in `parts` for each of [`Step::doing`].
    part_of_doing: BTreeMap<usize, usize>,
}

/// One node of the tree that a troupe is coloured by.
pub(crate) struct Part {
    pub(crate) path: String,
    pub(crate) colour: Colour,
    /// Of all its actors together.
    pub(crate) ticks: u64,
}

/// The types that have trails: the played ones, then the other leads, then the rest.
pub(crate) fn cast<'a>(trails: &'a Trails, program: &'a Program) -> Vec<Troupe<'a>> {
    let mut by_type = BTreeMap::<ActorTypeId, Vec<&Trail>>::new();
    trails.trails.values().for_each(|trail| by_type.entry(trail.actor.ty()).or_default().push(trail));
    let doings = trails.doings.iter().map(|(nodes, &number)| (number, nodes.as_slice())).collect();
    let mut cast: Vec<_> = by_type.into_iter().map(|(ty, trails)| Troupe::new(program, ty, trails, &doings)).collect();
    cast.sort_by_key(|troupe| (!troupe.is_lead, !troupe.is_played()));
    give_colours(&mut cast);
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
        let node_of = |doing: &usize| node_in(tree?, doing);
        let mut nodes: Vec<_> = ticks.keys().map(node_of).collect();
        nodes.sort_by_key(|&node| (node.is_none(), node));
        nodes.dedup();

        let path = |node: &Option<BranchId>| node.map_or_else(|| "no node".into(), |node| program.path(node));
        let mut parts: Vec<_> =
            nodes.iter().map(|node| Part { path: path(node), colour: QUIET_TRAILS[0], ticks: 0 }).collect();
        let mut part_of_doing = BTreeMap::new();
        for (doing, ticks) in &ticks {
            let part = nodes.iter().take_while(|&&node| node != node_of(doing)).count();
            parts[part].ticks += ticks;
            part_of_doing.insert(*doing, part);
        }
        let at_once = |tick| trails.iter().filter(|trail| (trail.start()..=trail.end).contains(&tick)).count();
        let are_few = trails.len() <= MOST_IN_ALL && trails.iter().all(|trail| at_once(trail.start()) <= MOST_AT_ONCE);
        let is_lead = are_few && trails.iter().any(|trail| trail.is_played || trail.has_moved());
        Self { name: &program.actor_types[ty].name, trails, is_lead, parts, part_of_doing }
    }

    fn is_played(&self) -> bool {
        self.trails.iter().any(|trail| trail.is_played)
    }

    pub(crate) fn colour(&self, step: &Step) -> Colour {
        self.parts[self.part_of_doing[&step.doing]].colour
    }

    /// `Guard`, or `Guard#3` if there are several.
    pub(crate) fn name_of(&self, trail: &Trail) -> String {
        if self.trails.len() == 1 { self.name.into() } else { format!("{}#{}", self.name, trail.actor.number()) }
    }
}

/// No two parts of the leads share a colour until all are used. If no one leads, everyone has strong colours.
fn give_colours(cast: &mut [Troupe]) {
    let has_lead = cast.iter().any(|troupe| troupe.is_lead);
    let (strong, quiet): (Vec<_>, Vec<_>) = cast.iter_mut().partition(|troupe| troupe.is_lead || !has_lead);
    let mut families = TRAILS.map(Vec::from);
    let (is_alone, mut left_over) = (strong.len() == 1, Vec::new());
    for (position, troupe) in strong.into_iter().enumerate() {
        for (number, part) in troupe.parts.iter_mut().enumerate() {
            // With no other type to be told from, a type's nodes may differ as widely as they can.
            let family = &mut families[if is_alone { number } else { position } % TRAILS.len()];
            if family.is_empty() { left_over.push(part) } else { part.colour = family.remove(0) }
        }
    }
    let spare = families.into_iter().rev().flatten().chain(TRAILS.into_iter().flatten().cycle());
    left_over.into_iter().zip(spare).for_each(|(part, colour)| part.colour = colour);
    let background = quiet.into_iter().flat_map(|troupe| &mut troupe.parts);
    background.zip(QUIET_TRAILS.into_iter().cycle()).for_each(|(part, colour)| part.colour = colour);
}
