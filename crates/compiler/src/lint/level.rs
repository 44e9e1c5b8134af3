//! Markers, zones and rails that the game names and the level lacks.

use std::collections::{BTreeSet, HashMap, HashSet};

use fighttree_program::{BranchId, BranchKind, Event, EventId, Origin, TestLevel};
use fighttree_syntax::ast::{self, Item};

use super::findings::Findings;
use super::{Survey, variables};
use crate::diagnostic::{Complaint, closest, complain, listed};
use crate::ir::walk::Mention;
use crate::ir::{ActionKind, Comparison, EventSource, Expr, ExprKind, ExternId, Piece, Spawn, Target, VariableId};

/// The names that a game's levels have, all of them together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelNames {
    /// Of single markers.
    pub markers: BTreeSet<String>,
    /// Of the groups that markers are in.
    pub marker_groups: BTreeSet<String>,
    /// Of zones.
    pub zones: BTreeSet<String>,
    /// Of rails.
    pub rails: BTreeSet<String>,
    /// Of the params that objects give a value. What such a param starts as may never be used, and is not checked.
    pub properties: BTreeSet<String>,
}

/// What a text names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sort {
    Marker,
    Group,
    Zone,
    Rail,
}

impl Sort {
    const ALL: [Self; 4] = [Self::Marker, Self::Group, Self::Zone, Self::Rail];

    /// Its type in a library, its warning's code, and what a designer calls it.
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Marker => ("marker_name", "missing-marker", "marker"),
            Self::Group => ("marker_group", "missing-marker", "marker group"),
            Self::Zone => ("zone_name", "missing-zone", "zone"),
            Self::Rail => ("rail_name", "missing-rail", "rail"),
        }
    }

    fn names(self, level: &LevelNames) -> &BTreeSet<String> {
        match self {
            Self::Marker => &level.markers,
            Self::Group => &level.marker_groups,
            Self::Zone => &level.zones,
            Self::Rail => &level.rails,
        }
    }

    /// The position and sort of each parameter that has one.
    fn of(parameters: Vec<ast::Parameter>) -> impl Iterator<Item = (usize, Self)> {
        parameters.into_iter().enumerate().filter_map(|(position, parameter)| {
            let ty = parameter.ty()?;
            Some((position, Self::ALL.into_iter().find(|sort| sort.words().0 == ty.text())?))
        })
    }
}

pub(super) fn check(survey: &Survey, level: &LevelNames, findings: &mut Findings) {
    let game = survey.game;
    let originals = variables::originals(game);
    let given: HashSet<_> = given_variables(survey).map(|id| originals[id]).collect();
    let is_given =
        |id: VariableId| given.contains(&originals[id]) || level.properties.contains(&game.variables[id].name);
    let (mut names, mut followed) = (named_places(survey), HashSet::new());
    while let Some((expr, sort)) = names.pop() {
        match &expr.kind {
            ExprKind::Text(pieces) => {
                if let [Piece::Plain(name)] = pieces.as_slice()
                    && !sort.names(level).contains(name)
                {
                    findings.warn(expr.span, sort.words().1, || missing(level, sort, name));
                }
            }
            ExprKind::Let(_, value) | ExprKind::Noted(value) => names.push((value, sort)),
            ExprKind::Choose(parts) => names.extend(parts[1..].iter().map(|arm| (arm, sort))),
            ExprKind::Local(id) if followed.insert((Target::Local(*id), sort)) => {
                names.extend(survey.arguments.get(id).map(|&value| (value, sort)));
            }
            ExprKind::Variable(id) if followed.insert((Target::Variable(*id), sort)) => {
                let start =
                    game.variables[*id].start.as_ref().filter(|_| game.variables[*id].is_param && !is_given(*id));
                names.extend(start.map(|start| (start, sort)));
            }
            _ => {}
        }
    }
}

/// The texts that are handed to a word as the name of something, or compared with such a name in an event.
fn named_places<'a>(survey: &Survey<'a>) -> Vec<(&'a Expr, Sort)> {
    let (game, marks) = (survey.game, Marks::new(survey));
    let heard: HashMap<_, _> = survey
        .all_mentions()
        .filter_map(|mention| if let Mention::Hearing(each) = mention { Some((each.local?, each.event)) } else { None })
        .collect();
    let field = |expr: &Expr| {
        let expr = if let ExprKind::Noted(inner) = &expr.kind { inner } else { expr };
        let ExprKind::Event(source, cell) = &expr.kind else { return None };
        let event = match source {
            EventSource::Branch(id) => game.branches[*id].header.on?,
            EventSource::Heard(local) => *heard.get(local)?,
        };
        marks.fields.get(&(event, *cell)).copied()
    };
    let (exempt, mut names) = (exempt_owners(survey), Vec::new());
    for (_, mentions) in survey.mentions.iter_enumerated().filter(|(id, _)| !exempt.contains(&game.owner(*id))) {
        for mention in mentions {
            match *mention {
                Mention::Call(call) => {
                    let sort = |position| marks.arguments.get(&(call.word, position)).copied();
                    names.extend(call.arguments.iter().filter_map(|(position, value)| Some((value, sort(*position)?))));
                }
                Mention::Expr(Expr {
                    kind: ExprKind::Compare(Comparison::Equal | Comparison::NotEqual, a, b), ..
                }) => {
                    names.extend([(a, b), (b, a)].into_iter().filter_map(|(a, b)| Some((&**b, field(a)?))));
                }
                _ => {}
            }
        }
    }
    names
}

