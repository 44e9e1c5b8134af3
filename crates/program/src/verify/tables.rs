//! Sizes, declarations, and the tables that ops point into.

use super::{Blame, Checked, Flaw, each, ensure, entry, known, outlines, readable};
use crate::{
    ActorType, ActorTypeId, BranchId, EventId, Field, Piece, Program, Region, Script, Slot, Spawn, Type, Word, WordKind,
};

/// The longest ancestry, and the most branches inside one another: a little more than the compiler allows.
pub(super) const DEPTH: usize = 128;
/// The last line that Lua may stand on. Its interpreter is given a blank line for each one above.
const LAST_LINE: u32 = 1 << 24;

pub(super) fn verify(program: &Program) -> Result<(), Flaw> {
    sizes(program).and_then(|()| texts(program)).of_program()?;
    each("place", &program.sites, |_, site| known(&program.texts, [site.file]))?;
    each("event", &program.events, |_, event| fields(program, &event.fields))?;
    each("word", &program.words, |_, declared| word(program, declared))?;
    each("actor type", &program.actor_types, |id, ty| actor_type(program, id, ty))?;
    each("test", &program.tests, |_, test| {
        known(&program.branches, [test.branch]).and(known(&program.bots, test.bot))
    })?;
    each("call", &program.calls, |_, call| {
        readable(call.arguments, Field::width(&entry(&program.words, call.word)?.arguments))
    })?;
    each("spawn", &program.spawns, |_, declared| spawn(program, declared))?;
    each("script", &program.scripts, |_, declared| script(program, declared))?;
    each("held value", &program.held, |id, held| outlines::held(program, id, held))?;
    each("override", &program.kept, |_, kept| {
        ensure(usize::from(kept.width) <= Type::MAX_WIDTH, "is wider than any value")
    })?;
    each("template", &program.templates, |_, pieces| {
        pieces.iter().try_for_each(|piece| match *piece {
            Piece::Text(text) => known(&program.texts, [text]),
            Piece::Value { slot, ty, .. } => value(program, ty, slot),
        })
    })?;
    each("probe", &program.probes, |_, probe| {
        known(&program.sites, [probe.site])?;
        known(&program.texts, [probe.label])?;
        value(program, probe.ty, probe.slot)
    })
}

fn sizes(program: &Program) -> Checked {
    ensure(program.tick_rate > 0, "has a tick rate of 0")?;
    let used = [
        (program.mission_cells, Region::Row),
        (program.temporary_cells, Region::Temporary),
        (program.global_cells, Region::Global),
        (program.constants.len(), Region::Constant),
    ];
    ensure(used.iter().all(|&(cells, region)| cells <= region.capacity()), "uses more cells than there are")?;
    ensure((1..=ActorTypeId::LIMIT).contains(&program.actor_types.len()), "has no actor types, or too many")?;
    let start = program.events.get(EventId::START);
    ensure(start.is_some_and(|start| start.fields.is_empty()), "lacks the event `Start`, without fields")
}

fn texts(program: &Program) -> Checked {
    let (texts, sorted) = (&program.texts, &program.sorted_texts);
    known(texts, sorted.iter().copied())?;
    let is_in_order = sorted.len() == texts.len() && sorted.is_sorted_by(|&a, &b| texts[a] < texts[b]);
    ensure(is_in_order && texts.first().is_some_and(String::is_empty), "has texts that are out of order")
}

pub(super) fn known_type(program: &Program, ty: Type) -> Checked {
    match ty {
        Type::Enum(id) => known(&program.enums, [id]),
        Type::Actor(id) => known(&program.actor_types, [id]),
        _ => Ok(()),
    }
}

pub(super) fn value(program: &Program, ty: Type, first: Slot) -> Checked {
    known_type(program, ty)?;
    readable(first, ty.width())
}

fn fields(program: &Program, fields: &[Field]) -> Checked {
    fields.iter().enumerate().try_for_each(|(position, field)| {
        ensure(field.offset == Field::width(&fields[..position]), "has fields that do not follow one another")?;
        known_type(program, field.ty)
    })
}

fn word(program: &Program, word: &Word) -> Checked {
    fields(program, &word.arguments)?;
    if let WordKind::Query(ty) | WordKind::Field(ty) | WordKind::Set(ty) = word.kind {
        known_type(program, ty)?;
    }
    let Some(event) = word.heard_as else { return Ok(()) };
    ensure(entry(&program.events, event)?.fields == word.arguments, "is heard as an event with other fields")
}

fn actor_type(program: &Program, id: ActorTypeId, ty: &ActorType) -> Checked {
    let variables = |ty: &ActorType| entry(&program.branches, ty.branch).map(|branch| &branch.variables);
    let own = variables(ty)?;
    ensure(ty.published_cells <= ty.cells, "shows others more cells than it has")?;
    if id == ActorTypeId::ANY {
        let is_bare = ty.ancestry == [id] && ty.branch == BranchId::GAME && ty.cells == 0;
        return ensure(is_bare, "is not the plain `actor`");
    }
    ensure((Slot::ACTOR_HEADER..=Region::Row.capacity()).contains(&ty.cells), "has too few cells, or too many")?;

    const ASTRAY: &str = "has an ancestry that is not itself and then its base's";
    let [first, base, ..] = ty.ancestry[..] else { return Err(ASTRAY) };
    let (is_plain, base) = (base == ActorTypeId::ANY, entry(&program.actor_types, base)?);
    ensure(first == id && ty.ancestry[1..] == base.ancestry, ASTRAY)?;
    ensure(ty.ancestry.len() <= DEPTH, "has too many bases")?;
    ensure(is_plain || variables(base)?.len() <= own.len(), "lacks variables of its base")
}

fn spawn(program: &Program, spawn: &Spawn) -> Checked {
    known(&program.sites, [spawn.site])?;
    known(&program.calls, spawn.placement)?;
    ensure(spawn.ty != ActorTypeId::ANY, "is of the plain `actor`")?;
    let variables = &program.branches[entry(&program.actor_types, spawn.ty)?.branch].variables;
    spawn.given.iter().try_for_each(|&(position, first)| {
        readable(first, variables.get(position).ok_or("gives a variable that its type does not have")?.ty.width())
    })
}

fn script(program: &Program, script: &Script) -> Checked {
    known(&program.texts, [script.code])?;
    ensure(entry(&program.sites, script.site)?.line <= LAST_LINE, "stands on a line that no file has")?;
    script.ports().try_for_each(|port| known_type(program, port.ty))?;
    script.thunks().filter_map(|thunk| thunk.result).try_for_each(|(ty, first)| value(program, ty, first))
}
