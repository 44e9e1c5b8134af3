//! A conversation with an editor: its phases, and who takes each message.

use std::path::PathBuf;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self as notice, Notification as _};
use lsp_types::request::{self as ask, Request as _};
use lsp_types::{ClientCapabilities, InitializeParams};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::diagnostics::Findings;
use crate::{convert, requests, uri};

/// Every kind of file that a game is read from.
const WATCHED: &str = "**/*.{fight,lua,toml,tmx,tmj,tsx,tsj,tx,tj,json,ldtk,ldtkl,map,obj,gltf,glb}";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Phase {
    #[default]
    Starting,
    Serving,
    ShutDown,
}

#[derive(Default)]
pub(crate) struct Server {
    pub(crate) phase: Phase,
    editor: ClientCapabilities,
    desk: Desk,
    findings: Findings,
}

/// A request's result, or why it has none.
type Answer = Result<Value, (ErrorCode, String)>;

impl Server {
    /// Takes one message, and gives those to send.
    pub(crate) fn handle(&mut self, message: Message) -> Vec<Message> {
        match message {
            Message::Request(Request { id, method, params }) => {
                // A fix must be for the text as it is now.
                let mut replies = if method == ask::CodeActionRequest::METHOD { self.check() } else { Vec::new() };
                replies.push(Message::Response(match self.answer(&method, params) {
                    Ok(result) => Response::new_ok(id, result),
                    Err((code, cause)) => Response::new_err(id, code as i32, cause),
                }));
                replies
            }
            Message::Notification(Notification { method, params }) if self.phase == Phase::Serving => {
                self.take_notice(&method, params).unwrap_or_else(|cause| {
                    let params =
                        json!({ "type": lsp_types::MessageType::ERROR, "message": format!("{method}: {cause}") });
                    vec![Notification::new(notice::LogMessage::METHOD.into(), params).into()]
                })
            }
            Message::Notification(_) | Message::Response(_) => Vec::new(),
        }
    }

    pub(crate) fn has_unchecked(&self) -> bool {
        self.phase == Phase::Serving && self.desk.has_unchecked()
    }

