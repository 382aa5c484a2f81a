//! Follows the straight run of instructions at a kernel's entry, where registers still hold what the launch put there.

use std::ops::Range;

use super::usage::Marks;
use crate::asm::Assembler;
use crate::asm::symbols::{Definition, SymbolId};
use crate::asm::value::Address;
use crate::asm::value::Value;
use crate::expand::Session;
use crate::source::Span;
use crate::spec::field::{ENTRY_ALIGNMENT, PACKED_WORKITEM_ID_BITS};
use crate::syntax::register::RegisterFile;
use crate::syntax::{Input, Kind};

/// Enough to pass the padding of a preload prologue. Arguments are loaded long before.
const LONGEST: u32 = 128;
/// This many `s_nop` are there to fill space, not to wait.
const PADDING_NOPS: u32 = 16;

#[derive(Clone, Debug, Default)]
pub struct Prologue {
    /// Scalar loads through SGPRs that nothing has written.
    pub loads: Vec<Load>,
    pub id_reads: Vec<IdRead>,
    /// One bit for each SGPR that any operand names.
    pub named_sgprs: u128,
    /// Whether the code seems to be laid out for a second entry, 256 bytes in.
    pub has_second_entry: bool,
    /// Where the code after that padding starts, if it is known to come too early.
    pub early_body: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// The first SGPR of the address.
    pub base: u32,
    /// As written. `None` if a register takes part.
    pub offset: Option<u64>,
    pub span: Span,
}

/// A read of the Y (1) or Z (2) work-item id.
#[derive(Clone, Copy, Debug)]
pub struct IdRead {
    pub dimension: u32,
    /// From a field of v0, as opposed to a VGPR of its own.
    pub packed: bool,
    pub span: Span,
}

pub struct Operand {
    pub file: RegisterFile,
    pub first: u32,
    pub last: u32,
    pub range: Range<usize>,
}

impl Operand {
    fn bits(&self) -> u128 {
        (self.first..=self.last).filter_map(|index| 1u128.checked_shl(index)).sum()
    }
}

#[derive(Clone, Copy)]
pub struct Mnemonic<'a>(pub &'a [u8]);

impl Mnemonic<'_> {
    pub fn starts(self, prefix: &str) -> bool {
        self.0.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
    }

    /// Benchmarks feed whatever a register holds to float and matrix instructions, and mean no id by it.
    fn takes_integers(self) -> bool {
        !self.starts("v_accvgpr")
            && !self.0.split(|&byte| byte == b'_').any(|part| matches!(part, [b'f', b'0'..=b'9', ..]))
            || self.starts("v_cvt_f32_u32")
    }
}

/// A prologue that is being read.
#[derive(Default)]
pub struct Follower {
    pub region: usize,
    pub section: usize,
    pub prologue: Prologue,
    /// The registers of the current instruction.
    pub operands: Vec<Operand>,
    instructions: u32,
    nops: u32,
    after_jump: bool,
    /// Past a branch or the like, what the registers hold is no longer known.
    is_lost: bool,
    entry: Option<Address>,
    /// Where the current run of `s_nop` and data starts, and whether a jump leads over it.
    padding: Option<(Address, bool)>,
    /// VGPRs and SGPRs that may have been written.
    written: [u128; 2],
}

impl Assembler {
    /// Kernels are known only at the end, so any label that is declared or aligned like one is followed.
    pub fn may_be_entry(&self, label: SymbolId) -> bool {
        let is_declared =
            self.declarations.starts_function(label) || self.declarations.linkage(label).bound_at.is_some();
        let is_within_one = self.scan.regions.follower.is_some();
        self.sections.is_executable() && (is_declared || self.is_at_entry_alignment() && !is_within_one)
    }

    /// Takes in an instruction, or data that stands for some. The section must not have moved past it yet.
    pub fn follow_prologue(&mut self, cx: &mut Session, statement: Input, marks: Marks) {
        let Some(mut follower) =
            self.scan.regions.follower.take_if(|follower| follower.section == self.sections.id().index())
        else {
            return;
        };
        let mnemonic = Mnemonic(statement.slice(statement.peek()));
        let is_nop = mnemonic.starts("s_nop");
        follower.nops += u32::from(is_nop);
        follower.prologue.has_second_entry |= marks.contains(Marks::DATA)
            || follower.instructions > 0 && self.is_at_entry_alignment()
            || is_nop && (follower.after_jump || follower.nops >= PADDING_NOPS);
        follower.instructions += 1;
        self.measure_padding(&mut follower, is_nop || marks.contains(Marks::DATA));
        follower.after_jump = mnemonic.starts("s_branch");
        follower.is_lost |= marks.intersects(Marks::BRANCH | Marks::DATA | Marks::INDIRECT);
        if !follower.is_lost {
            self.note_reads(cx, &mut follower, mnemonic, statement);
            follower.note_writes(mnemonic, statement);
        }
        let is_over = follower.instructions >= LONGEST || mnemonic.starts("s_endpgm");
        self.scan.regions.follower = Some(follower);
        if is_over {
            self.scan.regions.end_prologue();
        }
    }

    fn is_at_entry_alignment(&self) -> bool {
        (self.sections.here().offset as u64).is_multiple_of(ENTRY_ALIGNMENT)
    }

