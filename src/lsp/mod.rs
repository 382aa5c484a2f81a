//! The language server: the protocol around [`crate::ide`].
//!
//! One thread reads messages into the [`Inbox`], and another works. An edit only marks analyses as stale. They are made
//! again when no message waits, or when a request needs them, and one that an edit overtakes is cut short.

mod actions;
mod client;
mod diagnostics;
mod inbox;
mod includers;
mod locator;
mod requests;
mod root;
mod rule_pages;
mod text;
mod transport;
mod workspace;

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId};
use serde::Deserialize;
use serde_json::{Value, json};

use client::Client;
use diagnostics::Published;
use inbox::{Inbox, Incoming, Job};
use text::Change;
use workspace::Workspace;

/// How often an idle server looks for changes to the files that it read. Not every editor reports them.
const DISK_INTERVAL: Duration = Duration::from_millis(500);

/// Why a message was not served.
#[derive(Debug)]
pub struct Refusal(ErrorCode, String);

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self(ErrorCode::InvalidParams, error.to_string())
    }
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
                Some(Incoming::Malformed(id, refusal)) => self.respond(id, Err(refusal))?,
                Some(Incoming::Message(Message::Request(request))) => self.request(request)?,
                Some(Incoming::Message(Message::Notification(notification))) => match &*notification.method {
                    "exit" => return Ok(()),
                    _ if self.phase != Phase::Running => {}
                    _ => guarded(|| self.notification(notification)).or_else(|refusal| self.log(&refusal.1))?,
                },
                Some(Incoming::Message(Message::Response(_))) => {}
            }
        }
    }

    fn request(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        let refuse = |code, message: &str| Err(Refusal(code, message.to_owned()));
        let answer = match (self.phase, &*method) {
            (Phase::Starting, "initialize") => {
                (self.phase, self.client) = (Phase::Running, Client::new(&params));
                self.workspace.folders = client::folders(&params);
                Ok(self.client.greeting())
            }
            (Phase::Starting, _) => refuse(ErrorCode::ServerNotInitialized, "`initialize` must come first"),
            (Phase::Running, "initialize") => refuse(ErrorCode::InvalidRequest, "the server is initialized already"),
            (Phase::Running, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Running, _) => self.answer(&id, &method, &params)?,
            (Phase::ShutDown, _) => refuse(ErrorCode::InvalidRequest, "the server is shut down"),
        };
        self.respond(json!(id), answer)
    }

    fn answer(&mut self, id: &RequestId, method: &str, params: &Value) -> io::Result<Result<Value, Refusal>> {
        self.refresh(Job::Request(id.clone()))?;
        let answer = guarded(|| requests::answer(method, params, &self.workspace, &self.client));
        if let Some(refusal) = self.inbox.interruption() {
            self.workspace.forget_indices();
            return Ok(Err(refusal));
        }
        Ok(answer)
    }

    fn notification(&mut self, Notification { method, params }: Notification) -> Result<(), Refusal> {
        let document = &params["textDocument"];
        let (uri, version) = (<&str>::deserialize(&document["uri"]), document["version"].as_i64());
        match &*method {
            "textDocument/didOpen" => self.workspace.open(uri?, version, String::deserialize(&document["text"])?),
            "textDocument/didChange" => {
                let changes = Vec::<Change>::deserialize(&params["contentChanges"])?;
                self.workspace.change(uri?, version, changes, self.client.encoding);
            }
            "textDocument/didClose" => self.workspace.close(uri?),
            "textDocument/didSave" | "workspace/didChangeConfiguration" => self.workspace.notice_disk_changes(),
            "workspace/didChangeWatchedFiles" => {
                self.workspace.notice_disk_changes();
                self.workspace.notice_new_includers();
            }
            "workspace/didChangeWorkspaceFolders" => {
                let removed = client::paths(&params["event"]["removed"]);
                self.workspace.folders.retain(|folder| !removed.contains(folder));
                self.workspace.folders.extend(client::paths(&params["event"]["added"]));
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
        let updates =
            guarded(|| Ok(self.workspace.settle().map(|()| self.published.update(&self.workspace, &self.client))));
        let updates = match updates {
            Ok(None) => return Ok(()),
            Ok(Some(updates)) => updates,
            Err(Refusal(_, fault)) => return self.log(&fault),
        };
        for params in updates {
            self.send(json!({"method": "textDocument/publishDiagnostics", "params": params}))?;
        }
        if self.workspace.take_side_effects() {
            for method in self.client.refreshes.clone() {
                self.requests_sent += 1;
                self.send(json!({"id": self.requests_sent, "method": method}))?;
            }
        }
        Ok(())
    }

    fn respond(&mut self, id: Value, answer: Result<Value, Refusal>) -> io::Result<()> {
        self.send(match answer {
            Ok(result) => Value::from_iter([("id", id), ("result", result)]),
            Err(Refusal(code, message)) => json!({"id": id, "error": {"code": code as i32, "message": message}}),
        })
    }

    fn log(&mut self, message: &str) -> io::Result<()> {
        const ERROR: u8 = 1;
        self.send(json!({"method": "window/logMessage", "params": {"type": ERROR, "message": message}}))
    }

    fn send(&mut self, message: Value) -> io::Result<()> {
        transport::write(&mut self.out, message)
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
