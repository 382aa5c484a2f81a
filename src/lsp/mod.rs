//! The language server: the protocol around [`crate::ide`].
//!
//! One thread reads messages into the [`Inbox`], and another works. An edit only marks analyses as stale. They are made
//! again when no message waits, or when a request needs them, and one that an edit overtakes is cut short.

mod actions;
mod catalog;
mod client;
mod diagnostics;
mod documents;
mod edits;
mod inbox;
mod locator;
mod published;
mod rename;
mod requests;
mod root;
mod roots;
mod rule_pages;
mod symbols;
mod text;
mod transport;
mod typing;
mod workspace;

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use gen_lsp_types::{
    LogMessageNotification, LogMessageParams, LspNotificationMethod as Notice, LspRequestMethod as Method, MessageType,
    PublishDiagnosticsNotification,
};
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId};
use serde::de::DeserializeOwned;
use serde_json::Value;

use client::Client;
use inbox::{Inbox, Incoming, Job};
use published::Published;
use symbols::SymbolSearch;
use transport::Outgoing;
use workspace::Workspace;

/// How often an idle server looks for changes to the files that it read. Not every editor reports them.
const DISK_INTERVAL: Duration = Duration::from_millis(500);

/// Why a message was not served.
#[derive(Debug)]
pub struct Refusal(ErrorCode, String);

type Response = Result<Outgoing, Refusal>;

