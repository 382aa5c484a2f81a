//! Which bits of which register each 3.x key stands for. What a kernel descriptor has too comes from its directives.

use super::field::mask;
use super::graphics::{self, Bits, INTERPOLANT, INTERPOLANT_REGISTERS, On, STRIDE_REGISTERS};
use super::stage::{NUM_THREAD_X, PalStage, RESOURCE_LIMITS, StageRegisters};
use super::*;
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::field::Word;
use crate::spec::processor::{Features, Processor, SGPR_ENCODING_GRANULE, SHARED_VGPR_BLOCK};

const GRAPHICS_LDS_GRANULE: u32 = 512;
/// The graphics stages have their fields in these places from gfx10 on.
const MODERN: Features = Features::FIXED_SGPRS;

/// The fields of one processor's registers.
#[derive(Debug)]
pub struct Layout {
    pub processor: &'static Processor,
    pub fields: Vec<Field>,
}

impl Layout {
    pub fn new(processor: &'static Processor) -> Self {
        let mut layout = Self { processor, fields: Vec::new() };
        for stage in PalStage::ALL {
            let mut builder = StageBuilder { layout: &mut layout, stage, registers: stage.registers() };
            builder.common();
            if stage == PalStage::Cs { builder.compute() } else { builder.graphics() }
        }
        for &(register, _, _, map, keys) in graphics::REGISTERS.iter().filter(|row| row.2.holds(processor)) {
            layout.add_state(register, &format!("{GRAPHICS}{map}"), keys);
        }
        if On::Gfx10And11.holds(processor) {
            for (index, register) in INTERPOLANT_REGISTERS.enumerate() {
                layout.add_state(register, &format!("{GRAPHICS}{INTERPOLANTS}[{index}]"), INTERPOLANT);
            }
        }
        if On::Gfx10.holds(processor) {
            for (index, register) in STRIDE_REGISTERS.into_iter().enumerate() {
                layout.add_state(register, &format!(".streamout_vertex_strides[{index}]"), &[("", 0, 10)]);
            }
        }
        layout.fields.sort_by_key(|field| (field.register, field.masks[0]));
        layout
    }

    fn add_state(&mut self, register: u32, map: &str, keys: &[Bits]) {
        self.fields.extend(keys.iter().map(|bits @ &(key, shift, width)| {
            let (path, masks) = (format!("{map}{key}"), [mask(shift, width), 0]);
            Field { register, path, unit: graphics::unit(bits), stage: None, masks }
        }));
    }

    pub fn of_register(&self, register: u32) -> &[Field] {
        let from = |register| self.fields.partition_point(|field| u64::from(field.register) < register);
        &self.fields[from(register.into())..from(u64::from(register) + 1)]
    }

    /// The set bits of a value that belong to none of its register's fields.
    pub fn stray_bits(&self, register: u32, value: u32) -> u32 {
        self.of_register(register).iter().fold(value, |rest, field| rest & !field.mask())
    }

    /// A register's value under 3.x before any key is added to it.
    pub fn forced(&self, register: u32) -> u32 {
        self.of_register(register).iter().fold(0, |word, field| match field.unit {
            Unit::Keyless(bits) => field.insert(word, bits),
            _ => word,
        })
    }

    pub fn at(&self, path: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.path == path)
    }
}

struct StageBuilder<'a> {
    layout: &'a mut Layout,
    stage: PalStage,
    registers: StageRegisters,
}

