//! Lua, and the thunks through which it reaches the game.

use fighttree_program::{Binding, Op, Port, Script, Slot, Thunk, ThunkParameter, Type};

use super::Lowerer;
use super::storage::Operand;
use crate::ir::{self, ThunkBody};

impl Lowerer<'_> {
    /// Runs a script. If it gives a value of a type, this gives its cells.
    pub(super) fn script(&mut self, script: &ir::Script, gives: Option<Type>) -> Operand {
        let width = gives.map_or(0, Type::width);
        let (slot, onward) = (self.storage.temporary(width), self.code.label());
        self.code.jump(onward);
        // A thunk ends by returning to Lua, so a `goto` in one must leave alone what the action around the script holds.
        let outer = std::mem::take(&mut self.cleanups);
        let binding = |binding: &ir::Binding| Binding {
            name: binding.name.clone(),
            role: binding.role,
            thunk: binding.thunk.as_ref().map(|thunk| self.thunk(script, thunk)).map_err(String::clone),
        };
        let mut bindings: Vec<_> = script.bindings.iter().map(binding).collect();
        bindings.sort_by(|a, b| a.name.cmp(&b.name));
        self.cleanups = outer;
        self.code.place(onward);

        self.lua_names.extend(script.names.iter().cloned());
        let result = gives.map(|ty| Port { ty, slot, is_stored: script.is_stored });
        let lowered = Script { code: self.text(&script.code), site: self.site(script.span), result, bindings };
        self.code.emit(Op::Script { script: self.program.scripts.push(lowered) });
        Operand::run(slot, width)
    }

    fn thunk(&mut self, script: &ir::Script, thunk: &ir::Thunk) -> Thunk {
        let mark = self.storage.mark();
        let slots: Vec<Slot> = thunk.parameters.iter().map(|each| self.add_local(each.local, false)).collect();
        let parameter = |(each, slot): (&ir::ThunkParameter, Slot)| ThunkParameter {
            name: each.name.clone(),
            port: Port { ty: self.game.locals[each.local], slot, is_stored: each.is_stored },
            default: each
                .default
                .as_ref()
                .map(|value| self.routine(script.span, |lowerer| lowerer.value_into(slot, value))),
        };
        let parameters = thunk.parameters.iter().zip(slots).map(parameter).collect();
        let mut result = None;
        let code = self.routine(script.span, |lowerer| match &thunk.body {
            ThunkBody::Value(expr) => {
                let value = lowerer.value(expr);
                result = Some((expr.ty, lowerer.gather(value)));
            }
            ThunkBody::Set(call, ty) => result = Some((*ty, lowerer.ask(call, 1))),
            ThunkBody::Action(action) => lowerer.action(action),
        });
        self.storage.release(mark);
        Thunk { parameters, code, result, gives_set: matches!(thunk.body, ThunkBody::Set(..)) }
    }
}
