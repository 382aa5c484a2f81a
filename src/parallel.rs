//! Spreads the work on one large module over the cores. A small one starts no thread.

use std::sync::{LazyLock, OnceLock};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// From about this many kernels, threads save more than they take to start.
const MANY_KERNELS: usize = 1000;
/// Items may differ much in their work, as lints do, so they are dealt out in at least this many tasks.
const TASKS: usize = 64;

/// The command can say here how the threads are to be started, if it comes to that.
pub static SET_UP: OnceLock<fn() -> ThreadPoolBuilder> = OnceLock::new();

/// Maps items in their order. `kernels` is the size of the module that the work is on.
pub fn map<T: Send, R: Send>(items: Vec<T>, kernels: usize, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    if kernels < MANY_KERNELS { items.into_iter().map(work).collect() } else { spread(items, work) }
}

/// As [`map`], for work that is known to be large. A caller that is in a pool of threads shares that.
pub fn spread<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    static POOL: LazyLock<Option<ThreadPool>> =
        LazyLock::new(|| SET_UP.get().map_or_else(ThreadPoolBuilder::new, |set_up| set_up()).build().ok());
    let most_in_task = items.len().div_ceil(TASKS).max(1);
    let share = |items: Vec<T>| items.into_par_iter().with_max_len(most_in_task).map(&work).collect();
    if rayon::current_thread_index().is_some() {
        return share(items);
    }
    match &*POOL {
        Some(pool) => pool.install(|| share(items)),
        None => items.into_iter().map(&work).collect(),
    }
}
