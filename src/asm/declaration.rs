//! Statements that define symbols, and those that declare what the object says of them.

use nom::Parser;
use nom::combinator::opt;
use rustc_hash::FxHashMap;

use super::Assembler;
use super::symbols::{Definition, Formula, Role, Symbol, SymbolId};
use super::value::{Address, Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::expand::{Session, Sink, Step};
use crate::image::{Binding, Location, SymbolKind, Visibility};
use crate::source::Span;
use crate::syntax::keyword::Attribute;
use crate::syntax::operands::{self, Text};
use crate::syntax::{Input, Kind, literal};

/// Tables grow by doubling, so each entry is charged twice.
const SYMBOL_COST: usize = 2 * (size_of::<Symbol>() + size_of::<Definition>()) + size_of::<crate::image::Symbol>();
const DECLARATION_COST: usize = 2 * size_of::<Declaration>();

/// Who can see a symbol, and the directives that said so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Linkage {
    pub binding: Binding,
    pub bound_at: Option<Span>,
    pub visibility: Visibility,
    pub visibility_at: Option<Span>,
}

/// What is said of a symbol apart from its value.
#[derive(Debug, Default)]
pub struct Declaration {
    pub linkage: Linkage,
    pub kind: SymbolKind,
    pub size: Option<(Definition, Span)>,
    /// Where the linker is to put it, for `.comm` and `.amdgpu_lds`.
    pub reserved: Option<Location>,
    /// An `.amdhsa_kernel` block names it.
    pub is_kernel: bool,
    /// It is in the object even if nothing defines or uses it.
    pub is_listed: bool,
    /// The symbol that it was last set to, with no operator.
    pub alias_of: Option<SymbolId>,
}

/// Few symbols have a declaration, so these are kept apart from the values that every statement looks up.
#[derive(Default)]
pub struct Declarations {
    all: FxHashMap<SymbolId, Declaration>,
    /// `.addrsig` asks for a table of `address_significant`.
    pub has_address_table: bool,
    pub address_significant: Vec<SymbolId>,
}

impl Declarations {
    pub fn get(&self, id: SymbolId) -> Option<&Declaration> {
        self.all.get(&id)
    }

    pub fn entry(&mut self, id: SymbolId) -> &mut Declaration {
        self.all.entry(id).or_default()
    }

    pub fn linkage(&self, id: SymbolId) -> Linkage {
        self.get(id).map_or_default(|declaration| declaration.linkage)
    }

    pub fn starts_function(&self, id: SymbolId) -> bool {
        self.get(id).is_some_and(|declaration| declaration.kind == SymbolKind::Function || declaration.is_kernel)
    }
}

impl Assembler {
    /// `name:`
    #[inline(never)]
    pub(super) fn label_statement(&mut self, cx: &mut Session, input: Input) -> Step {
        self.has_labels = true;
        if let Some(number) = literal::small_decimal(input.slice(input.peek())) {
            self.symbols.define_numeric_label(number, self.sections.here());
            return Ok(());
        }
        let (_, name) = cx.parse(input, operands::name)?;
        self.define_label(cx, name.bytes, cx.span(name.token.range())).map(drop)
    }

    /// Defines a symbol as the current address. A label may take over a variable's name, as in LLVM.
    pub(super) fn define_label(&mut self, cx: &mut Session, name: &[u8], span: Span) -> Step<SymbolId> {
        cx.spend(SYMBOL_COST, span.range())?;
        let id = self.symbols.intern(name);
        if !self.symbols[id].role.is_redefinable() || self.is_reserved(id) {
            return Err(self.redefinition(cx, id, span).into());
        }
        self.symbols.define(id, Definition::Known(Value::Address(Address { label: Some(id), ..self.sections.here() })));
        self.symbols[id].role = Role::Label;
        self.symbols[id].defined_at = Some(span);
        Ok(id)
    }

    fn is_reserved(&self, id: SymbolId) -> bool {
        self.declarations.get(id).is_some_and(|declaration| declaration.reserved.is_some())
    }

    #[cold]
    fn redefinition(&self, cx: &Session, id: SymbolId, span: Span) -> Diagnostic {
        let error = Fault::Redefinition.at(span, format!("{} is defined twice", quoted(self.symbols.name(id))));
        match self.symbols[id].defined_at {
            Some(first) if cx.sources.locate(first).span == cx.sources.locate(span).span => {
                error.help("this line is read more than once; `\\@` gives each call of a macro its own number")
            }
            Some(first) => error.label(first, "first defined here"),
            None if self.symbols[id].role == Role::Constant => error
                .help("`--defsym`, or `defsym` in `amdhsa.toml`, defines it first, and such a symbol cannot change")
                .help("copy it to a symbol of another name, and change that one"),
            None => error.help("the assembler defines it before the first line"),
        }
    }

