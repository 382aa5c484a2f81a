//! A descriptor as an `.amdhsa_kernel` block or, where no block gives it back, as data.

use super::Source;
use super::pieces::Piece;
use super::statement::Statement;
use crate::diagnostic::quoted;
use crate::image::{Address, EntryTarget, Symbol, SymbolId, Visibility};
use crate::output::listing::{block_losses, spelt, write_block};
use crate::spec::field::{ENTRY_OFFSET, SYMBOL_SUFFIX};

const AS_DATA: &str = "this descriptor is given as data, because";

impl Source<'_> {
    pub(super) fn descriptor(&mut self, piece: &Piece, kernel: usize) -> Vec<Statement> {
        let (name, packed) = (self.kernels[kernel].name, self.kernels[kernel].packed.clone());
        let Some((descriptor, settings)) = packed else { return self.pointers(piece) };
        let entry = match self.image.entry_target(piece.start(), descriptor.entry_offset()) {
            EntryTarget::Section(entry) if entry.offset <= self.image[entry.section].size() => Some(entry),
            _ => None,
        };
        let (losses, symbols) = (block_losses(name, &descriptor, &settings), self.symbols_of_block(piece, name, entry));
        let offset = piece.bytes.start;
        let reason = match symbols {
            Some([code, own]) if losses.is_empty() => {
                self.labels.leave_to_block(code, own);
                let name = self.labels.symbol(code);
                let text = self.texts.add(|out| write_block(&name, &settings, out));
                return vec![Statement::new(piece.bytes.clone(), text)];
            }
            Some(_) if descriptor.reserved_bits(self.module.target).is_empty() && settings.pack().is_ok() => {
                self.counted_descriptors += 1;
                self.texts
                    .comment(offset, "This is data only for its SGPR count, which the hardware ignores. As a block:")
            }
            Some(_) => self.warn(piece.start(), format_args!("{AS_DATA} {}", losses.join(", and "))),
            None => {
                self.warn(piece.start(), format_args!("{AS_DATA} a block would give {} other symbols", quoted(name)))
            }
        };
        let mut block = String::new();
        write_block(&spelt(name), &settings, &mut block);
        let mut statements = vec![reason];
        statements.extend(block.lines().map(|line| self.texts.comment(offset, line)));
        let pointers = self.pointers(piece);
        if let Some(entry) = entry.filter(|&entry| pointers.is_empty() && self.pieces.index_of(entry).is_some()) {
            let field = piece.bytes.start + ENTRY_OFFSET.start..piece.bytes.start + ENTRY_OFFSET.end;
            let (entry, own) = (self.labels.bound(entry), self.labels.local(piece.start()));
            statements.push(Statement::new(field, self.texts.line(format_args!(".quad {entry}-{own}"))));
        }
        statements.extend(pointers);
        statements
    }

    /// The symbols of a kernel's code and of its descriptor, if they are what a block makes of them.
    fn symbols_of_block(&self, piece: &Piece, name: &str, entry: Option<Address>) -> Option<[SymbolId; 2]> {
        let named = |address, name: &[u8]| self.labels.symbols_at(address).find(|&id| self.image[id].name == name);
        let own = named(piece.start(), format!("{name}{SYMBOL_SUFFIX}").as_bytes())?;
        let code = match entry {
            Some(entry) => named(entry, name.as_bytes())?,
            None => self.labels.undefined(name.as_bytes())?,
        };
        (self.labels.keeps_name(code) && follows(&self.image[own], &self.image[code])).then_some([code, own])
    }
}

/// A block gives the descriptor the linkage of the code, and then makes the code protected unless it is hidden.
fn follows(descriptor: &Symbol, code: &Symbol) -> bool {
    let visibility =
        if descriptor.visibility == Visibility::Default { Visibility::Protected } else { descriptor.visibility };
    (descriptor.binding, visibility) == (code.binding, code.visibility)
}
