//! The `.cfi_*` directives.

use gimli::{DW_CFA_GNU_window_save, DW_EH_PE_omit, DwEhPe};

use super::Assembler;
use super::symbol_table::SymbolTable;
use super::symbols::SymbolId;
use super::value::{Unknown, Value};
use crate::debug::{self, Frame, FrameInstruction, FrameSections, Piece, Pointer};
use crate::diagnostic::{Fault, quoted};
use crate::expand::{Session, Sink, Step};
use crate::image::RelocationTarget;
use crate::source::Span;
use crate::spec::dwarf::{PROGRAM_COUNTER, register_number};
use crate::syntax::keyword::Cfi;
use crate::syntax::{Input, Kind, operands};

const COST: usize = 4 * size_of::<Frame>();

#[derive(Default)]
pub struct Frames {
    all: Vec<Frame>,
    /// Each section may have one frame that has not ended. Directives go to the last.
    open: Vec<OpenFrame>,
    pointers: Vec<NamedPointer>,
    sections: FrameSections,
}

struct OpenFrame {
    index: usize,
    cfa_offset: i64,
    remembered_offsets: Vec<i64>,
}

/// From `.cfi_personality` or `.cfi_lsda`, whose symbol may come later.
struct NamedPointer {
    frame: usize,
    directive: Cfi,
    encoding: u8,
    symbol: SymbolId,
    span: Span,
}

impl Frames {
    fn add(&mut self, offset: u64, instruction: FrameInstruction) {
        let Some(open) = self.open.last_mut() else { return };
        match instruction {
            FrameInstruction::Cfa { offset, .. } | FrameInstruction::CfaOffset(offset) => open.cfa_offset = offset,
            FrameInstruction::RememberState => open.remembered_offsets.push(open.cfa_offset),
            FrameInstruction::RestoreState => {
                open.cfa_offset = open.remembered_offsets.pop().unwrap_or(open.cfa_offset)
            }
            _ => {}
        }
        self.all[open.index].instructions.push((offset, instruction));
    }

    pub fn finish(mut self, cx: &mut Session, table: &mut SymbolTable) {
        for open in self.open.iter().filter(|_| !cx.has_gaps) {
            cx.report.push(Fault::Unclosed.at(self.all[open.index].span, "this frame has no `.cfi_endproc`"));
        }
        for NamedPointer { frame, directive, encoding, symbol, span } in self.pointers {
            let (target, offset) = match table.symbols.resolve_symbol(symbol) {
                Ok(Value::Address(at)) if table.symbols.is_temporary(symbol) => {
                    (RelocationTarget::Section(at.section), at.offset as u64)
                }
                Ok(Value::External { slot, .. }) if table.symbols.is_temporary(symbol) => {
                    table.symbols.report(cx, Unknown::Undefined(slot), span);
                    continue;
                }
                _ => (RelocationTarget::Symbol(table.get_or_add(symbol)), 0),
            };
            let frame = &mut self.all[frame];
            let field = if directive == Cfi::Personality { &mut frame.personality } else { &mut frame.language_data };
            *field = Some(Pointer { encoding, target, offset });
        }
        debug::add_frames(&mut table.image, &self.all, self.sections);
    }
}

/// Reads a directive's operands, and the commas between them.
struct Operands<'a, 'cx, 't> {
    assembler: &'a mut Assembler,
    cx: &'a mut Session<'cx>,
    rest: Input<'t>,
    is_first: bool,
}

