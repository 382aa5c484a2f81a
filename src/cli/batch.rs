//! Work on many files at once, with progress on a terminal.

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

/// As much as the main thread has, which the deepest nesting that options allow is sized for.
const STACK_SIZE: usize = 8 << 20;
/// A run that is over sooner shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(200);

/// The results are in the order of the items. One item starts no thread.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let pool = (items.len() > 1).then(|| rayon::ThreadPoolBuilder::new().stack_size(STACK_SIZE).build().ok());
    let Some(pool) = pool.flatten() else { return items.iter().map(work).collect() };
    let (start, done, is_watched) = (Instant::now(), AtomicUsize::new(0), std::io::stderr().is_terminal());
    let show = |text: std::fmt::Arguments| {
        if is_watched && start.elapsed() > QUIET_TIME {
            _ = std::io::stderr().write_all(format!("\r\x1b[K{text}").as_bytes());
        }
    };
    let counted = |item| {
        let result = work(item);
        show(format_args!("{} of {} files", done.fetch_add(1, Ordering::Relaxed) + 1, items.len()));
        result
    };
    let results = pool.install(|| items.par_iter().with_max_len(1).map(counted).collect());
    show(format_args!(""));
    results
}
