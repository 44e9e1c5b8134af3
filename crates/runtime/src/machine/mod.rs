//! The machine that runs expressions and actions.
//!
//! An actor or a mission takes its turn with its row copied into the register file, so every operand is one index
//! into one array. An action that lasts is suspended at an op, and all that it needs to go on is in the row.

mod actors;
mod alone;
mod failure;
mod keep;
mod meter;
mod ops;
mod scripts;
mod terms;
mod testing;
mod words;

use fighttree_program::{BranchId, Cell, Computed, Condition, Op, Pc, Program, SiteId, Slot};

use self::alone::Company;
use self::failure::Problem;
use self::meter::Meter;
pub use self::scripts::{Interpreter, ScriptRun, ScriptValue};
use crate::mail::{Letter, Post};
use crate::perception::Perception;
use crate::published::Published;
use crate::random::Stream;
use crate::registers::Registers;
use crate::report::Report;
use crate::state::{Given, State};
use crate::texts::Drafts;
use crate::turn::Lookout;
use crate::{Actor, Value, Vocabulary};

/// Buffers that keep their memory from tick to tick, and nothing else.
pub(crate) struct Scratch {
    pub(crate) post: Post,
    pub(crate) report: Report,
    pub(crate) lookout: Lookout,
    /// The branches with `on` that the query under way is trying, outermost first, and the event of each.
    pub(crate) trial: Vec<(BranchId, Letter)>,
    /// What the queries asked since the last decision or track would use up.
    pub(crate) tokens: Vec<u64>,
    /// Those that are about to have a turn, or to be left.
    pub(crate) actors: Vec<Actor>,
    pub(crate) published: Published,
    drafts: Drafts,
    text: String,
    members: Vec<Value>,
    given: Vec<Given>,
    spawners_cells: Vec<Cell>,
    notes: Vec<testing::Note>,
}

impl Scratch {
    pub(crate) fn new(program: &Program) -> Self {
        Self {
            post: Post::default(),
            report: Report::new(program),
            lookout: Lookout::default(),
            trial: Vec::new(),
            tokens: Vec::new(),
            actors: Vec::new(),
            published: Published::new(program),
            drafts: Drafts::default(),
            text: String::new(),
            members: Vec::new(),
            given: Vec::new(),
            spawners_cells: Vec::new(),
            notes: Vec::new(),
        }
    }
}

/// How running some code came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    No,
    Suspended(Pc),
    Failed,
}

pub(crate) struct Machine<'a> {
    pub(crate) program: &'a Program,
    pub(crate) state: &'a mut State,
    pub(crate) registers: Registers<'a>,
    pub(crate) scratch: &'a mut Scratch,
    pub(crate) vocabulary: &'a mut dyn Vocabulary,
    interpreter: Option<&'a dyn Interpreter>,
    /// What the bot perceives, if it plays under a skill.
    pub(crate) perception: Option<&'a mut Perception>,
    /// The actor whose row is in the registers.
    actor: Option<Actor>,
    /// Whether that row's variables are only just starting.
    is_starting: bool,
    /// Whether actors have begun to change their rows, so that others must read the published copies.
    actors_are_running: bool,
    /// Whether the running actor's own tracks have had their turn.
    pub(crate) is_in_tree: bool,
    /// The cell of the random stream in use.
    pub(crate) stream: Slot,
    /// The age of the branch whose track is running.
    pub(crate) age: u64,
    /// The rounds of `for` that this track has started on this tick.
    rounds: u32,
    meter: Meter,
    company: Company,
    /// The event that an `on` track has come to.
    pub(crate) heard: Letter,
    /// The latest failure, and its place.
    problem: Problem,
    failed_at: SiteId,
}