    /// `name = value`
    #[inline]
    pub(super) fn assignment_statement(&mut self, cx: &mut Session, statement: Input) -> Step {
        if statement.slice(statement.peek()) == b"." {
            return self.org(cx, statement.skip(2));
        }
        let (_, name) = cx.parse(statement, operands::name)?;
        self.assign(cx, name, statement.skip(2), Role::Variable)
    }

    /// `.set name, value`
    pub(super) fn set(&mut self, cx: &mut Session, input: Input, is_redefinable: bool) -> Step {
        let (input, name) = cx.parse(input, operands::name)?;
        self.observe_operands(cx, input);
        let (input, _) = cx.parse(input, operands::comma).inspect_err(|_| self.poison(name))?;
        self.assign(cx, name, input, if is_redefinable { Role::Variable } else { Role::Constant })
    }

    #[inline]
    fn assign(&mut self, cx: &mut Session, name: Text, input: Input, role: Role) -> Step {
        let value = self.evaluator(cx).definition(input).and_then(|(rest, value)| cx.end(rest).map(|()| value));
        let value = value.inspect_err(|_| self.poison(name))?;
        let is_integer = matches!(value, Definition::Known(Value::Integer(_)));
        let id = self.define_variable(cx, name, value, role)?;
        if !is_integer {
            self.declarations.entry(id).alias_of = sole_name(input).and_then(|name| self.symbols.find(name));
        }
        if let Some(index) = &mut self.index {
            index.record_assignment(cx, &mut self.symbols, id, input.text, name.token);
        }
        Ok(())
    }

    #[inline]
    fn define_variable(&mut self, cx: &mut Session, name: Text, value: Definition, role: Role) -> Step<SymbolId> {
        let id = self.symbols.intern(name.bytes);
        let earlier = self.symbols[id].role;
        if earlier != Role::Variable || role != Role::Variable {
            let span = cx.span(name.token.range());
            let may_follow = earlier == Role::None || role == Role::Variable && earlier.is_redefinable();
            if !may_follow || self.is_reserved(id) {
                return Err(self.redefinition(cx, id, span).into());
            }
            cx.spend(SYMBOL_COST + DECLARATION_COST, span.range())?;
            self.symbols[id].defined_at = Some(span);
        }
        self.symbols.define(id, value);
        self.symbols[id].role = role;
        self.symbols[id].is_reassigned = earlier == Role::Variable;
        Ok(id)
    }

    /// Keeps the uses of a symbol whose definition failed from adding errors.
    #[cold]
    fn poison(&mut self, name: Text) {
        let id = self.symbols.intern(name.bytes);
        if self.symbols[id].role.is_redefinable() {
            self.symbols.define(id, Definition::Unknown(Unknown::Reported));
            self.symbols[id].role = Role::Variable;
        }
    }

    /// `.ifdef name`
    pub(super) fn test_definition(&mut self, cx: &mut Session, name: Text) -> Step<bool> {
        let Some(id) = self.symbols.find(name.bytes).filter(|&id| self.symbols.is_defined(id)) else {
            return Ok(false);
        };
        if let Some(index) = &mut self.index {
            index.record_name(cx, &mut self.symbols, name.bytes, name.token);
        }
        match self.symbols.resolve_symbol(id) {
            Ok(_) => Ok(true),
            Err(Unknown::NoTarget) => Err(self.evaluator(cx).needed_now(Unknown::NoTarget, name.token.range())),
            Err(_) => {
                let (is_defined, visited) = self.symbols.counts_as_defined(id);
                cx.spend(visited * size_of::<Definition>(), name.token.range())?;
                Ok(is_defined)
            }
        }
    }

    /// The declaration of a symbol that a directive puts in the object.
    fn declare(&mut self, cx: &mut Session, name: Text) -> Step<&mut Declaration> {
        cx.spend(DECLARATION_COST, name.token.range())?;
        let declaration = self.declarations.entry(self.symbols.intern(name.bytes));
        declaration.is_listed = true;
        Ok(declaration)
    }

