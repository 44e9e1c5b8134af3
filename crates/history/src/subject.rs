//! Whose trees are asked about.

use std::fmt;

use fighttree_program::{ActorTypeId, BranchId, Program};
use fighttree_project::hint;
use fighttree_runtime::{Runner, Runtime};

/// An actor or a scenario, by names that outlast an edit. It prints as `Guard#3`, `Story` or `Story#2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// An actor.
    Actor {
        /// Its type.
        ty: String,
        /// Its place in spawn order.
        number: u32,
    },
    /// The missions of a scenario.
    Scenario {
        /// The scenario.
        name: String,
        /// One copy of a mission alone, by its number among the scenario's starts.
        copy: Option<u64>,
    },
}

impl Subject {
    /// Reads `Guard#3`, `Guard` if there is only one, `Story` or `Story#2`. The error says who there is.
    pub fn find(runtime: &Runtime, text: &str) -> Result<Self, String> {
        let (program, tick) = (runtime.program(), runtime.ticks());
        let (name, number) = text.split_once('#').map_or((text, None), |(name, number)| (name, Some(number)));
        let number = number
            .map(|number| number.parse::<u32>().map_err(|_| format!("write a number after the `#`, as in `{name}#1`")));
        let number = number.transpose()?;
        let scenarios = program.branches[BranchId::GAME].children.iter().map(|&id| program.branches[id].name.as_str());
        if scenarios.clone().any(|scenario| scenario == name) && program.actor_type(name).is_none() {
            return Ok(Self::Scenario { name: name.into(), copy: number.map(u64::from) });
        }
        let Some(ty) = program.actor_type(name) else {
            let known = program.actor_types.iter().skip(1).map(|ty| ty.name.as_str()).chain(scenarios);
            let help = hint(name, "actor types and scenarios", known).map(|help| format!(": {help}"));
            return Err(format!("the game has no actor type or scenario `{name}`{}", help.unwrap_or_default()));
        };
        let subject = |ty: ActorTypeId, number| Self::Actor { ty: program.actor_types[ty].name.clone(), number };
        let members = runtime.members(ty);
        let fitting: Vec<_> =
            members.iter().filter(|actor| number.is_none_or(|number| actor.number() == number)).collect();
        if let [actor] = fitting[..] {
            return Ok(subject(actor.ty(), actor.number()));
        }
        let mut listed: Vec<_> =
            members.iter().take(12).map(|actor| subject(actor.ty(), actor.number()).to_string()).collect();
        listed.extend((members.len() > listed.len()).then(|| "…".into()));
        Err(match (members.is_empty(), number) {
            (true, _) => format!("there is no `{name}` at tick {tick}"),
            (false, Some(_)) => format!("there is no `{text}` at tick {tick}, only {}", listed.join(", ")),
            (false, None) => format!("say which `{name}`: at tick {tick} there are {}", listed.join(", ")),
        })
    }

    /// The branch that a path names: `Brain.Pursuit` in an actor, `Rescue.Escape` in a scenario.
    pub fn branch(&self, program: &Program, path: &str) -> Result<BranchId, String> {
        let (owner, name) = match self {
            Self::Actor { ty, .. } => (program.actor_type(ty).map(|ty| program.actor_types[ty].branch), ty),
            Self::Scenario { name, .. } => (program.branch_at(BranchId::GAME, name), name),
        };
        let owner = owner.ok_or_else(|| format!("the game has no `{name}`"))?;
        let inner = path.strip_prefix(name.as_str()).and_then(|rest| rest.strip_prefix('.'));
        if let Some(found) = program.branch_at(owner, path).or_else(|| program.branch_at(owner, inner?)) {
            return Ok(found);
        }
        let family = &program.branches[owner].family;
        let paths: Vec<_> =
            (family.start.index() + 1..family.end.index()).map(|id| self.path(program, id.into())).collect();
        let endings = paths.iter().filter(|known| known.strip_suffix(path).is_some_and(|above| above.ends_with('.')));
        let endings: Vec<_> = endings.take(5).map(String::as_str).collect();
        let help = (!endings.is_empty()).then(|| format!("did you mean `{}`?", endings.join("` or `")));
        let help =
            help.or_else(|| hint(path, "branches", paths.iter().map(String::as_str))).map(|help| format!(": {help}"));
        Err(format!("`{name}` has no branch `{path}`{}", help.unwrap_or_default()))
    }

    /// The path that [`branch`](Self::branch) reads.
    pub fn path(&self, program: &Program, branch: BranchId) -> String {
        let path = program.path(branch);
        match (self, path.split_once('.')) {
            (Self::Scenario { .. }, Some((_, inner))) => inner.into(),
            _ => path,
        }
    }

    /// Whether `other` is this, or a copy of one of its missions.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Scenario { name, copy: None }, Self::Scenario { name: other, .. }) => name == other,
            _ => self == other,
        }
    }

    /// Whether a turn is this one's. A scenario itself tries the missions that its events may start.
    pub fn is(&self, program: &Program, runner: Runner) -> bool {
        let is_in = |name: &str, branch| {
            program.branch_at(BranchId::GAME, name).is_some_and(|id| program.branches[id].holds(branch))
        };
        match (self, runner) {
            (Self::Actor { number, .. }, Runner::Actor(actor)) => actor.number() == *number,
            (Self::Scenario { name, .. }, Runner::Story(branch)) => is_in(name, branch),
            (Self::Scenario { name, copy }, Runner::Mission { branch, copy: running }) => {
                copy.is_none_or(|copy| copy == running) && is_in(name, branch)
            }
            _ => false,
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Actor { ty, number } => write!(f, "{ty}#{number}"),
            Self::Scenario { name, copy: Some(copy) } => write!(f, "{name}#{copy}"),
            Self::Scenario { name, copy: None } => f.write_str(name),
        }
    }
}
