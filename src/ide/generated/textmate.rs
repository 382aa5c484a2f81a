//! The TextMate grammar.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::isa::symbolic::counters::Counters;
use crate::isa::symbolic::{dpp, hwreg, message};
use crate::isa::{Data, Isa, Modifier, Notation, Register};
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::metadata::{Key, Type};
use crate::spec::processor::Processor;
use crate::spec::target::Target;
use crate::syntax::keyword::Keyword;
use crate::syntax::register::FAMILIES;

/// A name may be pasted together from a macro's parameters.
const NAME: &str = r"(?:[\w.$@]|\\\(\)|\\)+";
const WORD_START: &str = r"(?<![\w.$@\\])";
const WORD_END: &str = r"(?![\w.$\\])";
const OPERAND_FUNCTIONS: [&str; 9] = ["hwreg", "sendmsg", "gpr_idx", "swizzle", "abs", "neg", "sext", "lit", "lit64"];

pub fn grammar() -> Value {
    json!({
        "comment": super::NOTICE,
        "name": "AMDGPU assembly",
        "scopeName": "source.amdgcn",
        "fileTypes": ["s", "S", "amdgcn"],
        "patterns": include(["comments", "metadata", "definitions", "directives", "operands"]),
        "repository": {
            "comments": {"patterns": [
                rule("comment.line", r"(?://|;|^\s*#).*"),
                {"name": "comment.block.amdgcn", "begin": r"/\*", "end": r"\*/"},
            ]},
            "parameter": rule("variable.parameter", r"\\(?:\w+|\(\)|[@+])"),
            "string": rule("string.quoted.double", r#""(?:[^"\\]|\\.)*"?"#),
            "number": rule("constant.numeric", &word(r"\d+\.\d*(?:[eE][+-]?\d+)?|\d\w*")),
            "metadata": metadata(),
            "yaml": {"patterns": yaml()},
            "definitions": {"patterns": definitions()},
            "directives": {"patterns": directives()},
            "operands": {"patterns": operands()},
        },
    })
}

fn rule(scope: &str, pattern: &str) -> Value {
    json!({"name": format!("{scope}.amdgcn"), "match": pattern})
}

/// A rule with a scope for each group of its pattern.
fn groups<const N: usize>(scopes: [&str; N], pattern: &str) -> Value {
    let captures =
        (1..).zip(scopes).map(|(group, scope)| (format!("{group}"), json!({"name": format!("{scope}.amdgcn")})));
    json!({"match": pattern, "captures": captures.collect::<Value>()})
}

fn include<const N: usize>(names: [&str; N]) -> Vec<Value> {
    names.map(|name| json!({"include": format!("#{name}")})).into()
}

fn word(pattern: &str) -> String {
    format!("{WORD_START}(?:{pattern}){WORD_END}")
}

fn one_of<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let words: BTreeSet<_> = words.into_iter().map(|word| word.replace('.', r"\.").replace('+', r"\+")).collect();
    word(&Vec::from_iter(words).join("|"))
}

fn keywords(is_wanted: impl Fn(Keyword) -> bool) -> String {
    format!("(?i:{})", one_of(Keyword::all().filter(|&(_, keyword)| is_wanted(keyword)).map(|(name, _)| name)))
}

fn metadata() -> Value {
    let directive = json!({"0": {"name": "keyword.other.directive.amdgcn"}});
    json!({
        "begin": keywords(|keyword| matches!(keyword, Keyword::Metadata | Keyword::PalMetadata)),
        "end": keywords(|keyword| keyword == Keyword::EndMetadata),
        "beginCaptures": directive,
        "endCaptures": directive,
        "contentName": "meta.embedded.block.yaml",
        "patterns": include(["comments", "yaml"]),
    })
}

/// An editor's own YAML grammar knows neither assembler comments nor parameters, and may run past the block's end.
fn yaml() -> Vec<Value> {
    let rows = || Key::all().map(Key::row);
    let choices = rows().flat_map(|row| if let Type::Choice(choices) = row.value { choices } else { &[] });
    let rules = [
        rule("comment.line", r"(?<=\s)#.*"),
        rule("punctuation.definition.document", r"^\s*(?:---|\.\.\.)"),
        rule("support.type.property-name", &format!(r"{}(?=\s*:)", one_of(rows().map(|row| row.name)))),
        rule("entity.name.tag", &format!(r"{}(?=\s*:(?:\s|$))", word(r"[\w.]+"))),
        rule("support.constant", &one_of(choices.copied())),
        rule("constant.language", &word("true|false")),
        rule("string.quoted.single", r"(?<!\w)'[^']*'"),
    ];
    [rules.into(), include(["parameter", "string", "number"])].concat()
}