impl<'t> Operands<'_, '_, 't> {
    fn start(&mut self) -> Step<Input<'t>> {
        if !std::mem::take(&mut self.is_first) {
            (self.rest, _) = self.cx.parse(self.rest, operands::comma)?;
        }
        Ok(self.rest)
    }

    /// One or more items, to the end of the line.
    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Step<T>) -> Step<Vec<T>> {
        let mut items = vec![item(self)?];
        while !self.rest.is(Kind::End) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn integer(&mut self) -> Step<i64> {
        let input = self.start()?;
        let (rest, value) = self.assembler.constant(self.cx, input)?;
        self.rest = rest;
        Ok(value)
    }

    fn count(&mut self) -> Step<u64> {
        let (start, value) = (self.rest, self.integer()?);
        let message = || format!("this must be from 0 to {}, not {value}", u32::MAX);
        Ok(u32::try_from(value).map_err(|_| self.cx.out_of_range(start, self.rest, message()))?.into())
    }

    /// A register's name, or its DWARF number.
    fn register(&mut self) -> Step<u64> {
        let input = self.start()?;
        let name = input.slice(input.peek());
        if let Some(number) = register_number(name) {
            self.rest = input.skip(1);
            return Ok(number);
        }
        if input.is(Kind::Name) && self.assembler.symbols.integer(name).is_none() {
            let error =
                Fault::Operand.at(self.cx.span(input.peek().range()), format!("{} has no DWARF number", quoted(name)));
            return Err(error.help("write one 32-bit register, `exec`, `pc`, or a number").into());
        }
        self.is_first = true;
        self.count()
    }

    fn name(&mut self) -> Step<operands::Text<'t>> {
        let input = self.start()?;
        let (rest, name) = self.cx.parse(input, operands::name)?;
        self.rest = rest;
        Ok(name)
    }

    /// `register, bits`
    fn piece(&mut self) -> Step<Piece> {
        Ok(Piece { register: self.register()?, first_bit: 0, bits: self.count()? })
    }

    /// `register, lane, bits`
    fn lane(&mut self) -> Step<Piece> {
        let (register, lane, bits) = (self.register()?, self.count()?, self.count()?);
        Ok(Piece { register, first_bit: lane * bits, bits })
    }

    /// `encoding, symbol`
    fn pointer(&mut self, directive: Cfi, frame: usize) -> Step {
        let (start, encoding) = (self.rest, self.integer()?);
        if encoding == i64::from(DW_EH_PE_omit.0) {
            return Ok(());
        }
        let Some(encoding) = u8::try_from(encoding).ok().filter(|&byte| Pointer::can_encode(DwEhPe(byte))) else {
            let message = "the pointer must have 4 or 8 bytes, and be absolute or relative to itself".to_owned();
            return Err(self.cx.out_of_range(start, self.rest, message).into());
        };
        let name = self.name()?;
        let (symbol, span) = (self.assembler.symbols.intern(name.bytes), self.cx.span(name.token.range()));
        self.assembler.symbols[symbol].is_referenced = true;
        self.assembler.frames.pointers.push(NamedPointer { frame, directive, encoding, symbol, span });
        Ok(())
    }

    /// `cfa_offset` is the distance of the frame's address from its register, which some directives count from.
    fn instruction(&mut self, directive: Cfi, cfa_offset: i64) -> Step<FrameInstruction> {
        use FrameInstruction::*;
        Ok(match directive {
            Cfi::Cfa => Cfa { register: self.register()?, offset: self.integer()?, address_space: None },
            Cfi::CfaInAddressSpace => {
                Cfa { register: self.register()?, offset: self.integer()?, address_space: Some(self.count()?) }
            }
            Cfi::CfaRegister => CfaRegister(self.register()?),
            Cfi::CfaOffset => CfaOffset(self.integer()?),
            Cfi::AdjustCfaOffset => CfaOffset(cfa_offset.wrapping_add(self.integer()?)),
            Cfi::Offset => Offset(self.register()?, self.integer()?),
            Cfi::RelativeOffset => Offset(self.register()?, self.integer()?.wrapping_sub(cfa_offset)),
            Cfi::ValueOffset => ValueOffset(self.register()?, self.integer()?),
            Cfi::Register => Register(self.register()?, self.register()?),
            Cfi::RegisterPair => Pieces(self.register()?, vec![self.piece()?, self.piece()?]),
            Cfi::VectorRegisters => Pieces(self.register()?, self.list(Self::lane)?),
            // Standard DWARF cannot say that only some lanes were saved.
            Cfi::MaskedVector => {
                let register = self.register()?;
                self.rest = self.rest.exhausted();
                Undefined(register)
            }
            Cfi::Restore => Restore(self.register()?),
            Cfi::SameValue => SameValue(self.register()?),
            Cfi::Undefined => Undefined(self.register()?),
            Cfi::RememberState => RememberState,
            Cfi::RestoreState => RestoreState,
            Cfi::WindowSave => Escape(vec![DW_CFA_GNU_window_save.0]),
            _ => Escape(self.list(|operands| operands.integer().map(|value| value as u8))?),
        })
    }
}

