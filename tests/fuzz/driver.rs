//! Runs the subject that `SUBJECT` names under libFuzzer. One binary serves them all, to build only once.

#![no_main]

use std::sync::LazyLock;

static SUBJECT: LazyLock<fn(&[u8])> =
    LazyLock::new(|| amdhsa::fuzzing::subject(&std::env::var("SUBJECT").expect("SUBJECT is not set")));

libfuzzer_sys::fuzz_target!(|input: &[u8]| SUBJECT(input));
