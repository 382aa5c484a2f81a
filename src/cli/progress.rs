//! The line on a terminal that shows how far a long run is.

use std::io::{IsTerminal, StderrLock, Write, stderr, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// The time between two updates. A run that is over sooner shows nothing.
const INTERVAL: Duration = Duration::from_millis(200);
const ERASE_LINE: &str = "\r\x1b[K";

/// The process has one terminal. These change only under the lock of standard error.
static IS_SHOWN: AtomicBool = AtomicBool::new(false);
static HAS_YIELDED: AtomicBool = AtomicBool::new(false);

/// Keeps `status` on the terminal while `run` works.
pub fn show<R>(status: impl Fn() -> String + Sync, run: impl FnOnce() -> R) -> R {
    if !stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return run();
    }
    std::thread::scope(|scope| {
        let (_running, end) = mpsc::channel::<()>();
        let status = &status;
        scope.spawn(move || {
            while end.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                draw(&status());
            }
            drop(clear());
        });
        run()
    })
}

fn draw(status: &str) {
    let mut terminal = stderr().lock();
    if !HAS_YIELDED.load(Relaxed) {
        IS_SHOWN.store(true, Relaxed);
        _ = terminal.write_all(format!("{ERASE_LINE}{status}").as_bytes());
    }
}

/// Standard error without the line, which stays away for as long as this is held.
pub fn clear() -> StderrLock<'static> {
    let mut terminal = stderr().lock();
    if IS_SHOWN.swap(false, Relaxed) {
        _ = terminal.write_all(ERASE_LINE.as_bytes());
    }
    terminal
}

/// Results on the terminal show progress by themselves, and an update could erase their last line.
pub fn yield_to_output() {
    if stdout().is_terminal() {
        let _terminal = clear();
        HAS_YIELDED.store(true, Relaxed);
    }
}
