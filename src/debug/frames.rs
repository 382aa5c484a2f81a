//! The call frames that `.cfi_*` directives describe.
//!
//! gimli's frame table has no place for the bytes of `.cfi_escape`, on which AMDGPU compilers rely. So the entries are
//! put together here, from its constants and its writer.

use gimli::constants::*;
use gimli::write::{Result, Writer};
use gimli::{Format, SectionId};
use indexmap::IndexMap;

use super::section::{Buffer, address, append, buffers};
use super::{ADDRESS_SIZE, WORD};
use crate::image::{Address, Image, RelocationTarget};
use crate::source::Span;

/// The operand that shares a byte with its opcode is below this.
const SHORT_OPERAND: u64 = 64;
const EH_ADDRESS: DwEhPe = DwEhPe(DW_EH_PE_pcrel.0 | DW_EH_PE_sdata4.0);
/// `DW_CFA_LLVM_def_aspace_cfa`
const DEFINE_IN_ADDRESS_SPACE: DwCfa = DwCfa(0x30);

/// From `.cfi_startproc` to `.cfi_endproc`.
#[derive(Debug)]
pub struct Frame {
    pub start: Address,
    pub size: u64,
    /// Each with its distance from the start, which never falls.
    pub instructions: Vec<(u64, FrameInstruction)>,
    pub return_column: u64,
    pub is_signal_frame: bool,
    pub personality: Option<Pointer>,
    pub language_data: Option<Pointer>,
    pub span: Span,
}

/// An address that only `.eh_frame` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    /// One that [`Pointer::can_encode`] accepts.
    pub encoding: u8,
    pub target: RelocationTarget,
    pub offset: u64,
}

impl Pointer {
    /// Whether some relocation gives a pointer with this encoding.
    pub fn can_encode(encoding: DwEhPe) -> bool {
        let formats = [DW_EH_PE_absptr, DW_EH_PE_udata4, DW_EH_PE_sdata4, DW_EH_PE_udata8, DW_EH_PE_sdata8];
        formats.contains(&encoding.format()) && [DW_EH_PE_absptr, DW_EH_PE_pcrel].contains(&encoding.application())
    }
}

/// Registers go by their DWARF numbers, and offsets are in bytes.
#[derive(Clone, Debug)]
pub enum FrameInstruction {
    Cfa {
        register: u64,
        offset: i64,
        address_space: Option<u64>,
    },
    CfaRegister(u64),
    CfaOffset(i64),
    /// The register is saved at this distance from the frame's address.
    Offset(u64, i64),
    /// The register's value is the frame's address and this.
    ValueOffset(u64, i64),
    /// The first register is saved in the second.
    Register(u64, u64),
    /// The register is saved in parts of others.
    Pieces(u64, Vec<Piece>),
    Restore(u64),
    SameValue(u64),
    Undefined(u64),
    RememberState,
    RestoreState,
    Escape(Vec<u8>),
}

/// Some bits of a register.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub register: u64,
    pub first_bit: u64,
    pub bits: u64,
}

/// What `.cfi_sections` asks for.
#[derive(Clone, Copy, Debug)]
pub struct FrameSections {
    pub eh_frame: bool,
    pub debug_frame: bool,
}