fn definitions() -> Vec<Value> {
    let named = |wanted| format!(r"({})\s+({NAME})", keywords(move |keyword| keyword == wanted));
    vec![
        groups(["entity.name.function.label"], &format!(r"^\s*({NAME})\s*:")),
        groups(["variable.other.constant"], &format!(r"^\s*({NAME})(?=\s*=(?!=))")),
        groups(["keyword.control", "entity.name.function.macro"], &named(Keyword::Macro)),
        groups(["keyword.other.directive", "entity.name.function.kernel"], &named(Keyword::Kernel)),
    ]
}

fn directives() -> Vec<Value> {
    use Keyword::*;
    let is_control = |keyword| {
        matches!(
            keyword,
            Conditional(_) | Macro | EndMacro | ExitMacro | Repeat | ForEach | ForEachCharacter | EndRepeat | Include
        )
    };
    vec![
        rule("keyword.control", &keywords(is_control)),
        rule("invalid.deprecated", &keywords(|keyword| matches!(keyword, Obsolete(_)))),
        rule("keyword.other.directive", &keywords(|keyword| !is_control(keyword) && !matches!(keyword, Obsolete(_)))),
        rule("support.type.property-name", &one_of(Directive::ALL.iter().map(|directive| directive.name()))),
        rule("invalid.illegal", &format!(r"{WORD_START}\{PREFIX}\w+{WORD_END}")),
    ]
}

fn operands() -> Vec<Value> {
    let numbered = r"(?:[vsa]|acc|ttmp)(?:\d+(?:\.[lh])?|(?=\[))";
    let special = one_of(Register::special_names().chain(["off"]));
    let is_flag = |name: &&str| {
        Modifier::named(name.as_bytes()).is_some_and(|it| it.notation() == Notation::Flag)
            || dpp::is_flag(name.as_bytes())
    };
    let (flags, valued): (Vec<_>, Vec<_>) = Modifier::names().partition(is_flag);
    let isas = || Processor::all().iter().map(|processor| Isa::new(&Target::new(processor)));
    let immediates =
        |isa| [Data::WaitCnt, Data::DepCtr, Data::Delay].into_iter().filter_map(move |it| Counters::of(isa, it));
    let counters = || isas().flat_map(immediates).flat_map(Counters::iter);
    let functions = counters().map(|counter| counter.name).chain(OPERAND_FUNCTIONS);
    let names = isas().flat_map(|isa| hwreg::REGISTERS.of(isa).chain(message::MESSAGES.of(isa))).map(|name| name.text);
    let modifiers = Modifier::names().filter_map(|name| Modifier::named(name.as_bytes()));
    let choices = modifiers.flat_map(|it| if let Notation::Named(names) = it.notation() { names } else { &[] });
    let names = names.chain(choices.chain(counters().flat_map(|counter| counter.values)).copied());
    let rules = [
        // A symbol such as `s_tmp` looks the same, so a mnemonic must start its statement.
        groups(
            ["support.function.mnemonic"],
            &format!(r"(?:^|(?<=:)(?=\s))\s*((?i:(?:{})_\w+|exp|export))\b", FAMILIES.join("|")),
        ),
        rule("variable.language.register", &format!("{}|{special}", word(numbered))),
        // Symbols have such names too. A flag follows an operand after a space alone, and a value follows a colon.
        rule("storage.modifier", &format!(r"(?<=[\w\])|]\s){}|(?<=\s){}(?=:)", one_of(flags), one_of(valued))),
        rule("support.function.operand", &format!(r"{}(?=\()", one_of(functions))),
        rule("support.constant", &one_of(names)),
        rule("support.constant", &word(r"\.amdgcn\.\w+")),
        rule("string.quoted.single", r"'\\?.'"),
        rule("keyword.operator", r"[-+*/%&|^~!<>=]"),
    ];
    [rules.into(), include(["parameter", "string", "number"])].concat()
}
