//! The values that a patch sets, and what they make of a kernel's directives.

use std::str::FromStr;

use super::view::ObjectError;
use crate::descriptor::Settings;
use crate::diagnostic::{for_library, nearest, quoted};
use crate::metadata::{Node, Value};
use crate::pal::{self, Subject};
use crate::source::Span;
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::metadata::{Key, Scope, Type};
use crate::syntax::literal;

const RESERVES: [Directive; 2] = [Directive::ReserveVcc, Directive::ReserveFlatScratch];

/// A new value for a directive, or for a key of a kernel's metadata.
///
/// It parses from `NAME=VALUE`, such as `next_free_vgpr=64` or `.reqd_workgroup_size=[64,1,1]`.
#[derive(Clone, Debug)]
pub struct Change(pub(super) Assignment);

#[derive(Clone, Debug)]
pub(super) enum Assignment {
    Directive(Directive, i64),
    Key(Key, Value),
    /// A name that only PAL has.
    Pal(Subject, Node),
}

/// Why a change cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", for_library(.0))]
pub struct ChangeError(pub(crate) String);

impl From<ObjectError> for ChangeError {
    fn from(error: ObjectError) -> Self {
        Self(error.to_string())
    }
}

impl Change {
    /// Sets a directive, and the metadata key that states the same thing.
    pub fn directive(directive: Directive, value: u32) -> Self {
        Self(Assignment::Directive(directive, value.into()))
    }
}

impl FromStr for Change {
    type Err = ChangeError;

    fn from_str(text: &str) -> Result<Self, ChangeError> {
        let Some((name, value)) = text.split_once('=').map(|(name, value)| (name.trim(), value.trim())) else {
            return Err(ChangeError(format!("expected NAME=VALUE, found {}", quoted(text))));
        };
        let dotted = format!(".{}", name.trim_start_matches('.'));
        // Where a directive and a key share a name, the dot picks the key.
        let key = Scope::Kernel.key(&dotted);
        let directive = Directive::named(&dotted).or(Directive::named(&dotted[1..]));
        let assignment = match (directive.filter(|_| key.is_none() || name != dotted), key) {
            (Some(directive), _) => number(value).map(|value| Assignment::Directive(directive, value)),
            (None, Some(key)) => key_value(key, value).map(|value| Assignment::Key(key, value)),
            (None, None) if let Some(subject) = Subject::named(name) => {
                pal::parse_value(value).map(|value| Assignment::Pal(subject, value))
            }
            (None, None) => Err(unknown_name(name)),
        };
        assignment.map(Self).map_err(ChangeError)
    }
}

fn unknown_name(name: &str) -> String {
    let directives = Directive::ALL.iter().flat_map(|it| [it.name(), &it.name()[PREFIX.len()..]]);
    let names = directives.chain(Scope::Kernel.keys().iter().map(|key| key.name()));
    let hint = match nearest(name, names).or_else(|| nearest(name, Subject::names())) {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`amdhsa explain` lists them".to_owned(),
    };
    format!("{} is no directive and no key of a kernel's metadata; {hint}", quoted(name))
}

fn number(text: &str) -> Result<i64, String> {
    match text {
        "true" | "false" => Ok((text == "true").into()),
        _ if text.starts_with('-') => Err(format!("{} is negative", quoted(text))),
        _ => literal::integer(text.as_bytes()).map_err(|problem| format!("{} {problem}", quoted(text))),
    }
}

