//! An instruction in the terms of the table of hazards.

use arrayvec::ArrayVec;

use super::bits::{bit, bits};
use super::format::{Extension, Format};
use super::modifier::SELECT_DWORD;
use super::register::FIRST_VGPR;
use super::row::Flags;
use super::symbolic::counters::Counters;
use super::symbolic::hwreg;
use super::{Class, Data, File, Instruction, Isa, MAX_OPERANDS, Modifier, NamedRegister, Register, Unit, table, types};
use crate::spec::hazard::{Part, Traits};
use crate::spec::instruction_set::{Sets, sets};

/// The bits of its operand that `s_nop` counts.
const NOP_BITS: [(Sets, u8); 3] = [(sets!(GFX8 - GFX11), 4), (sets!(GFX12 - GFX13), 7), (sets!(GFX6 - GFX7), 3)];
/// MFMAs on `f32` have a pipeline of their own, and the others take half the passes that they took before.
const FAST_MFMA: Sets = sets!(GFX94_GENERIC - GFX950);
/// The SGPRs that `src_flat_scratch_base` mirrors start here.
const SCRATCH_BASE_SGPR: u16 = 102;
/// The bit of MODE that makes a wave skip vector instructions.
const VSKIP: i64 = 28;

pub type Registers = ArrayVec<Register, { MAX_OPERANDS + 5 }>;

fn when(condition: bool, traits: Traits) -> Traits {
    if condition { traits } else { Traits::empty() }
}

impl Isa {
    pub fn is_wave64(self) -> bool {
        self.wave64
    }

    /// The instruction that waits on dependency counters.
    pub fn depctr_mnemonic(self) -> &'static str {
        let row =
            ["s_wait_alu", "s_waitcnt_depctr"].into_iter().flat_map(table::rows_named).find(|row| row.is_in(self));
        row.expect("each set with such hazards has one").mnemonic()
    }
}

impl Instruction {
    /// `registers` are those of its operands and then its implicit ones, here and below.
    pub fn traits(&self, registers: &[NamedRegister]) -> Traits {
        let of_unit = match self.unit() {
            Unit::Scalar => Traits::SALU | Traits::ALU | Traits::SCALAR | self.salu_traits(),
            Unit::ScalarMemory => Traits::SMEM | Traits::SCALAR,
            Unit::Vector => Traits::VALU | Traits::ALU | Traits::VECTOR | self.valu_traits(),
            Unit::Lds => Traits::DS | Traits::MEMORY | Traits::VECTOR | self.ds_traits(),
            Unit::Export => Traits::MEMORY | Traits::VECTOR,
            _ => Traits::VMEM | Traits::MEMORY | Traits::VECTOR | self.vmem_traits(registers),
        };
        let traits = of_unit | when(self.isa.wave64, Traits::WAVE64);
        registers.iter().fold(traits, |traits, &used| traits | register_traits(used))
    }

    fn salu_traits(&self) -> Traits {
        let (row, mnemonic) = (self.row, self.row.mnemonic());
        let of_class = match row.class {
            Class::Wait => return Traits::WAIT | self.wait_traits(),
            Class::Branch | Class::ConditionalBranch => Traits::BRANCH,
            Class::Jump => when(mnemonic.starts_with("s_rfe"), Traits::RFE),
            Class::IndexedMove => Traits::INDEXES_BY_M0,
            Class::Message => Traits::SENDS_M0,
            Class::GetRegister => Traits::GETREG | self.getreg_traits(),
            Class::SetRegister => Traits::SETREG | self.setreg_traits(),
            Class::Control => match mnemonic {
                "s_version" => return Traits::empty(),
                "s_setvskip" => Traits::SETVSKIP,
                "s_denorm_mode" => Traits::DENORM_MODE,
                "s_ttracedata" => Traits::SENDS_M0,
                _ => Traits::empty(),
            },
            _ => Traits::empty(),
        };
        of_class | when(row.format != Format::Sopp, Traits::SCALAR_WORK)
    }

    fn immediate16(&self) -> u32 {
        self.bits.get(bits(0, 16))
    }

    fn wait_traits(&self) -> Traits {
        let word = self.immediate16();
        let counters = |data| Counters::of(self.isa, data).into_iter().flat_map(Counters::iter);
        let zeros = |data| counters(data).filter(|counter| counter.get(word) == 0).map(|counter| counter.name);
        let drains = Traits::DEPENDENCY_COUNTERS.iter().fold(Traits::DRAINS, |all, &(counter, _)| all | counter);
        match self.row.mnemonic() {
            "s_waitcnt" if word == 0 => Traits::LGKMCNT | Traits::VM_VSRC,
            "s_waitcnt" => when(zeros(Data::WaitCnt).any(|name| name == "lgkmcnt"), Traits::LGKMCNT),
            "s_waitcnt_lgkmcnt" => when(word == 0, Traits::LGKMCNT),
            "s_waitcnt_vscnt" => when(word == 0, Traits::VSCNT),
            "s_wait_idle" => drains | Traits::LGKMCNT | Traits::VSCNT,
            _ if self.row.sources[0].data != Data::DepCtr => Traits::empty(),
            _ if counters(Data::DepCtr).all(|counter| counter.get(word) == 0) => drains,
            _ => zeros(Data::DepCtr)
                .filter_map(|name| Traits::DEPENDENCY_COUNTERS.iter().find(|counter| counter.1 == name))
                .map(|&(counter, _)| counter)
                .collect(),
        }
    }

