//! Puts the work on a large input into huge pages. Without them, a third of its time goes to page faults.
//!
//! An allocator that always uses them would take longer to start than a small kernel takes to assemble. So glibc's
//! heap is grown ahead, and marked, only once a large file is about to be read. That takes addresses, but no memory.

use std::hint::black_box;
use std::sync::Once;

use rayon::ThreadPoolBuilder;

use crate::parallel;

const HUGE_PAGE: usize = 2 << 20;
/// The most memory that ordinary source takes for each of its bytes.
const GROWTH: usize = 6;
/// Each takes a huge page or two, and the serial part of the work soon outweighs what more would save.
const MOST_THREADS: usize = 8;
/// Work that needs less than this gets no huge page.
const LITTLE: usize = 256 << 10;
const MOST_FOR_MAIN_THREAD: usize = 1 << 30;
/// glibc gives the other threads their heaps in pieces of 64 MiB.
const MOST_FOR_OTHER_THREAD: usize = 60 << 20;

pub fn prepare_for(file_size: u64) {
    static PREPARED: Once = Once::new();
    let size = usize::try_from(file_size).unwrap_or(usize::MAX);
    PREPARED.call_once(|| {
        keep_all_in_the_heap();
        _ = parallel::SET_UP.set(threads);
        grow(size.saturating_mul(GROWTH).min(MOST_FOR_MAIN_THREAD) + HUGE_PAGE);
    });
}

fn threads() -> ThreadPoolBuilder {
    let count = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    ThreadPoolBuilder::new().num_threads(count).use_current_thread().start_handler(|_| grow(MOST_FOR_OTHER_THREAD))
}

/// Leaves this thread's heap with free huge pages at its end.
fn grow(size: usize) {
    let mut block = Vec::<u8>::new();
    if block.try_reserve_exact(size).is_ok() {
        mark(&mut block);
        let start = block.as_ptr().addr();
        drop(block);
        // The huge page in which the block started is split already, so what is left of it stays unused.
        let rest = start.next_multiple_of(HUGE_PAGE) - start;
        std::mem::forget(black_box(Vec::<u8>::with_capacity(rest.saturating_sub(LITTLE))));
    }
}

/// Large blocks then get no mappings of their own, and the free end of the heap is not given back.
#[expect(unsafe_code, reason = "there is no safe interface to `mallopt`")]
fn keep_all_in_the_heap() {
    for (option, value) in [(libc::M_MMAP_MAX, 0), (libc::M_TRIM_THRESHOLD, libc::c_int::MAX)] {
        // SAFETY: It takes no pointer, and changes only where later blocks come from.
        unsafe { libc::mallopt(option, value) };
    }
}

#[expect(unsafe_code, reason = "there is no safe interface to `madvise` for the heap")]
fn mark(block: &mut Vec<u8>) {
    let room = block.spare_capacity_mut();
    let before_page = room.as_ptr().align_offset(HUGE_PAGE).min(room.len());
    let pages = &mut room[before_page..];
    // SAFETY: The pages are the block's, and this advice does not change what they hold.
    unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_HUGEPAGE) };
}
