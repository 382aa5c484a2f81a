//! What is said of a directive.

use super::with_facts;
use crate::descriptor::Settings;
use crate::diagnostic::list;
use crate::spec::directive::{Deadline, Directive, TargetProperty, Unwritten};
use crate::spec::processor::{Features, Processor};
use crate::spec::target::Target;

pub fn markdown(directive: Directive, target: Option<&Target>) -> String {
    let row = directive.row();
    let settings = target.filter(|target| directive.exists_on(target.processor)).map(|&target| Settings::new(target));
    let on_target = |fact: &dyn Fn(&Settings) -> String| {
        settings.as_ref().map(|settings| format!("{} on {}", fact(settings), settings.target().processor.name))
    };
    let default_on_target = on_target(&|settings| settings.get(directive).to_string());
    with_facts(
        directive.doc(),
        [
            ("Field", field(directive, settings.as_ref().map(|settings| settings.target().processor))),
            ("Values", on_target(&|settings| settings.range(directive)).or_else(|| Some(values(directive)))),
            (
                "Default",
                default_on_target
                    .filter(|_| matches!(row.default, Unwritten::Follows(_)))
                    .or_else(|| Some(default(directive))),
            ),
            ("Processors", Some(processors(directive))),
            ("User SGPRs", (row.user_sgprs > 0).then(|| format!("{} times the value", row.user_sgprs))),
            ("Metadata key", row.key.map(|key| format!("`{key}`"))),
            ("Symbols", (row.deadline == Deadline::Block).then(|| "must be defined above the block".to_owned())),
        ],
    )
}

/// A fact as it is on each run of processors that have the directive, or just once if it is the same on all.
fn by_processor(directive: Directive, fact: impl Fn(&'static Processor) -> String) -> String {
    let having =
        Processor::all().iter().filter(|processor| directive.exists_on(processor) && !processor.has(Features::GENERIC));
    let mut groups = indexmap::IndexMap::<String, Vec<&str>>::new();
    having.for_each(|processor| groups.entry(fact(processor)).or_default().push(processor.name));
    let on = |names: &[&str]| {
        if groups.len() == 1 {
            String::new()
        } else {
            format!(" on {}", list(Processor::runs(|processor| names.contains(&processor.name)), "and"))
        }
    };
    groups.iter().map(|(fact, names)| format!("{fact}{}", on(names))).collect::<Vec<_>>().join("; ")
}

pub fn field(directive: Directive, processor: Option<&Processor>) -> Option<String> {
    let on = |processor: &Processor| directive.field(processor).map(|field| field.to_string());
    match processor {
        Some(processor) => on(processor),
        None => {
            on(&Processor::all()[0]).map(|_| by_processor(directive, |processor| on(processor).unwrap_or_default()))
        }
    }
}

pub fn values(directive: Directive) -> String {
    by_processor(directive, |processor| Settings::new(Target::new(processor)).range(directive))
}

pub fn default(directive: Directive) -> String {
    match directive.row().default {
        Unwritten::Value(value) => return value.to_string(),
        Unwritten::Required => "none; it is required",
        Unwritten::EnabledUserSgprs => "the sum of the enabled user SGPRs",
        Unwritten::Follows(TargetProperty::Wave32) => "1, or 0 with `+wavefrontsize64`",
        Unwritten::Follows(TargetProperty::WgpMode) => "1, or 0 with `+cumode`",
        Unwritten::Follows(TargetProperty::TgSplit) => "0, or 1 with `+tgsplit`",
        Unwritten::Follows(TargetProperty::Xnack) => "1 if the target may run with XNACK, else 0",
    }
    .to_owned()
}

pub fn processors(directive: Directive) -> String {
    match Processor::all().iter().all(|processor| directive.exists_on(processor)) {
        true => "all".to_owned(),
        false => list(Processor::runs(|processor| directive.exists_on(processor)), "and"),
    }
}