    fn measure_padding(&mut self, follower: &mut Follower, is_filler: bool) {
        let here = self.sections.here();
        let entry = *follower.entry.get_or_insert(here);
        if is_filler {
            follower.padding.get_or_insert((here, follower.after_jump));
        } else if let Some((start, is_skipped)) = follower.padding.take().filter(|_| follower.prologue.has_second_entry)
        {
            let is_long = start.distance_to(here).is_ok_and(|bytes| bytes >= i64::from(PADDING_NOPS * 4));
            match entry.distance_to(here).ok().map(i64::cast_unsigned) {
                Some(body) if is_skipped || is_long => {
                    follower.prologue.early_body =
                        follower.prologue.early_body.or((body < ENTRY_ALIGNMENT).then_some(body))
                }
                _ => {}
            }
        }
    }

    fn note_reads(&mut self, cx: &mut Session, follower: &mut Follower, mnemonic: Mnemonic, statement: Input) {
        let is_cleared = (mnemonic.starts("v_xor_") || mnemonic.starts("v_sub_"))
            && matches!(&follower.operands[..], [_, .., left, right] if (left.file, left.first) == (right.file, right.first));
        let is_untouched = |operand: &Operand| {
            follower.written.get(operand.file as usize).is_some_and(|written| written & operand.bits() == 0)
        };
        for operand in
            follower.operands.iter().filter(|operand| is_untouched(operand) && !is_destination(operand, statement))
        {
            let (prologue, rest) = (&mut follower.prologue, after(operand, statement));
            match (operand.file, operand.first, operand.last - operand.first) {
                (RegisterFile::Scalar, base, 1) if mnemonic.starts("s_load_") => {
                    let offset = if follower.operands.len() <= 2 { self.load_offset(cx, rest) } else { None };
                    prologue.loads.push(Load { base, offset, span: cx.span(statement.range()) });
                }
                (RegisterFile::Vector, dimension @ (1 | 2), 0) if mnemonic.takes_integers() && !is_cleared => {
                    prologue.id_reads.push(IdRead { dimension, packed: false, span: cx.span(operand.range.clone()) });
                }
                (RegisterFile::Vector, 0, 0) if mnemonic.starts("v_bfe_u32") || mnemonic.starts("v_lshrrev_b32") => {
                    let dimension = if mnemonic.starts("v_bfe") {
                        self.extracted_id(cx, rest)
                    } else {
                        self.shifted_id(cx, after(&follower.operands[0], statement))
                    };
                    if let Some(dimension) = dimension {
                        prologue.id_reads.push(IdRead { dimension, packed: true, span: cx.span(statement.range()) });
                    }
                }
                _ => {}
            }
        }
    }

    /// `, value`, if the value is known by now.
    fn next_known<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Option<(Input<'t>, u64)> {
        input.is(Kind::Comma).then(|| self.known(cx, input.skip(1)))?
    }

    fn known<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Option<(Input<'t>, u64)> {
        match self.evaluator(cx).definition(input) {
            Ok((rest, Definition::Known(Value::Integer(value)))) => Some((rest, value.try_into().ok()?)),
            _ => None,
        }
    }

    fn load_offset(&mut self, cx: &mut Session, rest: Input) -> Option<u64> {
        match rest.tokens() {
            _ if rest.is(Kind::End) => Some(0),
            [_, register, name, _, ..] if rest.slice(*register) == b"null" && rest.slice(*name) == b"offset" => {
                self.known(cx, rest.skip(4)).map(|(_, offset)| offset)
            }
            _ => self.next_known(cx, rest).map(|(_, offset)| offset),
        }
    }

    /// The id that a shift of v0 brings down. Of the X id alone it would leave nothing.
    fn shifted_id(&mut self, cx: &mut Session, rest: Input) -> Option<u32> {
        self.next_known(cx, rest).and_then(|(_, shift)| id_at_bit(shift))
    }

    /// The id that a bit-field extraction from v0 takes.
    fn extracted_id(&mut self, cx: &mut Session, rest: Input) -> Option<u32> {
        let (rest, shift) = self.next_known(cx, rest)?;
        let (_, width) = self.next_known(cx, rest)?;
        id_at_bit(shift).filter(|_| width == PACKED_WORKITEM_ID_BITS)
    }
}

impl Follower {
    pub fn new(region: usize, section: usize) -> Self {
        Self { region, section, ..Self::default() }
    }

    /// Errs towards written: a first operand counts even in a store, and so does an SGPR where a carry could go.
    fn note_writes(&mut self, mnemonic: Mnemonic, statement: Input) {
        for (index, operand) in self.operands.drain(..).enumerate() {
            let is_scalar = operand.file == RegisterFile::Scalar;
            let is_second_result = index == 1 && (is_scalar && mnemonic.starts("v_") || mnemonic.starts("v_swap"));
            if let Some(written) = self.written.get_mut(operand.file as usize)
                && (is_second_result || is_destination(&operand, statement))
            {
                *written |= operand.bits();
            }
            self.prologue.named_sgprs |= if is_scalar { operand.bits() } else { 0 };
        }
    }
}

fn id_at_bit(bit: u64) -> Option<u32> {
    [1, 2].into_iter().find(|&dimension| bit == PACKED_WORKITEM_ID_BITS * u64::from(dimension))
}

fn after<'t>(operand: &Operand, statement: Input<'t>) -> Input<'t> {
    statement.skip(statement.tokens().partition_point(|token| (token.start as usize) < operand.range.end))
}

/// Whether an operand comes straight after a mnemonic, of which a dual instruction has two.
fn is_destination(operand: &Operand, statement: Input) -> bool {
    let before = statement.tokens().partition_point(|token| (token.start as usize) < operand.range.start) - 1;
    before == 0 || statement.slice(statement.tokens()[before]).starts_with(b"v_dual_")
}
