//! Edit: changes to the game's files, from the page and from outside.
//!
//! The files are the truth. Each change starts by reading them again, and is on the disk before it is answered.

mod documents;
mod history;
mod messages;
mod outside;
mod text;

use std::collections::BTreeMap;

use fighttree_ide::{File, Input, Workspace};
use fighttree_project::{ConfigEdit, ConfigPoint};
use notify::{RecursiveMode, Watcher};

use self::documents::{Contents, Documents, has_extension};
use self::history::History;
pub(crate) use self::messages::{Answer, Request, Update};
use self::messages::{Files, Hover, StepName};
use self::text::{byte_at, offset_at, retyped, with_lf};
use crate::desk::{Feature, Remote, Reply};
use crate::session::Session;
use crate::tabs::{TabId, Told};

#[derive(Default)]
pub(crate) struct Edit {
    documents: Documents,
    history: History,
    /// Of the documents, and the revision and tick rate that it was made at.
    workspace: Option<(Workspace, (u64, u32))>,
    /// What the last edits made of it. If they were written, the next one starts from this.
    planned: Option<Workspace>,
    /// The revision that each tab has been told of, and the length of the history then.
    told: BTreeMap<TabId, Told<(u64, usize, usize)>>,
    /// Tells of changes from outside for as long as it is kept.
    _watcher: Option<Box<dyn Watcher + Send>>,
}

impl Edit {
    pub(crate) fn new(session: &Session, desk: Remote) -> Self {
        let folder = session.folder();
        let mode = if folder.game().is_dir() { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        let mut edit = Self { _watcher: outside::watch(folder.root(), mode, desk), ..Self::default() };
        edit.documents.refresh(folder);
        edit
    }

    /// Reads the texts while the first page loads, which then need not wait for that.
    pub(crate) fn get_ready(&mut self, session: &Session) {
        self.workspace(session);
    }

    /// Takes up changes from outside.
    fn look_again(&mut self, session: &mut Session, has_asset_changed: bool) {
        if self.documents.refresh(session.folder()) || (has_asset_changed && session.host().is_none()) {
            session.reopen();
        }
    }

    /// What is known of the texts as they are now, errors and all.
    fn workspace(&mut self, session: &Session) -> &Workspace {
        let tick_rate = session.tick_rate().unwrap_or(Input::default().tick_rate);
        let (documents, stamp) = (&self.documents, (self.documents.revision, tick_rate));
        let outdated = self.workspace.take_if(|(_, made_at)| *made_at != stamp).map(|(workspace, _)| workspace);
        let files = |extension| {
            let all = documents.all.iter().filter(|(name, _)| has_extension(name, extension));
            all.map(|(name, document)| File { name: name.clone(), text: document.text.clone() }).collect()
        };
        let make = || {
            let library = || File { name: String::new(), text: fighttree_kit::library() };
            let libraries = session.host().is_none_or(|host| host.is_standard).then(library).into_iter().collect();
            let lua = Some(fighttree_ide::Lua { files: files("lua"), check: |_| Ok(()) });
            let input = Input { files: files("fight"), libraries, lua, tick_rate, level: None };
            match self.planned.take().or(outdated) {
                Some(near) => (near.updated(input), stamp),
                None => (Workspace::new(input), stamp),
            }
        };
        &self.workspace.get_or_insert_with(make).0
    }

    /// The workspace with a text that is being typed in the place of a file's.
    fn workspace_with(&mut self, session: &Session, name: &str, text: &str) -> Workspace {
        let workspace = self.workspace(session);
        let typed = |file: &File| File {
            name: file.name.clone(),
            text: if file.name == name { text } else { &file.text }.into(),
        };
        workspace.with_files(workspace.files().iter().map(typed).collect())
    }

    /// The files as some edits would leave them, and the id of the first one's item.
    fn plan(
        &mut self,
        session: &Session,
        edits: &[fighttree_ide::Edit],
        config: &[ConfigEdit],
    ) -> Result<(Contents, Option<String>), String> {
        use fighttree_ide::Edit::{Move, Rename};
        let unreadable = self.documents.unreadable.first();
        if let Some(name) = unreadable.filter(|_| edits.iter().any(|edit| matches!(edit, Move { .. } | Rename { .. })))
        {
            return Err(format!("`{name}` may name that too, and is not a text that the Gym can change"));
        }
        let (known, mut planned, mut ids) = (self.workspace(session), None, Vec::new());
        for edit in edits {
            let (after, id) = planned.as_ref().unwrap_or(known).after(edit).map_err(|refusal| refusal.to_string())?;
            planned = Some(after);
            ids.push(id);
        }
        let changed = planned.iter().flat_map(|planned| planned.changed_since(known));
        let mut texts: BTreeMap<_, _> = changed.map(|file| (file.name.clone(), file.text.clone())).collect();
        self.planned = planned;
        let name = self.documents.config();
        let old = self.documents.text(name);
        let new = config.iter().try_fold(old.to_owned(), |text, edit| edit.apply(&text))?;
        if new != old {
            if !session.folder().game().is_dir() {
                return Err("a lone file has no `fight.toml` for keys, markers and rails: open its folder".into());
            }
            texts.insert(name.into(), new);
        }
        let contents = texts.iter().map(|(name, text)| (name.clone(), Some(self.documents.encoded(name, text))));
        Ok((contents.collect(), ids.into_iter().next().flatten()))
    }

    /// Refuses to change a file in which a tab has not yet seen what another did.
    fn require_seen(&self, contents: &Contents, tab: TabId, seen: u64) -> Result<(), String> {
        let is_news = |name: &&String| self.documents.all.get(*name).is_some_and(|it| it.is_news_to(tab, seen));
        match contents.keys().find(is_news) {
            Some(name) => {
                Err(format!("`{name}` has just been changed elsewhere, so this was not done: look, and try again"))
            }
            None => Ok(()),
        }
    }

    fn commit(
        &mut self,
        session: &mut Session,
        tab: TabId,
        step: StepName,
        mut contents: Contents,
    ) -> Result<(), String> {
        contents.retain(|name, bytes| self.documents.bytes(name) != *bytes);
        if !contents.is_empty() {
            let before = self.documents.write(session.folder(), contents.clone(), tab)?;
            self.history.add(step, tab, before, contents);
            session.reopen();
        }
        Ok(())
    }

    fn reverse(&mut self, session: &mut Session, tab: TabId, seen: u64, is_redo: bool) -> Reply<Answer> {
        let steps = if is_redo { &self.history.undone } else { &self.history.done };
        steps.last().map_or(Ok(()), |step| self.require_seen(&step.after, tab, seen))?;
        self.history.reverse(is_redo, &mut self.documents, session.folder(), tab)?;
        session.reopen();
        Ok(None)
    }
}

impl Feature for Edit {
    type Request = Request;
    type Answer = Answer;

