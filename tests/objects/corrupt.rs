use amdhsa::{Options, read_code_objects};

use super::*;

const FILES: [&str; 6] =
    ["pair.o", "two-notes.hsaco", "pair-no-sections.hsaco", "plain.bundle", "zstd-3.bundle", "host.so"];

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let sandbox = fixtures();
    for name in FILES {
        let file = sandbox.read(name);
        for size in (0..file.len()).step_by(7) {
            let error = read_code_objects(&file[..size], &Options::default()).err();
            assert!(error.is_some_and(|error| error.offset <= size as u64), "{name} cut to {size}");
        }
    }
    sandbox
        .write("cut.co", &sandbox.read("pair.hsaco")[..1000])
        .line("inspect cut.co")
        .exits(1)
        .says("at offset 0x3e8");
}

pub fn rounds() -> usize {
    std::env::var("ROUNDS").map_or(500, |rounds| rounds.parse().unwrap())
}

/// Overwrites the byte or the field at an offset.
pub fn damaged(mut file: Vec<u8>, at: usize, random: &mut fastrand::Rng) -> Vec<u8> {
    let (size, byte) = (random.choice([1, 1, 4, 8]).unwrap(), random.u8(..));
    let at = at.min(file.len() - size) / size * size;
    file[at..][..size].fill(random.choice([0, 0xff, byte]).unwrap());
    file
}

#[test]
fn no_damage_causes_a_panic() {
    let (sandbox, mut random) = (fixtures(), fastrand::Rng::with_seed(5));
    let changes = ["next_free_sgpr=30", ".vec_type_hint=float4"].map(|change| change.parse().unwrap());
    for original in FILES.map(|name| sandbox.read(name)) {
        for _ in 0..rounds() {
            let mut file = original.clone();
            for _ in 0..random.usize(1..4) {
                file = damaged(file, random.usize(..original.len()), &mut random);
            }
            _ = read_code_objects(&file, &Options::default());
            if let Ok(patched) = amdhsa::patch(&file, "first", &changes) {
                read_code_objects(&patched, &Options::default()).unwrap();
            }
        }
    }
}

#[test]
fn stated_sizes_are_not_trusted() {
    let sandbox = fixtures();
    let note = |payload: &[u8]| {
        [&[7, payload.len() as u32, 32].map(u32::to_le_bytes).concat(), &b"AMDGPU\0\0"[..], payload].concat()
    };
    sandbox.edit("plain.bundle", "count", 24, &[0xff; 8]);
    sandbox.edit("zstd-3.bundle", "huge", 16, &(1u64 << 60).to_le_bytes());
    sandbox.edit("zstd-3.bundle", "large", 16, &(400u64 << 20).to_le_bytes());
    sandbox.write("list", note(b"\xdd\xff\xff\xff\xff")).write("deep", note(&[0x91; 100_000]));
    for (file, message) in [
        ("count", "cut short or corrupt"),
        ("huge", "--max-expansion"),
        ("large", "stated 419430400 bytes"),
        ("list", "ends in the middle"),
        ("deep", "nests deeper"),
    ] {
        sandbox.line(&format!("inspect {file} --mcpu gfx906")).exits(1).says(message).says("at offset");
    }
}
