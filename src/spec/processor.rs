//! The processors, their features and their limits.

use super::instruction_set::Sets;

bitflags::bitflags! {
    /// What sets processors apart. Code asks for these, never for a version.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u32 {
        /// Target ids may set `xnack`.
        const XNACK = 1 << 0;
        /// Target ids may set `sramecc`.
        const SRAMECC = 1 << 1;
        /// Stands for a family of processors.
        const GENERIC = 1 << 2;
        const FLAT_ADDRESSING = 1 << 3;
        /// The hardware sets up scratch, so no SGPRs carry it.
        const ARCHITECTED_SCRATCH = 1 << 4;
        const XNACK_MASK = 1 << 5;
        /// Every wave must allocate all the SGPRs that it can address.
        const SGPR_INIT_BUG = 1 << 6;
        const FP16_OVERFLOW = 1 << 7;
        const IEEE_MODE = 1 << 8;
        const AGPRS = 1 << 9;
        /// AGPRs follow the VGPRs in one allocation.
        const UNIFIED_AGPRS = 1 << 10;
        const KERNARG_PRELOAD = 1 << 11;
        /// The three work-item ids share v0.
        const PACKED_WORKITEM_IDS = 1 << 12;
        const WAVE32 = 1 << 13;
        const WAVE64 = 1 << 14;
        /// Every wave gets all SGPRs, so the descriptor holds no count.
        const FIXED_SGPRS = 1 << 15;
        const MEMORY_ORDERING = 1 << 16;
        const WGP_MODE = 1 << 17;
        const SHARED_VGPRS = 1 << 18;
        const INST_PREFETCH = 1 << 19;
        const WIDE_INST_PREFETCH = 1 << 20;
        const ROUND_ROBIN = 1 << 21;
        const NAMED_BARRIERS = 1 << 22;
        const WIDE_USER_SGPR_COUNT = 1 << 23;
        /// One work-group may have the LDS of both compute units of a WGP.
        const WGP_WIDE_LDS = 1 << 24;
        /// XNACK is on, and no target id says so.
        const ALWAYS_XNACK = 1 << 25;
        /// Work-group ids arrive in trap temporaries, and take no SGPRs.
        const TTMP_WORKGROUP_IDS = 1 << 26;
        /// Firmware that preloads arguments enters a kernel 256 bytes in, and older firmware at its start.
        const PRELOAD_PROLOGUE = 1 << 27;
        /// The offset of a scalar load counts dwords, not bytes.
        const DWORD_LOAD_OFFSETS = 1 << 28;
        /// Work-groups can be launched in clusters.
        const CLUSTERS = 1 << 29;
        /// LLVM 22 does not know the processor.
        const LLVM24_ONLY = 1 << 30;
    }
}

/// What the processors of one design have in common. VGPR figures are for wave32 where that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    pub features: Features,
    /// Bytes of LDS that one work-group may have.
    pub lds: u32,
    /// The unit of the LDS size in a register.
    pub lds_granule: u32,
    /// The unit in which a work-group gets its LDS.
    pub lds_block: u32,
    /// VGPRs per lane that the waves of one SIMD share.
    pub vgpr_file: u32,
    pub vgpr_allocation_granule: u32,
    pub vgpr_encoding_granule: u32,
    /// VGPRs that one wave may have, with its AGPRs where they are unified.
    pub vgprs: u32,
    pub sgprs: u32,
    /// Whether `sgprs` has to cover the reserved SGPRs too.
    pub sgprs_include_reserved: bool,
    /// SGPRs taken from the top when flat scratch, or else the XNACK mask, is reserved. VCC lies within them.
    pub flat_scratch_sgprs: u32,
    pub xnack_mask_sgprs: u32,
    pub user_sgprs: u32,
    pub waves_per_simd: u32,
    /// Bytes of scratch that one wave may have.
    pub scratch_per_wave: u32,
}

pub const SGPR_ENCODING_GRANULE: u32 = 8;
pub const SHARED_VGPR_BLOCK: u32 = 8;
pub const VCC_SGPRS: u32 = 2;
pub const MAX_WORKGROUP_SIZE: u32 = 1024;
/// Work-groups of several waves that one compute unit can hold, since each takes a barrier.
pub const BARRIERS: u32 = 16;
/// The most that one work-group can have, where there are any.
pub const NAMED_BARRIERS: u32 = 16;
/// The most work-groups in a cluster.
pub const MAX_CLUSTER_SIZE: u64 = 16;

macro_rules! features {
    ($($name:ident)*) => { Features::empty()$(.union(Features::$name))* };
}
pub(super) use features;

impl Family {
    pub fn scratch_per_lane(&self, wave_size: u32) -> u32 {
        self.scratch_per_wave / wave_size
    }

