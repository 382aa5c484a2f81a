//! The names of symbols and places.

use std::collections::{BTreeMap, BTreeSet};

use bstr::ByteSlice;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::image::{Address, Binding, Image, Location, Symbol, SymbolId, SymbolKind, Visibility};
use crate::output::listing::spelt;

/// An assembler keeps such names out of the symbol table, so ours clash with none of the file's.
const PRIVATE: &str = ".L";

pub struct Labels<'a> {
    image: &'a Image,
    /// For each symbol, as source spells it. `None` for one that is not printed.
    names: Vec<Option<String>>,
    /// The printed symbols that lie in sections.
    pub symbols: BTreeSet<(Address, SymbolId)>,
    /// The places that needed a label of ours.
    pub private: BTreeMap<Address, String>,
    /// The symbols outside all sections that something refers to.
    pub external: BTreeSet<SymbolId>,
    referenced: Vec<Address>,
    /// The kernels that get their visibility from their blocks.
    pub protected_by_block: FxHashSet<SymbolId>,
    undefined: FxHashMap<&'a [u8], SymbolId>,
}

impl<'a> Labels<'a> {
    pub fn new(image: &'a Image) -> Self {
        let is_printed = |symbol: &Symbol| match symbol.address() {
            Some(_) => !symbol.name.is_empty() && !symbol.name.starts_with(PRIVATE.as_bytes()),
            None => symbol.kind != SymbolKind::File,
        };
        let mut printed: Vec<_> = image.symbols().filter(|(_, symbol)| is_printed(symbol)).collect();
        // Linked objects may each bring a local symbol of one name. The exported one keeps it.
        printed.sort_by_key(|(_, symbol)| symbol.binding == Binding::Local);
        let (mut names, mut taken) = (vec![None; image.symbols.len()], FxHashSet::default());
        for &(id, symbol) in &printed {
            let name = symbol.name.to_str_lossy();
            let mut spelling = spelt(&name);
            for copy in id.0.. {
                if taken.insert(spelling.clone()) {
                    break;
                }
                spelling = spelt(&format!("{name}.{copy}"));
            }
            names[id.index()] = Some(spelling);
        }
        let symbols = printed.iter().filter_map(|&(id, symbol)| Some((symbol.address()?, id))).collect();
        let undefined = printed.iter().filter(|(_, symbol)| symbol.location == Location::Undefined);
        let undefined = undefined.map(|&(id, symbol)| (&*symbol.name, id)).collect();
        let (private, external, referenced, protected_by_block) = Default::default();
        Self { image, names, symbols, private, external, referenced, protected_by_block, undefined }
    }

    pub fn undefined(&self, name: &[u8]) -> Option<SymbolId> {
        self.undefined.get(name).copied()
    }

    /// False if the text has it under another name.
    pub fn keeps_name(&self, symbol: SymbolId) -> bool {
        self.name(symbol).is_some_and(|name| name.trim_matches('"').as_bytes() == self.image[symbol].name)
    }

    /// Takes note that an `.amdhsa_kernel` block defines the symbol of a descriptor.
    pub fn leave_to_block(&mut self, code: SymbolId, descriptor: SymbolId) {
        self.image[descriptor].address().inspect(|&address| _ = self.symbols.remove(&(address, descriptor)));
        if self.image[descriptor].visibility == Visibility::Default {
            self.protected_by_block.insert(code);
        }
    }

    pub fn name(&self, symbol: SymbolId) -> Option<&str> {
        self.names[symbol.index()].as_deref()
    }

    /// Refers to a symbol.
    pub fn symbol(&mut self, symbol: SymbolId) -> String {
        match (self.names[symbol.index()].clone(), self.image[symbol].address()) {
            (None, Some(address)) => return self.private_label(address),
            (_, Some(address)) => self.referenced.push(address),
            (_, None) => _ = self.external.insert(symbol),
        }
        self.name(symbol).unwrap_or("0").to_owned()
    }

    /// Refers to a place by a name that the assembler resolves itself, as a branch needs.
    pub fn local(&mut self, address: Address) -> String {
        self.named(address, |symbol| symbol.binding == Binding::Local)
    }

    /// Refers to a place by a name that no other code object can take over, as a distance needs.
    pub fn bound(&mut self, address: Address) -> String {
        self.named(address, |symbol| symbol.binding == Binding::Local || symbol.visibility != Visibility::Default)
    }

    /// Refers to a place by any name that it has, as a pointer may.
    pub fn any(&mut self, address: Address) -> String {
        self.named(address, |_| true)
    }

    fn named(&mut self, address: Address, is_fit: impl Fn(&Symbol) -> bool) -> String {
        match self.symbols_at(address).find(|&id| is_fit(&self.image[id])) {
            Some(symbol) => self.symbol(symbol),
            None => self.private_label(address),
        }
    }

    pub fn symbols_at(&self, address: Address) -> impl Iterator<Item = SymbolId> + use<> {
        let found = self.symbols.range((address, SymbolId(0))..=(address, SymbolId(u32::MAX)));
        found.map(|&(_, id)| id).collect::<Vec<_>>().into_iter()
    }

    fn private_label(&mut self, address: Address) -> String {
        let name = self.numbered("", address);
        self.referenced.push(address);
        self.private.insert(address, name.clone());
        name
    }

    /// The label of an instruction that reads the program counter. It stands on that instruction's own line, so
    /// nothing can come between the two.
    pub fn anchor(&self, address: Address) -> String {
        self.numbered("pc", address)
    }

    /// A label has its original address in its name, which is what other tools and `check` show.
    fn numbered(&self, kind: &str, address: Address) -> String {
        match self.image[address.section].address {
            0 => format!("{PRIVATE}{kind}{}_{:x}", address.section.0, address.offset),
            start => format!("{PRIVATE}{kind}_{:x}", start.wrapping_add(address.offset)),
        }
    }

    /// Makes the piece with an address wanted.
    pub fn require(&mut self, address: Address) {
        self.referenced.push(address);
    }

    /// The places that were referred to since the last call.
    pub fn take_referenced(&mut self) -> impl Iterator<Item = Address> + use<> {
        std::mem::take(&mut self.referenced).into_iter()
    }
}