    /// `.globl a, b` and its kin.
    pub(super) fn attribute(&mut self, cx: &mut Session, attribute: Attribute, input: Input) -> Step {
        for name in cx.parse(input, operands::names)?.1 {
            let span = Some(cx.span(name.token.range()));
            let linkage = &mut self.declare(cx, name)?.linkage;
            check_binding(cx, attribute, name, *linkage)?;
            let bound = |binding| Linkage { binding, bound_at: span, ..*linkage };
            let seen = |visibility| Linkage { visibility, visibility_at: span, ..*linkage };
            *linkage = match attribute {
                Attribute::Global => bound(Binding::Global),
                Attribute::Weak => bound(Binding::Weak),
                Attribute::Local => bound(Binding::Local),
                Attribute::Protected => seen(Visibility::Protected),
                Attribute::Hidden => seen(Visibility::Hidden),
                Attribute::Internal => seen(Visibility::Internal),
            };
        }
        Ok(())
    }

    /// `.type name, @function`
    pub(super) fn symbol_type(&mut self, cx: &mut Session, input: Input) -> Step {
        let statement = |input| (operands::name, opt(operands::comma), operands::attribute, operands::end).parse(input);
        let (_, (name, _, word, ())) = cx.parse(input, statement)?;
        let span = cx.span(word.token.range());
        let kind = match word.bytes {
            b"function" | b"STT_FUNC" => SymbolKind::Function,
            b"object" | b"STT_OBJECT" | b"common" | b"STT_COMMON" | b"gnu_unique_object" => SymbolKind::Object,
            b"notype" | b"STT_NOTYPE" => SymbolKind::NoType,
            b"tls_object" | b"STT_TLS" => SymbolKind::ThreadLocal,
            b"gnu_indirect_function" | b"STT_GNU_IFUNC" => SymbolKind::IndirectFunction,
            other => {
                let message =
                    format!("{} is no symbol type; a kernel is `@function` and data is `@object`", quoted(other));
                return Err(Fault::Syntax.at(span, message).into());
            }
        };
        let declaration = self.declare(cx, name)?;
        declaration.kind = stronger_kind(declaration.kind, kind);
        if word.bytes == b"gnu_unique_object" {
            declaration.linkage = Linkage { binding: Binding::Unique, bound_at: Some(span), ..declaration.linkage };
        }
        Ok(())
    }

    /// `.size name, value`
    pub(super) fn symbol_size(&mut self, cx: &mut Session, input: Input) -> Step {
        let (input, name) = cx.parse(input, name_and_comma)?;
        let (rest, size) = self.evaluator(cx).definition(input)?;
        cx.end(rest)?;
        cx.spend(DECLARATION_COST, input.range())?;
        self.declarations.entry(self.symbols.intern(name.bytes)).size = Some((size, cx.span(input.range())));
        Ok(())
    }

    /// `.comm name, size, power`. A local one is a label in `.bss`, and the linker places any other.
    pub(super) fn common(&mut self, cx: &mut Session, input: Input, is_local: bool) -> Step {
        let (name, size, alignment) = self.reservation(cx, input, true)?;
        let (id, span) = (self.symbols.intern(name.bytes), cx.span(name.token.range()));
        let linkage = self.declarations.linkage(id);
        if !is_local && (linkage.binding != Binding::Local || linkage.bound_at.is_none()) {
            return self.reserve(cx, name, size, Location::Common { alignment: alignment.unwrap_or(1) });
        }
        let bss = self.sections.standard(b".bss");
        self.within_section(bss, |assembler| {
            assembler.pad(cx, alignment.unwrap_or(1), u64::MAX, None, input.range())?;
            assembler.define_label(cx, name.bytes, span)?;
            assembler.emit(cx, &[0], size as u64, input.range())
        })?;
        let declaration = self.declarations.entry(id);
        declaration.linkage = Linkage { binding: Binding::Local, bound_at: Some(span), ..linkage };
        declaration.describe_object(size, span);
        Ok(())
    }

    /// `.amdgpu_lds name, size, alignment`
    pub(super) fn lds_variable(&mut self, cx: &mut Session, input: Input) -> Step {
        const DEFAULT_ALIGNMENT: u64 = 4;
        let (name, size, alignment) = self.reservation(cx, input, false)?;
        self.reserve(cx, name, size, Location::Lds { alignment: alignment.unwrap_or(DEFAULT_ALIGNMENT) })
    }

