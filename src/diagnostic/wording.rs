//! Rewords messages for callers of the library, who have no command line.

use super::Diagnostic;

/// Each phrase that names a command or one of its options, and what the library says in its place.
const PHRASES: &[(&str, &str)] = &[
    ("`--defsym`, or `defsym` in `amdhsa.toml`, defines", "the options define"),
    ("or with `--defsym`", "or in the options"),
    ("pass `--mcpu gfx1100`, or set `mcpu` in `amdhsa.toml`", "or set the option `target`"),
    ("with `--mcpu`", "with the option `target`"),
    ("`mcpu` and `mattr`", "`target` and `features`"),
    (", on the command line and in `amdhsa.toml`,", " in the options,"),
    ("with `--triple`", "with the option `triple`"),
    ("with `-I`", "to the option `include_dirs`"),
    ("`--mattr=", "the feature `"),
    ("pass `--allow ", "allow `"),
    ("raise `--max-expansion`", "raise the limit on expansion"),
    (" that `--max-expansion` sets", " on expansion"),
    ("raise `--max-nesting`", "raise the limit on nesting"),
    ("`--metadata complete`", "completing the metadata"),
    ("`--pal-version 2.x` or `3.x`", "the option `pal_version`"),
    ("`--pal-version 2.x`", "the option `pal_version`"),
    ("`--pal-version 3.x`", "the option `pal_version`"),
    ("give its source too, or link the file that `--emit object` gives", "or give the relocatable object to a linker"),
    (", or write the source out with `--emit asm` for an assembler that knows it", ""),
    ("write the source out with `--emit asm`, and build that", "build the source"),
    ("add descriptors and metadata with `amdhsa patch OBJECT --from SOURCE`", "give its bytes to the builder"),
    ("; `amdhsa assemble --emit asm` merges them", ""),
    (", or build from the output of `amdhsa assemble --emit asm`", ""),
    ("`amdhsa assemble --emit metadata` shows what is missing", "`assemble` derives what is missing"),
    ("`amdhsa check --fix`", "`fix`"),
    ("`check --fix`", "`fix`"),
    ("`amdhsa assemble`", "`assemble`"),
    ("; `amdhsa check --format short` lists them", ""),
    ("`amdhsa check` says", "`check` says"),
    ("`amdhsa explain` lists", "the manual lists"),
    ("`amdhsa inspect` lists all", "the code object has"),
    ("; `amdhsa inspect` shows its fields", ""),
    (", and pass that with `--from`", ", and assemble that"),
    ("; `--from` adds it", ""),
    ("; `--from` adds one", ""),
    ("; source goes after `--from`", ""),
    ("with `--strip-debug`", "and keep the symbols"),
];

/// A message or help as the library gives it.
pub fn for_library(text: &str) -> String {
    let reword =
        |text: String, &(old, new): &(&str, &str)| if text.contains(old) { text.replace(old, new) } else { text };
    PHRASES.iter().fold(text.to_owned(), reword)
}

impl Diagnostic {
    pub(crate) fn reword_for_library(&mut self) {
        for text in self.help.iter_mut().chain([&mut self.message]) {
            *text = for_library(text);
        }
    }
}
