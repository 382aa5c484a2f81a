//! Markdown on every rule, directive, instruction, metadata key and processor. The command, hover and the reference pages share it.

mod directive;
mod instruction;
#[cfg(test)]
mod pages;
pub mod pal;
mod processor;
mod statement;

pub use statement::statement;

use crate::diagnostic::Fault;
use crate::isa;
use crate::lint::{Group, RULES, Rule};
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::metadata::{Demand, Key};
use crate::spec::pal::{Key as PalKey, register_name};
use crate::spec::processor::Processor;
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;

#[derive(Clone, Copy)]
pub enum Topic {
    Rule(&'static Rule),
    /// How to read and run the rules' examples.
    Examples,
    Fault(Fault),
    /// A directive outside a kernel's block, and its text.
    Statement(&'static str, &'static str),
    Directive(Directive),
    /// A mnemonic or an alias.
    Instruction(&'static str),
    Key(Key),
    Processor(&'static Processor),
    PalKey(&'static PalKey),
    /// With a value to take apart.
    PalRegister(u32, Option<u32>),
}

impl Topic {
    /// All but the instructions and PAL's registers, which are too many to list.
    pub fn all() -> impl Iterator<Item = Self> {
        (RULES.iter().copied().map(Self::Rule))
            .chain([Self::Examples])
            .chain(Fault::ALL.iter().copied().map(Self::Fault))
            .chain(statement::STATEMENTS.map(|(name, text)| Self::Statement(name, text)))
            .chain(Directive::ALL.iter().copied().map(Self::Directive))
            .chain(Key::all().map(Self::Key))
            .chain(pal_keys().map(Self::PalKey))
            .chain(Processor::all().iter().map(Self::Processor))
    }

    /// A name may leave out its prefix, and can then stand for several topics.
    pub fn named(name: &str) -> impl Iterator<Item = Self> {
        let processor = name.parse::<Target>().ok().map(|target| target.processor);
        let register = pal::register_and_value(name).map(|(number, value)| Self::PalRegister(number, value));
        let named = Self::all().filter(move |topic| match topic {
            Self::Processor(candidate) => processor == Some(candidate),
            _ => topic.name().strip_suffix(name).is_some_and(|prefix| matches!(prefix, "" | "." | PREFIX)),
        });
        let is_path = name.trim_start_matches('.').contains(['.', '[']);
        let instruction = isa::mnemonic(name).map(Self::Instruction);
        named.chain(instruction).chain(register).chain(pal::key_at(name).filter(|_| is_path).map(Self::PalKey))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rule(rule) => rule.name,
            Self::Examples => "examples",
            Self::Fault(fault) => fault.name(),
            Self::Statement(name, _) | Self::Instruction(name) => name,
            Self::Directive(directive) => directive.name(),
            Self::Key(key) => key.name(),
            Self::Processor(processor) => processor.name,
            Self::PalKey(key) => &key.name,
            Self::PalRegister(number, _) => register_name(number).unwrap_or("PAL register"),
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Rule(rule) => rule.summary(),
            Self::Examples => "How to read and run the example of a rule.",
            Self::Fault(fault) => fault.doc(),
            Self::Statement(_, text) => text,
            Self::Directive(directive) => directive.doc(),
            Self::Instruction(_) => "An instruction.",
            Self::Key(key) => key.row().doc,
            Self::Processor(_) => "A processor.",
            Self::PalKey(key) => &key.doc,
            Self::PalRegister(..) => "A register of PAL metadata.",
        }
    }

    /// The text, with no heading. A target narrows what is said of a directive or an instruction.
    pub fn markdown(self, target: Option<&Target>) -> String {
        match self {
            Self::Rule(rule) => format!("{}\n\n`amdhsa explain examples` says how to run this.", rule_markdown(rule)),
            Self::Examples => include_str!("examples.md").trim_end().to_owned(),
            Self::Fault(fault) => format!("{}\n\nThis is a hard error: no option allows it.", fault.doc()),
            Self::Statement(_, text) => text.to_owned(),
            Self::Directive(directive) => directive::markdown(directive, target),
            Self::Instruction(name) => instruction::markdown(name, target),
            Self::Key(key) => key_markdown(key),
            Self::Processor(processor) => processor::markdown(processor),
            Self::PalKey(key) => pal::key_markdown(key, target),
            Self::PalRegister(number, value) => pal::register_markdown(number, value, target, None),
        }
    }
}

fn rule_markdown(rule: &Rule) -> String {
    format!("{}\n\nLevel: {}.\n\n```diff{}\n```", rule.doc, rule.level.name(), rule.example)
}

/// A key that means the same in several maps comes once.
fn pal_keys() -> impl Iterator<Item = &'static PalKey> {
    let mut seen = rustc_hash::FxHashSet::default();
    pal::keys().into_iter().map(|(_, key)| key).filter(move |key| seen.insert((&key.name, &key.doc)))
}

/// A text, and a list of facts under it. Those with no value are left out.
fn with_facts<const N: usize>(text: &str, facts: [(&str, Option<String>); N]) -> String {
    let lines = facts.into_iter().filter_map(|(name, value)| Some(format!("\n- {name}: {}", value?)));
    format!("{text}\n{}", lines.collect::<String>())
}

fn key_markdown(key: Key) -> String {
    let row = key.row();
    let required = if row.demand == Demand::Required { ", where llvm-mc requires it" } else { "" };
    with_facts(
        row.doc,
        [
            ("Belongs in", Some(format!("{}{required}", row.scope.noun()))),
            ("Value", Some(row.value.to_string())),
            ("Since", (row.since > CodeObjectVersion::V4).then(|| format!("code object version {}", row.since))),
            ("Mirrors", Directive::mirrored_by(key).map(|directive| format!("`{directive}`"))),
        ],
    )
}

/// The names of all topics.
pub fn index() -> String {
    let mut text = String::new();
    for group in Group::ALL {
        let (title, rules) = (group.title(), group.rules());
        text += &format!("# Rules: {title}\n\n");
        rules.iter().for_each(|rule| text += &format!("{:28} {:8} {}\n", rule.name, rule.level.name(), rule.summary()));
        text.push('\n');
    }
    let titles = |topic: &Topic| match topic {
        Topic::Rule(_) | Topic::Examples | Topic::Instruction(_) => None,
        Topic::Fault(_) => Some("Hard errors"),
        Topic::Statement(..) | Topic::Directive(_) => Some("Directives"),
        Topic::Key(_) => Some("Metadata keys"),
        Topic::Processor(_) => Some("Processors"),
        Topic::PalKey(_) | Topic::PalRegister(..) => Some("PAL metadata keys"),
    };
    let topics: Vec<Topic> = Topic::all().collect();
    for group in topics.chunk_by(|left, right| titles(left) == titles(right)) {
        if let Some(title) = titles(&group[0]) {
            text +=
                &format!("# {title}\n\n{}\n\n", group.iter().map(|topic| topic.name()).collect::<Vec<_>>().join(" "));
        }
    }
    text + "`amdhsa explain NAME` describes any of these. It takes an instruction too, and a PAL register, by number or name: `0x2e12=0xe02f0005`.\n"
}
