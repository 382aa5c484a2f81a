//! The messages that wait. One that makes the work in hand pointless raises the flag that cuts it short.

use std::collections::VecDeque;
use std::io::{BufReader, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lsp_server::{Message, RequestId};
use serde_json::{Value, json};

use super::{Refusal, transport};

pub enum Incoming {
    Message(Message),
    /// With its id, or null.
    Malformed(Value, Refusal),
    Closed,
}

#[derive(Default)]
pub enum Job {
    #[default]
    Diagnostics,
    Request(RequestId),
}

impl Job {
    fn is_overtaken_by(&self, incoming: &Incoming) -> bool {
        match (self, incoming) {
            (Self::Diagnostics, Incoming::Closed) => true,
            (Self::Diagnostics, Incoming::Message(Message::Request(request))) => request.method == "shutdown",
            (Self::Diagnostics, Incoming::Message(Message::Notification(notice))) => {
                matches!(
                    &*notice.method,
                    "textDocument/didChange" | "textDocument/didClose" | "$/cancelRequest" | "exit"
                )
            }
            (Self::Request(id), Incoming::Message(Message::Notification(notice))) => {
                notice.method == "$/cancelRequest" && notice.params["id"] == json!(id)
            }
            _ => false,
        }
    }
}

#[derive(Clone, Default)]
pub struct Inbox {
    shared: Arc<(Mutex<State>, Condvar)>,
    cancel: Arc<AtomicBool>,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Incoming>,
    job: Job,
}

impl Inbox {
    /// An inbox that a thread of its own fills.
    pub fn reading(input: impl Read + Send + 'static) -> Self {
        let inbox = Self::default();
        let (filled, mut input) = (inbox.clone(), BufReader::new(input));
        std::thread::spawn(move || {
            let messages = std::iter::repeat_with(|| transport::read(&mut input));
            messages
                .take_while(|incoming| !matches!(incoming, Incoming::Closed))
                .for_each(|incoming| filled.push(incoming));
            filled.push(Incoming::Closed);
        });
        inbox
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, incoming: Incoming) {
        let mut state = self.state();
        self.cancel.fetch_or(state.job.is_overtaken_by(&incoming), Ordering::Relaxed);
        state.waiting.push_back(incoming);
        self.shared.1.notify_one();
    }

    pub fn next(&self, patience: Duration) -> Option<Incoming> {
        let waited = self.shared.1.wait_timeout_while(self.state(), patience, |state| state.waiting.is_empty());
        waited.unwrap_or_else(PoisonError::into_inner).0.waiting.pop_front()
    }

    pub fn begin(&self, job: Job) {
        let mut state = self.state();
        self.cancel.store(state.waiting.iter().any(|incoming| job.is_overtaken_by(incoming)), Ordering::Relaxed);
        state.job = job;
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        self.cancel.clone()
    }
}