    fn request(&mut self, session: &mut Session, tab: TabId, request: Request) -> Reply<Answer> {
        use Request::{Change, Redo, Undo, Write};
        if matches!(request, Change { .. } | Write { .. } | Undo { .. } | Redo { .. }) {
            self.look_again(session, false);
        }
        Ok(Some(match request {
            Change { seen, step, edits, config } => {
                let (contents, id) = self.plan(session, &edits, &config)?;
                self.require_seen(&contents, tab, seen)?;
                self.commit(session, tab, step, contents)?;
                Answer::Change { id }
            }
            Write { file, version, .. } if version != self.documents.version(&file) => Answer::Write { version: None },
            Write { file, step, text, .. } => {
                let bytes = self.documents.encoded(&file, &retyped(self.documents.text(&file), &with_lf(&text)));
                self.commit(session, tab, step, [(file.clone(), Some(bytes))].into())?;
                Answer::Write { version: Some(self.documents.version(&file)) }
            }
            Undo { seen } => return self.reverse(session, tab, seen, false),
            Redo { seen } => return self.reverse(session, tab, seen, true),
            Request::Outline => Answer::Outline { entries: self.workspace(session).outline() },
            Request::Inspect { id } => {
                let workspace = self.workspace(session);
                Answer::Inspect { details: workspace.details(&id).map(Box::new), palette: workspace.palette(Some(&id)) }
            }
            Request::Events => Answer::Events { events: self.workspace(session).events() },
            Request::Text { file } => {
                Answer::Text { text: with_lf(self.documents.text(&file)), version: self.documents.version(&file) }
            }
            Request::Complete { file, text, offset } => {
                let found = self.workspace_with(session, &file, &text).complete(&file, byte_at(&text, offset));
                Answer::Complete { from: offset_at(&text, found.range.start), items: found.items }
            }
            Request::Hover { file, text, offset } => {
                let found = self.workspace_with(session, &file, &text).hover(&file, byte_at(&text, offset));
                let hover = found.map(|fighttree_ide::Hover { range, signature, doc, declared }| Hover {
                    from: offset_at(&text, range.start),
                    to: offset_at(&text, range.end),
                    signature,
                    doc,
                    declared,
                });
                Answer::Hover { hover }
            }
        }))
    }

    fn show(&mut self, session: &mut Session, tab: TabId) {
        let (documents, History { done, undone }) = (&self.documents, &self.history);
        if self.told.entry(tab).or_default().news((documents.revision, done.len(), undone.len())).is_some() {
            let files = Files {
                revision: documents.revision,
                versions: documents.all.iter().map(|(name, document)| (name.clone(), document.version)).collect(),
                undo: done.last().map(|step| step.label.clone()),
                redo: undone.last().map(|step| step.label.clone()),
                points: ConfigPoint::all_in(documents.text(documents.config())),
            };
            session.tabs.tell(tab, &Update::Files { files });
        }
    }

    fn leave(&mut self, _: &mut Session, tab: TabId) {
        self.told.remove(&tab);
    }
}
