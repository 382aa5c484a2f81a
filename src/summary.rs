//! Each kernel with its descriptor and its metadata entry side by side, as `inspect`, `diff` and budgets see it.

use crate::budget::Budget;
use crate::descriptor::{Descriptor, Limit, Occupancy, Settings};
use crate::metadata::{self, Node, required_workgroup_size, stated_workgroup_size};
use crate::module::Module;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

pub struct Summary<'a> {
    pub name: &'a str,
    /// `None` for an entry that describes no descriptor.
    pub packed: Option<(Descriptor, Settings)>,
    pub entry: Option<&'a Node>,
    pub code_size: Option<u64>,
    /// What occupancy is worked out for.
    pub launch: Launch,
}

/// What a launch adds to a kernel's own needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// In bytes, for each work-group.
    pub dynamic_lds: u32,
    /// The work-items in a work-group. The default is the size that the kernel requires, or else its largest.
    pub workgroup_size: Option<u32>,
}

/// Why the hardware or a runtime would refuse to launch a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum LaunchError {
    #[error("it needs {size} bytes of LDS, and {processor} has {most}")]
    Lds { size: u32, processor: &'static str, most: u32 },
    #[error("its registers leave room for {most} work-items")]
    Registers { most: u32 },
    #[error("its metadata requires {required} work-items")]
    RequiredWorkgroupSize { required: u64 },
    #[error("its metadata allows {most} work-items")]
    MaxWorkgroupSize { most: u64 },
    #[error("a work-group needs at least one work-item")]
    EmptyWorkgroup,
}

/// The kernels in their order, and then the entries that belong to none.
pub fn summaries(module: &Module) -> Vec<Summary<'_>> {
    let names = module.kernels.iter().map(|kernel| &*kernel.name).zip(0..).collect();
    let mut all: Vec<Summary> = module
        .kernels
        .iter()
        .enumerate()
        .map(|(index, kernel)| Summary {
            code_size: module.code_size(index),
            name: &kernel.name,
            packed: kernel.descriptor.map(|descriptor| (descriptor, kernel.settings.clone())),
            entry: None,
            launch: Launch::default(),
        })
        .collect();
    for entry in module.entries() {
        let name = entry.text(Key::Name).unwrap_or_default();
        match metadata::owner(entry, &names) {
            Some(index) => all[index].entry = Some(entry),
            None => {
                all.push(Summary { name, packed: None, code_size: None, entry: Some(entry), launch: Launch::default() })
            }
        }
    }
    if module.binary().is_some() {
        all.iter_mut().for_each(Summary::sharpen_counts);
    }
    all
}

impl Summary<'_> {
    pub fn number(&self, key: Key) -> Option<u64> {
        self.entry?.number(key)
    }

    /// A kernel goes by its symbol, and by the name in its metadata.
    pub fn is_covered_by(&self, budget: &Budget) -> bool {
        let other_name = self.entry.and_then(|entry| entry.text(Key::Name)).filter(|&name| name != self.name);
        budget.kernels.matches(self.name) || other_name.is_some_and(|name| budget.kernels.matches(name))
    }

    pub fn settings(&self) -> Option<&Settings> {
        self.packed.as_ref().map(|(_, settings)| settings)
    }

    /// A descriptor has its register counts in blocks. The metadata's are exact, and are taken if they give the same.
    pub fn sharpen_counts(&mut self) {
        let [vgprs, sgprs] = [Key::VgprCount, Key::SgprCount].map(|key| u32::try_from(self.number(key)?).ok());
        let Some((_, settings)) = &mut self.packed else { return };
        let sgprs = sgprs.and_then(|total| total.checked_sub(settings.reserved_sgprs()));
        for (directive, count) in [(Directive::NextFreeVgpr, vgprs), (Directive::NextFreeSgpr, sgprs)] {
            let Some(count) = count.filter(|&count| count < settings.get(directive)) else { continue };
            let sharper = settings.clone().with(directive, count);
            let accum_offset = sharper.written(Directive::AccumOffset);
            if sharper.stored(directive) == settings.stored(directive)
                && accum_offset.is_none_or(|offset| sharper.admit(Directive::AccumOffset, offset.into()).is_ok())
            {
                *settings = sharper;
            }
        }
    }

    /// The work-items that occupancy is worked out for: those of the launch, the required size, or else the largest.
    pub fn workgroup_size(&self) -> Option<u32> {
        let own = || self.entry.and_then(stated_workgroup_size).or(self.settings().map(Settings::largest_workgroup));
        self.launch.workgroup_size.or_else(own)
    }

    /// With the LDS that the launch adds.
    pub fn launched_settings(&self) -> Option<Settings> {
        let settings = self.settings()?;
        let lds = settings.get(Directive::GroupSegmentFixedSize).saturating_add(self.launch.dynamic_lds);
        Some(settings.clone().with(Directive::GroupSegmentFixedSize, lds))
    }

    /// 0 waves if the launch asks for more than the hardware has.
    pub fn occupancy(&self) -> Option<Occupancy> {
        let settings = self.launched_settings()?;
        Some(match self.exceeded(&settings) {
            Some(limited_by) => Occupancy { waves_per_simd: 0, limited_by },
            None => settings.occupancy(self.workgroup_size()?),
        })
    }

    fn exceeded(&self, launched: &Settings) -> Option<Limit> {
        let lds = launched.get(Directive::GroupSegmentFixedSize);
        if self.launch.dynamic_lds > 0 && lds > launched.target().processor.family.lds {
            return Some(Limit::Lds);
        }
        (self.launch.workgroup_size? > launched.largest_workgroup()).then_some(Limit::WorkgroupSize)
    }

    pub fn launch_obstacle(&self) -> Option<LaunchError> {
        let settings = self.launched_settings()?;
        let (lds, processor) = (settings.get(Directive::GroupSegmentFixedSize), settings.target().processor);
        let size = || self.launch.workgroup_size.map(u64::from);
        match (self.exceeded(&settings), self.entry.and_then(required_workgroup_size)) {
            (Some(Limit::Lds), _) => {
                Some(LaunchError::Lds { size: lds, processor: processor.name, most: processor.family.lds })
            }
            (Some(_), _) => Some(LaunchError::Registers { most: settings.largest_workgroup() }),
            _ if size()? == 0 => Some(LaunchError::EmptyWorkgroup),
            (None, Some(required)) => (size()? != required).then_some(LaunchError::RequiredWorkgroupSize { required }),
            (None, None) => {
                let most = self.number(Key::MaxFlatWorkgroupSize).filter(|&most| most > 0)?;
                (size()? > most).then_some(LaunchError::MaxWorkgroupSize { most })
            }
        }
    }
}
