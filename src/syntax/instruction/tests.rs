//! Seeded instructions of every row and form, against our own decoder and against LLVM.

use std::io::Write;
use std::process::{Command, Stdio};

use bstr::ByteSlice;
use fastrand::Rng;
use object::{Object, ObjectSection};

use super::{Assembled, Error, parse_printed};
use crate::isa::testing::{Setting, Subject, random, settings, subjects};
use crate::isa::{Instruction, Isa};

fn parse_line(isa: Isa, line: &str) -> Result<Assembled<()>, String> {
    let mnemonic = line.split_whitespace().next().unwrap_or_default();
    let spelling = isa.spelling(mnemonic.as_bytes()).map_err(|unknown| unknown.message())?;
    parse_printed(isa, spelling, line, &mut Vec::new()).map_err(|error| match error {
        Error::Evaluation => "no integer".into(),
        Error::Mistake(mistake) => mistake.message,
    })
}

/// An instruction that draws a caveat is left out, since its bytes do not say what its text does.
fn assemble(isa: Isa, line: &str) -> Result<Instruction, String> {
    let Assembled { instruction, warning, .. } = parse_line(isa, line)?;
    warning.map_or(Ok(instruction), |(caveat, _)| Err(caveat.to_string()))
}

/// A valid instruction of one row and form, and its text.
fn sample(isa: Isa, subject: &Subject, random: &mut Rng) -> (String, Instruction) {
    let mut last = String::new();
    for _ in 0..20_000 {
        let text = subject.random_text(random);
        match assemble(isa, &text) {
            Ok(instruction) if subject.is(&instruction) => return (text, instruction),
            other => last = format!("{text}: {:?}", other.err()),
        }
    }
    panic!("nothing encodes to {} under {isa:?}; the last attempt was {last}", subject.name())
}

fn samples(isa: Isa, random: &mut Rng) -> Vec<(String, Instruction)> {
    subjects(isa).map(|subject| sample(isa, &subject, random)).collect()
}

#[test]
fn every_row_and_form_decodes_and_prints_as_it_was_encoded() {
    let mut random = random();
    for Setting { isa, processor, features } in settings() {
        for (text, instruction) in samples(isa, &mut random) {
            let context = || format!("{text} on {processor} {features}");
            assert_eq!(isa.decode_with(&instruction.bytes(), |_| {}), Some(instruction), "{}", context());
            assert_eq!(assemble(isa, &instruction.to_string()), Ok(instruction), "{}", context());
        }
    }
}

#[test]
fn random_bytes_decode_to_nothing_or_to_something_that_prints() {
    let mut random = random();
    for Setting { isa, .. } in settings() {
        let mut bytes = [0; 20];
        let mut decoded = 0;
        for _ in 0..2000 {
            random.fill(&mut bytes);
            let available = &bytes[..random.usize(..=20)];
            if let Some(instruction) = isa.decode_with(available, |_| {}) {
                assert_eq!(*instruction.bytes(), available[..instruction.size()]);
                assert!(instruction.to_string().starts_with(instruction.mnemonic()));
                assert!(instruction.registers().all(|(register, _)| register.count > 0));
                decoded += 1;
            }
        }
        assert!(decoded > 100, "{isa:?}");
    }
}

/// The text and the bytes of each line that llvm-mc takes, in the order of the lines.
fn llvm_mc(setting: &Setting, action: &str, lines: &[String]) -> Vec<Option<(String, Vec<u8>)>> {
    const SEPARATOR: &str = "s_nop 0x7777";
    let separator = assemble(setting.isa, SEPARATOR).expect("every processor has it");
    let separator_line = if action == "--assemble" { SEPARATOR.into() } else { listed(&separator.bytes()) };
    let input: String = lines.iter().map(|line| format!("{line}\n{separator_line}\n")).collect();
    let mut child = Command::new("llvm-mc-22")
        .args([action, "--show-encoding", "--triple=amdgcn-amd-amdhsa"])
        .args([format!("--mcpu={}", setting.processor), format!("--mattr={}", setting.features)])
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("llvm-mc-22 is installed");
    // llvm-mc reads all its input before it writes.
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let printed: Vec<_> = output.lines().filter_map(encoding).collect();
    let groups = printed.split(|(_, bytes)| **bytes == *separator.bytes());
    let results: Vec<_> = groups.map(|group| if let [only] = group { Some(only.clone()) } else { None }).collect();
    match lines.len() {
        count if results.len() == count + 1 => results[..count].into(),
        // Some instructions crash its disassembler.
        1 => vec![None],
        count => lines.chunks(count.div_ceil(8)).flat_map(|part| llvm_mc(setting, action, part)).collect(),
    }
}

fn encoding(line: &str) -> Option<(String, Vec<u8>)> {
    let (text, list) = line.split_once("; encoding: ")?;
    let bytes = list.strip_circumfix('[', ']')?.split(',').map(|byte| u8::from_str_radix(byte.trim_prefix("0x"), 16));
    Some((text.trim().into(), bytes.collect::<Result<_, _>>().ok()?))
}

fn listed(bytes: &[u8]) -> String {
    format!("{bytes:?}")
}