/// One member of a message's parameters. Only those that are needed are read, so only they can be refused.
fn field<T: DeserializeOwned>(params: &Value, name: &str) -> Result<T, Refusal> {
    T::deserialize(&params[name]).map_err(|error| Refusal(ErrorCode::InvalidParams, format!("`{name}`: {error}")))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

struct Server<W> {
    out: W,
    inbox: Inbox,
    phase: Phase,
    client: Client,
    workspace: Workspace,
    published: Published,
    symbols: SymbolSearch,
    requests_sent: u64,
}

/// Serves standard input and output to the end. True if the client asked for a shutdown before it left.
pub fn serve() -> io::Result<bool> {
    let inbox = Inbox::reading(io::stdin());
    let mut server = Server {
        out: io::stdout().lock(),
        workspace: Workspace::new(inbox.cancel_flag()),
        inbox,
        phase: Phase::Starting,
        client: Client::default(),
        published: Published::default(),
        symbols: SymbolSearch::default(),
        requests_sent: 0,
    };
    server.run()?;
    Ok(server.phase == Phase::ShutDown)
}

impl<W: Write> Server<W> {
    fn run(&mut self) -> io::Result<()> {
        loop {
            let has_work = self.phase == Phase::Running && self.workspace.is_stale();
            match self.inbox.next(if has_work { Duration::ZERO } else { DISK_INTERVAL }) {
                None if has_work => self.refresh(Job::Diagnostics)?,
                None => self.workspace.poll(),
                Some(Incoming::Closed) => return Ok(()),
                Some(Incoming::Malformed(id, refusal)) => self.respond(&id, Err(refusal))?,
                Some(Incoming::Message(Message::Request(request))) => self.request(request)?,
                Some(Incoming::Message(Message::Notification(notification))) => {
                    match Notice::from(&*notification.method) {
                        Notice::Exit => return Ok(()),
                        _ if self.phase != Phase::Running => {}
                        _ => guarded(|| self.notification(notification)).or_else(|refusal| self.log(&refusal.1))?,
                    }
                }
                Some(Incoming::Message(Message::Response(_))) => {}
            }
        }
    }

    fn request(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        let refuse = |code, message: &str| Err(Refusal(code, message.to_owned()));
        let json_id = serde_json::to_value(&id)?;
        let response = match (self.phase, Method::from(&*method)) {
            (Phase::Starting, Method::Initialize) => {
                (self.phase, self.client) = (Phase::Running, Client::new(&params["capabilities"]));
                self.workspace.catalog.get_mut().folders = client::folders(&params);
                Ok(Outgoing::result(&json_id, self.client.initialize_result()))
            }
            (Phase::Starting, _) => refuse(ErrorCode::ServerNotInitialized, "`initialize` must come first"),
            (Phase::Running, Method::Initialize) => {
                refuse(ErrorCode::InvalidRequest, "the server is initialized already")
            }
            (Phase::Running, Method::Shutdown) => {
                self.phase = Phase::ShutDown;
                Ok(Outgoing::result(&json_id, ()))
            }
            (Phase::Running, _) => self.answer(id, &json_id, &method, &params)?,
            (Phase::ShutDown, _) => refuse(ErrorCode::InvalidRequest, "the server is shut down"),
        };
        self.respond(&json_id, response)
    }

    fn answer(&mut self, id: RequestId, json_id: &Value, method: &str, params: &Value) -> io::Result<Response> {
        self.refresh(Job::Request(id))?;
        let Self { workspace, client, symbols, .. } = self;
        let response = guarded(|| match Method::from(method) {
            Method::WorkspaceSymbol => {
                Ok(Outgoing::result(json_id, symbols.find(&field::<String>(params, "query")?, workspace, client)))
            }
            _ => requests::answer(json_id, method, params, workspace, client),
        });
        let Some(refusal) = self.inbox.interruption() else { return Ok(response) };
        if let Ok(uri) = field(&params["textDocument"], "uri") {
            self.workspace.forget_index(&uri);
        }
        Ok(Err(refusal))
    }

    fn notification(&mut self, Notification { method, params }: Notification) -> Result<(), Refusal> {
        let (workspace, document) = (&mut self.workspace, &params["textDocument"]);
        let (uri, version) = (field(document, "uri"), field(document, "version").ok());
        match Notice::from(&*method) {
            Notice::TextDocumentDidOpen => workspace.open(uri?, version, field(document, "text")?),
            Notice::TextDocumentDidChange => {
                workspace.change(&uri?, version, field(&params, "contentChanges")?, self.client.encoding);
            }
            Notice::TextDocumentDidClose => workspace.close(&uri?),
            Notice::TextDocumentDidSave | Notice::WorkspaceDidChangeConfiguration => workspace.notice_disk_changes(),
            Notice::WorkspaceDidChangeWatchedFiles => {
                workspace.notice_disk_changes();
                workspace.catalog.get_mut().forget();
                workspace.notice_new_includers();
            }
            Notice::WorkspaceDidChangeWorkspaceFolders => {
                let (folders, removed) =
                    (&mut workspace.catalog.get_mut().folders, client::paths(&params["event"]["removed"]));
                folders.retain(|folder| !removed.contains(folder));
                folders.extend(client::paths(&params["event"]["added"]));
            }
            _ => {}
        }
        Ok(())
    }

    /// Starts a job, which first brings the analyses and their diagnostics up to date.
    fn refresh(&mut self, job: Job) -> io::Result<()> {
        self.inbox.begin(job);
        self.workspace.notice_disk_changes();
        if !self.workspace.is_stale() {
            return Ok(());
        }
        let Self { workspace, published, client, .. } = self;
        let updates = guarded(|| Ok(workspace.settle().map(|changes| published.update(changes, workspace, client))));
        let updates = match updates {
            Ok(None) => return Ok(()),
            Ok(Some(updates)) => updates,
            Err(Refusal(_, fault)) => return self.log(&fault),
        };
        for params in updates {
            Outgoing::notification::<PublishDiagnosticsNotification>(params).write(&mut self.out)?;
        }
        if self.workspace.take_side_effects() {
            for &method in &self.client.refreshes {
                self.requests_sent += 1;
                Outgoing::request(self.requests_sent, method).write(&mut self.out)?;
            }
        }
        Ok(())
    }

    fn respond(&mut self, id: &Value, response: Response) -> io::Result<()> {
        response.unwrap_or_else(|refusal| Outgoing::error(id, refusal)).write(&mut self.out)
    }

    fn log(&mut self, message: &str) -> io::Result<()> {
        let params = LogMessageParams::new(MessageType::Error, message.to_owned());
        Outgoing::notification::<LogMessageNotification>(params).write(&mut self.out)
    }
}

/// Turns a panic into a refusal, so that a fault costs one answer and not the session.
fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Refusal(
            ErrorCode::InternalError,
            format!("amdhsa has an internal fault: {}", cause.unwrap_or("no cause given")),
        ))
    })
}

#[cfg(not(panic = "unwind"))]
compile_error!("the language server survives its own faults by catching panics, so they must unwind");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error() {
        let Refusal(code, message) = guarded::<()>(|| panic!("index {} is wrong", 3)).unwrap_err();
        assert_eq!((code as i32, &*message), (-32603, "amdhsa has an internal fault: index 3 is wrong"));
    }
}