    /// The id of the register that `s_getreg` or `s_setreg` names.
    pub fn hardware_register(&self) -> u32 {
        hwreg::unpack(self.immediate16())[0] as u32
    }

    fn hardware_register_name(&self) -> &'static str {
        let name = hwreg::REGISTERS.text(self.isa, self.hardware_register()).unwrap_or_default();
        name.trim_prefix("HW_REG_").trim_prefix("WAVE_")
    }

    fn getreg_traits(&self) -> Traits {
        match self.hardware_register_name() {
            "MODE" => Traits::GETS_MODE,
            "STATUS" | "STATE_PRIV" | "EXCP_FLAG_PRIV" | "EXCP_FLAG_USER" => Traits::GETS_STATUS,
            "SCRATCH_BASE_LO" | "SCRATCH_BASE_HI" => Traits::READS_MIRROR,
            _ => Traits::empty(),
        }
    }

    fn setreg_traits(&self) -> Traits {
        let [_, offset, _] = hwreg::unpack(self.immediate16());
        match self.hardware_register_name() {
            "MODE" => Traits::SETS_MODE | when(offset == VSKIP, Traits::SETS_VSKIP),
            "TRAPSTS" => Traits::SETS_TRAPSTS,
            _ => Traits::empty(),
        }
    }

    fn valu_traits(&self) -> Traits {
        let row = self.row;
        let of_class = match row.class {
            Class::Nop => return Traits::empty(),
            Class::Compare => Traits::COMPARE,
            Class::Transcendental => Traits::TRANSCENDENTAL,
            Class::Dot => Traits::DOT,
            Class::Permute => Traits::PERMLANE,
            Class::ReadLane => Traits::LANE | Traits::READ_LANE,
            Class::WriteLane => Traits::LANE,
            Class::Interpolate => Traits::INDEXES_BY_M0,
            Class::Mfma | Class::SparseMfma => Traits::MFMA | self.pipeline() | when(self.is_4x4(), Traits::SMALL),
            Class::Wmma | Class::SparseWmma => Traits::WMMA | when(!row.mnemonic().ends_with("f32"), Traits::XDL),
            Class::Move if row.sources[0] == types::A1 => Traits::AGPR_READ | Traits::AGPR_MOVE,
            Class::Move if row.result == types::A1 => Traits::AGPR_WRITE | Traits::AGPR_MOVE,
            _ if row.has(Flags::READS_VCC) => Traits::DIV_FMAS,
            _ => when(matches!(row.mnemonic(), "v_fma_f64" | "v_fmac_f64"), Traits::FMA_F64),
        };
        let is_dpp = matches!(self.form.extension, Some(Extension::Dpp16 | Extension::Dpp8));
        let of_form = when(is_dpp, Traits::DPP) | when(self.second.is_some(), Traits::DUAL);
        of_class | of_form | Traits::VALU_WORK | when(self.shifts_result(), Traits::SHIFTS_RESULT)
    }

    fn shifts_result(&self) -> bool {
        let row = self.row;
        if self.form.extension == Some(Extension::Sdwa) {
            return self.modifier(Modifier::DstSel).is_some_and(|select| select != i64::from(SELECT_DWORD));
        }
        if self.form.format != Format::Vop3 || !row.has(Flags::OP_SEL) || row.class == Class::Permute {
            return false;
        }
        // The last bit of `op_sel` picks the result's half, and for bytes the one before it counts too.
        let picks_byte = row.has(Flags::BYTE_OP_SEL) && self.bits.is_set(bit(13));
        self.bits.is_set(bit(14)) || picks_byte || row.mnemonic().contains("pk_fp4")
    }

    fn ds_traits(&self) -> Traits {
        let row = self.row;
        let is_gds = self.layout().implicit_read(self).is_some() && self.modifier(Modifier::Gds) == Some(1);
        let adds_thread_id = row.has(Flags::READS_M0) && matches!(row.class, Class::Load | Class::Store);
        when(is_gds, Traits::SENDS_M0)
            | when(adds_thread_id, Traits::INDEXES_BY_M0)
            | when(row.mnemonic() == "ds_atomic_async_barrier_arrive_b64", Traits::ASYNC_ARRIVE)
    }

    fn vmem_traits(&self, registers: &[NamedRegister]) -> Traits {
        let (unit, class) = (self.unit(), self.class());
        let has_scalar_offset =
            unit == Unit::Buffer && registers.last().is_some_and(|offset| offset.register.count == 1);
        let is_wide =
            matches!(class, Class::Store | Class::Atomic) && registers.iter().any(|&used| is_wide_source(used));
        let is_float_atomic = class == Class::Atomic && self.row.mnemonic().contains("atomic_f");
        // Only gfx10 needs the offset, which is then in the first 12 bits.
        let is_unaligned = unit == Unit::Buffer && self.bits.get(bits(1, 2)) != 0;
        when(matches!(unit, Unit::Buffer | Unit::Image), Traits::RESOURCE)
            | when(is_wide && unit != Unit::Image && !has_scalar_offset, Traits::WIDE_STORE)
            | when(self.layout().implicit_read(self) == Some(File::M0), Traits::LOAD_TO_LDS)
            | when(is_float_atomic, Traits::FLOAT_ATOMIC)
            | when(unit == Unit::Image && self.size() >= 16, Traits::LONG_IMAGE)
            | when(is_unaligned, Traits::UNALIGNED_OFFSET)
    }

    /// The digits that start the shape in a matrix instruction's name: `4x`, `16` or `32`.
    fn shape(&self) -> &'static [u8] {
        let name = self.row.mnemonic().as_bytes();
        let mut starts = name.windows(3).filter(|letters| letters[0] == b'_' && letters[1].is_ascii_digit());
        starts.next().map_or(&[], |letters| &letters[1..])
    }

    fn is_4x4(&self) -> bool {
        self.row.result.dwords <= 4 && self.shape() == b"4x"
    }

    fn pipeline(&self) -> Traits {
        let row = self.row;
        match row.sources {
            [.., accumulator] if accumulator.data == Data::F64 => Traits::DGEMM,
            [types::V1, ..] if self.isa.has(FAST_MFMA) && row.mnemonic().ends_with("f32") => Traits::SGEMM,
            _ => Traits::XDL,
        }
    }

    /// The passes of an MFMA, or the VALU instructions that can run beside a WMMA of gfx125x. 0 for all else.
    pub fn passes(&self, registers: &[NamedRegister]) -> u8 {
        let row = self.row;
        // A matrix of 8-bit elements has this many registers in these instructions, and the narrower ones fewer.
        let has_bytes = |count| {
            row.sources[0] == types::Mixed && registers.iter().skip(1).take(2).any(|used| used.register.count == count)
        };
        match row.class {
            Class::Wmma if has_bytes(16) || row.mnemonic().contains("_iu") => 8,
            Class::Wmma => 4,
            Class::SparseWmma if row.mnemonic().contains("_iu") => 4,
            Class::SparseWmma => 2,
            Class::Mfma | Class::SparseMfma => self.mfma_passes() * if has_bytes(8) { 2 } else { 1 },
            _ => 0,
        }
    }

    fn mfma_passes(&self) -> u8 {
        match (self.pipeline(), self.shape()) {
            (Traits::DGEMM, b"4x") => 4,
            (Traits::DGEMM, _) if self.isa.has(Sets::GFX950) => 16,
            (_, b"4x") => 2,
            (Traits::XDL, _) if self.isa.has(FAST_MFMA) => (self.row.result.dwords / 2).max(4),
            (_, b"16") => 8,
            _ => 16,
        }
    }

    /// The wait states that it makes up for the instructions around it.
    pub fn wait_states(&self) -> u8 {
        if self.class() != Class::Nop || self.unit() != Unit::Scalar {
            return 1;
        }
        let (_, width) = NOP_BITS.into_iter().find(|&(sets, _)| self.isa.has(sets)).expect("every set is listed");
        self.bits.get(bits(0, width)) as u8 + 1
    }

    pub fn has_opcode_of(&self, other: &Self) -> bool {
        std::ptr::eq(self.row, other.row)
    }

    /// The index among `registers` of what a matrix or dot product adds to, if that is a register.
    fn accumulator(&self, registers: &[NamedRegister]) -> Option<usize> {
        match self.class() {
            _ if self.row.has(Flags::READS_RESULT) => Some(0),
            Class::Dot => (self.bits.get(bits(50, 9)) >= u32::from(FIRST_VGPR)).then(|| registers.len() - 1),
            // Scales follow the accumulator, and take its place here if it is a constant.
            Class::Mfma => {
                registers.get(3).filter(|c| c.register.count == u16::from(self.row.sources[2].dwords)).map(|_| 3)
            }
            _ => None,
        }
    }

    pub fn part(&self, part: Part, registers: &[NamedRegister]) -> Registers {
        let is_result = |used: &NamedRegister| used.access.writes() && is_scalar(used.register);
        let is_source = |used: &NamedRegister| used.access.reads() && is_scalar(used.register);
        let is_vector = |used: &NamedRegister| used.register.file.is_vector();
        let is_mfma = matches!(self.class(), Class::Mfma | Class::SparseMfma);
        let mut found = match part {
            Part::VectorResults => pick(registers, |_, used| is_vector(used) && used.access.writes()),
            Part::VectorSources => pick(registers, |_, used| is_vector(used) && used.access.reads()),
            Part::VectorOperands if !is_mfma => pick(registers, |_, used| is_vector(used)),
            Part::Factors if self.class() == Class::Wmma => pick(registers, |index, _| matches!(index, 1 | 2)),
            Part::VectorOperands | Part::Factors => {
                let accumulator = self.accumulator(registers);
                pick(registers, |index, used| is_vector(used) && !used.access.writes() && Some(index) != accumulator)
            }
            Part::Accumulator => {
                self.accumulator(registers).map(|index| registers[index].register).into_iter().collect()
            }
            Part::WideSources => pick(registers, |_, &used| is_wide_source(used)),
            Part::ScalarResults => pick(registers, |_, used| is_result(used)),
            Part::SgprResults => pick(registers, |_, used| {
                is_result(used) && matches!(used.register.file, File::Sgpr | File::Ttmp | File::Vcc)
            }),
            Part::NamedScalarResults => {
                let is_implied =
                    |used: &NamedRegister| used.register.file == File::Exec && self.row.has(Flags::WRITES_EXEC);
                pick(registers, |_, used| is_result(used) && !is_implied(used))
            }
            Part::ScalarSources | Part::ScalarSourcesAndExec => pick(registers, |_, used| is_source(used)),
            Part::Constants => pick(registers, |_, used| is_source(used) && !used.is_lane_mask),
            Part::Masks => pick(registers, |_, used| is_source(used) && used.is_lane_mask),
            Part::None | Part::LaneSelect | Part::Mirrored => Registers::new(),
        };
        match part {
            Part::LaneSelect => found.extend(self.operands().nth(2).and_then(|used| used.operand.register())),
            Part::Mirrored => found.extend(self.mirrored(registers)),
            Part::ScalarSourcesAndExec => found.push(Register::new(File::Exec, 0, self.isa.mask_dwords().into())),
            _ => {}
        }
        found
    }

    fn mirrored(&self, registers: &[NamedRegister]) -> impl Iterator<Item = Register> {
        let scratch_base = |index| Register::new(File::Sgpr, SCRATCH_BASE_SGPR + index, 1);
        let by_getreg = (self.class() == Class::GetRegister)
            .then(|| scratch_base(self.hardware_register_name().ends_with("HI").into()));
        let by_operands = registers.iter().filter_map(move |used| match used.register.file {
            File::Vccz => Some(Register::new(File::Vcc, 0, 2)),
            File::Execz => Some(Register::new(File::Exec, 0, 2)),
            File::ScratchBase => Some(scratch_base(used.register.first)),
            _ => None,
        });
        by_operands.chain(by_getreg)
    }
}

