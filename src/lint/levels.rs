//! Sets the levels of lints by name.

use super::check_name;
use crate::diagnostic::{Severity, for_library};
use crate::options::Levels;

/// Among the rules to deny, this stands for every warning.
pub const WARNINGS: &str = "warnings";

/// A level was given to a name that is no lint's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", for_library(.message))]
pub struct UnknownRule {
    /// The name.
    pub name: String,
    message: String,
}

impl Levels {
    /// Sets the level of one lint or, with `all`, of every lint. A later call wins over an earlier one.
    ///
    /// Of the hard errors, `unknown-instruction` can be turned off, by its name alone.
    pub fn set(&mut self, rule: &str, level: Option<Severity>) -> Result<(), UnknownRule> {
        check_name(rule).map_err(|message| UnknownRule { name: rule.to_owned(), message })?;
        self.put(rule, level);
        Ok(())
    }

    /// A named rule wins over `all`, and a stricter level over a laxer one.
    pub(crate) fn set_lists(&mut self, allow: &[String], warn: &[String], deny: &[String]) -> Result<(), UnknownRule> {
        let lists = [(allow, None), (warn, Some(Severity::Warning)), (deny, Some(Severity::Error))];
        let mut levels: Vec<_> =
            lists.iter().flat_map(|&(rules, level)| rules.iter().map(move |rule| (rule, level))).collect();
        levels.sort_by_key(|(rule, _)| *rule != "all");
        for (rule, level) in levels {
            match (&**rule, level) {
                (WARNINGS, Some(Severity::Error)) => self.deny_warnings(),
                _ => self.set(rule, level)?,
            }
        }
        Ok(())
    }
}
