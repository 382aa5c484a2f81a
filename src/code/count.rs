//! The register counts that a descriptor must state for some code.

use super::{Code, RegisterUse};
use crate::descriptor::Settings;
use crate::isa::File;
use crate::spec::directive::Directive;
use crate::spec::processor::Features;

/// The least value of a count, and the register that decides it.
#[derive(Clone, Copy)]
pub struct Need {
    pub directive: Directive,
    pub count: u32,
    pub register: RegisterUse,
}

impl Code<'_> {
    /// The VGPRs, with the AGPRs where they share the allocation, and the SGPRs.
    pub fn needs(&self, settings: &Settings) -> impl Iterator<Item = Need> + use<> {
        let need = |directive, file, first: u32| {
            self.highest(file).map(|register| Need { directive, count: first + register.index + 1, register })
        };
        let vgprs = need(Directive::NextFreeVgpr, File::Vgpr, 0);
        let agprs = need(Directive::NextFreeVgpr, File::Agpr, settings.get(Directive::AccumOffset));
        let agprs = agprs.filter(|_| settings.target().has(Features::AGPRS));
        let vector = vgprs.into_iter().chain(agprs).max_by_key(|need| need.count);
        vector.into_iter().chain(need(Directive::NextFreeSgpr, File::Sgpr, 0))
    }
}

impl Need {
    pub fn is_scalar(&self) -> bool {
        self.directive == Directive::NextFreeSgpr
    }

    /// Names the register in a message.
    pub fn subject(&self) -> String {
        match self.count - 1 {
            slot if slot == self.register.index => self.register.to_string(),
            slot => format!("{}, which takes the place of v{slot}", self.register),
        }
    }
}
