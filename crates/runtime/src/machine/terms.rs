//! Reads a condition part by part, for an observer. The game does not notice.

use fighttree_program::{Comparison, Form, Term, Type};

use super::{Machine, Outcome};
use crate::mail::Letter;
use crate::{Finding, Reading, Value, show};

/// A value, or why there is none.
type Found = Result<Value, Finding>;

impl Machine<'_> {
    /// Gives what testing the condition would give right now. `is_tried` says whether `event` means anything.
    pub(crate) fn read_term(&mut self, term: &Term, is_tried: bool) -> Reading {
        let tokens = self.scratch.tokens.len();
        let (reading, _) = self.without_drawing(|machine| machine.term(term, is_tried));
        self.scratch.tokens.truncate(tokens);
        reading
    }

    /// Runs code, and takes back whatever it drew from the stream.
    pub(crate) fn without_drawing<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.registers[self.stream];
        let result = run(self);
        self.registers[self.stream] = before;
        result
    }

    fn term(&mut self, term: &Term, is_tried: bool) -> (Reading, Found) {
        let (mut parts, mut ty, mut is_literal) = (Vec::new(), Type::Bool, false);
        let found = match term.form {
            Form::Value { needs_event: true, .. } if !is_tried => Err(Finding::NeedsEvent),
            Form::Value { code, ty: own, is_literal: literal, .. } => {
                (ty, is_literal) = (own, literal);
                let is_done = self.run(code.code) == Outcome::Done;
                let cells = self.registers.read(code.result, ty.width());
                is_done
                    .then(|| Value::read(ty, cells, |handle| self.state.actors.existing(handle)))
                    .ok_or(Finding::Failed)
            }
            Form::And | Form::Or => self.junction(term, is_tried, &mut parts),
            Form::Not | Form::Compare(_) => {
                let values: Vec<_>;
                (parts, values) = term.parts.iter().map(|part| self.term(part, is_tried)).unzip();
                values.into_iter().collect::<Result<Vec<_>, _>>().map(|values| match (term.form, &values[..]) {
                    (Form::Compare(comparison), &[a, b]) => Value::Bool(compare(comparison, a, b)),
                    (_, values) => Value::Bool(values == [Value::Bool(false)]),
                })
            }
        };
        let finding = match found.clone() {
            Ok(Value::Bool(holds)) => Finding::Truth(holds),
            Ok(value) => Finding::Value(show::briefly(self.program, self.state, ty, value)),
            Err(finding) => finding,
        };
        let is_origin = finding == Finding::Failed && matches!(term.form, Form::Value { .. });
        let cause = is_origin.then(|| self.describe_problem());
        parts.retain(|part| !part.is_literal);
        (Reading { text: term.text.clone(), finding, cause, is_literal, is_skipped: false, parts }, found)
    }

    /// The parts after the one that settles an `and` or an `or` are shown too, though a tick does not read them.
    fn junction(&mut self, term: &Term, is_tried: bool, parts: &mut Vec<Reading>) -> Found {
        let unsettled = Value::Bool(term.form == Form::And);
        let mut whole = Ok(unsettled);
        for part in &term.parts {
            if whole == Ok(unsettled) || whole == Err(Finding::NeedsEvent) {
                let (reading, found) = self.term(part, is_tried);
                parts.push(reading);
                whole = if found == Ok(unsettled) { whole } else { found };
            } else {
                parts.push(Reading {
                    is_skipped: true,
                    ..self.without_drawing(|machine| machine.term(part, is_tried).0)
                });
            }
        }
        whole
    }

    /// An event of this tick, as in `Hit(damage: 5) from Brute#2`.
    pub(crate) fn show_event(&self, letter: Letter) -> String {
        let mail = &self.scratch.post.arrived;
        show::event(self.program, self.state, mail.event(letter), mail.cells(letter))
    }
}

fn compare(comparison: Comparison, a: Value, b: Value) -> bool {
    match (comparison, a, b) {
        (Comparison::Less, Value::Num(a), Value::Num(b)) => a < b,
        (Comparison::AtMost, Value::Num(a), Value::Num(b)) => a <= b,
        (Comparison::Greater, Value::Num(a), Value::Num(b)) => a > b,
        (Comparison::AtLeast, Value::Num(a), Value::Num(b)) => a >= b,
        _ => (a == b) == (comparison == Comparison::Equal),
    }
}