impl Assembler {
    pub(super) fn frame_directive(&mut self, cx: &mut Session, directive: Cfi, statement: Input) -> Step {
        let (span, input) = (cx.span(statement.peek().range()), statement.skip(1));
        cx.spend(COST + 8 * input.range().len(), statement.range())?;
        match directive {
            Cfi::Sections => return self.frame_sections(cx, input),
            Cfi::Start => return self.start_frame(cx, span, input),
            _ => {}
        }
        let here = self.sections.here().in_image();
        let open = self.frames.open.last().filter(|open| self.frames.all[open.index].start.section == here.section);
        let Some(&OpenFrame { index, cfa_offset, .. }) = open else {
            let message = "this must stand between `.cfi_startproc` and `.cfi_endproc`, and in their section";
            return Err(Fault::MisplacedDirective.at(span, message).into());
        };
        let reached = self.frames.all[index].instructions.last().map_or(0, |&(offset, _)| offset);
        let offset = here.offset.saturating_sub(self.frames.all[index].start.offset).max(reached);
        let mut operands = Operands { assembler: self, cx, rest: input, is_first: true };
        match directive {
            Cfi::End => {
                operands.assembler.frames.open.pop();
                operands.assembler.frames.all[index].size = offset;
            }
            Cfi::SignalFrame => operands.assembler.frames.all[index].is_signal_frame = true,
            Cfi::ReturnColumn => operands.assembler.frames.all[index].return_column = operands.register()?,
            Cfi::Personality | Cfi::LanguageData => operands.pointer(directive, index)?,
            _ => {
                let instruction = operands.instruction(directive, cfa_offset)?;
                operands.assembler.frames.add(offset, instruction);
            }
        }
        operands.cx.end(operands.rest)
    }

    fn frame_sections(&mut self, cx: &mut Session, input: Input) -> Step {
        let (_, names) = cx.parse(input, operands::names)?;
        let has = |wanted: &[u8]| names.iter().any(|name| name.bytes == wanted);
        self.frames.sections = FrameSections { eh_frame: has(b".eh_frame"), debug_frame: has(b".debug_frame") };
        Ok(())
    }

    /// `simple` leaves out a target's initial instructions, and AMDGPU has none.
    fn start_frame(&mut self, cx: &mut Session, span: Span, input: Input) -> Step {
        let start = self.sections.here().in_image();
        let Frames { all, open, .. } = &mut self.frames;
        if let Some(unended) =
            open.last().map(|open| &all[open.index]).filter(|frame| frame.start.section == start.section)
        {
            let error = Fault::Unclosed.at(span, "the frame before this one has no `.cfi_endproc`");
            return Err(error.label(unended.span, "it starts here").into());
        }
        open.push(OpenFrame { index: all.len(), cfa_offset: 0, remembered_offsets: Vec::new() });
        all.push(Frame {
            start,
            size: 0,
            instructions: Vec::new(),
            return_column: PROGRAM_COUNTER,
            is_signal_frame: false,
            personality: None,
            language_data: None,
            span,
        });
        cx.end(input.skip(usize::from(input.slice(input.peek()) == b"simple")))
    }
}
