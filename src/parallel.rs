//! Spreads the work on one large module over the cores. A small one starts no thread.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// From about this many kernels, threads save more than they take to start.
pub const MANY_KERNELS: usize = 1000;
/// Items may differ much in their work, as lints do, so they are dealt out in at least this many tasks.
const TASKS: usize = 64;

static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

/// Maps items in their order. `kernels` is the size of the module that the work is on.
pub fn map<T: Send, R: Send>(items: Vec<T>, kernels: usize, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    if kernels < MANY_KERNELS { items.into_iter().map(work).collect() } else { spread(items, work) }
}

/// As [`map`], for work that is known to be large. A caller that is in a pool of threads shares that.
pub fn spread<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    let most_in_task = items.len().div_ceil(TASKS).max(1);
    let share = |items: Vec<T>| items.into_par_iter().with_max_len(most_in_task).map(&work).collect();
    if is_in_pool() {
        return share(items);
    }
    match &*POOL {
        Some(pool) => pool.install(|| share(items)),
        None => items.into_iter().map(&work).collect(),
    }
}

fn is_in_pool() -> bool {
    rayon::current_thread_index().is_some()
}