fn key_value(key: Key, text: &str) -> Result<Value, String> {
    let integer = |text: &str| number(text.trim()).map(|number| Value::Unsigned(number as u64));
    let wrong = || Err(format!("`{key}` must be {}, not {}", key.row().value, quoted(text)));
    Ok(match key.row().value {
        Type::Choice(choices) if !choices.contains(&text) => return wrong(),
        Type::Integers(count) if text.split(',').count() != count => return wrong(),
        Type::Boolean | Type::Flag if number(text)? as u64 > 1 => return wrong(),
        Type::String | Type::Choice(_) => text.into(),
        Type::Integer | Type::Flag => integer(text)?,
        Type::Boolean => Value::Boolean(number(text)? == 1),
        Type::Integers(_) => {
            let items = text.trim_matches(['[', ']']).split(',');
            Value::List(
                items.map(|item| Ok(Node::derived(integer(item)?, Span::default()))).collect::<Result<_, String>>()?,
            )
        }
        Type::Strings | Type::Maps(_) => {
            return Err(format!("write `{key}` in a source file, and pass that with `--from`"));
        }
    })
}

/// The settings after the changes, and the directives that those name, directly or through a key.
pub(super) fn changed_settings(old: &Settings, changes: &[Change]) -> Result<(Settings, Vec<Directive>), String> {
    let mut given = Vec::new();
    for change in changes {
        let Some((directive, value)) = as_directive(&change.0, old)? else { continue };
        match given.iter().find(|&&(other, _)| other == directive) {
            Some(&(_, other)) if other != value => return Err(format!("`{directive}` is given two values")),
            _ => given.push((directive, value)),
        }
    }
    let is_given = |wanted| given.iter().any(|&(directive, _)| directive == wanted);
    let mut new = old.clone();
    if is_given(Directive::NextFreeSgpr) {
        RESERVES.into_iter().filter(|&it| old.written(it).is_some()).for_each(|it| new.set(it, old.default(it)));
    } else if let Some(reserve) = RESERVES.into_iter().find(|&reserve| is_given(reserve)) {
        return Err(format!(
            "a descriptor holds only the sum of its SGPRs, so set `next_free_sgpr` beside `{reserve}`"
        ));
    }
    for &(directive, value) in given.iter().filter(|(directive, _)| directive.exists_on(old.target().processor)) {
        new.set(directive, value.try_into().unwrap_or(0));
    }
    if !is_given(Directive::UserSgprCount) && new.enabled_user_sgprs() != old.enabled_user_sgprs() {
        // A count above the enabled SGPRs is padding that the hardware needs, so it stays.
        let padded = Some(old.get(Directive::UserSgprCount)).filter(|&count| count > old.enabled_user_sgprs());
        new.set(Directive::UserSgprCount, new.enabled_user_sgprs().max(padded.unwrap_or(0)));
    }
    // What was wrong before is not this patch's doing.
    let others = new.iter().filter(|&(it, _)| !is_given(it) && old.admit(it, old.get(it).into()).is_ok());
    for (directive, value) in given.iter().copied().chain(others.map(|(directive, value)| (directive, value.into()))) {
        new.admit(directive, value).map_err(|error| error.to_string())?;
    }
    Ok((new, given.into_iter().map(|(directive, _)| directive).collect()))
}

fn as_directive(assignment: &Assignment, settings: &Settings) -> Result<Option<(Directive, i64)>, String> {
    let (key, number) = match assignment {
        &Assignment::Directive(directive, value) => return Ok(Some((directive, value))),
        &Assignment::Key(key, Value::Unsigned(number)) => (key, number as i64),
        &Assignment::Key(key, Value::Boolean(flag)) => (key, flag.into()),
        Assignment::Key(..) => return Ok(None),
        Assignment::Pal(..) => {
            return Err("this is an HSA code object, and only PAL metadata has such a name".to_owned());
        }
    };
    let Some(directive) = Directive::mirrored_by(key) else { return Ok(None) };
    let value = match (directive, number) {
        (Directive::WavefrontSize32, 64) if !directive.exists_on(settings.target().processor) => return Ok(None),
        (Directive::WavefrontSize32, 32 | 64) => (number == 32).into(),
        (Directive::WavefrontSize32, _) => return Err(format!("`{key}` must be 32 or 64, not {number}")),
        (Directive::NextFreeSgpr, 0..) => {
            (number - i64::from(Settings::new(*settings.target()).reserved_sgprs())).max(0)
        }
        _ => number,
    };
    Ok(Some((directive, value)))
}