impl<'a> Machine<'a> {
    pub(crate) fn new(
        program: &'a Program,
        state: &'a mut State,
        registers: Registers<'a>,
        scratch: &'a mut Scratch,
        vocabulary: &'a mut dyn Vocabulary,
        interpreter: Option<&'a dyn Interpreter>,
    ) -> Self {
        let game = &program.branches[BranchId::GAME];
        Self {
            program,
            state,
            registers,
            scratch,
            vocabulary,
            interpreter,
            perception: None,
            actor: None,
            is_starting: false,
            actors_are_running: false,
            is_in_tree: false,
            stream: game.stream.unwrap_or(Slot::STREAM),
            age: 0,
            rounds: 0,
            meter: Meter::default(),
            company: Company::Game,
            heard: Letter::START,
            problem: Problem::NotFinite,
            failed_at: game.site,
        }
    }

    /// Works out the values that are the same for all actors.
    pub(crate) fn work_out_shared_values(&mut self) {
        if let Some(shared) = self.program.shared_values {
            self.run(shared);
        }
    }

    /// A track, or an exit, is about to have its turn.
    #[inline]
    pub(crate) fn begin_track(&mut self) {
        self.rounds = 0;
        self.scratch.tokens.clear();
        self.scratch.drafts.clear();
    }

    #[inline(always)]
    pub(crate) fn holds(&mut self, condition: Condition) -> bool {
        let registers = &self.registers;
        match condition {
            Condition::Always => true,
            Condition::Flag(flag) => registers[flag] != Cell::ZERO,
            Condition::Less(a, b) => registers.num(a) < registers.num(b),
            Condition::AtMost(a, b) => registers.num(a) <= registers.num(b),
            Condition::Code(code) => self.reaches_done(code),
        }
    }

    #[inline(never)]
    fn reaches_done(&mut self, code: Pc) -> bool {
        self.run(code) == Outcome::Done
    }

    /// A number, unless working it out fails.
    pub(crate) fn compute(&mut self, computed: Computed) -> Option<f64> {
        self.reaches_done(computed.code).then(|| self.registers.num(computed.result))
    }

    /// Runs code that cannot last; a failure is a fault.
    pub(crate) fn run_or_fault(&mut self, code: Pc) {
        if self.run(code) == Outcome::Failed {
            self.report_failure();
        }
    }

    /// The op at which a track's action is suspended, if it is running.
    #[inline]
    pub(crate) fn suspension(&self, run: Slot) -> Option<Pc> {
        let at = self.registers[run].0;
        (at != 0).then(|| Pc::from_raw_unchecked(at as u32))
    }

    /// Stops a track's action, if it is running.
    #[inline]
    pub(crate) fn stop(&mut self, run: Slot) {
        if let Some(at) = self.suspension(run) {
            self.registers[run] = Cell::ZERO;
            if let Op::Wait { on_stop, .. } | Op::Suspend { on_stop, .. } = self.program.code[at] {
                self.run(on_stop);
            }
        }
    }

    /// Draws from the stream in use.
    pub(crate) fn draw<T>(&mut self, draw: impl FnOnce(&mut Stream) -> T) -> T {
        let mut stream = Stream(self.registers[self.stream].0);
        let drawn = draw(&mut stream);
        self.registers[self.stream] = Cell(stream.0);
        drawn
    }

    /// The innermost active branch of the tree or mission whose position is in this cell.
    #[inline]
    pub(crate) fn innermost(&self, position: Slot) -> Option<BranchId> {
        let branch = self.registers[position].0;
        (branch != 0).then(|| BranchId::from_raw_unchecked(branch as u32))
    }

    /// Whether a branch of a tree or mission is active in the row.
    fn is_active(&self, id: BranchId) -> bool {
        self.innermost(self.program.branches[id].position)
            .is_some_and(|innermost| self.program.is_active(id, innermost))
    }

    /// Tells the vocabulary of all that the queries behind a transition have used up.
    pub(crate) fn use_up_tokens(&mut self) {
        if let Some(actor) = self.actor {
            for token in self.scratch.tokens.drain(..) {
                self.vocabulary.used_up(actor, token);
            }
        }
    }
}
