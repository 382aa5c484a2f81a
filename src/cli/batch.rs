//! Work on many things at once, with the results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

use rayon::ThreadPoolBuilder;

use super::progress;

/// As much as the main thread has, which the deepest nesting that options allow is sized for.
const STACK_SIZE: usize = 8 << 20;
/// How far work may run ahead of the oldest result, once every thread has some. An item may hold a file open.
const ITEMS_AHEAD: usize = 64;
const BYTES_AHEAD: u64 = 16 << 20;

/// Takes an item with the bytes that it stands for.
pub type Submit<'a, T> = &'a mut dyn FnMut(T, u64);

/// The result for each file, with progress on a terminal. One file starts no thread.
pub fn map<T: Sync, R: Send>(files: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (mut results, done) = (Vec::new(), AtomicUsize::new(0));
    let take = |result| {
        results.push(result);
        done.fetch_add(1, Relaxed);
    };
    let status = || format!("{} of {} files", done.load(Relaxed), files.len());
    let run = || stream(files.len() > 1, |submit| files.iter().for_each(|file| submit(file, 0)), work, take);
    progress::show(status, run);
    results
}

/// Works on each item that `produce` submits. Only a few items and results exist at a time.
pub fn stream<T: Send, R: Send>(
    is_parallel: bool,
    produce: impl FnOnce(Submit<T>),
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R),
) {
    let pool = is_parallel.then(|| ThreadPoolBuilder::new().stack_size(STACK_SIZE).build().ok());
    let Some(pool) = pool.flatten() else { return produce(&mut |item, _| take(work(item))) };
    let (work, threads) = (&work, pool.current_num_threads());
    let is_full = |pending: &VecDeque<(Receiver<R>, u64)>| {
        let bytes = || pending.iter().map(|(_, size)| size).sum::<u64>();
        pending.len() > threads && (pending.len() >= ITEMS_AHEAD || bytes() > BYTES_AHEAD)
    };
    pool.in_place_scope_fifo(|scope| {
        let mut pending = VecDeque::new();
        produce(&mut |item, size| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn_fifo(move |_| _ = sender.send(work(item)));
            pending.push_back((receiver, size));
            while is_full(&pending) {
                pending.pop_front().into_iter().flat_map(|(result, _)| result).for_each(&mut take);
            }
        });
        pending.into_iter().flat_map(|(result, _)| result).for_each(&mut take);
    });
}