    const fn with(mut self, features: Features) -> Self {
        self.features = self.features.union(features);
        self
    }

    const fn without(mut self, features: Features) -> Self {
        self.features = self.features.difference(features);
        self
    }
}

const GFX6: Family = Family {
    features: features!(WAVE64 IEEE_MODE DWORD_LOAD_OFFSETS),
    lds: 32 << 10,
    lds_granule: 256,
    lds_block: 256,
    vgpr_file: 256,
    vgpr_allocation_granule: 4,
    vgpr_encoding_granule: 4,
    vgprs: 256,
    sgprs: 104,
    sgprs_include_reserved: true,
    flat_scratch_sgprs: 4,
    xnack_mask_sgprs: 0,
    user_sgprs: 16,
    waves_per_simd: 10,
    scratch_per_wave: 8191 * 1024,
};
const GFX7: Family =
    Family { lds: 64 << 10, lds_granule: 512, lds_block: 512, ..GFX6.with(features!(FLAT_ADDRESSING)) };
const GFX8: Family = Family {
    sgprs: 102,
    sgprs_include_reserved: false,
    flat_scratch_sgprs: 6,
    xnack_mask_sgprs: 4,
    ..GFX7.with(features!(XNACK_MASK)).without(features!(DWORD_LOAD_OFFSETS))
};
const GFX8_APU: Family = GFX8.with(features!(XNACK));
const GFX802: Family = Family { sgprs: 96, sgprs_include_reserved: true, ..GFX8.with(features!(SGPR_INIT_BUG)) };
const GFX9: Family = GFX8.with(features!(XNACK FP16_OVERFLOW));
const GFX906: Family = GFX9.with(features!(SRAMECC));
const GFX908: Family = GFX906.with(features!(AGPRS));
const GFX90A: Family = Family {
    vgpr_file: 512,
    vgpr_allocation_granule: 8,
    vgpr_encoding_granule: 8,
    vgprs: 512,
    waves_per_simd: 8,
    ..GFX908.with(features!(UNIFIED_AGPRS KERNARG_PRELOAD PRELOAD_PROLOGUE PACKED_WORKITEM_IDS))
};
const GFX94: Family = GFX90A.with(features!(ARCHITECTED_SCRATCH));
const GFX950: Family = Family { lds: 160 << 10, lds_granule: 1280, lds_block: 1280, ..GFX94 };
const GFX101: Family = Family {
    vgpr_file: 1024,
    vgpr_allocation_granule: 8,
    vgpr_encoding_granule: 8,
    sgprs: 106,
    flat_scratch_sgprs: 0,
    xnack_mask_sgprs: 0,
    waves_per_simd: 20,
    ..GFX9.with(features!(WAVE32 FIXED_SGPRS MEMORY_ORDERING WGP_MODE SHARED_VGPRS))
};
const GFX103: Family =
    Family { lds_block: 1024, vgpr_allocation_granule: 16, waves_per_simd: 16, ..GFX101.without(features!(XNACK)) };
const GFX11: Family = Family {
    scratch_per_wave: 32767 * 256,
    ..GFX103.with(features!(ARCHITECTED_SCRATCH PACKED_WORKITEM_IDS INST_PREFETCH))
};
const GFX11_LARGE: Family = Family { vgpr_file: 1536, vgpr_allocation_granule: 24, ..GFX11 };
const GFX117: Family = GFX11.without(features!(IEEE_MODE)).with(features!(LLVM24_ONLY));
const GFX12: Family = Family {
    scratch_per_wave: 262143 * 256,
    ..GFX11_LARGE
        .with(features!(WIDE_INST_PREFETCH ROUND_ROBIN TTMP_WORKGROUP_IDS))
        .without(features!(IEEE_MODE SHARED_VGPRS))
};
const GFX125: Family = Family {
    lds: 320 << 10,
    lds_granule: 2048,
    lds_block: 2048,
    vgpr_file: 1024,
    vgpr_allocation_granule: 16,
    vgpr_encoding_granule: 16,
    vgprs: 1024,
    user_sgprs: 32,
    ..GFX12
        .with(features!(XNACK SRAMECC KERNARG_PRELOAD NAMED_BARRIERS CLUSTERS WIDE_USER_SGPR_COUNT))
        .without(features!(WAVE64 WGP_MODE))
};
/// LLVM 24 took the XNACK setting from gfx1250, so the processors that it added beside that one never had it.
const GFX125_FIXED_XNACK: Family = GFX125.without(features!(XNACK)).with(features!(ALWAYS_XNACK LLVM24_ONLY));
const GFX13: Family = Family {
    lds: 192 << 10,
    lds_granule: 1024,
    user_sgprs: 32,
    ..GFX12.with(features!(NAMED_BARRIERS CLUSTERS WIDE_USER_SGPR_COUNT WGP_WIDE_LDS LLVM24_ONLY))
};