#[inline]
fn pick(registers: &[NamedRegister], is_wanted: impl Fn(usize, &NamedRegister) -> bool) -> Registers {
    let mut picked = Registers::new();
    for (index, used) in registers.iter().enumerate() {
        if is_wanted(index, used) {
            picked.push(used.register);
        }
    }
    picked
}

fn is_wide_source(used: NamedRegister) -> bool {
    used.register.file.is_vector() && used.register.count > 2 && used.access.reads()
}

/// Whether it is a scalar register that instructions write, other than SCC.
fn is_scalar(register: Register) -> bool {
    !register.file.is_vector() && !register.file.has_any_width() && register.file != File::LdsDirect
}

fn register_traits(used: NamedRegister) -> Traits {
    let (read, written) = match used.register.file {
        File::Sgpr | File::Ttmp => (Traits::READS_SGPR, Traits::WRITES_SGPR),
        File::Vcc => (Traits::READS_VCC, Traits::WRITES_VCC),
        File::Exec => (Traits::READS_EXEC, Traits::WRITES_EXEC),
        File::M0 => (Traits::empty(), Traits::WRITES_M0),
        File::Vccz | File::Execz | File::ScratchBase => return Traits::READS_MIRROR,
        File::LdsDirect => return Traits::INDEXES_BY_M0,
        _ if is_scalar(used.register) => (Traits::empty(), Traits::empty()),
        _ => return Traits::empty(),
    };
    let read = read | Traits::READS_SCALAR | when(used.is_lane_mask, Traits::READS_MASK);
    when(used.access.reads(), read) | when(used.access.writes(), written | Traits::WRITES_SCALAR)
}
