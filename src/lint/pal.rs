//! What the PAL rules look at.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use crate::code::{Function, Functions};
use crate::image::{Binding, Symbol, SymbolKind};
use crate::pal::{Pipeline, Remark};
use crate::spec::pal::PalStage;

impl Context<'_> {
    pub fn pal(&self) -> Option<Pipeline<'_>> {
        Some(self.module.pal.as_ref()?.view(self.module.target, self.pal_layout.as_ref()?))
    }

    pub fn pal_remarks(&self) -> &[Remark] {
        self.module.text().map_or_default(|text| &text.pal.remarks[..])
    }

    /// The functions that a pipeline's stages and keys may name, by their symbols.
    pub fn pal_functions(&self, pipeline: &Pipeline) -> FxHashMap<&[u8], Function<'_>> {
        let Some(image) = self.module.image() else { return FxHashMap::default() };
        let mut named: FxHashSet<_> = pipeline.functions().iter().filter_map(|entry| entry.key.as_str()).collect();
        named.extend(PalStage::ALL.into_iter().filter_map(|stage| Some(pipeline.entry_symbol(stage)?.0)));
        let is_function = |symbol: &&Symbol| {
            symbol.kind == SymbolKind::Function
                || symbol.binding != Binding::Local
                || str::from_utf8(&symbol.name).is_ok_and(|name| named.contains(name) || name.starts_with("_amdgpu_"))
        };
        let symbols = image.symbols.iter().filter(is_function);
        let functions = Functions::new(image, self.module.target, symbols.clone().filter_map(Symbol::address));
        // A compiler states every size, so there 0 is a part with no code, and no other name for the next function.
        let is_compiled = self.is_compiled();
        let symbols = symbols.filter(|symbol| symbol.size > 0 || !is_compiled);
        symbols.filter_map(|it| Some((&*it.name, functions.at(it.address()?, self.module.target.wave64)?))).collect()
    }
}
