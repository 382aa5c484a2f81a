//! Spreads the work on one large module over the cores. A small one starts no thread.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// From about this many kernels, threads save more than they take to start.
const MANY_KERNELS: usize = 1000;

/// The command can say here how the threads are to be started, if it comes to that.
pub static START_THREADS: Mutex<Option<fn()>> = Mutex::new(None);

/// Maps items in their order. `kernels` is the size of the module that the work is on.
pub fn map<T: Send, R: Send>(items: Vec<T>, kernels: usize, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    if kernels < MANY_KERNELS { items.into_iter().map(work).collect() } else { spread(items, work) }
}

/// As [`map`], for work that is known to be large.
pub fn spread<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    let start = START_THREADS.lock().unwrap_or_else(PoisonError::into_inner).take();
    start.inspect(|start| start());
    items.into_par_iter().map(work).collect()
}
