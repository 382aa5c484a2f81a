//! What a hazard needs between its two instructions, in words.

use super::Isa;
use crate::spec::hazard::{Clock, Cure, Distance, Hazard, Traits};

impl Isa {
    /// The instruction that waits for 0 on the dependency counters that some traits stand for.
    pub fn dependency_wait(self, traits: Traits) -> String {
        let counters = Traits::DEPENDENCY_COUNTERS.iter().filter(|(counter, _)| traits.contains(*counter));
        counters.fold(self.depctr_mnemonic().to_owned(), |text, (_, name)| format!("{text} {name}(0)"))
    }
}

impl Hazard {
    /// `passes` are those of the producer, if it is known.
    pub fn need(&self, isa: Isa, passes: Option<u8>) -> String {
        match (self.cure, self.distances.first()) {
            (Cure::VectorMove, _) => "a VALU instruction other than `v_nop`".to_owned(),
            (Cure::Depctr(traits), _) => format!("`{}`", isa.dependency_wait(traits)),
            (Cure::Instruction(text, _), _) => format!("`{text}`"),
            (_, Some(&Distance::Passes(clock, more))) if passes.is_none() => {
                format!("{}s for the first one's passes{more:+}", clock.unit())
            }
            (_, distance) => distance.map_or_default(|it| it.clock().amount(it.length(passes.unwrap_or(0)))),
        }
    }
}

impl Clock {
    pub fn amount(self, count: u8) -> String {
        format!("{count} {}{}", self.unit(), if count == 1 { "" } else { "s" })
    }

    fn unit(self) -> &'static str {
        if self == Self::WaitStates { "wait state" } else { "VALU instruction" }
    }
}