/// The settings that LLVM 22 knows.
fn llvm_22_settings() -> impl Iterator<Item = Setting> {
    settings().into_iter().filter(|it| !it.needs_llvm24())
}

/// The bytes of each line that LLVM 24 takes. It writes nothing if it refuses one, so then it runs again without those.
fn llvm_24(setting: &Setting, lines: &[String]) -> Vec<Option<Vec<u8>>> {
    const SEPARATOR: &str = "<between>";
    let input: String = lines.iter().map(|line| format!("{line}\n.ascii \"{SEPARATOR}\"\n")).collect();
    let mut child = Command::new("python3")
        .args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/llvm24/mc.py"), setting.processor, setting.features])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("python3 is installed");
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    if output.status.success() {
        let file = object::File::parse(&*output.stdout).unwrap();
        let code = file.section_by_name(".text").unwrap().data().unwrap();
        let parts = code.split_str(SEPARATOR).take(lines.len());
        return parts.map(|bytes| (!bytes.is_empty()).then(|| bytes.to_vec())).collect();
    }
    // Some dual issues that it would refuse crash it.
    if output.status.code().is_none() {
        let parts = lines.chunks(lines.len().div_ceil(8));
        return if lines.len() == 1 { vec![None] } else { parts.flat_map(|part| llvm_24(setting, part)).collect() };
    }
    let (errors, mut others) = (String::from_utf8(output.stderr).unwrap(), lines.to_vec());
    for error in errors.lines().filter(|line| line.contains(": error: ")) {
        let number: usize = error.split(':').nth(1).and_then(|number| number.parse().ok()).expect(error);
        others[(number - 1) / 2].clear();
    }
    assert!(others != lines, "{errors}");
    llvm_24(setting, &others)
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_mc_gives_our_bytes_for_our_text() {
    assert_same_bytes(llvm_22_settings(), 1, |setting, lines| {
        llvm_mc(setting, "--assemble", lines).into_iter().map(|result| Some(result?.1)).collect()
    });
}

#[test]
#[ignore = "needs TRITON_DIR"]
fn llvm_24_gives_our_bytes_for_our_text() {
    assert_same_bytes(settings().into_iter().filter(Setting::needs_llvm24), 1, llvm_24);
    // It has dropped some instructions and registers of the older processors.
    assert_same_bytes(llvm_22_settings().map(Setting::for_llvm24), 5, llvm_24);
}

fn assert_same_bytes(
    settings: impl Iterator<Item = Setting>,
    refused_percent: usize,
    reference: impl Fn(&Setting, &[String]) -> Vec<Option<Vec<u8>>>,
) {
    let mut random = random();
    let mut faults = Vec::new();
    for setting in settings {
        let (lines, instructions): (Vec<_>, Vec<_>) = samples(setting.isa, &mut random).into_iter().unzip();
        let results = reference(&setting, &lines);
        let mut refused = Vec::new();
        for ((line, instruction), result) in lines.iter().zip(instructions).zip(results) {
            let line = format!("{} {}: {line}", setting.processor, setting.features);
            match result {
                Some(bytes) if bytes == *instruction.bytes() => {}
                Some(bytes) => faults.push(format!("{line} is {bytes:02x?}, not {:02x?}", &*instruction.bytes())),
                None => refused.push(format!("{line} is refused")),
            }
        }
        // LLVM refuses a few operands that their fields can hold. `AMDHSA_SHOW_REFUSED` lists them.
        if refused.len() * 100 > lines.len() * refused_percent || std::env::var_os("AMDHSA_SHOW_REFUSED").is_some() {
            faults.extend(refused);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_mc_s_text_gives_our_bytes_wherever_it_gives_its_own() {
    let mut random = random();
    let mut faults = Vec::new();
    // LLVM has no disassembler for the first two generations.
    for setting in llvm_22_settings().filter(|it| !matches!(it.processor, "gfx600" | "gfx700")) {
        let originals: Vec<_> = samples(setting.isa, &mut random).iter().map(|(_, it)| it.bytes().to_vec()).collect();
        let words: Vec<_> = originals.iter().map(|bytes| listed(bytes)).collect();
        let decoded = llvm_mc(&setting, "--disassemble", &words).into_iter().zip(originals);
        let decoded = decoded.filter_map(|(printed, original)| Some((printed?.0, original)));
        // A version is printed as predefined symbols, which are the assembler's to know.
        let is_plain = |line: &str| !line.contains("/*") && !line.contains("UC_VERSION");
        let (lines, originals): (Vec<_>, Vec<_>) = decoded.filter(|(line, _)| is_plain(line)).unzip();
        assert!(lines.len() * 10 > words.len() * 9, "llvm-mc decodes too little on {}", setting.processor);
        for ((line, expected), result) in lines.iter().zip(originals).zip(llvm_mc(&setting, "--assemble", &lines)) {
            if result.is_none_or(|(_, bytes)| bytes != expected) {
                continue;
            }
            let bytes = parse_line(setting.isa, line).map(|assembled| assembled.instruction.bytes().to_vec());
            if bytes.as_ref() != Ok(&expected) {
                faults.push(format!(
                    "{} {}: {line} is {expected:02x?}, not {bytes:02x?}",
                    setting.processor, setting.features
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
