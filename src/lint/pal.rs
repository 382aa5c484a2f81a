//! What the PAL rules look at.

use super::Context;
use crate::asm::Usage;
use crate::pal::{Pipeline, Remark};

impl Context<'_> {
    pub fn pal(&self) -> Option<Pipeline<'_>> {
        Some(self.module.pal.as_ref()?.view(self.module.target, self.pal_layout.as_ref()?))
    }

    pub fn pal_remarks(&self) -> &[Remark] {
        self.module.text().map_or_default(|text| &text.pal.remarks[..])
    }

    /// What the code at a symbol uses, if that is in the source.
    pub fn pal_code(&self, symbol: &str) -> Option<&Usage> {
        self.module.text()?.pal.code.get(symbol)?.as_ref()
    }
}
