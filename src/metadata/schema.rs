//! Holds a document to the schema, as strictly as llvm-mc 22 does.

use super::{Node, Origin, Value, scalar};
use crate::diagnostic::{Diagnostic, Fault, Report, list, nearest, quoted};
use crate::source::Span;
use crate::spec::metadata::{Demand, Key, Scope, Type};

/// Gives the value of an assembler expression. `Err(None)` follows from an earlier error.
type Evaluate<'a> = dyn FnMut(&str, Span) -> Result<i64, Option<Box<Diagnostic>>> + 'a;

/// Checks the types of values, and converts those that stand for another type.
pub struct Checker<'a> {
    pub report: &'a mut Report,
    /// `None` refuses expressions, as llvm-mc does.
    pub evaluate: Option<&'a mut Evaluate<'a>>,
    pub accepts_boolean_flags: bool,
}

impl Checker<'_> {
    pub fn document(&mut self, document: &mut Node) {
        match document.value {
            Value::Map(_) => self.map(document, Scope::Root),
            _ => self.report.push(
                Fault::Schema.at(document.span, format!("metadata must be a map with the key `{}`", Key::Kernels)),
            ),
        }
    }

    fn map(&mut self, map: &mut Node, scope: Scope) {
        for entry in map.entries_mut() {
            if let Some(key) = entry.key_in(scope)
                && let Err(Some(mut fault)) = self.value(key, key.row().value, &mut entry.value)
                && (key.row().demand != Demand::Unchecked || fault.lacks_size())
                && self.report.errors() < Report::MAX_ERRORS
            {
                if fault.span.start == fault.span.end {
                    fault.span = entry.key.span;
                }
                self.report.push(*fault);
            }
        }
    }

    fn value(&mut self, key: Key, expected: Type, node: &mut Node) -> Result<(), Option<Box<Diagnostic>>> {
        let wants_text = matches!(expected, Type::String | Type::Choice(_));
        if let Some(value) =
            node.as_str().filter(|_| !wants_text && key.row().demand != Demand::Unchecked).and_then(scalar::typed)
        {
            node.value = value;
        }
        match (expected, &mut node.value) {
            (Type::String, Value::String(_)) | (Type::Boolean, Value::Boolean(_)) => {}
            (Type::Integer | Type::Flag, Value::Unsigned(_) | Value::Signed(_)) => {}
            (Type::Choice(choices), Value::String(text)) if choices.contains(&text.as_str()) => {}
            (Type::Flag, Value::Boolean(_)) if self.accepts_boolean_flags => node.origin = Origin::Converted,
            (Type::Integer | Type::Flag, Value::String(text)) if let Some(evaluate) = &mut self.evaluate => {
                // Each cause is explained once, and that may have been for a key whose errors do not count.
                let unexplained =
                    || Box::new(Fault::UnknownValue.at(node.span, format!("{} has no value", quoted(&*text))));
                let number = evaluate(text, node.span)
                    .map_err(|fault| fault.or_else(|| (self.report.errors() == 0).then(unexplained)))?;
                node.value = u64::try_from(number).map_or(Value::Signed(number), Value::Unsigned);
                node.origin = Origin::Converted;
            }
            (Type::Integers(count), Value::List(items)) if items.len() == count => {
                items.iter_mut().try_for_each(|item| self.value(key, Type::Integer, item))?
            }
            (Type::Strings, Value::List(items)) => {
                items.iter_mut().try_for_each(|item| self.value(key, Type::String, item))?
            }
            (Type::Maps(scope), Value::List(items)) => {
                items.iter_mut().for_each(|item| self.map(item, scope));
                if let Some(item) = items.iter().find(|item| !matches!(item.value, Value::Map(_))) {
                    return Err(Some(Box::new(
                        Fault::Schema
                            .at(item.span, format!("each item of `{key}` must be a map, not {}", describe(item))),
                    )));
                }
            }
            _ => return Err(Some(Box::new(wrong_type(key, expected, node)))),
        }
        Ok(())
    }
}

pub fn describe(node: &Node) -> String {
    match &node.value {
        Value::List(items) if items.is_empty() => "nothing".to_owned(),
        Value::List(items) => format!("a list of {}", items.len()),
        Value::Map(_) | Value::Nil => node.value.to_string(),
        Value::String(text) => quoted(text).to_string(),
        Value::Bytes(_) => "binary data".to_owned(),
        Value::Boolean(flag) => format!("the boolean `{flag}`"),
        number => format!("the number {number}"),
    }
}

fn wrong_type(key: Key, expected: Type, node: &Node) -> Diagnostic {
    let subject = if expected == key.row().value { format!("`{key}`") } else { format!("each item of `{key}`") };
    let fault = Fault::Schema.at(node.span, format!("{subject} must be {expected}, not {}", describe(node)));
    match (expected, &node.value) {
        (Type::Choice(choices), Value::String(text)) if let Some(near) = nearest(text, choices.iter().copied()) => {
            Fault::Schema.at(node.span, format!("{} is no value of `{key}`", quoted(text))).suggest(Some(near))
        }
        (Type::Boolean, &Value::Unsigned(number @ (0 | 1))) => fault.suggest(Some(number == 1)),
        (Type::Boolean, Value::String(text)) => fault.suggest(scalar::boolean(text)),
        (Type::Integer | Type::Flag, &Value::Boolean(flag)) => fault.suggest(Some(u8::from(flag))),
        (Type::Integer | Type::Flag, Value::String(_)) => {
            fault.help("llvm-mc evaluates no expressions here; `--metadata complete` does")
        }
        (Type::String, Value::Unsigned(_) | Value::Signed(_) | Value::Float(_) | Value::Boolean(_)) => {
            fault.help("LLVM ignores quotes when it picks a type; put `!str` before the value")
        }
        _ => fault,
    }
}

/// Reports the required keys that a map and the maps in it lack, with one error for each map.
pub fn report_missing(map: &Node, scope: Scope, report: &mut Report) {
    if !matches!(map.value, Value::Map(_)) || report.errors() >= Report::MAX_ERRORS {
        return;
    }
    let mut missing = Vec::new();
    for &key in scope.required().iter().filter(|&&key| map.get(key).is_none()) {
        let unknown = map.entries().iter().filter_map(|entry| Some((entry.key.span, entry.key.as_str()?)));
        match unknown
            .filter(|(_, name)| scope.key(name).is_none())
            .find(|(_, name)| nearest(name, [key.name()]).is_some())
        {
            Some((span, name)) => report.push(
                Fault::Schema.at(span, format!("{} stands where `{key}` is required", quoted(name))).suggest(Some(key)),
            ),
            None => missing.push(format!("`{key}`")),
        }
    }
    if !missing.is_empty() {
        let owner = match (scope, map.text(Key::Name)) {
            (Scope::Root, _) => "the metadata".to_owned(),
            (Scope::Kernel, Some(name)) => format!("the entry of {}", quoted(name)),
            (Scope::Kernel, None) => "this kernel's entry".to_owned(),
            (Scope::Argument, _) => "this argument".to_owned(),
        };
        report.push(Fault::Schema.at(map.span, format!("{owner} lacks {}", list(missing, "and"))));
    }
    map.nested(scope).for_each(|(inner, item)| report_missing(item, inner, report));
}
