//! What `fight check` would say of the open games, and the fixes for it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fighttree_project::{Draft, Place, Problem};
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, CodeActionParams, Diagnostic, DiagnosticRelatedInformation,
    DiagnosticSeverity, Location, NumberOrString, Position, PublishDiagnosticsParams, Range, TextEdit, Uri,
    WorkspaceEdit,
};

use crate::desk::Desk;
use crate::text::units;
use crate::uri;

#[derive(Default)]
pub(crate) struct Findings {
    games: BTreeMap<PathBuf, Checked>,
    /// What the editor shows in each file, and by which URI it was told.
    shown: BTreeMap<PathBuf, (Uri, Vec<Finding>)>,
}

struct Checked {
    draft: Draft,
    /// Each with its file.
    findings: Vec<(PathBuf, Finding)>,
}

#[derive(Clone, PartialEq)]
struct Finding {
    diagnostic: Diagnostic,
    /// Each with its title. One for the cause comes first.
    fixes: Vec<(String, TextEdit)>,
}

impl Findings {
    /// Checks the games that have changed. There is news of each open file that has, and of any whose findings have.
    pub(crate) fn update(&mut self, desk: &mut Desk) -> Vec<PublishDiagnosticsParams> {
        let (has_changed, open) = (desk.take_changes(), desk.games());
        self.games.retain(|game, _| open.contains_key(game));
        for (game, open_file) in open {
            if has_changed(&game) || !self.games.contains_key(&game) {
                let fresh = || Checked { draft: Draft::new(game.clone()), findings: Vec::new() };
                let checked = self.games.entry(game.clone()).or_insert_with(fresh);
                let problems = checked.draft.check(desk.texts());
                checked.findings = problems.iter().map(|problem| finding(problem, &open_file, desk)).collect();
            }
        }

        let mut found: BTreeMap<&Path, Vec<Finding>> = BTreeMap::new();
        for (file, finding) in self.games.values().flat_map(|game| &game.findings) {
            found.entry(file).or_default().push(finding.clone());
        }
        let files =
            found.keys().map(|&file| file.to_owned()).chain(self.shown.keys().chain(desk.texts().keys()).cloned());
        let mut news = Vec::new();
        for file in files.collect::<BTreeSet<_>>() {
            let (now, before) = (found.remove(&*file).unwrap_or_default(), self.shown.remove(&file));
            let is_same = before.as_ref().map_or(now.is_empty(), |(_, before)| *before == now);
            let Some(uri) = desk.uri(&file).or(before.map(|(uri, _)| uri)) else { continue };
            if !is_same || has_changed(&file) {
                let diagnostics = now.iter().map(|finding| finding.diagnostic.clone()).collect();
                news.push(PublishDiagnosticsParams::new(uri.clone(), diagnostics, desk.version(&file)));
            }
            if !now.is_empty() {
                self.shown.insert(file, (uri, now));
            }
        }
        news
    }

    /// The fixes for what is shown on the lines of a range.
    pub(crate) fn fixes(
        &self,
        CodeActionParams { text_document, range, .. }: &CodeActionParams,
    ) -> Vec<CodeActionOrCommand> {
        let shown = self.shown.get(&uri::to_path(&text_document.uri)).into_iter().flat_map(|(_, findings)| findings);
        let near = shown.filter(|it| (range.start.line..=range.end.line).contains(&it.diagnostic.range.start.line));
        let action = |finding: &Finding, (title, edit): &(String, TextEdit)| CodeAction {
            title: title.clone(),
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![finding.diagnostic.clone()]),
            edit: Some(WorkspaceEdit::new([(text_document.uri.clone(), vec![edit.clone()])].into())),
            is_preferred: Some(edit.range == finding.diagnostic.range),
            ..CodeAction::default()
        };
        near.flat_map(|finding| finding.fixes.iter().map(move |fix| action(finding, fix).into())).collect()
    }
}

/// A problem that is in no file, such as one of the whole game, is shown at the top of `open_file`.
fn finding(problem: &Problem, open_file: &Path, desk: &Desk) -> (PathBuf, Finding) {
    let file_of = |place: &Place| {
        Some(PathBuf::from(&place.file))
            .filter(|file| desk.texts().contains_key(file) || file.is_absolute() && file.is_file())
    };
    let (file, range, mut message) = match file_of(&problem.place) {
        Some(file) => (file, range_of(&problem.place), problem.message.clone()),
        None => (open_file.into(), Range::default(), format!("{}: {}", problem.place, problem.message)),
    };
    message.extend(problem.help.iter().map(|help| format!("\n{help}")));
    let notes = problem.notes.iter().filter_map(|note| {
        let location = Location::new(desk.uri(&file_of(&note.place)?)?, range_of(&note.place));
        Some(DiagnosticRelatedInformation { location, message: note.message.clone() })
    });
    let diagnostic = Diagnostic {
        range,
        severity: Some(if problem.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        code: problem.code.map(|code| NumberOrString::String(code.into())),
        source: Some("fight".into()),
        message,
        related_information: Some(notes.collect::<Vec<_>>()).filter(|notes| !notes.is_empty()),
        ..Diagnostic::default()
    };
    let fixes = file_of(&problem.place).map(|_| fixes(problem, range)).unwrap_or_default();
    (file, Finding { diagnostic, fixes })
}

fn fixes(problem: &Problem, range: Range) -> Vec<(String, TextEdit)> {
    let replace = problem
        .replacement
        .as_deref()
        .map(|text| (format!("Write `{}`", text.trim()), TextEdit::new(range, text.into())));
    let allow = problem.code.filter(|_| !problem.is_error()).zip(problem.place.marked()).map(|(code, (line, _))| {
        let (indent, start) = (&line[..line.len() - line.trim_start().len()], Position::new(range.start.line, 0));
        (format!("Allow `{code}` here"), TextEdit::new(Range::new(start, start), format!("{indent}// allow: {code}\n")))
    });
    replace.into_iter().chain(allow).collect()
}

fn range_of(place: &Place) -> Range {
    let from_zero = |number: Option<usize>| number.map_or(0, |number| number.saturating_sub(1) as u32);
    let [start, end] = match place.marked() {
        Some((line, bytes)) => [bytes.start, bytes.end].map(|offset| units(&line[..offset])),
        None => [from_zero(place.column); 2],
    };
    Range::new(Position::new(from_zero(place.line), start), Position::new(from_zero(place.line), end))
}
