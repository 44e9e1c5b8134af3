//! [`ir`] to a [`Program`]: gives every value its cells, and turns expressions and actions into ops.

mod actions;
mod arithmetic;
mod assembler;
mod branches;
mod conditions;
mod layout;
mod outlines;
mod reads;
mod scripts;
mod sets;
mod storage;
mod terms;
mod testing;
mod unwinding;
mod values;

use std::collections::{HashMap, HashSet};

use fighttree_program::math::{Binary, Unary};
use fighttree_program::{
    ActorType, BranchId, CallId, Cell, EventId, KeptId, Mark, Op, Program, Site, SiteId, Slot, TextId, Track, WordCall,
    WordId,
};
use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use self::assembler::Assembler;
use self::outlines::Sketch;
use self::storage::{Operand, Storage};
use self::unwinding::Cleanup;
use crate::diagnostic::{Complaint, Diagnostics, Severity};
use crate::ir::{self, ExternId, LocalId, VariableId};
use crate::source::{Sources, Span};

pub(crate) fn lower(game: &ir::Game, sources: &Sources, diagnostics: &mut Diagnostics) -> Program {
    let mut lowerer = Lowerer::new(game, sources, diagnostics);
    lowerer.lay_out();
    lowerer.lower_story();
    for ty in game.actor_types.indices().skip(1) {
        lowerer.lower_actor_type(ty);
    }
    for test in &game.tests {
        lowerer.lower_test(test);
    }
    lowerer.publish_what_is_read();
    lowerer.finish()
}

struct Lowerer<'a> {
    game: &'a ir::Game,
    sources: &'a Sources<'a>,
    diagnostics: &'a mut Diagnostics,
    /// What has been lowered so far, but for its code and constants.
    program: Program,
    code: Assembler,
    storage: Storage,

    variables: IndexVec<VariableId, Slot>,
    kept: HashMap<VariableId, KeptId>,
    /// Where each local is kept in the code being lowered. A starting value may be lowered many times.
    locals: IndexVec<LocalId, Operand>,
    words: HashMap<ExternId, WordId>,
    texts: HashMap<String, TextId>,
    sites: FxHashMap<Span, SiteId>,
    marks: FxHashMap<Span, Mark>,
    /// The variables that actors read of one another, and all that may be a name in Lua.
    fields_read: HashSet<VariableId>,
    lua_names: HashSet<String>,
    /// Arithmetic that is the same for all actors, in order, and the cell of each result.
    shared: Vec<Op>,
    shared_results: HashMap<Arithmetic, Slot>,

    /// The branch in which the code being lowered runs, and as what.
    home: BranchId,
    mode: Mode,
    /// What must be undone when the action around this code ends early, outermost first.
    cleanups: Vec<Cleanup>,
    sketch: Sketch,
    /// For each loop around this code: where `break` goes, and how many cleanups lie outside it.
    loops: Vec<(assembler::Label, usize)>,
    /// In a test: the `meanwhile`s found so far, and the events that the one being lowered has taken.
    meanwhiles: Vec<Track>,
    taken_events: HashMap<EventId, Slot>,
    /// How many expressions are being lowered inside one another.
    depth: usize,
    /// Whether a limit has been passed, after which nothing more is lowered.
    has_overflowed: bool,
}

/// What a piece of code can take for granted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// Its branch and the banks above are active.
    Body,
    /// It is part of a header, so they may not be.
    Header,
    /// It starts an actor's variables, which can happen at any point of a tick.
    Spawn,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Arithmetic {
    Unary(Unary, Slot),
    Binary(Binary, Slot, Slot),
}