/// The tests that have a level of their own, and the bases that nothing spawns: a text of theirs that counts has a
/// copy in a derived type.
fn exempt_owners(survey: &Survey) -> HashSet<BranchId> {
    let (game, types) = (survey.game, &survey.game.actor_types);
    let bases = types.iter().flat_map(|ty| ty.ancestry.get(1)).map(|&base| types[base].branch);
    let mut exempt: HashSet<_> = bases.filter(|&base| base != BranchId::GAME).collect();
    for spawn in spawns(survey) {
        exempt.remove(&types[spawn.ty].branch);
    }
    exempt.extend(game.tests.iter().filter(|test| test.level != TestLevel::Game).map(|test| test.branch));
    exempt
}

/// The variables that a `spawn` gives a value.
fn given_variables(survey: &Survey) -> impl Iterator<Item = VariableId> {
    spawns(survey).flat_map(|spawn| {
        let variables = &survey.game.branches[survey.game.actor_types[spawn.ty].branch].variables;
        spawn.given.iter().map(|(position, _)| variables[*position])
    })
}

fn spawns<'a>(survey: &Survey<'a>) -> impl Iterator<Item = &'a Spawn> {
    survey.all_mentions().filter_map(|mention| match mention {
        Mention::Expr(Expr { kind: ExprKind::Spawn(spawn), .. }) => Some(&**spawn),
        _ => None,
    })
}

/// What the libraries mark as names.
struct Marks {
    /// By the argument's position.
    arguments: HashMap<(ExternId, usize), Sort>,
    /// By the field's cell.
    fields: HashMap<(EventId, usize), Sort>,
}

impl Marks {
    fn new(survey: &Survey) -> Self {
        // Words and events are numbered in the order they are written.
        let game = survey.game;
        let mut words = game.externs.iter_enumerated().filter(|(_, each)| each.word.origin == Origin::Library);
        let mut events = game.events.iter_enumerated().filter(|(_, event)| event.origin == Origin::Library);
        // An event that the game sends too may carry any name.
        let in_play = game.branches.indices().filter(|&id| game.branches[id].kind != BranchKind::Test);
        let sent: HashSet<_> = in_play
            .flat_map(|id| survey.actions(id))
            .filter_map(|action| if let ActionKind::Send(event, ..) = action { Some(*event) } else { None })
            .collect();
        let mut marks = Self { arguments: HashMap::new(), fields: HashMap::new() };
        for (_, item) in survey.sources.items(Origin::Library) {
            match item {
                Item::Extern(written) if let Some((id, _)) = words.next() => {
                    marks
                        .arguments
                        .extend(Sort::of(written.parameters()).map(|(position, sort)| ((id, position), sort)));
                }
                Item::Event(written)
                    if let Some((id, event)) = events.next()
                        && !sent.contains(&id) =>
                {
                    let cell = |position: usize| Event::FIELDS + event.fields[position].offset;
                    marks
                        .fields
                        .extend(Sort::of(written.parameters()).map(|(position, sort)| ((id, cell(position)), sort)));
                }
                _ => {}
            }
        }
        marks
    }
}

fn missing(level: &LevelNames, sort: Sort, name: &str) -> Complaint {
    const MOST_LISTED: usize = 8;
    let (what, known) = (sort.words().2, || sort.names(level).iter().map(String::as_str));
    let complaint = complain!("the level has no {what} \"{name}\"");
    if let Some(other) = Sort::ALL.into_iter().find(|other| other.names(level).contains(name)) {
        complaint
            .help(format!("it has a {} of that name: use a word for one of those, or add the {what}", other.words().2))
    } else if let Some(meant) = closest(name, known()) {
        let escaped = meant.replace('\\', "\\\\").replace('"', "\\\"").replace('{', "\\{").replace('\n', "\\n");
        complaint.replace_with(format!("\"{escaped}\""))
    } else if (1..=MOST_LISTED).contains(&known().len()) {
        complaint.help(format!("add it to the level, which has {}", listed(known())))
    } else {
        complaint.help("add it to the level, or correct the name")
    }
}
