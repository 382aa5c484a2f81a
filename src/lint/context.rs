//! What rules look at.

use crate::metadata::Node;
use crate::module::{Kernel, Module};
use crate::options::Options;
use crate::source::Sources;

pub struct Context<'a> {
    pub module: &'a Module,
    pub sources: &'a Sources,
    pub options: &'a Options,
    /// The items of `amdhsa.kernels`, each with the kernel that it describes.
    pub entries: Vec<(&'a Node, Option<&'a Kernel>)>,
}

impl<'a> Context<'a> {
    pub fn new(module: &'a Module, sources: &'a Sources, options: &'a Options) -> Self {
        Self { module, sources, options, entries: module.described().collect() }
    }

    /// The kernels whose directives can be relied on, each with its metadata entry.
    pub fn described(&self) -> impl Iterator<Item = (&'a Kernel, &'a Node)> {
        self.entries.iter().filter_map(|&(entry, kernel)| Some((kernel.filter(|kernel| kernel.is_sound)?, entry)))
    }
}
