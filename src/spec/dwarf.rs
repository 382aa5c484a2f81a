//! The numbers that DWARF gives registers.

pub const PROGRAM_COUNTER: u64 = 16;

/// Vector registers have a range for each wave size. Their names stand for those of wave64, as in llvm-mc.
pub fn register_number(name: &[u8]) -> Option<u64> {
    let index = |digits: &[u8]| str::from_utf8(digits).ok()?.parse::<u8>().ok().map(u64::from);
    match name {
        b"exec_lo" => Some(1),
        b"pc" => Some(PROGRAM_COUNTER),
        b"exec" => Some(17),
        [b's', digits @ ..] => index(digits).filter(|&it| it < 106).map(|it| if it < 64 { 32 + it } else { 1024 + it }),
        [b'v', digits @ ..] => Some(2560 + index(digits)?),
        [b'a', digits @ ..] => Some(3072 + index(digits)?),
        _ => None,
    }
}
