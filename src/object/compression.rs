//! Unpacks compressed bundles. The output grows with what really comes out, whatever size is stated.

use std::io::{self, BufRead, Read};

#[cfg(feature = "bundles")]
pub fn inflate(packed: &mut dyn BufRead, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    flate2::bufread::ZlibDecoder::new(packed).take(size + 1).read_to_end(&mut bytes).map(|_| bytes)
}

#[cfg(feature = "bundles")]
pub fn unzstd(packed: &mut dyn BufRead, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // clang compresses with windows of 128 MiB, or of the whole bundle.
    let decoder = ruzstd::decoding::StreamingDecoder::new_with_max_window_size(packed, size.max(128 << 20))
        .map_err(io::Error::other)?;
    decoder.take(size + 1).read_to_end(&mut bytes).map(|_| bytes)
}

#[cfg(not(feature = "bundles"))]
pub use {refuse as inflate, refuse as unzstd};

#[cfg(not(feature = "bundles"))]
pub fn refuse(_: &mut dyn BufRead, _: u64) -> io::Result<Vec<u8>> {
    Err(io::Error::other("the `amdhsa` crate was built without its feature `bundles`"))
}
