//! The answers to an editor's questions. A file that is no part of a game has none, and an error is a refusal to show.

use fighttree_ide::{Entry, Mention};
use lsp_types as lsp;

use crate::convert;
use crate::desk::{Desk, View};

type Answer<T> = Result<Option<T>, String>;

/// Asks a question at a cursor, which it gets as a byte of the file.
fn at<T>(
    desk: &mut Desk,
    cursor: &lsp::TextDocumentPositionParams,
    ask: impl FnOnce(&View, usize) -> Option<T>,
) -> Option<T> {
    let view = desk.view(&cursor.text_document.uri)?;
    ask(&view, view.lines.offset(cursor.position))
}

pub(crate) fn completion(desk: &mut Desk, params: lsp::CompletionParams) -> Answer<lsp::CompletionResponse> {
    Ok(at(desk, &params.text_document_position, |view, offset| {
        // The second dot of a range is no reason to offer anything.
        let is_by_dot = params.context.is_some_and(|context| context.trigger_character.is_some());
        (!is_by_dot || !view.text[..offset].ends_with("..")).then_some(())?;
        let found = view.workspace.complete(view.file, offset);
        let range = view.lines.range(found.range);
        let items = found.items.into_iter().enumerate().map(|(rank, item)| convert::completion(item, rank, range));
        Some(items.collect::<Vec<_>>().into())
    }))
}

pub(crate) fn hover(desk: &mut Desk, params: lsp::HoverParams) -> Answer<lsp::Hover> {
    Ok(at(desk, &params.text_document_position_params, |view, offset| {
        let found = view.workspace.hover(view.file, offset)?;
        let text = convert::markdown(format!("```fight\n{}\n```\n{}", found.signature, found.doc));
        Some(lsp::Hover { contents: lsp::HoverContents::Markup(text), range: Some(view.lines.range(found.range)) })
    }))
}

pub(crate) fn signature_help(desk: &mut Desk, params: lsp::SignatureHelpParams) -> Answer<lsp::SignatureHelp> {
    Ok(at(desk, &params.text_document_position_params, |view, offset| {
        let found = view.workspace.signatures(view.file, offset);
        let signatures: Vec<_> = found.into_iter().map(convert::signature).collect();
        let active_parameter = signatures.first()?.active_parameter;
        Some(lsp::SignatureHelp { signatures, active_signature: Some(0), active_parameter })
    }))
}

pub(crate) fn definition(desk: &mut Desk, params: lsp::GotoDefinitionParams) -> Answer<lsp::GotoDefinitionResponse> {
    Ok(at(desk, &params.text_document_position_params, |view, offset| {
        Some(locations(view, view.workspace.definitions(view.file, offset)).into())
    }))
}

pub(crate) fn references(desk: &mut Desk, params: lsp::ReferenceParams) -> Answer<Vec<lsp::Location>> {
    Ok(at(desk, &params.text_document_position, |view, offset| {
        let mut found = view.workspace.references(view.file, offset);
        found.retain(|mention| params.context.include_declaration || !mention.is_declaration);
        Some(locations(view, found))
    }))
}

fn locations(view: &View, mentions: Vec<Mention>) -> Vec<lsp::Location> {
    mentions.into_iter().filter_map(|mention| view.locate(&mention.file, mention.range)).collect()
}

pub(crate) fn highlights(desk: &mut Desk, params: lsp::DocumentHighlightParams) -> Answer<Vec<lsp::DocumentHighlight>> {
    Ok(at(desk, &params.text_document_position_params, |view, offset| {
        let here = view.workspace.references(view.file, offset).into_iter().filter(|mention| mention.file == view.file);
        Some(
            here.map(|mention| lsp::DocumentHighlight { range: view.lines.range(mention.range), kind: None }).collect(),
        )
    }))
}

pub(crate) fn prepare_rename(
    desk: &mut Desk,
    params: lsp::TextDocumentPositionParams,
) -> Answer<lsp::PrepareRenameResponse> {
    let range = at(desk, &params, |view, offset| {
        Some(view.workspace.renamable(view.file, offset).map(|bytes| view.lines.range(bytes)))
    });
    Ok(range.transpose().map_err(|refusal| refusal.to_string())?.map(lsp::PrepareRenameResponse::Range))
}

pub(crate) fn rename(desk: &mut Desk, params: lsp::RenameParams) -> Answer<lsp::WorkspaceEdit> {
    let rename = |view: &View, offset| {
        if let Some(unread) = view.unread.first() {
            return Err(format!("first mend {}, which may name this too: {}", unread.place, unread.message));
        }
        let files = view.workspace.rename_at(view.file, offset, &params.new_name).map_err(|it| it.to_string())?;
        let edits = files.iter().filter_map(|new| view.other(&new.name).map(|(uri, old)| (uri, old.edits(&new.text))));
        Ok(lsp::WorkspaceEdit::new(edits.collect()))
    };
    at(desk, &params.text_document_position, |view, offset| Some(rename(view, offset))).transpose()
}

pub(crate) fn outline(desk: &mut Desk, params: lsp::DocumentSymbolParams) -> Answer<lsp::DocumentSymbolResponse> {
    Ok(desk.view(&params.text_document.uri).map(|view| {
        let own = view.workspace.outline().into_iter().filter(|entry| entry.place.file == view.file);
        convert::symbols(own, &view.lines).into()
    }))
}

/// Of the games that have an open file. A name matches if it has the query's letters in order.
pub(crate) fn symbols(desk: &mut Desk, params: lsp::WorkspaceSymbolParams) -> Answer<lsp::WorkspaceSymbolResponse> {
    let (query, mut found) = (params.query.to_lowercase(), Vec::new());
    let is_wanted = |entry: &Entry| {
        let mut letters = entry.name.chars().flat_map(char::to_lowercase);
        convert::is_symbol(entry) && query.chars().all(|wanted| letters.any(|letter| letter == wanted))
    };
    for game in desk.games().into_keys() {
        let Some(view) = desk.view_of(game, None) else { continue };
        let mut waiting: Vec<_> = view.workspace.outline().into_iter().rev().map(|entry| (entry, None)).collect();
        while let Some((entry, holder)) = waiting.pop() {
            let location =
                is_wanted(&entry).then(|| view.locate(&entry.place.file, entry.name_range.clone())).flatten();
            found.extend(location.map(|location| convert::found_symbol(&entry, holder, location)));
            waiting.extend(entry.children.into_iter().rev().map(|child| (child, Some(entry.name.clone()))));
        }
    }
    Ok(Some(lsp::WorkspaceSymbolResponse::Nested(found)))
}

pub(crate) fn colours(desk: &mut Desk, params: lsp::SemanticTokensParams) -> Answer<lsp::SemanticTokensResult> {
    Ok(desk
        .view(&params.text_document.uri)
        .map(|view| convert::tokens(view.workspace.colours(view.file), view.text).into()))
}

/// A file with syntax errors is left alone, as `fight fmt` leaves it.
pub(crate) fn format(desk: &mut Desk, params: lsp::DocumentFormattingParams) -> Answer<Vec<lsp::TextEdit>> {
    Ok(desk
        .view(&params.text_document.uri)
        .and_then(|view| Some(view.lines.edits(&fighttree_ide::format(view.text).ok()?))))
}