    /// Checks the games that have changed, and gives the news.
    pub(crate) fn check(&mut self) -> Vec<Message> {
        let news = if self.has_unchecked() { self.findings.update(&mut self.desk) } else { Vec::new() };
        news.into_iter().map(|news| Notification::new(notice::PublishDiagnostics::METHOD.into(), news).into()).collect()
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer {
        match (self.phase, method) {
            (Phase::Starting, ask::Initialize::METHOD) => self.initialize(params),
            (Phase::Starting, _) => Err((ErrorCode::ServerNotInitialized, "`initialize` must come first".into())),
            (Phase::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server has been shut down".into())),
            (Phase::Serving, ask::Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Serving, _) => self.answer_about_a_game(method, params),
        }
    }

    fn answer_about_a_game(&mut self, method: &str, params: Value) -> Answer {
        let Self { desk, findings, .. } = self;
        macro_rules! route {
            ($($request:ident => $answer:expr,)*) => {
                match method {
                    $(ask::$request::METHOD => reply::<ask::$request>(params, |params| $answer(desk, params)),)*
                    _ => Err((ErrorCode::MethodNotFound, format!("there is no `{method}` here"))),
                }
            };
        }
        route! {
            Completion => requests::completion,
            HoverRequest => requests::hover,
            SignatureHelpRequest => requests::signature_help,
            GotoDefinition => requests::definition,
            References => requests::references,
            DocumentHighlightRequest => requests::highlights,
            PrepareRenameRequest => requests::prepare_rename,
            Rename => requests::rename,
            DocumentSymbolRequest => requests::outline,
            WorkspaceSymbolRequest => requests::symbols,
            SemanticTokensFullRequest => requests::colours,
            Formatting => requests::format,
            CodeActionRequest => |_, params| Ok(Some(findings.fixes(&params))),
        }
    }

    fn initialize(&mut self, params: Value) -> Answer {
        let params: InitializeParams = serde_json::from_value(params).map_err(invalid)?;
        #[allow(deprecated, reason = "some editors give nothing else")]
        let roots = params.workspace_folders.iter().flatten().map(|folder| &folder.uri).chain(&params.root_uri);
        self.desk.roots = roots.map(uri::to_path).collect();
        (self.phase, self.editor) = (Phase::Serving, params.capabilities);
        Ok(json!({
            "serverInfo": { "name": "fight", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL, "save": true },
                "completionProvider": { "triggerCharacters": ["."] },
                "hoverProvider": true,
                "signatureHelpProvider": { "triggerCharacters": ["(", ","], "retriggerCharacters": [":"] },
                "definitionProvider": true,
                "referencesProvider": true,
                "documentHighlightProvider": true,
                "renameProvider": { "prepareProvider": true },
                "documentSymbolProvider": true,
                "workspaceSymbolProvider": true,
                "semanticTokensProvider": { "legend": convert::legend(), "full": true },
                "documentFormattingProvider": true,
                "codeActionProvider": { "codeActionKinds": [lsp_types::CodeActionKind::QUICKFIX] },
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
            },
        }))
    }

    fn take_notice(&mut self, method: &str, params: Value) -> serde_json::Result<Vec<Message>> {
        match method {
            notice::Initialized::METHOD => return Ok(self.ask_to_watch().into_iter().collect()),
            notice::DidOpenTextDocument::METHOD => {
                let opened = read::<notice::DidOpenTextDocument>(params)?.text_document;
                self.desk.put(opened.uri, opened.version, &opened.text);
            }
            notice::DidChangeTextDocument::METHOD => {
                let changed = read::<notice::DidChangeTextDocument>(params)?;
                if changed.content_changes.iter().any(|change| change.range.is_some()) {
                    return Err(serde_json::Error::io(std::io::Error::other("the server takes only whole texts")));
                }
                if let Some(whole) = changed.content_changes.last() {
                    self.desk.put(changed.text_document.uri, changed.text_document.version, &whole.text);
                }
            }
            notice::DidCloseTextDocument::METHOD => {
                self.desk.close(&read::<notice::DidCloseTextDocument>(params)?.text_document.uri);
            }
            notice::DidChangeWorkspaceFolders::METHOD => {
                let event = read::<notice::DidChangeWorkspaceFolders>(params)?.event;
                let removed: Vec<PathBuf> = event.removed.iter().map(|folder| uri::to_path(&folder.uri)).collect();
                self.desk.roots.retain(|root| !removed.contains(root));
                self.desk.roots.extend(event.added.iter().map(|folder| uri::to_path(&folder.uri)));
                self.desk.doubt_all();
            }
            notice::DidSaveTextDocument::METHOD | notice::DidChangeWatchedFiles::METHOD => self.desk.doubt_all(),
            _ => {}
        }
        Ok(Vec::new())
    }

    /// An editor that cannot watch files hears of a change from elsewhere with the next one of its own.
    fn ask_to_watch(&self) -> Option<Message> {
        self.editor.workspace.as_ref()?.did_change_watched_files?.dynamic_registration?.then_some(())?;
        let watch = json!({
            "id": "watch",
            "method": notice::DidChangeWatchedFiles::METHOD,
            "registerOptions": { "watchers": [{ "globPattern": WATCHED }] },
        });
        Some(Request::new(0.into(), ask::RegisterCapability::METHOD.into(), json!({ "registrations": [watch] })).into())
    }
}

fn reply<R: ask::Request>(params: Value, answer: impl FnOnce(R::Params) -> Result<R::Result, String>) -> Answer {
    let result = answer(serde_json::from_value(params).map_err(invalid)?);
    Ok(json!(result.map_err(|refusal| (ErrorCode::RequestFailed, refusal))?))
}

fn read<N: notice::Notification>(params: Value) -> serde_json::Result<N::Params> {
    serde_json::from_value(params)
}

fn invalid(error: serde_json::Error) -> (ErrorCode, String) {
    (ErrorCode::InvalidParams, error.to_string())
}
