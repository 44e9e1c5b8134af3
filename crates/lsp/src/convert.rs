//! What `fighttree-ide` finds, in the protocol's types.

use fighttree_ide::{Colour, Coloured, Completion, Entry, Kind, Signature};
use lsp_types::{self as lsp, CompletionItemKind, SemanticTokenModifier, SemanticTokenType, SymbolKind};

use crate::text::{Lines, units};

/// Only the protocol's own types are used, so that every theme has a colour for each.
const TOKEN_TYPES: [(Colour, SemanticTokenType); 12] = [
    (Colour::Keyword, SemanticTokenType::KEYWORD),
    (Colour::Comment, SemanticTokenType::COMMENT),
    (Colour::Text, SemanticTokenType::STRING),
    (Colour::Number, SemanticTokenType::NUMBER),
    (Colour::Type, SemanticTokenType::TYPE),
    (Colour::Event, SemanticTokenType::EVENT),
    (Colour::Branch, SemanticTokenType::NAMESPACE),
    (Colour::Constant, SemanticTokenType::ENUM_MEMBER),
    (Colour::Variable, SemanticTokenType::VARIABLE),
    (Colour::Param, SemanticTokenType::PROPERTY),
    (Colour::Argument, SemanticTokenType::PARAMETER),
    (Colour::Word, SemanticTokenType::FUNCTION),
];

pub(crate) fn legend() -> lsp::SemanticTokensLegend {
    lsp::SemanticTokensLegend {
        token_types: TOKEN_TYPES.map(|(_, name)| name).into(),
        token_modifiers: vec![
            SemanticTokenModifier::DECLARATION,
            SemanticTokenModifier::DEFAULT_LIBRARY,
            SemanticTokenModifier::READONLY,
        ],
    }
}

pub(crate) fn tokens(coloured: Vec<Coloured>, text: &str) -> lsp::SemanticTokens {
    let mut last = 0;
    let token = |Coloured { range, colour, is_declaration, is_built_in }| {
        let gap = &text[std::mem::replace(&mut last, range.start)..range.start];
        let modifiers = [is_declaration, is_built_in, colour == Colour::Param];
        Some(lsp::SemanticToken {
            delta_line: gap.matches('\n').count() as u32,
            delta_start: units(gap.rsplit('\n').next()?),
            length: units(text[range].split('\n').next()?),
            token_type: TOKEN_TYPES.iter().position(|(known, _)| *known == colour)? as u32,
            token_modifiers_bitset: (0..).zip(modifiers).map(|(bit, is_set)| u32::from(is_set) << bit).sum(),
        })
    };
    lsp::SemanticTokens { result_id: None, data: coloured.into_iter().filter_map(token).collect() }
}

pub(crate) fn markdown(value: String) -> lsp::MarkupContent {
    lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value }
}

fn documentation(doc: String) -> Option<lsp::Documentation> {
    (!doc.is_empty()).then(|| lsp::Documentation::MarkupContent(markdown(doc)))
}

pub(crate) fn completion(item: Completion, rank: usize, range: lsp::Range) -> lsp::CompletionItem {
    let kind = match item.kind {
        "keyword" => CompletionItemKind::KEYWORD,
        "function" => CompletionItemKind::FUNCTION,
        "property" => CompletionItemKind::PROPERTY,
        "type" => CompletionItemKind::CLASS,
        "constant" => CompletionItemKind::ENUM_MEMBER,
        _ => CompletionItemKind::VARIABLE,
    };
    lsp::CompletionItem {
        label: item.label.trim_end().into(),
        kind: Some(kind),
        detail: Some(item.detail).filter(|detail| !detail.is_empty()),
        documentation: documentation(item.doc),
        sort_text: Some(format!("{rank:06}")),
        text_edit: Some(lsp::TextEdit::new(range, item.label).into()),
        ..lsp::CompletionItem::default()
    }
}

pub(crate) fn signature(Signature { label, doc, parameters, active }: Signature) -> lsp::SignatureInformation {
    let parameter = |bytes: &std::ops::Range<usize>| lsp::ParameterInformation {
        label: lsp::ParameterLabel::LabelOffsets([bytes.start, bytes.end].map(|offset| units(&label[..offset]))),
        documentation: None,
    };
    lsp::SignatureInformation {
        parameters: Some(parameters.iter().map(parameter).collect()),
        // Without one an editor would mark the first.
        active_parameter: Some(active.unwrap_or(parameters.len()) as u32),
        documentation: documentation(doc),
        label,
    }
}

/// An editor refuses a whole outline for one symbol with a blank name.
pub(crate) fn is_symbol(entry: &Entry) -> bool {
    entry.kind != Kind::Use && !entry.name.trim().is_empty()
}

pub(crate) fn symbols(entries: impl IntoIterator<Item = Entry>, lines: &Lines) -> Vec<lsp::DocumentSymbol> {
    #[allow(deprecated, reason = "the field must be given")]
    let symbol = |entry: Entry| lsp::DocumentSymbol {
        kind: symbol_kind(entry.kind),
        name: entry.name,
        detail: Some(entry.summary).filter(|summary| !summary.is_empty()),
        range: lines.range(entry.range),
        selection_range: lines.range(entry.name_range),
        children: Some(symbols(entry.children, lines)),
        tags: None,
        deprecated: None,
    };
    entries.into_iter().filter(is_symbol).map(symbol).collect()
}

pub(crate) fn found_symbol(entry: &Entry, holder: Option<String>, location: lsp::Location) -> lsp::WorkspaceSymbol {
    lsp::WorkspaceSymbol {
        name: entry.name.clone(),
        kind: symbol_kind(entry.kind),
        container_name: holder,
        location: lsp::OneOf::Left(location),
        tags: None,
        data: None,
    }
}

fn symbol_kind(kind: Kind) -> SymbolKind {
    match kind {
        Kind::Actor => SymbolKind::CLASS,
        Kind::Scenario | Kind::Bot | Kind::Ai | Kind::Motion => SymbolKind::MODULE,
        Kind::Part | Kind::Use => SymbolKind::INTERFACE,
        Kind::Bank => SymbolKind::NAMESPACE,
        Kind::Node => SymbolKind::METHOD,
        Kind::Var => SymbolKind::VARIABLE,
        Kind::Param => SymbolKind::PROPERTY,
        Kind::Let | Kind::Action | Kind::Extern | Kind::Test | Kind::Track => SymbolKind::FUNCTION,
        Kind::Enum => SymbolKind::ENUM,
        Kind::Event => SymbolKind::EVENT,
        Kind::Input => SymbolKind::KEY,
    }
}
