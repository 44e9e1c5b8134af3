//! The editor's side of the protocol, written apart from the server's so that the two cannot share a mistake.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Desk;

/// Only a server that hangs comes near this.
const PATIENCE: Duration = Duration::from_secs(300);

pub(super) struct Editor {
    pub(super) desk: Desk,
    server: Child,
    replies: Receiver<Value>,
    /// By the files' names.
    texts: BTreeMap<String, String>,
    /// The latest diagnostics, by URI.
    shown: BTreeMap<String, Value>,
    /// What else the server has said unasked.
    pub(super) heard: Vec<Value>,
    count: u32,
}

impl Editor {
    /// A server that has not been spoken to.
    pub(super) fn beside(files: &[(&str, &str)]) -> Self {
        let desk = Desk::with(files);
        let mut server = desk.command("lsp --stdio").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, replies)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            let mut header = String::new();
            while output.read_line(&mut header).unwrap() > 0 && output.read_line(&mut String::new()).is_ok() {
                let mut body = vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
                output.read_exact(&mut body).unwrap();
                _ = sender.send(serde_json::from_slice(&body).unwrap());
                header.clear();
            }
        });
        Self { desk, server, replies, texts: BTreeMap::new(), shown: BTreeMap::new(), heard: Vec::new(), count: 0 }
    }

    pub(super) fn with(files: &[(&str, &str)]) -> Self {
        let mut editor = Self::beside(files);
        let capabilities = json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
        editor.ask("initialize", json!({ "rootUri": editor.uri(""), "capabilities": capabilities }));
        editor.tell("initialized", json!({}));
        editor
    }

    /// A name with a `:` is one already.
    pub(super) fn uri(&self, name: &str) -> String {
        let escaped = |byte: u8| match byte {
            b'/' | b'-' | b'.' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        let path = self.desk.path(name).to_str().unwrap().replace('\\', "/");
        let path: String = path.trim_start_matches('/').bytes().map(escaped).collect();
        if name.contains(':') { name.into() } else { format!("file:///{path}") }
    }

    pub(super) fn write(&mut self, body: &str) {
        write!(self.server.stdin.as_mut().unwrap(), "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    pub(super) fn tell(&mut self, method: &str, params: Value) {
        self.write(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    fn hear(&mut self) -> Value {
        let message = self.replies.recv_timeout(PATIENCE).unwrap();
        if message["method"] == "textDocument/publishDiagnostics" {
            self.shown.insert(message["params"]["uri"].as_str().unwrap().into(), message["params"].clone());
        } else if message["method"].is_string() {
            self.heard.push(message.clone());
        }
        message
    }

    /// The whole response.
    pub(super) fn request(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        let id = self.count;
        self.write(&json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }).to_string());
        std::iter::repeat_with(|| self.hear()).find(|it| it["id"] == id && it["method"].is_null()).unwrap()
    }

    #[track_caller]
    pub(super) fn ask(&mut self, method: &str, params: Value) -> Value {
        let response = self.request(method, params);
        response.get("result").unwrap_or_else(|| panic!("{response}")).clone()
    }

    /// Opens or changes a file, without saving it. Gives the params of a question at the text's `|`, if it has one.
    pub(super) fn type_in(&mut self, name: &str, marked: &str) -> Value {
        let (uri, text) = (self.uri(name), marked.replacen('|', "", 1));
        self.count += 1;
        if self.texts.insert(name.into(), text.clone()).is_some() {
            let document = json!({ "uri": uri, "version": self.count });
            self.tell(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
            );
        } else {
            let document = json!({ "uri": uri, "version": self.count, "languageId": "fight", "text": text });
            self.tell("textDocument/didOpen", json!({ "textDocument": document }));
        }
        let lines: Vec<_> = marked.split('|').next().unwrap().split('\n').collect();
        let position = json!({ "line": lines.len() - 1, "character": lines[lines.len() - 1].encode_utf16().count() });
        json!({ "textDocument": { "uri": uri }, "position": position })
    }

    #[track_caller]
    pub(super) fn ask_at(&mut self, method: &str, name: &str, marked: &str) -> Value {
        let params = self.type_in(name, marked);
        self.ask(&format!("textDocument/{method}"), params)
    }

    pub(super) fn close(&mut self, name: &str) {
        self.texts.remove(name);
        self.tell("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    /// Says nothing, and waits for the next diagnostics of a file.
    pub(super) fn next_diagnostics(&mut self, name: &str) -> Vec<Value> {
        let uri = self.uri(name);
        while self.hear()["params"]["uri"] != uri {}
        self.shown[&uri]["diagnostics"].as_array().unwrap().clone()
    }

    /// Those of a file, up to date: each as the text that it marks and its message.
    pub(super) fn diagnostics(&mut self, name: &str) -> Vec<(String, String)> {
        self.fixes(name);
        let shown = self.shown.get(&self.uri(name)).map_or(&[][..], |it| it["diagnostics"].as_array().unwrap());
        shown.iter().map(|it| (self.marked(name, &it["range"]), it["message"].as_str().unwrap().into())).collect()
    }

    pub(super) fn fixes(&mut self, name: &str) -> Vec<Value> {
        let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 999, "character": 0 } });
        let params =
            json!({ "textDocument": { "uri": self.uri(name) }, "range": range, "context": { "diagnostics": [] } });
        self.ask("textDocument/codeAction", params).as_array().unwrap().clone()
    }

    fn units(&self, name: &str) -> Vec<u16> {
        self.texts.get(name).cloned().unwrap_or_else(|| self.desk.read(name)).encode_utf16().collect()
    }

    /// The text in a range of a file.
    pub(super) fn marked(&self, name: &str, range: &Value) -> String {
        let units = self.units(name);
        String::from_utf16(&units[span(&units, range)]).unwrap()
    }

    /// What a list of edits makes of a file.
    pub(super) fn edited(&self, name: &str, edits: &Value) -> String {
        let (old, mut new) = (self.units(name), self.units(name));
        for edit in edits.as_array().unwrap().iter().rev() {
            new.splice(span(&old, &edit["range"]), edit["newText"].as_str().unwrap().encode_utf16());
        }
        String::from_utf16(&new).unwrap()
    }

    /// Closes the server's input, and gives its exit status.
    pub(super) fn leave(mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

fn span(units: &[u16], range: &Value) -> std::ops::Range<usize> {
    let offset = |position: &Value| {
        let lines = units.split_inclusive(|&unit| unit == u16::from(b'\n'));
        let before: usize = lines.take(position["line"].as_u64().unwrap() as usize).map(<[u16]>::len).sum();
        before + position["character"].as_u64().unwrap() as usize
    };
    offset(&range["start"])..offset(&range["end"])
}
