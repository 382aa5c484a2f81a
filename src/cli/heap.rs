//! Has an idle core fetch the memory that a large module is about to need. Page faults take a third of its time.
//!
//! Huge pages would save as much, but a virtual machine that hands free memory back to its host takes milliseconds
//! to get each, and the command then takes three times as long.

use std::hint::black_box;

use crate::parallel;

/// The system makes any other change to the address space wait for a whole step.
const STEP: usize = 256 << 10;
/// glibc grows a heap by at least this much. That takes addresses, but no memory.
const GROWTH: libc::c_int = 16 << 20;

/// It relies on [`keep_all_blocks`].
pub fn fetch_ahead(bytes: usize) {
    // Once this block is freed, the next ones take its place.
    let mut block = Vec::<u8>::new();
    if block.try_reserve_exact(bytes).is_ok() {
        let start = black_box(&block).as_ptr().addr();
        drop(block);
        let steps = (start.next_multiple_of(STEP)..(start + bytes).saturating_sub(STEP)).step_by(STEP);
        parallel::in_background(move || steps.for_each(populate));
    }
}

/// Large blocks then get no mappings of their own, and the free end of the heap is not given back.
#[expect(unsafe_code, reason = "there is no safe interface to `mallopt`")]
pub fn keep_all_blocks() {
    for (option, value) in
        [(libc::M_MMAP_MAX, 0), (libc::M_TRIM_THRESHOLD, libc::c_int::MAX), (libc::M_TOP_PAD, GROWTH)]
    {
        // SAFETY: It takes no pointer, and changes only where later blocks come from.
        unsafe { libc::mallopt(option, value) };
    }
}

#[expect(unsafe_code, reason = "there is no safe interface to `madvise` for the heap")]
fn populate(address: usize) {
    // SAFETY: This advice changes nothing that memory holds, and fails where none is mapped.
    unsafe { libc::madvise(std::ptr::without_provenance_mut(address), STEP, libc::MADV_POPULATE_WRITE) };
}
