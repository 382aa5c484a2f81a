//! What a module says about each kernel, in its descriptor, its metadata and its code.

use super::{Argument, Metadata};
use crate::descriptor::{Descriptor, Occupancy, Settings};
use crate::metadata::{Node, required_workgroup_size};
use crate::module::Module;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::summary::{Launch, LaunchError, Summary, summaries};

/// One kernel, as `amdhsa inspect` shows it. A figure that only the metadata can state is `None` where it does not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KernelInfo {
    /// The name of its code's symbol.
    pub name: String,
    /// Its 64 bytes.
    pub descriptor: Descriptor,
    /// Its directives. A descriptor has register counts in blocks, so a binary's are the metadata's where those agree.
    pub settings: Settings,
    /// Its machine code, if the module has that. In source, a field that the linker fills in is 0.
    pub code: Option<Vec<u8>>,
    entry: Option<Node>,
}

/// [`read_code_objects`](crate::read_code_objects), with its errors as findings in a named file.
#[cfg(feature = "python")]
pub fn read(path: &std::path::Path, file: &[u8], options: &crate::Options) -> Result<Vec<Module>, super::Findings> {
    use crate::object::{self, Detail, IfNone, Slice};
    let mut analyses = Vec::new();
    object::members(Slice::new(file), options.limits, IfNone::Report, &mut |member| {
        analyses.push(crate::binary::load(path, &member, options, Detail::Full))
    });
    super::Findings::of(&analyses).into_result()?;
    Ok(analyses.into_iter().filter_map(|analysis| analysis.module).collect())
}

impl Module {
    /// Each kernel that has a descriptor, with its metadata and its code.
    pub fn inspect(&self) -> Vec<KernelInfo> {
        let kernels = summaries(self).into_iter().zip(self.functions());
        let inspect = |(Summary { name, packed, entry, .. }, function): (Summary, Option<crate::code::Function>)| {
            let (descriptor, settings) = packed?;
            let code = function.map(|it| it.section.bytes[it.start..it.end].to_vec());
            Some(KernelInfo { name: name.to_owned(), descriptor, settings, code, entry: entry.cloned() })
        };
        kernels.filter_map(inspect).collect()
    }
}

impl KernelInfo {
    /// Its item of `amdhsa.kernels`. The map is empty if it has none.
    pub fn metadata(&self) -> Metadata {
        self.entry.as_ref().map_or(Metadata::EMPTY_MAP, Metadata::of)
    }

    /// Its arguments, the hidden ones included.
    pub fn arguments(&self) -> Vec<Argument> {
        self.entry.iter().flat_map(|entry| entry.list(Key::Args)).map(|item| Argument(Metadata::of(item))).collect()
    }

    /// VGPRs for each lane, with the AGPRs where both lie in one file.
    pub fn vgprs(&self) -> u32 {
        self.settings.get(Directive::NextFreeVgpr)
    }

    /// AGPRs for each lane.
    pub fn agprs(&self) -> Option<u64> {
        self.number(Key::AgprCount)
    }

    /// SGPRs for each wave, with the reserved ones.
    pub fn sgprs(&self) -> u32 {
        self.settings.total_sgprs()
    }

    /// Bytes of LDS for each work-group, without what a launch adds.
    pub fn lds_size(&self) -> u32 {
        self.settings.get(Directive::GroupSegmentFixedSize)
    }

    /// Bytes of scratch memory for each lane, without a dynamic stack.
    pub fn scratch_size(&self) -> u32 {
        self.settings.get(Directive::PrivateSegmentFixedSize)
    }

    /// Bytes of arguments.
    pub fn kernarg_size(&self) -> u64 {
        self.number(Key::KernargSegmentSize).unwrap_or(0).max(self.settings.get(Directive::KernargSize).into())
    }

    /// How many stores of VGPRs a compiler added for lack of registers.
    pub fn vgpr_spills(&self) -> Option<u64> {
        self.number(Key::VgprSpillCount)
    }

    /// How many stores of SGPRs a compiler added for lack of registers.
    pub fn sgpr_spills(&self) -> Option<u64> {
        self.number(Key::SgprSpillCount)
    }

    /// The one work-group size that it may be launched with, if it has one.
    pub fn workgroup_size(&self) -> Option<[u64; 3]> {
        let entry = self.entry.as_ref().filter(|entry| required_workgroup_size(entry).is_some())?;
        let sizes: Vec<_> = entry.list(Key::ReqdWorkgroupSize).iter().filter_map(Node::as_number).collect();
        sizes.try_into().ok()
    }

    /// The most work-items in a work-group that both its registers and its metadata allow.
    pub fn max_workgroup_size(&self) -> u32 {
        let stated = self.number(Key::MaxFlatWorkgroupSize).and_then(|size| u32::try_from(size).ok());
        stated.filter(|&size| size > 0).unwrap_or(u32::MAX).min(self.settings.largest_workgroup())
    }

    /// How many waves fit on a SIMD. This is LLVM's model, not a measurement.
    pub fn occupancy(&self, launch: Launch) -> Result<Occupancy, LaunchError> {
        let packed = Some((self.descriptor, self.settings.clone()));
        let summary = Summary { name: &self.name, packed, entry: self.entry.as_ref(), code_size: None, launch };
        summary.launch_obstacle().map_or_else(|| Ok(summary.occupancy().expect("there is a descriptor")), Err)
    }

    fn number(&self, key: Key) -> Option<u64> {
        self.entry.as_ref()?.number(key)
    }
}
