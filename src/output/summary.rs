//! Each kernel with its descriptor and its metadata entry side by side, as `inspect` and `diff` show it.

use crate::descriptor::{Descriptor, Occupancy, Settings};
use crate::metadata::{self, Node, stated_workgroup_size};
use crate::module::Module;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

pub struct Summary<'a> {
    pub name: &'a str,
    /// `None` for an entry that describes no descriptor.
    pub packed: Option<(Descriptor, Settings)>,
    pub entry: Option<&'a Node>,
    pub code_size: Option<u64>,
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
        })
        .collect();
    for entry in module.entries() {
        let name = entry.text(Key::Name).unwrap_or_default();
        match metadata::owner(entry, &names) {
            Some(index) => all[index].entry = Some(entry),
            None => all.push(Summary { name, packed: None, code_size: None, entry: Some(entry) }),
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

    /// The work-items that occupancy is worked out for: the required size, or else the largest.
    pub fn workgroup_size(&self) -> Option<u32> {
        self.entry.and_then(stated_workgroup_size).or(self.settings().map(Settings::largest_workgroup))
    }

    pub fn occupancy(&self) -> Option<Occupancy> {
        Some(self.settings()?.occupancy(self.workgroup_size()?))
    }
}
