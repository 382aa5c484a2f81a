//! The threads that share the work on one large module.

use std::os::unix::thread::JoinHandleExt;
use std::thread::{self, JoinHandle};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The serial part of the work soon outweighs what more would save.
const MOST: usize = 8;

pub fn pool() -> Option<ThreadPool> {
    let count = thread::available_parallelism().map_or(1, usize::from).min(MOST);
    let builder = ThreadPoolBuilder::new().num_threads(count).use_current_thread();
    let spawn = |worker: rayon::ThreadBuilder| thread::Builder::new().spawn(|| worker.run());
    builder.spawn_handler(|worker| spawn(worker).map(|thread| move_to_another_core(&thread))).build().ok()
}

/// Linux often queues a new thread behind the one that made it, and moves it only after the work here is over.
#[expect(unsafe_code, reason = "there is no safe interface to another thread's cores")]
fn move_to_another_core(thread: &JoinHandle<()>) {
    // SAFETY: The thread is neither joined nor detached. Each set is plain data, passed with its size.
    unsafe {
        let mut allowed: libc::cpu_set_t = std::mem::zeroed();
        if libc::sched_getaffinity(0, size_of_val(&allowed), &mut allowed) == 0
            && let Ok(current) = libc::sched_getcpu().try_into()
        {
            let mut others = allowed;
            libc::CPU_CLR(current, &mut others);
            for cores in [others, allowed] {
                libc::pthread_setaffinity_np(thread.as_pthread_t(), size_of_val(&cores), &cores);
            }
        }
    }
}