const fn generic(family: Family) -> Family {
    family.with(features!(GENERIC))
}

/// A GPU that code can be built for.
#[derive(Debug, PartialEq, Eq)]
pub struct Processor {
    /// The name that target ids use, such as `gfx90a`.
    pub name: &'static str,
    /// Major version, minor version and stepping.
    pub version: [u8; 3],
    /// The low byte of an ELF file's flags.
    pub(crate) mach: u8,
    pub(crate) instructions: Sets,
    pub(crate) family: Family,
    pub(crate) aliases: &'static [&'static str],
}

macro_rules! processors {
    ($($name:literal $version:tt $mach:literal $set:ident $family:expr $(, $alias:literal)*;)*) => {
        &[$(Processor {
            name: $name,
            version: $version,
            mach: $mach,
            instructions: Sets::$set,
            family: $family,
            aliases: &[$($alias),*],
        }),*]
    };
}

static PROCESSORS: &[Processor] = processors! {
    "gfx600"          [6, 0, 0]  0x20 GFX6          GFX6, "tahiti", "generic";
    "gfx601"          [6, 0, 1]  0x21 GFX6          GFX6, "pitcairn", "verde";
    "gfx602"          [6, 0, 2]  0x3a GFX6          GFX6, "hainan", "oland";
    "gfx700"          [7, 0, 0]  0x22 GFX7          GFX7, "kaveri", "generic-hsa";
    "gfx701"          [7, 0, 1]  0x23 GFX7          GFX7, "hawaii";
    "gfx702"          [7, 0, 2]  0x24 GFX7          GFX7;
    "gfx703"          [7, 0, 3]  0x25 GFX7          GFX7, "kabini", "mullins";
    "gfx704"          [7, 0, 4]  0x26 GFX7          GFX7, "bonaire";
    "gfx705"          [7, 0, 5]  0x3b GFX7          GFX7;
    "gfx801"          [8, 0, 1]  0x28 GFX80         GFX8_APU, "carrizo";
    "gfx802"          [8, 0, 2]  0x29 GFX80         GFX802, "iceland", "tonga", "gfx800";
    "gfx803"          [8, 0, 3]  0x2a GFX80         GFX8, "fiji", "polaris10", "polaris11";
    "gfx805"          [8, 0, 5]  0x3c GFX80         GFX802, "tongapro";
    "gfx810"          [8, 1, 0]  0x2b GFX81         GFX8_APU, "stoney";
    "gfx900"          [9, 0, 0]  0x2c GFX900        GFX9;
    "gfx902"          [9, 0, 2]  0x2d GFX900        GFX9;
    "gfx904"          [9, 0, 4]  0x2e GFX904        GFX9;
    "gfx906"          [9, 0, 6]  0x2f GFX906        GFX906;
    "gfx908"          [9, 0, 8]  0x30 GFX908        GFX908;
    "gfx909"          [9, 0, 9]  0x31 GFX900        GFX9;
    "gfx90c"          [9, 0, 12] 0x32 GFX900        GFX9;
    "gfx9-generic"    [9, 0, 0]  0x51 GFX9_GENERIC  generic(GFX9);
    "gfx90a"          [9, 0, 10] 0x3f GFX90A        GFX90A;
    "gfx940"          [9, 4, 0]  0x40 GFX942        GFX94;
    "gfx941"          [9, 4, 1]  0x4b GFX942        GFX94;
    "gfx942"          [9, 4, 2]  0x4c GFX942        GFX94;
    "gfx950"          [9, 5, 0]  0x4f GFX950        GFX950;
    "gfx9-4-generic"  [9, 4, 0]  0x5f GFX94_GENERIC generic(GFX94);
    "gfx1010"         [10, 1, 0] 0x33 GFX1010       GFX101;
    "gfx1011"         [10, 1, 1] 0x34 GFX1011       GFX101;
    "gfx1012"         [10, 1, 2] 0x35 GFX1011       GFX101;
    "gfx1013"         [10, 1, 3] 0x42 GFX1013       GFX101;
    "gfx10-1-generic" [10, 1, 0] 0x52 GFX1010       generic(GFX101);
    "gfx1030"         [10, 3, 0] 0x36 GFX103        GFX103;
    "gfx1031"         [10, 3, 1] 0x37 GFX103        GFX103;
    "gfx1032"         [10, 3, 2] 0x38 GFX103        GFX103;
    "gfx1033"         [10, 3, 3] 0x39 GFX103        GFX103;
    "gfx1034"         [10, 3, 4] 0x3e GFX103        GFX103;
    "gfx1035"         [10, 3, 5] 0x3d GFX103        GFX103;
    "gfx1036"         [10, 3, 6] 0x45 GFX103        GFX103;
    "gfx10-3-generic" [10, 3, 0] 0x53 GFX103        generic(GFX103);
    "gfx1100"         [11, 0, 0] 0x41 GFX110        GFX11_LARGE;
    "gfx1101"         [11, 0, 1] 0x46 GFX110        GFX11_LARGE;
    "gfx1102"         [11, 0, 2] 0x47 GFX110        GFX11;
    "gfx1103"         [11, 0, 3] 0x44 GFX110        GFX11;
    "gfx1150"         [11, 5, 0] 0x43 GFX115        GFX11;
    "gfx1151"         [11, 5, 1] 0x4a GFX115        GFX11_LARGE;
    "gfx1152"         [11, 5, 2] 0x55 GFX115        GFX11;
    "gfx1153"         [11, 5, 3] 0x58 GFX115        GFX11;
    "gfx1154"         [11, 5, 4] 0x57 GFX115        GFX11.with(features!(LLVM24_ONLY));
    "gfx11-generic"   [11, 0, 3] 0x54 GFX110        generic(GFX11);
    "gfx1170"         [11, 7, 0] 0x5d GFX117        GFX117;
    "gfx1171"         [11, 7, 1] 0x5e GFX117        GFX117;
    "gfx1172"         [11, 7, 2] 0x5c GFX117        GFX117;
    "gfx11-7-generic" [11, 7, 0] 0x62 GFX117        generic(GFX117);
    "gfx1200"         [12, 0, 0] 0x48 GFX120        GFX12;
    "gfx1201"         [12, 0, 1] 0x4e GFX120        GFX12;
    "gfx12-generic"   [12, 0, 0] 0x59 GFX120        generic(GFX12);
    "gfx1250"         [12, 5, 0] 0x49 GFX1250       GFX125;
    "gfx1251"         [12, 5, 1] 0x5a GFX1251       GFX125;
    "gfx1250-strict"  [12, 5, 0] 0xeb GFX1250_STRICT GFX125_FIXED_XNACK;
    "gfx12-5-generic" [12, 5, 0] 0x5b GFX125_GENERIC generic(GFX125_FIXED_XNACK);
    "gfx1310"         [13, 1, 0] 0x50 GFX13         GFX13;
    "gfx13-generic"   [13, 1, 0] 0x63 GFX13         generic(GFX13);
};

