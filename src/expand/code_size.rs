//! How much code each kernel has.

use super::engine::Expander;
use super::sections::Place;
use super::value::Value;

impl Expander<'_> {
    /// A kernel's size is what `.size` says. Without that, it runs up to the next function or the section's end.
    #[inline(never)]
    pub fn measure_kernels(&mut self) {
        let symbols = self.symbols.ids().map(|id| &self.symbols[id]);
        let mut starts: Vec<Place> =
            symbols.filter(|symbol| symbol.starts_function()).filter_map(|symbol| symbol.label).collect();
        starts.sort_unstable();
        for block in &mut self.found.kernels {
            let Some(start) = self.symbols[block.symbol].label else { continue };
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let end = next.copied().filter(|next| next.section == start.section);
            let size = match self.declared_sizes.get(&block.symbol).cloned() {
                Some(size) => self.symbols.resolve(size).and_then(Value::integer).ok().map(|size| size as u64),
                None => start.distance_to(end.unwrap_or(self.sections.end_of(start.section))),
            };
            block.code_size = size.and_then(|size| size.try_into().ok());
        }
    }
}