impl Default for FrameSections {
    fn default() -> Self {
        Self { eh_frame: true, debug_frame: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flavor {
    Exceptions,
    Debug,
}

pub fn add_frames(image: &mut Image, frames: &[Frame], sections: FrameSections) {
    let Some(first) = frames.first() else { return };
    let mut buffers = buffers();
    if sections.eh_frame {
        write_table(&mut buffers.eh_frame, frames, Flavor::Exceptions).expect("every pointer has a known encoding");
    }
    if sections.debug_frame {
        write_table(&mut buffers.debug_frame, frames, Flavor::Debug).expect("every offset fits");
    }
    append(image, &buffers, first.span);
}

fn write_table(out: &mut Buffer, frames: &[Frame], flavor: Flavor) -> Result<()> {
    let mut common_entries = IndexMap::new();
    for (index, frame) in frames.iter().enumerate() {
        let augmentation = (frame.is_signal_frame, frame.personality, frame.language_data.map(|it| it.encoding));
        let key = (frame.return_column, (flavor == Flavor::Exceptions).then_some(augmentation));
        let common = *common_entries.entry(key).or_insert(out.len());
        // `.eh_frame` aligns only its end to a whole address.
        let alignment = if flavor == Flavor::Debug { ADDRESS_SIZE } else { WORD };
        if common == out.len() {
            write_entry(out, alignment, |out| write_common(out, frame, flavor))?;
        }
        let alignment = if index + 1 == frames.len() { ADDRESS_SIZE } else { alignment };
        write_entry(out, alignment, |out| write_description(out, frame, common, flavor))?;
    }
    Ok(())
}

/// Puts an entry's length before it, and padding after it.
fn write_entry(out: &mut Buffer, alignment: u8, body: impl FnOnce(&mut Buffer) -> Result<()>) -> Result<()> {
    let length = out.write_initial_length(Format::Dwarf32)?;
    let start = out.len();
    body(out)?;
    while !out.len().is_multiple_of(alignment.into()) {
        out.write_u8(DW_CFA_nop.0)?;
    }
    out.write_initial_length_at(length, (out.len() - start) as u64, Format::Dwarf32)
}

/// A common information entry.
fn write_common(out: &mut Buffer, frame: &Frame, flavor: Flavor) -> Result<()> {
    if flavor == Flavor::Debug {
        out.write_u32(u32::MAX)?;
        // The version, no augmentation, and the sizes of an address and of a segment selector.
        out.write(&[4, 0, ADDRESS_SIZE, 0])?;
        out.write(&[WORD, WORD])?;
        return out.write_uleb128(frame.return_column);
    }
    let letter = |is_present: bool, letter| if is_present { letter } else { "" };
    let (personality, language_data) = (frame.personality, frame.language_data);
    let letters = [
        "z",
        letter(personality.is_some(), "P"),
        letter(language_data.is_some(), "L"),
        "R",
        letter(frame.is_signal_frame, "S"),
        "\0",
    ];
    out.write_u32(0)?;
    out.write_u8(1)?;
    out.write(letters.concat().as_bytes())?;
    out.write(&[WORD, WORD, frame.return_column as u8])?;
    with_length_byte(out, |out| {
        if let Some(pointer) = personality {
            out.write_u8(pointer.encoding)?;
            write_pointer(out, pointer)?;
        }
        out.write(language_data.map(|pointer| pointer.encoding).as_slice())?;
        out.write_u8(EH_ADDRESS.0)
    })
}

/// A frame description entry. `common` is the offset of its common entry.
fn write_description(out: &mut Buffer, frame: &Frame, common: usize, flavor: Flavor) -> Result<()> {
    let start = address(RelocationTarget::Section(frame.start.section), frame.start.offset);
    if flavor == Flavor::Debug {
        out.write_offset(common, SectionId::DebugFrame, WORD)?;
        out.write_address(start, ADDRESS_SIZE)?;
        out.write_u64(frame.size)?;
    } else {
        out.write_u32((out.len() - common) as u32)?;
        out.write_eh_pointer(start, EH_ADDRESS, ADDRESS_SIZE)?;
        out.write_u32(frame.size as u32)?;
        with_length_byte(out, |out| frame.language_data.map_or(Ok(()), |pointer| write_pointer(out, pointer)))?;
    }
    let mut reached = 0;
    for (offset, instruction) in &frame.instructions {
        let words = offset / u64::from(WORD);
        write_advance(out, words - reached)?;
        write_instruction(out, instruction)?;
        reached = words;
    }
    Ok(())
}

fn with_length_byte(out: &mut Buffer, body: impl FnOnce(&mut Buffer) -> Result<()>) -> Result<()> {
    let at = out.len();
    out.write_u8(0)?;
    body(out)?;
    out.write_u8_at(at, (out.len() - at - 1) as u8)
}

fn write_pointer(out: &mut Buffer, pointer: Pointer) -> Result<()> {
    out.write_eh_pointer(address(pointer.target, pointer.offset), DwEhPe(pointer.encoding), ADDRESS_SIZE)
}

fn write_advance(out: &mut Buffer, words: u64) -> Result<()> {
    let (opcode, size) = match words {
        0 => return Ok(()),
        1..SHORT_OPERAND => return out.write_u8(DW_CFA_advance_loc.0 | words as u8),
        SHORT_OPERAND..0x100 => (DW_CFA_advance_loc1, 1),
        0x100..0x1_0000 => (DW_CFA_advance_loc2, 2),
        _ => (DW_CFA_advance_loc4, 4),
    };
    out.write_u8(opcode.0)?;
    out.write(&words.to_le_bytes()[..size])
}

fn write_instruction(out: &mut Buffer, instruction: &FrameInstruction) -> Result<()> {
    use FrameInstruction::*;
    let mut write = |opcode: DwCfa, operands: &[u64]| {
        out.write_u8(opcode.0)?;
        operands.iter().try_for_each(|&operand| out.write_uleb128(operand))
    };
    let words = |offset: i64| offset / i64::from(WORD);
    match *instruction {
        Cfa { register, offset, address_space: None } => write(DW_CFA_def_cfa, &[register, offset as u64]),
        Cfa { register, offset, address_space: Some(space) } => {
            write(DEFINE_IN_ADDRESS_SPACE, &[register, offset as u64, space])
        }
        CfaRegister(register) => write(DW_CFA_def_cfa_register, &[register]),
        CfaOffset(offset) => write(DW_CFA_def_cfa_offset, &[offset as u64]),
        Offset(register, offset) if words(offset) < 0 => {
            write(DW_CFA_offset_extended_sf, &[register])?;
            out.write_sleb128(words(offset))
        }
        Offset(register @ ..SHORT_OPERAND, offset) => {
            write(DwCfa(DW_CFA_offset.0 | register as u8), &[words(offset) as u64])
        }
        Offset(register, offset) => write(DW_CFA_offset_extended, &[register, words(offset) as u64]),
        ValueOffset(register, offset) if words(offset) < 0 => {
            write(DW_CFA_val_offset_sf, &[register])?;
            out.write_sleb128(words(offset))
        }
        ValueOffset(register, offset) => write(DW_CFA_val_offset, &[register, words(offset) as u64]),
        Register(register, home) => write(DW_CFA_register, &[register, home]),
        Pieces(register, ref pieces) => {
            let expression = composite(pieces);
            write(DW_CFA_expression, &[register, expression.len() as u64])?;
            out.write(&expression)
        }
        Restore(register @ ..SHORT_OPERAND) => write(DwCfa(DW_CFA_restore.0 | register as u8), &[]),
        Restore(register) => write(DW_CFA_restore_extended, &[register]),
        SameValue(register) => write(DW_CFA_same_value, &[register]),
        Undefined(register) => write(DW_CFA_undefined, &[register]),
        RememberState => write(DW_CFA_remember_state, &[]),
        RestoreState => write(DW_CFA_restore_state, &[]),
        Escape(ref bytes) => out.write(bytes),
    }
}

/// The expression for a value that is spread over pieces of registers.
fn composite(pieces: &[Piece]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &Piece { register, first_bit, bits } in pieces {
        for (operation, operands) in [(DW_OP_regx, &[register][..]), (DW_OP_bit_piece, &[bits, first_bit])] {
            bytes.push(operation.0);
            operands.iter().for_each(|&operand| _ = gimli::leb128::write::unsigned(&mut bytes, operand));
        }
    }
    bytes
}
