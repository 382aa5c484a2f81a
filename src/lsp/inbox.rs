//! The messages that wait. One that makes the work in hand pointless raises the flag that cuts it short.

use std::collections::VecDeque;
use std::io::{BufReader, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gen_lsp_types::{LspNotificationMethod as Notice, LspRequestMethod};
use lsp_server::{ErrorCode, Message, RequestId};
use serde_json::Value;

use super::{Refusal, field, transport};

/// How long an edit waits behind requests about the old text. Not every editor cancels those, and the edit may be the one
/// that ends a runaway macro.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub enum Incoming {
    Message(Message),
    /// With its id, or null.
    Malformed(Value, Refusal),
    Closed,
}

impl Incoming {
    fn is_edit(&self) -> bool {
        let Self::Message(Message::Notification(notice)) = self else { return false };
        matches!(Notice::from(&*notice.method), Notice::TextDocumentDidChange | Notice::TextDocumentDidClose)
    }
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
            (Self::Diagnostics, Incoming::Message(Message::Request(request))) => {
                request.method == LspRequestMethod::Shutdown.as_str()
            }
            (Self::Diagnostics, Incoming::Message(Message::Notification(notice))) => {
                incoming.is_edit() || matches!(Notice::from(&*notice.method), Notice::CancelRequest | Notice::Exit)
            }
            (Self::Request(id), Incoming::Message(Message::Notification(notice))) => {
                Notice::from(&*notice.method) == Notice::CancelRequest
                    && field(&notice.params, "id").ok().as_ref() == Some(id)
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
    /// Each with the time that it came.
    waiting: VecDeque<(Incoming, Instant)>,
    job: Job,
}

impl State {
    fn is_overtaken(&self) -> bool {
        self.waiting.iter().any(|(incoming, _)| self.job.is_overtaken_by(incoming))
    }

    fn has_overdue_edit(&self) -> bool {
        self.waiting.iter().any(|(incoming, came)| incoming.is_edit() && came.elapsed() > LONGEST_WAIT)
    }
}

impl Inbox {
    /// An inbox that one thread fills, and another watches for overdue edits.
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
        let watched = inbox.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(LONGEST_WAIT / 4);
                let state = watched.state();
                watched.cancel.fetch_or(state.has_overdue_edit(), Ordering::Relaxed);
            }
        });
        inbox
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, incoming: Incoming) {
        let mut state = self.state();
        self.cancel.fetch_or(state.job.is_overtaken_by(&incoming), Ordering::Relaxed);
        state.waiting.push_back((incoming, Instant::now()));
        self.shared.1.notify_one();
    }

    pub fn next(&self, patience: Duration) -> Option<Incoming> {
        let waited = self.shared.1.wait_timeout_while(self.state(), patience, |state| state.waiting.is_empty());
        waited.unwrap_or_else(PoisonError::into_inner).0.waiting.pop_front().map(|(incoming, _)| incoming)
    }

    pub fn begin(&self, job: Job) {
        let mut state = self.state();
        state.job = job;
        self.cancel.store(state.is_overtaken() || state.has_overdue_edit(), Ordering::Relaxed);
    }

    /// Why the request in hand was cut short, if it was.
    pub fn interruption(&self) -> Option<Refusal> {
        self.cancel.load(Ordering::Relaxed).then(|| {
            if self.state().is_overtaken() {
                Refusal(ErrorCode::RequestCanceled, "the request was cancelled".to_owned())
            } else {
                Refusal(ErrorCode::ContentModified, "the text has changed since the request".to_owned())
            }
        })
    }

    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        self.cancel.clone()
    }
}

#[cfg(test)]
mod tests {
    use lsp_server::Notification;

    use super::*;

    #[test]
    fn only_an_overdue_edit_interrupts_a_request() {
        let inbox = Inbox::default();
        inbox.push(Incoming::Message(Notification::new("textDocument/didChange".to_owned(), ()).into()));
        for (age, code) in [(Duration::ZERO, None), (2 * LONGEST_WAIT, Some(-32801))] {
            inbox.state().waiting[0].1 = Instant::now() - age;
            inbox.begin(Job::Request(1.into()));
            assert_eq!(inbox.interruption().map(|refusal| refusal.0 as i32), code);
        }
    }
}
