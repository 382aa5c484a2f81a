//! The parser takes every sentence of `grammar/amdhsa.ebnf`.

use std::collections::{BTreeMap, BTreeSet};

use amdhsa::{Directive, Memory, Options};
use fastrand::Rng;

use crate::ebnf::{self, Pattern};
use crate::target_line;

const GRAMMAR: &str = include_str!("../../grammar/amdhsa.ebnf");
/// Below this many rules, options are left out and the first alternative is taken, so that a sentence ends.
const DEPTH: usize = 20;

struct Sentences<'a> {
    rules: &'a BTreeMap<&'a str, Pattern<'a>>,
    random: Rng,
    /// The literals that some sentence has had.
    used: BTreeSet<&'a str>,
}

impl<'a> Sentences<'a> {
    fn rule(&mut self, name: &str, depth: usize) -> String {
        // What a grammar cannot say: these must be defined, or follow the rules of another language.
        match name {
            "MNEMONIC" => "v_fma_f32".into(),
            "macro_name" => "anything".into(),
            "symbol" => "one".into(),
            "SETTING_NAME" => self.random.choice(Directive::ALL).unwrap().name().into(),
            "yaml" => "amdhsa.kernels: []\n".into(),
            "link_info" => ".amdgpu_info one\n.amdgpu_flags 0\n.end_amdgpu_info\n".into(),
            _ => {
                self.pattern(&self.rules[name], if name.starts_with(char::is_uppercase) { "" } else { " " }, depth + 1)
            }
        }
    }

    fn pattern(&mut self, pattern: &'a Pattern<'a>, gap: &str, depth: usize) -> String {
        let goes_on = depth < DEPTH;
        let parts: Vec<&Pattern> = match pattern {
            &Pattern::Literal(text) => {
                self.used.insert(text);
                return text.into();
            }
            Pattern::Class(members) => return self.random.choice(members).unwrap().to_string(),
            Pattern::Rule(name) => return self.rule(name, depth),
            Pattern::Sequence(parts) => parts.iter().collect(),
            Pattern::Choice(choices) => vec![&choices[if goes_on { self.random.usize(..choices.len()) } else { 0 }]],
            Pattern::Repeat(part, mark) => {
                // Each level of an expression repeats, so repeats get rarer with depth.
                let more = usize::from(goes_on && self.random.usize(..2 + depth / 3) == 0);
                let most = if *mark == '?' { 1 } else { 2 };
                vec![part; usize::from(*mark == '+') + more * self.random.usize(1..=most)]
            }
        };
        parts.into_iter().map(|part| self.pattern(part, gap, depth)).collect::<Vec<_>>().join(gap)
    }
}

fn literals<'a>(pattern: &Pattern<'a>) -> Vec<&'a str> {
    match pattern {
        Pattern::Literal(text) => vec![text],
        Pattern::Class(_) | Pattern::Rule(_) => Vec::new(),
        Pattern::Sequence(parts) | Pattern::Choice(parts) => parts.iter().flat_map(literals).collect(),
        Pattern::Repeat(part, _) => literals(part),
    }
}

/// Random sentences have no sense, so only these errors count.
fn syntax_errors(sentence: &str) -> Vec<String> {
    let prelude = ".macro anything all:vararg\n.endm\none = 1\n";
    let source = format!("{}{prelude}.rept 1\n{sentence}\n.endr\n", target_line("gfx1100"));
    let mut options = Options::default();
    options.limits.expansion_mib = 1;
    let findings = amdhsa::analyze("sentence.s", source, &options, &Memory::default()).diagnostics.into_iter();
    let errors = findings
        .filter(|finding| ["syntax", "unknown-directive", "unknown-instruction", "unclosed"].contains(&finding.rule));
    errors.map(|error| error.message).collect()
}

#[test]
fn the_parser_takes_every_sentence() {
    let rules = ebnf::rules(GRAMMAR);
    let mut sentences = Sentences { rules: &rules, random: Rng::with_seed(1), used: BTreeSet::new() };
    for start in
        ["source", "block", "statement", "directive", "data_directive", "section_directive", "debug_directive", "frame"]
            .repeat(1000)
    {
        let sentence = sentences.rule(start, 0);
        assert_eq!(syntax_errors(&sentence), [""; 0], "{sentence}");
    }
    let generated = rules.iter().filter(|(name, _)| !["SETTING_NAME", "MNEMONIC", "link_info"].contains(name));
    let unused: Vec<_> =
        generated.flat_map(|(_, rule)| literals(rule)).filter(|text| !sentences.used.contains(text)).collect();
    assert_eq!(unused, [""; 0], "no sentence has these");
}

#[test]
fn the_parser_refuses_what_is_no_sentence() {
    for text in [".long 1 +", ".long (1", ".set one", ".ascii one", "one = 08", ".if 1", ".macro m a:b\n.endm"] {
        assert_eq!(syntax_errors(text).len(), 1, "{text}");
    }
}