impl StageBuilder<'_> {
    fn has(&self, features: Features) -> bool {
        self.layout.processor.has(features)
    }

    /// `key` is one of the stage's own, unless it is a whole path or names bits with no key.
    fn add(&mut self, key: &str, register: u32, masks: [u32; 2], unit: Unit) {
        let is_own = key.starts_with('.') && !key.starts_with(COMPUTE) && !key.starts_with(GRAPHICS);
        let path = if is_own { self.stage.path(key) } else { key.to_owned() };
        self.layout.fields.push(Field { register, path, unit, stage: Some(self.stage), masks });
    }

    fn plain(&mut self, map: &str, register: u32, keys: &[Bits]) {
        for &(key, shift, width) in keys {
            self.add(&format!("{map}{key}"), register, [mask(shift, width), 0], Unit::plain(width));
        }
    }

    /// The register and the bits that directives fill together, if the processor has them.
    fn place(&self, directives: impl IntoIterator<Item = Directive>) -> Option<(u32, u32)> {
        let processor = self.layout.processor;
        let fields = directives.into_iter().filter(|directive| directive.exists_on(processor));
        let places = fields.filter_map(|directive| directive.field(processor)).map(|field| {
            let register = match field.word {
                Word::Rsrc1 => self.registers.rsrc1,
                Word::Rsrc2 => self.registers.rsrc1 + 1,
                _ => self.registers.rsrc3,
            };
            (register, field.max() << field.shift)
        });
        places.reduce(|(register, low), (_, high)| (register, low | high))
    }

    fn like(&mut self, key: &str, directives: impl IntoIterator<Item = Directive>, unit: Unit) {
        if let Some((register, mask)) = self.place(directives) {
            self.add(key, register, [mask, 0], unit);
        }
    }

    fn common(&mut self) {
        use Directive::*;
        let StageRegisters { rsrc1, user_data, checksum, wave32, .. } = self.registers;
        self.like(VGPR_COUNT, [NextFreeVgpr], Unit::Vgprs(self.layout.processor.family.vgpr_encoding_granule));
        if !self.has(Features::FIXED_SGPRS) {
            self.like(SGPR_COUNT, [NextFreeSgpr], Unit::Sgprs(SGPR_ENCODING_GRANULE));
        }
        let float_mode = [FloatRoundMode32, FloatRoundMode16And64, FloatDenormMode32, FloatDenormMode16And64];
        self.like(".float_mode", float_mode, Unit::Number);
        self.like("DX10_CLAMP", [Dx10Clamp], Unit::Keyless(1));
        self.like(".wg_round_robin", [RoundRobinScheduling], Unit::Flag);
        self.like(".ieee_mode", [IeeeMode], Unit::Flag);
        self.like(SCRATCH_ENABLE, [EnablePrivateSegment, SystemSgprPrivateSegmentWavefrontOffset], Unit::Flag);
        self.add("PRIORITY", rsrc1, [mask(10, 2), 0], Unit::Keyless(0));
        self.add("PRIV", rsrc1, [mask(20, 1), 0], Unit::Keyless(0));
        self.plain("", rsrc1, &[(".debug_mode", 22, 1)]);
        for index in 0..self.stage.user_data_registers() {
            self.add(&format!("{USER_DATA}[{index}]"), user_data + index, [u32::MAX, 0], Unit::UserData);
        }
        let is_renumbered = self.stage != PalStage::Cs && self.has(Features::ROUND_ROBIN);
        if let Some(register) = checksum.filter(|_| self.has(MODERN) && !is_renumbered) {
            self.plain("", register, &[(".checksum_value", 0, 32)]);
        }
        if let Some((register, bit)) = wave32.filter(|_| self.has(Features::WAVE32)) {
            self.add(WAVE_SIZE, register, [mask(bit, 1), 0], Unit::WaveSize);
        }
    }

    fn compute(&mut self) {
        use Directive::*;
        let (rsrc1, rsrc2) = (self.registers.rsrc1, self.registers.rsrc1 + 1);
        self.like(".fp16_overflow", [Fp16Overflow], Unit::Flag);
        self.like(WGP_MODE, [WorkgroupProcessorMode], Unit::Flag);
        self.like(".mem_ordered", [MemoryOrdered], Unit::Flag);
        self.like(".forward_progress", [ForwardProgress], Unit::Flag);
        self.like(".user_sgprs", [UserSgprCount], Unit::Number);
        self.like(".shared_vgpr_cnt", [SharedVgprCount], Unit::Blocks(SHARED_VGPR_BLOCK));
        for (key, directive, unit) in [
            (".tgid_x_en", SystemSgprWorkgroupIdX, Unit::Flag),
            (".tgid_y_en", SystemSgprWorkgroupIdY, Unit::Flag),
            (".tgid_z_en", SystemSgprWorkgroupIdZ, Unit::Flag),
            (".tg_size_en", SystemSgprWorkgroupInfo, Unit::Flag),
            (".tidig_comp_cnt", SystemVgprWorkitemId, Unit::Number),
        ] {
            self.like(&format!("{COMPUTE}{key}"), [directive], unit);
        }
        for directive in [AccumOffset, TgSplit, InstPrefSize, NamedBarrierCount] {
            self.like(&directive.name()[PREFIX.len()..].to_uppercase(), [directive], Unit::Keyless(0));
        }
        let exceptions = Directive::ALL.iter().copied().filter(|directive| directive.name().contains("_exception_"));
        if let Some((register, low)) = self.place(exceptions) {
            self.add(".excp_en", register, [low, mask(13, 2)], Unit::Number);
        }
        self.add("BULKY", rsrc1, [mask(24, 1), 0], Unit::Keyless(0));
        self.add("CDBG_USER", rsrc1, [mask(25, 1), 0], Unit::Keyless(0));
        self.add(LDS_SIZE, rsrc2, [mask(15, 9), 0], Unit::Blocks(self.layout.processor.family.lds_granule));
        if self.has(Features::ROUND_ROBIN) {
            self.add(".trap_present", rsrc2, [0, 0], Unit::Unused);
            if !self.has(Features::WIDE_USER_SGPR_COUNT) {
                self.plain(COMPUTE, rsrc2, &[(DYNAMIC_VGPRS, 6, 1)]);
            }
        } else {
            self.plain("", rsrc2, &[(".trap_present", 6, 1)]);
        }
        for axis in 0..3 {
            self.plain(&format!("{THREADGROUP}[{axis}]"), NUM_THREAD_X + axis, &[("", 0, 16)]);
        }
        self.plain("", RESOURCE_LIMITS, &[(".waves_per_se", 0, 10)]);
    }

    fn graphics(&mut self) {
        let (rsrc1, rsrc2) = (self.registers.rsrc1, self.registers.rsrc1 + 1);
        let row = graphics::stage(self.stage).filter(|_| self.has(MODERN));
        self.add(".user_sgprs", rsrc2, [mask(1, 5), if row.is_some() { mask(27, 1) } else { 0 }], Unit::Number);
        self.plain("", rsrc2, &[(".trap_present", 6, 1)]);
        if self.stage == PalStage::Ps {
            let granule = GRAPHICS_LDS_GRANULE << u32::from(self.has(Features::INST_PREFETCH));
            self.add(&format!("{GRAPHICS}.ps_extra_lds_size"), rsrc2, [mask(8, 8), 0], Unit::Blocks(granule));
        }
        let Some(row) = row else { return };
        for (register, own, state) in [(rsrc1, row.rsrc1, row.rsrc1_state), (rsrc2, row.rsrc2, row.rsrc2_state)] {
            self.plain("", register, own);
            self.plain(GRAPHICS, register, state);
        }
        self.plain("", rsrc2, &[(".shared_vgpr_cnt", 28, 4)]);
        if let Some(shift) = row.wgp_mode.filter(|_| self.has(Features::WGP_MODE)) {
            self.plain("", rsrc1, &[(WGP_MODE, shift, 1)]);
        }
        if let Some((shift, width)) = row.lds {
            self.add(LDS_SIZE, rsrc2, [mask(shift, width), 0], Unit::Blocks(GRAPHICS_LDS_GRANULE));
        }
        if On::Gfx10And11.holds(self.layout.processor) {
            self.plain("", self.registers.rsrc3, &[(".waves_per_se", row.wave_limit, 6)]);
        }
    }
}
