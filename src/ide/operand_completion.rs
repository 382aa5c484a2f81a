//! Completion in an instruction: its mnemonic, and then the operands, modifiers and names that fit.

use rustc_hash::FxHashSet;

use super::typed::Typed;
use super::{Completion, CompletionKind, View, has_letters};
use crate::code::Counts;
use crate::isa::symbolic::counters::Counters;
use crate::isa::symbolic::{INDEX_MODES, Names, graphics, hwreg, message, swizzle};
use crate::isa::{Data, File, Fit, Modifier, Notation, Register};
use crate::syntax::Kind;

const FILES: [File; 3] = [File::Vgpr, File::Agpr, File::Sgpr];
/// Registers are offered by number up to those that the kernels allocate, and at least so many.
const LEAST_REGISTERS: u32 = 16;

fn values(names: impl IntoIterator<Item = impl ToString>) -> Vec<Completion> {
    names.into_iter().map(Completion::value).collect()
}

impl View<'_> {
    /// There are over a thousand, so only those are given that have the letters typed so far.
    pub(super) fn mnemonics(&self, typed: &[u8], is_second: bool) -> Vec<Completion> {
        let Some(isa) = self.unit.isa() else { return Vec::new() };
        let fits = |name: &str| !is_second || isa.spelling(name.as_bytes()).is_ok_and(|it| it.is_dual());
        let mnemonics = isa.mnemonics().filter(|(name, _)| has_letters(name.as_bytes(), typed) && fits(name));
        let completion = |(name, class): (_, crate::isa::Class)| {
            Completion::new(CompletionKind::Instruction, name).detail(Some(class.description()))
        };
        mnemonics.map(completion).collect()
    }

    pub(super) fn operand_completions(&self, typed: &Typed) -> Vec<Completion> {
        let fits: Vec<_> = typed.shapes.iter().filter_map(|shape| shape.fits().get(typed.operand).copied()).collect();
        let counters = Counters::of(typed.isa, typed.spelling.data(0));
        let mut candidates = match (typed.open, typed.last, counters) {
            (Some((bracket, commas)), ..) => self.in_brackets(typed, bracket, commas, counters),
            (_, Kind::Colon, _) => self.modifier_values(typed, typed.tokens.len() - 1),
            (_, Kind::Comma | Kind::CloseParen | Kind::And | Kind::Or, Some(counters)) => {
                self.counters(typed, counters)
            }
            _ if typed.follows_operand || typed.last == Kind::Comma && fits.is_empty() => modifiers(typed),
            (_, Kind::Comma, _) => self.operands(typed, &fits),
            // A sign or a bar may start an operand, and an operator goes on with an expression.
            _ if typed.tokens.iter().rev().nth(1).is_none_or(|it| it.kind == Kind::Comma) => {
                self.operands(typed, &fits)
            }
            _ => self.symbols(),
        };
        let mut seen = FxHashSet::default();
        candidates.retain(|candidate| seen.insert(candidate.label.clone()));
        candidates
    }

    fn word_before(&self, typed: &Typed, index: usize) -> &[u8] {
        index.checked_sub(1).map_or_default(|before| self.text(&typed.tokens[before].range()))
    }

    fn in_brackets(&self, typed: &Typed, bracket: usize, commas: usize, counters: Option<Counters>) -> Vec<Completion> {
        let names = |names: Names| values(names.of(typed.isa).map(|name| name.text));
        let word = self.word_before(typed, bracket);
        let counter = counters.into_iter().flat_map(Counters::iter).find(|counter| counter.name.as_bytes() == word);
        match (word, commas) {
            (b"hwreg", 0) => names(hwreg::REGISTERS),
            (b"sendmsg", 0) => names(message::MESSAGES),
            (b"sendmsg", 1) => {
                let id = message::MESSAGES.value(typed.isa, self.word_before(typed, bracket + 2));
                id.map_or_default(|id| names(message::operations(id.into())))
            }
            (b"gpr_idx", _) => values(INDEX_MODES),
            (b"swizzle", 0) => values(swizzle::MODES.iter().map(|(mode, _)| mode)),
            (b":", _) => self.modifier_values(typed, bracket - 1),
            _ if let Some(counter) = counter.filter(|counter| !counter.values.is_empty()) => values(counter.values),
            _ if let Some((file, [])) = File::strip_letters(word) => self.indices(file),
            _ => self.numbers(),
        }
    }

    /// What may follow the colon at an index.
    fn modifier_values(&self, typed: &Typed, colon: usize) -> Vec<Completion> {
        let modifier = Modifier::named(self.word_before(typed, colon));
        let mut names = values(modifier.map_or_default(|it| it.value_names(typed.isa, typed.spelling.class())));
        if modifier.map(Modifier::notation) == Some(Notation::BufferFormat) && typed.open.is_none() {
            names.iter_mut().for_each(|name| name.text = format!("[{}]", name.label));
        }
        if names.is_empty() { self.numbers() } else { names }
    }

    /// Those that the line has not named yet.
    fn counters(&self, typed: &Typed, counters: Counters) -> Vec<Completion> {
        let is_named = |name: &str| typed.tokens.iter().any(|token| self.text(&token.range()) == name.as_bytes());
        let completions = counters.iter().filter(|counter| !is_named(counter.name)).map(|counter| {
            let first = counter.values.first().copied();
            Completion {
                text: format!("{}({})", counter.name, first.unwrap_or("0")),
                placeholder: first.or(Some("0")),
                detail: first.is_none().then(|| format!("0 to {}", counter.max())),
                ..Completion::new(CompletionKind::Key, counter.name)
            }
        });
        completions.collect()
    }

    fn operands(&self, typed: &Typed, fits: &[Fit]) -> Vec<Completion> {
        let called = |function: &str, names: Names| {
            let call = |name| Completion { text: format!("{function}({name})"), ..Completion::value(name) };
            names.of(typed.isa).map(|name| call(name.text)).collect()
        };
        match fits.first().map(|fit| fit.data()) {
            Some(Data::HwReg) => called("hwreg", hwreg::REGISTERS),
            Some(Data::Message) => called("sendmsg", message::MESSAGES),
            Some(Data::IndexMode) => values(INDEX_MODES.iter().map(|mode| format!("gpr_idx({mode})"))),
            Some(Data::Parameter) => values(graphics::PARAMETERS),
            Some(Data::ExportTarget) => values(graphics::export_targets(typed.isa).map(|(name, _)| name)),
            Some(Data::Label) => self.symbols().into_iter().filter(|it| it.kind == CompletionKind::Label).collect(),
            _ => {
                let off = fits.iter().any(|fit| fit.takes_off()).then(|| Completion::value("off"));
                let numbers = if fits.iter().any(|fit| fit.takes_number()) { self.symbols() } else { Vec::new() };
                self.named_registers(fits).into_iter().chain(off).chain(self.registers(fits)).chain(numbers).collect()
            }
        }
    }

    /// Each symbol for a register, as an operand of the right width.
    fn named_registers(&self, fits: &[Fit]) -> Vec<Completion> {
        let mut found = Vec::new();
        for symbol in self.unit.index().register_symbols() {
            let first = symbol.fixed.unwrap_or(0);
            for register in fits.iter().filter_map(|fit| fit.tuple(symbol.file, first)) {
                let (letters, name) = (symbol.file.letters().unwrap_or_default(), symbol.name);
                let label = match register.count {
                    1 => format!("{letters}[{name}]"),
                    count => format!("{letters}[{name}:{name}+{}]", count - 1),
                };
                found.push(Completion::new(CompletionKind::Register, label).detail(symbol.fixed.map(|_| register)));
            }
        }
        found
    }

    /// Those with a name of their own, then those with a number.
    fn registers(&self, fits: &[Fit]) -> Vec<Completion> {
        let is_admitted = |register| fits.iter().any(|fit| fit.admits(register));
        let special =
            Register::special_names().filter(|name| Register::special(name.as_bytes()).is_some_and(is_admitted));
        let kernels = self.unit.kernels().iter().filter(|kernel| kernel.descriptor.is_some());
        let with_agprs = Counts { agprs: 1, ..Counts::default() };
        let allocated = kernels.flat_map(|it| [with_agprs, Counts::default()].map(|used| used.allocated(&it.settings)));
        let allocated = allocated.fold(Counts::from_fn(|_| LEAST_REGISTERS), Counts::max);
        let firsts = FILES.into_iter().flat_map(|file| (0..allocated.get(file) as u16).map(move |first| (file, first)));
        let mut numbered: Vec<_> =
            firsts.flat_map(|(file, first)| fits.iter().filter_map(move |fit| fit.tuple(file, first))).collect();
        numbered.dedup();
        let names = special.map(str::to_owned).chain(numbered.iter().map(Register::to_string));
        names.map(|name| Completion::new(CompletionKind::Register, name)).collect()
    }

    /// The symbols that may stand between a file's brackets, its own first.
    fn indices(&self, file: File) -> Vec<Completion> {
        let symbols = self.unit.index().register_symbols();
        let files: rustc_hash::FxHashMap<_, _> = symbols.map(|symbol| (symbol.name, symbol.file)).collect();
        let mut numbers = self.numbers();
        numbers.retain(|symbol| files.get(&*symbol.label).is_none_or(|&known| known == file));
        numbers.sort_by_key(|symbol| !files.contains_key(&*symbol.label));
        numbers
    }

    fn numbers(&self) -> Vec<Completion> {
        self.symbols().into_iter().filter(|symbol| symbol.kind == CompletionKind::Symbol).collect()
    }
}

/// Those of the forms that take all that is written, once they have their operands.
fn modifiers(typed: &Typed) -> Vec<Completion> {
    let shapes = typed.shapes.iter().filter(|shape| {
        shape.fits().iter().filter(|fit| !fit.is_optional()).count() <= typed.operand + 1
            && typed.modifiers.iter().all(|&written| shape.modifier(written).is_some())
    });
    let lacking = shapes.flat_map(|shape| shape.modifiers()).filter(|modifier| !typed.modifiers.contains(modifier));
    let completion =
        |text: String| Completion { text: text.clone(), ..Completion::new(CompletionKind::Key, text.trim_suffix(':')) };
    lacking.flat_map(|modifier| modifier.openings(typed.isa)).map(completion).collect()
}