impl<'a> Lowerer<'a> {
    fn new(game: &'a ir::Game, sources: &'a Sources, diagnostics: &'a mut Diagnostics) -> Self {
        let actor_type = |ty: &ir::ActorType| ActorType {
            name: ty.name.clone(),
            ancestry: ty.ancestry.clone(),
            branch: ty.branch,
            bots: 0,
            cells: 0,
            published_cells: 0,
            frozen: None,
            records: Vec::new(),
        };
        let program = Program {
            tick_rate: game.tick_rate,
            enums: game.enums.clone(),
            events: game.events.clone(),
            inputs: game.inputs.clone(),
            actor_types: game.actor_types.iter().map(actor_type).collect(),
            bots: game.bots.clone(),
            ..Program::default()
        };
        let mut lowerer = Self {
            game,
            sources,
            diagnostics,
            program,
            code: Assembler::new(),
            storage: Storage::new(),
            variables: game.variables.iter().map(|_| Slot::SELF).collect(),
            kept: HashMap::new(),
            locals: game.locals.iter().map(|_| Operand::default()).collect(),
            words: HashMap::new(),
            texts: HashMap::new(),
            sites: FxHashMap::default(),
            marks: FxHashMap::default(),
            fields_read: HashSet::new(),
            lua_names: HashSet::new(),
            shared: Vec::new(),
            shared_results: HashMap::new(),
            home: BranchId::GAME,
            mode: Mode::Body,
            cleanups: Vec::new(),
            sketch: Sketch::default(),
            loops: Vec::new(),
            meanwhiles: Vec::new(),
            taken_events: HashMap::new(),
            depth: 0,
            has_overflowed: false,
        };
        lowerer.text("");
        lowerer
    }

    fn finish(mut self) -> Program {
        if !self.shared.is_empty() {
            self.program.shared_values = Some(self.code.here());
            for op in self.shared.drain(..).chain([Op::Done]) {
                self.code.emit(op);
            }
        }
        if !self.program.scripts.is_empty() {
            let files = self.sources.lua_files.iter().map(|&file| &self.sources.all[file]);
            self.program.lua_files = files.map(|file| (file.name.into(), file.text.to_string())).collect();
        }
        self.sort_texts();
        let mut program = self.program;
        (program.code, program.rescues) = self.code.finish();
        (program.constants, program.temporary_cells) = self.storage.finish();
        program
    }

    fn sort_texts(&mut self) {
        let texts = &self.program.texts;
        let mut sorted: Vec<_> = texts.indices().collect();
        sorted.sort_unstable_by_key(|&id| &texts[id]);
        self.program.sorted_texts = sorted;
    }

    /// Reports that the program is too large, once.
    fn overflow(&mut self, span: Span, complaint: Complaint) {
        if !std::mem::replace(&mut self.has_overflowed, true) {
            self.diagnostics.add(Severity::Error, span, complaint);
        }
    }

    fn text(&mut self, text: &str) -> TextId {
        if let Some(&id) = self.texts.get(text) {
            return id;
        }
        *self.texts.entry(text.into()).or_insert(self.program.texts.push(text.into()))
    }

    fn site(&mut self, span: Span) -> SiteId {
        // Only where something starts tells it apart, as that is all that a fault shows.
        let span = Span { range: fighttree_syntax::TextRange::empty(span.range.start()), ..span };
        if let Some(&id) = self.sites.get(&span) {
            return id;
        }
        let source = &self.sources.all[span.file];
        let start = source.lines.line_column(span.range.start());
        let site = Site { file: self.text(source.name), line: start.line, column: start.column };
        *self.sites.entry(span).or_insert(self.program.sites.push(site))
    }

    fn add_call(&mut self, word: ExternId, arguments: Slot, result: Slot) -> CallId {
        let word =
            *self.words.entry(word).or_insert_with(|| self.program.words.push(self.game.externs[word].word.clone()));
        self.program.calls.push(WordCall { word, arguments, result })
    }

    fn constant(&mut self, cell: Cell) -> Slot {
        self.storage.constant(cell)
    }

    fn number(&mut self, number: f64) -> Slot {
        self.constant(Cell::from_num(number))
    }

    fn zero(&mut self) -> Slot {
        self.constant(Cell::ZERO)
    }
}
