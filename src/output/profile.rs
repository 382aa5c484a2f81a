//! A kernel's graph with its registers, and the places of its instructions, as `inspect` shows them.

use std::cell::OnceCell;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use crate::code::{Counts, Function};
use crate::flow::{Gap, Graph, Usage};
use crate::isa::File;
use crate::module::{Kernel, Module};
use crate::source::{Location, Sources};

/// Of a source line, in bytes.
const LONGEST_TEXT: usize = 160;

/// Finds the code of a module's kernels. A profile is large, so each is made when it is asked for.
pub struct Profiles<'a> {
    module: &'a Module,
    sources: &'a Sources,
    functions: OnceCell<FxHashMap<&'a str, (&'a Kernel, Function<'a>)>>,
}

pub struct Profile<'a> {
    pub graph: Graph<'a>,
    pub usage: Usage,
    /// For each node.
    pub live: Vec<Counts>,
    pub peak: Counts,
    sources: &'a Sources,
}

impl<'a> Profiles<'a> {
    pub fn new(module: &'a Module, sources: &'a Sources) -> Self {
        Self { module, sources, functions: OnceCell::new() }
    }

    /// `None` if the module does not have the kernel's code.
    pub fn of(&self, name: &str) -> Option<Profile<'a>> {
        let functions = self.functions.get_or_init(|| {
            let kernels = self.module.kernels.iter().zip(self.module.functions());
            kernels.filter_map(|(kernel, function)| Some((&*kernel.name, (kernel, function?)))).collect()
        });
        let &(kernel, function) = functions.get(name)?;
        let graph = Graph::new(function, kernel.second_entry());
        let live = graph.live_counts(Counts::initial(&kernel.settings));
        let peak = live.iter().copied().fold(Counts::default(), Counts::max);
        Some(Profile { usage: graph.usage(), graph, live, peak, sources: self.sources })
    }
}

impl Profile<'_> {
    /// Until an object is linked, an offset in its section.
    pub fn address(&self, offset: usize) -> u64 {
        self.graph.function.section.address.wrapping_add(offset as u64)
    }

    /// A line of source or, in a binary, an address.
    pub fn place(&self, offset: usize) -> String {
        self.written(offset).map_or_else(|| format!("{:#x}", self.address(offset)), |(place, _)| place)
    }

    /// The place and the text of the statement that made an instruction. `None` in a binary.
    pub fn source_line(&self, offset: usize) -> Option<String> {
        let (place, statement) = self.written(offset)?;
        let text = &statement.text()[..statement.text().len().min(LONGEST_TEXT)];
        Some(format!("{place}: {}", text.to_str_lossy().split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    fn written(&self, offset: usize) -> Option<(String, Location<'_>)> {
        let line = |place: Location| {
            format!("{}:{}", place.file.path().display(), place.file.line_index(place.range().start) + 1)
        };
        let span = self.graph.function.span(offset, self.sources);
        let statement = Some(self.sources.origin(span)).filter(|place| !place.file.is_binary())?;
        let call = self.sources.calls(span).last().map(|call| self.sources.origin(call));
        Some((line(statement) + &call.map_or_default(|call| format!(" from {}", line(call))), statement))
    }

    /// The first place where the most registers of a file are live.
    pub fn peak_place(&self, file: File) -> Option<String> {
        let peak = Some(self.peak.get(file)).filter(|&peak| peak > 0)?;
        let node = self.live.iter().position(|counts| counts.get(file) == peak)?;
        Some(self.place(self.graph.offset(node)))
    }

    /// The gaps, in words.
    pub fn unseen(&self) -> Vec<String> {
        let words = |gap| match gap {
            Gap::Call => "a call leads to another function",
            Gap::Jump => "a jump leads out of the kernel, or to a target that is not known",
            Gap::Undecoded => "the code reaches a word that does not decode",
            Gap::FallsOff => "the code runs past its end",
            Gap::Indexing => "registers are picked at run time",
        };
        self.usage.gaps.iter().map(|&(gap, offset)| format!("{}, at {}", words(gap), self.place(offset))).collect()
    }
}
