//! What the SGPRs hold when a wave starts.

use std::fmt;

use super::Settings;
use crate::spec::directive::Directive;

/// The system SGPRs, in the order that they follow the user SGPRs.
const SYSTEM_SGPRS: [Directive; 5] = [
    Directive::SystemSgprWorkgroupIdX,
    Directive::SystemSgprWorkgroupIdY,
    Directive::SystemSgprWorkgroupIdZ,
    Directive::SystemSgprWorkgroupInfo,
    Directive::SystemSgprPrivateSegmentWavefrontOffset,
];

/// The SGPRs that one directive fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InitialSgprs {
    pub directive: Directive,
    pub first: u32,
    pub count: u32,
}

impl Settings {
    /// From s0 upwards.
    pub(crate) fn initial_sgprs(&self) -> impl Iterator<Item = InitialSgprs> {
        let user = Directive::ALL.iter().filter(|directive| directive.row().user_sgprs > 0);
        let user = user.map(|&directive| (directive, self.get(directive) * directive.row().user_sgprs));
        let system = SYSTEM_SGPRS.into_iter().map(|directive| (directive, self.get(directive)));
        laid_out(0, user).chain(laid_out(self.get(Directive::UserSgprCount), system))
    }
}

fn laid_out(start: u32, counts: impl Iterator<Item = (Directive, u32)>) -> impl Iterator<Item = InitialSgprs> {
    counts.filter(|&(_, count)| count > 0).scan(start, |next, (directive, count)| {
        let first = std::mem::replace(next, *next + count);
        Some(InitialSgprs { directive, first, count })
    })
}

/// Prints the registers as an operand.
impl fmt::Display for InitialSgprs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            1 => write!(out, "s{}", self.first),
            count => write!(out, "s[{}:{}]", self.first, self.first + count - 1),
        }
    }
}
