//! Spreads the work on one large module over the cores. A small one starts no thread.

use rayon::prelude::*;

/// From about this many kernels, threads save more than they take to start.
const MANY_KERNELS: usize = 1000;

/// Maps items in their order. `kernels` is the size of the module that the work is on.
pub fn map<T: Send, R: Send>(items: Vec<T>, kernels: usize, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    if kernels < MANY_KERNELS {
        items.into_iter().map(work).collect()
    } else {
        items.into_par_iter().map(work).collect()
    }
}