    /// `name, size, alignment`
    fn reservation<'t>(
        &mut self,
        cx: &mut Session,
        input: Input<'t>,
        is_power: bool,
    ) -> Step<(Text<'t>, i64, Option<u64>)> {
        let (input, name) = cx.parse(input, name_and_comma)?;
        let (rest, size) = self.constant(cx, input)?;
        if size < 0 {
            return Err(cx.out_of_range(input, rest, format!("a size cannot be {size} bytes")).into());
        }
        if !rest.is(Kind::Comma) {
            return cx.end(rest).map(|()| (name, size, None));
        }
        let (rest, alignment) = self.alignment(cx, rest.skip(1), is_power)?;
        cx.end(rest).map(|()| (name, size, Some(alignment)))
    }

    /// Leaves a variable's place to the linker. It may be declared again, in just the same way.
    fn reserve(&mut self, cx: &mut Session, name: Text, size: i64, location: Location) -> Step {
        let (id, span) = (self.symbols.intern(name.bytes), cx.span(name.token.range()));
        let differs = self.declarations.get(id).is_some_and(|earlier| {
            let has_size = matches!(earlier.size, Some((Definition::Known(Value::Integer(known)), _)) if known == size);
            earlier.reserved.is_some_and(|reserved| reserved != location || !has_size)
        });
        if differs || self.symbols.is_defined(id) {
            return Err(self.redefinition(cx, id, span).into());
        }
        self.symbols[id].defined_at = Some(span);
        cx.spend(DECLARATION_COST, span.range())?;
        let declaration = self.declarations.entry(id);
        // An LDS variable that nothing uses is left out of the object.
        declaration.is_listed |= matches!(location, Location::Common { .. });
        declaration.reserved = Some(location);
        declaration.describe_object(size, span);
        Ok(())
    }

    /// `.weakref alias, target`. A target that is used only through such aliases need not be defined anywhere.
    pub(super) fn weak_reference(&mut self, cx: &mut Session, input: Input) -> Step {
        let (_, (alias, target, ())) =
            cx.parse(input, |input| (name_and_comma, operands::name, operands::end).parse(input))?;
        let target = self.symbols.intern(target.bytes);
        let formula = Formula::from_iter([self.symbols.capture(target, None)]);
        self.define_variable(cx, alias, Definition::Formula { formula, waits_for: None }, Role::WeakReference).map(drop)
    }

    /// `.addrsig`, and `.addrsig_sym name`.
    pub(super) fn address_significance(&mut self, cx: &mut Session, input: Input, names_symbol: bool) -> Step {
        if !names_symbol {
            self.declarations.has_address_table = true;
            return cx.end(input);
        }
        let (rest, name) = cx.parse(input, operands::name)?;
        cx.spend(SYMBOL_COST, input.range())?;
        self.declarations.address_significant.push(self.symbols.intern(name.bytes));
        cx.end(rest)
    }
}

impl Declaration {
    pub fn describe_object(&mut self, size: i64, span: Span) {
        self.kind = SymbolKind::Object;
        self.size = Some((Definition::Known(Value::Integer(size)), span));
    }
}

/// Of two types that one symbol is given, the one that says more.
pub fn stronger_kind(first: SymbolKind, second: SymbolKind) -> SymbolKind {
    use SymbolKind::*;
    let rank = |kind| [NoType, Object, Function, IndirectFunction, ThreadLocal].iter().position(|&other| other == kind);
    std::cmp::max_by_key(first, second, |&kind| rank(kind))
}

fn name_and_comma(input: Input) -> crate::syntax::Parsed<Text> {
    nom::sequence::terminated(operands::name, operands::comma).parse(input)
}

/// The name that is all of an expression, but for parentheses.
fn sole_name<'t>(input: Input<'t>) -> Option<&'t [u8]> {
    let inner = input.skip(input.tokens().iter().take_while(|token| token.kind == Kind::OpenParen).count());
    let (rest, name) = operands::name(inner).ok()?;
    rest.tokens().iter().all(|token| matches!(token.kind, Kind::CloseParen | Kind::End)).then_some(name.bytes)
}

/// Only `.weak` may change a binding that was stated before.
fn check_binding(cx: &Session, attribute: Attribute, name: Text, linkage: Linkage) -> Step {
    let error =
        |message| Fault::Redefinition.at(cx.span(name.token.range()), format!("{} {message}", quoted(name.bytes)));
    match (attribute, linkage.binding, linkage.bound_at) {
        (Attribute::Global, ..) if name.bytes.starts_with(b".L") => {
            Err(error("cannot be global, since `.L` makes a name local to the assembler").into())
        }
        (Attribute::Global, Binding::Local | Binding::Weak, Some(first))
        | (Attribute::Local, Binding::Global | Binding::Weak, Some(first)) => {
            Err(error("has another binding already").label(first, "given here").into())
        }
        _ => Ok(()),
    }
}
