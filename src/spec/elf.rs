//! How an ELF header names the target and the version, and the other constants of code objects and bundles.

use super::processor::{Features, Processor};
use super::target::{Os, Target};
use super::version::CodeObjectVersion;

pub const NOTE_ALIGNMENT: usize = 4;
/// Where an ELF header names the runtime, and the version.
pub const OS_ABI_OFFSET: usize = 7;
pub const ABI_VERSION_OFFSET: usize = 8;

pub const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
pub const COMPRESSED_BUNDLE_MAGIC: &[u8] = b"CCOB";
pub const OFFLOAD_BINARY_MAGIC: &[u8] = b"\x10\xff\x10\xad";
/// The section of a host program that holds its bundles.
pub const FAT_BINARY_SECTION: &[u8] = b".hip_fatbin";
/// The one that holds its offload binaries.
pub const OFFLOADING_SECTION: &[u8] = b".llvm.offloading";
/// The one that says which `.kpack` archive has its code, in ELF and in PE.
pub const KPACK_REFERENCE_SECTIONS: [&[u8]; 2] = [b".rocm_kpack_ref", b".kpackrf"];
/// The extensions of a code object that is ready for a loader.
pub const LOADABLE_EXTENSIONS: [&str; 2] = ["hsaco", "co"];

const OS_ABIS: [(Os, u8); 2] = [(Os::Hsa, 64), (Os::Pal, 65)];
/// A code object's version is its ABI version and this.
const FIRST_VERSION: u8 = 2;
const XNACK_SHIFT: u32 = 8;
const SRAMECC_SHIFT: u32 = 10;
const SRAMECC_SHIFT_V3: u32 = 9;
const GENERIC_VERSION_SHIFT: u32 = 24;

impl Os {
    /// Its byte in an ELF header.
    pub(crate) fn abi(self) -> u8 {
        OS_ABIS.iter().find(|(os, _)| *os == self).map_or(0, |&(_, abi)| abi)
    }
}

/// The fields of an ELF header that say what a code object is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    pub os_abi: u8,
    pub abi_version: u8,
    pub flags: u32,
}

impl Identity {
    pub fn new(target: &Target, version: CodeObjectVersion) -> Self {
        let is_hsa = target.os == Os::Hsa;
        let code = |feature, setting| match setting {
            _ if !target.has(feature) => 0,
            None => 1,
            Some(on) => 2 + u32::from(on),
        };
        let (xnack, sramecc) = (code(Features::XNACK, target.xnack), code(Features::SRAMECC, target.sramecc));
        let features = match is_hsa && version > CodeObjectVersion::V3 {
            true => xnack << XNACK_SHIFT | sramecc << SRAMECC_SHIFT,
            false => (xnack & 1) << XNACK_SHIFT | (sramecc & 1) << SRAMECC_SHIFT_V3,
        };
        let generic = is_hsa && version >= CodeObjectVersion::V6 && target.has(Features::GENERIC);
        Self {
            os_abi: target.os.abi(),
            abi_version: if is_hsa { version as u8 - FIRST_VERSION } else { 0 },
            flags: u32::from(target.processor.mach) | features | u32::from(generic) << GENERIC_VERSION_SHIFT,
        }
    }

    pub fn os(self) -> Option<Os> {
        OS_ABIS.iter().find(|(_, abi)| *abi == self.os_abi).map(|&(os, _)| os)
    }

    /// The number of an HSA code object's version.
    pub fn version(self) -> i64 {
        i64::from(self.abi_version) + i64::from(FIRST_VERSION)
    }

    pub fn mach(self) -> u8 {
        self.flags as u8
    }

    /// `None` if the runtime or the processor is unknown.
    pub fn target(self) -> Option<Target> {
        let processor = Processor::all().iter().find(|processor| processor.mach == self.mach())?;
        let os = self.os()?;
        let setting = |feature, shift: u32, shift_v3: u32| match os {
            _ if !processor.has(feature) => None,
            Os::Hsa if self.version() > 3 => (self.flags >> shift & 2 != 0).then_some(self.flags >> shift & 1 == 1),
            Os::Hsa => Some(self.flags >> shift_v3 & 1 == 1),
            // PAL objects have one bit, which stands for both "on" and "either".
            Os::Pal => (self.flags >> shift_v3 & 1 == 0).then_some(false),
        };
        let xnack = setting(Features::XNACK, XNACK_SHIFT, XNACK_SHIFT);
        let sramecc = setting(Features::SRAMECC, SRAMECC_SHIFT, SRAMECC_SHIFT_V3);
        let has_two_bits = os == Os::Hsa && self.version() > 3;
        let is_unsupported = |&(feature, shift): &(Features, u32)| {
            has_two_bits && processor.has(feature) && self.flags >> shift & 3 == 0
        };
        let settings = [(Features::XNACK, XNACK_SHIFT), (Features::SRAMECC, SRAMECC_SHIFT)];
        let unsupported = settings.into_iter().filter(is_unsupported).map(|(feature, _)| feature).collect();
        Some(Target { os, xnack, sramecc, unsupported, ..Target::new(processor) })
    }
}

/// The start of the names of the sections that only LLVM's code generator writes.
pub const COMPILER_SECTIONS: &[u8] = b".AMDGPU.";

/// What a container says that an entry is for: `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`. Runtimes pick by it.
#[derive(Clone, Debug)]
pub struct Label(pub String);

impl Label {
    /// Older tools write the triple with fewer dashes, so only its first part is looked for.
    pub fn is_for_amdgpu(&self) -> bool {
        self.0.split('-').any(|part| part == "amdgcn" || part.starts_with("amdgpu"))
    }

    pub fn target_id(&self) -> Option<&str> {
        self.0.find("-gfx").map(|dash| &self.0[dash + 1..])
    }
}