impl Processor {
    /// Every processor, oldest first.
    pub fn all() -> &'static [Self] {
        PROCESSORS
    }

    /// The processor with this name or old alias.
    pub fn named(name: &str) -> Option<&'static Self> {
        PROCESSORS.iter().find(|processor| processor.name == name || processor.aliases.contains(&name))
    }

    pub(crate) fn has(&self, features: Features) -> bool {
        self.family.features.contains(features)
    }

    /// Names the processors that pass a test, as runs of the table: `gfx600 to gfx908`.
    pub(crate) fn runs(test: impl Fn(&Self) -> bool) -> Vec<String> {
        let concrete: Vec<&Self> = PROCESSORS.iter().filter(|processor| !processor.has(Features::GENERIC)).collect();
        let runs = concrete.split(|processor| !test(processor));
        runs.filter_map(|run| match run {
            [] => None,
            [only] => Some(only.name.to_owned()),
            [first, .., last] => Some(format!("{} to {}", first.name, last.name)),
        })
        .collect()
    }

    /// The SGPRs that a wave needs above those that its code names.
    pub(crate) fn reserved_sgprs(&self, vcc: bool, flat_scratch: bool, xnack_mask: bool) -> u32 {
        let flat_scratch = flat_scratch || self.has(Features::ARCHITECTED_SCRATCH);
        (u32::from(vcc) * VCC_SGPRS)
            .max(u32::from(flat_scratch) * self.family.flat_scratch_sgprs)
            .max(u32::from(xnack_mask) * self.family.xnack_mask_sgprs)
    }

    /// Turns one of the family's VGPR figures into that for the given wave size.
    pub(crate) fn for_wave(&self, figure: u32, wave32: bool) -> u32 {
        if self.has(Features::WAVE32) && !wave32 { figure / 2 } else { figure }
    }
}

/// The waves per SIMD that an SGPR count permits, before gfx10. `gfx8` stands for gfx9 too.
pub fn waves_for_sgprs(gfx8: bool, sgprs: u64) -> u32 {
    let steps: &[u64] = if gfx8 { &[80, 88, 100] } else { &[48, 56, 64, 72, 80] };
    GFX6.waves_per_simd - steps.iter().filter(|&&step| sgprs > step).count() as u32
}
