//! Statements that define and describe symbols.

use nom::Parser;
use nom::combinator::opt;

use super::engine::Expander;
use super::image::SymbolKind;
use super::instruction::Counted;
use super::interrupt::Step;
use super::sections::SectionKey;
use super::symbols::{Binding, Definition, Linkage, Symbol, SymbolId, Visibility};
use super::usage::Usage;
use super::value::Unknown;
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::source::Span;
use crate::spec::field::SYMBOL_SUFFIX;
use crate::syntax::expression::expression;
use crate::syntax::keyword::Attribute;
use crate::syntax::operands::{self, Text};
use crate::syntax::{Input, literal};

/// Tables grow by doubling, so each entry is charged twice.
const SYMBOL_COST: usize = 2 * (size_of::<Symbol>() + size_of::<Definition>());

impl Expander<'_> {
    /// `name:`
    #[inline(never)]
    pub fn label(&mut self, input: Input) -> Step {
        if let Some(number) = literal::small_decimal(input.slice(input.peek())) {
            self.symbols.define_numeric_label(number, self.sections.here());
            return Ok(());
        }
        self.size_if_needed()?;
        let (_, name) = self.parse(input, operands::name)?;
        let symbol = self.define_label(name.bytes, self.span(name.token.range()))?;
        // Assembler-local labels cannot be kernels, so they need no account of their own.
        if !name.bytes.starts_with(b".L") {
            self.spend(2 * size_of::<Usage>(), name.token.range())?;
            self.regions.start(self.sections.current(), symbol, self.may_be_entry(symbol));
        }
        if name.bytes.ends_with(SYMBOL_SUFFIX.as_bytes()) {
            self.found.outline.descriptor_labels.insert(name.bytes.into());
        }
        Ok(())
    }

    /// Defines a symbol as the current address. A label may take over a variable's name, as in LLVM.
    pub fn define_label(&mut self, name: &[u8], span: Span) -> Step<SymbolId> {
        self.spend(SYMBOL_COST, span.range())?;
        let id = self.symbols.intern(name);
        if !self.symbols[id].redefinable {
            return Err(self.redefinition(id, name, span).into());
        }
        self.symbols.define(id, Definition::Known(self.sections.here()));
        self.counted = Counted::default();
        let symbol = &mut self.symbols[id];
        (symbol.label, symbol.defined_at, symbol.redefinable) = (Some(self.sections.place()), Some(span), false);
        Ok(id)
    }

    #[cold]
    fn redefinition(&self, id: SymbolId, name: &[u8], span: Span) -> Diagnostic {
        let fault = Fault::Redefinition.at(span, format!("{} is defined twice", quoted(name)));
        match self.symbols[id].defined_at {
            Some(first) if self.sources.locate(first).span == self.sources.locate(span).span => {
                fault.help("this line is read more than once; `\\@` gives each call of a macro its own number")
            }
            Some(first) => fault.label(first, "first defined here"),
            None if self.options.symbols.iter().any(|(given, _)| given.as_bytes() == name) => fault
                .help("`--defsym`, or `defsym` in `amdhsa.toml`, defines it first, and such a symbol cannot change")
                .help("copy it to a symbol of another name, and change that one"),
            None => fault.help("the assembler defines it before the first line"),
        }
    }

    /// `name = value`
    #[inline]
    pub fn assignment(&mut self, statement: Input) -> Step {
        if statement.slice(statement.peek()) == b"." {
            return self.org(statement.skip(2));
        }
        let (_, name) = self.parse(statement, operands::name)?;
        self.assign(name, statement.skip(2), true)
    }

    /// `.set name, value`
    pub fn set(&mut self, input: Input, redefinable: bool) -> Step {
        let (input, name) = self.parse(input, operands::name)?;
        let (input, _) = self.parse(input, operands::comma).inspect_err(|_| self.poison(name))?;
        self.assign(name, input, redefinable)
    }

    #[inline]
    fn assign(&mut self, name: Text, input: Input, redefinable: bool) -> Step {
        let value = self.expression(input).and_then(|(rest, value)| self.parse(rest, operands::end).map(|_| value));
        let value = value.inspect_err(|_| self.poison(name))?;
        let id = self.symbols.intern(name.bytes);
        if !self.symbols[id].redefinable || !redefinable && self.symbols.is_defined(id) {
            return Err(self.redefinition(id, name.bytes, self.span(name.token.range())).into());
        }
        if self.symbols[id].defined_at.is_none() {
            self.spend(SYMBOL_COST, name.token.range())?;
            self.symbols[id].defined_at = Some(self.span(name.token.range()));
        }
        self.symbols[id].redefinable = redefinable;
        self.define_variable(id, value);
        if self.recording.is_some() {
            self.record_assignment(id, input);
        }
        Ok(())
    }

    #[inline]
    fn define_variable(&mut self, id: SymbolId, value: Definition) {
        self.symbols.define(id, value);
        if self.counters.contains(&id) {
            self.counted = Counted::default();
        }
    }

    /// Keeps the uses of a symbol whose definition failed from adding errors.
    #[cold]
    fn poison(&mut self, name: Text) {
        let id = self.symbols.intern(name.bytes);
        self.define_variable(id, Definition::Unknown(Unknown::Reported));
    }

    pub fn attribute(&mut self, attribute: Attribute, input: Input) -> Step {
        for name in self.parse(input, operands::names)?.1 {
            self.spend(SYMBOL_COST / 2, name.token.range())?;
            let (id, span) = (self.symbols.intern(name.bytes), Some(self.span(name.token.range())));
            self.check_binding(attribute, name, self.symbols[id].linkage)?;
            let linkage = &mut self.symbols[id].linkage;
            match attribute {
                Attribute::Global => (linkage.binding, linkage.bound_at) = (Binding::Global, span),
                Attribute::Weak => (linkage.binding, linkage.bound_at) = (Binding::Weak, span),
                Attribute::Local => (linkage.binding, linkage.bound_at) = (Binding::Local, span),
                Attribute::Protected => (linkage.visibility, linkage.visibility_at) = (Visibility::Protected, span),
                Attribute::Hidden => (linkage.visibility, linkage.visibility_at) = (Visibility::Hidden, span),
                Attribute::Internal => (linkage.visibility, linkage.visibility_at) = (Visibility::Internal, span),
            }
        }
        Ok(())
    }

    /// Only `.weak` may change a binding that was stated before.
    fn check_binding(&self, attribute: Attribute, name: Text, linkage: Linkage) -> Step {
        let fault = |message| {
            Fault::Redefinition.at(self.span(name.token.range()), format!("{} {message}", quoted(name.bytes)))
        };
        match (attribute, linkage.binding, linkage.bound_at) {
            (Attribute::Global, ..) if name.bytes.starts_with(b".L") => {
                Err(fault("cannot be global, since `.L` makes a name local to the assembler").into())
            }
            (Attribute::Global, Binding::Local | Binding::Weak, Some(first))
            | (Attribute::Local, Binding::Global | Binding::Weak, Some(first)) => {
                Err(fault("has another binding already").label(first, "given here").into())
            }
            _ => Ok(()),
        }
    }

    /// `.comm name, size, alignment`. A local one is a label in `.bss`.
    pub fn common(&mut self, statement: Input, is_local: bool) -> Step {
        self.record_ignored(statement);
        let (input, (name, _)) =
            self.parse(statement.skip(1), |input| (operands::name, operands::comma).parse(input))?;
        let (rest, size) = self.constant(input)?;
        let (rest, alignment) = self.next_constant(rest)?;
        self.parse(rest, operands::end)?;
        let id = self.symbols.intern(name.bytes);
        let linkage = self.symbols[id].linkage;
        if !is_local && (linkage.binding != Binding::Local || linkage.bound_at.is_none()) {
            return Ok(());
        }
        self.sections.push();
        self.sections.switch(SectionKey { name: b".bss"[..].into(), group: None, subsection: 0 }, false);
        self.sections.align(alignment.unwrap_or(1).max(1) as u64, u64::MAX);
        let label = self.define_label(name.bytes, self.span(name.token.range()));
        self.sections.advance(Some(size as u64));
        self.sections.pop();
        label.map(drop)
    }

    /// `.weakref alias, target`
    pub fn weak_reference(&mut self, statement: Input) -> Step {
        self.record_ignored(statement);
        self.set(statement.skip(1), false)
    }

    /// `.amdgpu_lds name, size, alignment`
    pub fn lds_variable(&mut self, input: Input) -> Step {
        let (input, (name, _)) = self.parse(input, |input| (operands::name, operands::comma).parse(input))?;
        let (after_size, size) = self.constant(input)?;
        let (rest, alignment) = self.next_constant(after_size)?;
        self.parse(rest, operands::end)?;
        if let Some(id) = self.symbols.find(name.bytes).filter(|&id| self.symbols[id].label.is_some()) {
            return Err(self.redefinition(id, name.bytes, self.span(name.token.range())).into());
        }
        match alignment.unwrap_or(1) {
            _ if size < 0 => Err(self.out_of_range(input, after_size, format!("a size cannot be {size} bytes")).into()),
            alignment @ 1..=0x4000_0000 if alignment.count_ones() == 1 => Ok(()),
            alignment => {
                let message = format!("the alignment must be a power of two below 2^31, not {alignment}");
                Err(self.out_of_range(after_size.skip(1), rest, message).into())
            }
        }
    }

    /// `.type name, @function`
    pub fn symbol_type(&mut self, input: Input) -> Step {
        let statement = |input| (operands::name, opt(operands::comma), operands::attribute, operands::end).parse(input);
        let (_, (name, _, kind, ())) = self.parse(input, statement)?;
        let kind = match kind.bytes {
            b"function" | b"STT_FUNC" | b"gnu_indirect_function" | b"STT_GNU_IFUNC" => SymbolKind::Function,
            b"object" | b"STT_OBJECT" | b"common" | b"STT_COMMON" => SymbolKind::Object,
            b"tls_object" | b"STT_TLS" | b"gnu_unique_object" => SymbolKind::Object,
            b"notype" | b"STT_NOTYPE" => SymbolKind::Label,
            _ => {
                let message =
                    format!("{} is no symbol type; a kernel is `@function` and data is `@object`", quoted(kind.bytes));
                return Err(Fault::Syntax.at(self.span(kind.token.range()), message).into());
            }
        };
        self.spend(SYMBOL_COST / 2, name.token.range())?;
        let id = self.symbols.intern(name.bytes);
        self.symbols[id].is_function = kind == SymbolKind::Function;
        self.recording.as_mut().map(|recording| recording.kinds.insert(id, kind));
        Ok(())
    }

    /// `.size name, value`. No descriptor or note holds the value, so it may stay unknown.
    pub fn symbol_size(&mut self, input: Input) -> Step {
        let (input, (name, _)) = self.parse(input, |input| (operands::name, operands::comma).parse(input))?;
        let (rest, ()) = self.parse(input, |input| expression(input, &mut (), self.nesting()))?;
        self.regions.note_size(self.sections.current());
        if self.recording.is_some() || self.options.code_sizes {
            let (id, (_, size)) = (self.symbols.intern(name.bytes), self.expression(input)?);
            self.declared_sizes.insert(id, size);
        }
        self.parse(rest, operands::end).map(drop)
    }
}
