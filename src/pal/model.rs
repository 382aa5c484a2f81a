//! The metadata of a pipeline, and the changes that can be made to it.

use thin_vec::{ThinVec, thin_vec};

use super::path::{self, find, put};
use super::pipeline::{Pipeline, Registers, register, registers_of};
use super::value::{PalValue, word};
use super::{legacy, read, schema};
use crate::asm::MetadataBlock;
use crate::diagnostic::Diagnostic;
use crate::metadata::{self, Entry, Node, Value};
use crate::source::Span;
use crate::spec::pal::*;
use crate::spec::target::Target;

/// The metadata of a PAL pipeline, in any of its three forms. Keys that this library does not know are kept.
///
/// ```
/// use amdhsa::{HardwareStage, PalMetadata, PalStage, PalVersion};
///
/// let mut metadata = PalMetadata::from_yaml("amdpal.pipelines: [{.registers: {0x2e12: 0x2f0005}}]")?;
/// metadata.or_register(0x2e12, 1 << 29);
/// let mut stage = HardwareStage::default();
/// stage.vgpr_count = Some(24);
/// metadata.set_stage(PalStage::Cs, &stage)?;
///
/// let converted = metadata.convert(PalVersion::V3(None), "gfx1100".parse().unwrap())?;
/// assert_eq!(converted.stage(PalStage::Cs).unwrap().wgp_mode, Some(true));
/// assert_eq!(converted.registers().count(), 0);
/// # Ok::<(), amdhsa::PalError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PalMetadata {
    pub(crate) document: Node,
    pub(crate) is_legacy: bool,
}

/// Why PAL metadata cannot be read, changed or converted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PalError(pub(super) String);

impl PalMetadata {
    /// A pipeline with nothing in it.
    pub fn new(version: PalVersion) -> Self {
        let span = Span::default();
        let mut metadata =
            Self::of_pipeline(legacy::pipeline_of(Registers::new(), span), version == PalVersion::Legacy);
        metadata.state_version(version);
        metadata
    }

    pub(super) fn of_pipeline(pipeline: Node, is_legacy: bool) -> Self {
        let (mut document, span) = (path::map(pipeline.span), pipeline.span);
        path::child(&mut document, PIPELINES, span).value = Value::List(thin_vec![pipeline]);
        Self { document, is_legacy }
    }

    /// Legacy metadata. The values of a repeated register are combined, as LLVM does.
    pub(crate) fn of_pairs(pairs: impl Iterator<Item = ([u32; 2], Span)>, span: Span) -> Self {
        let mut registers = Registers::new();
        pairs.for_each(|([number, value], span)| registers.entry(number).or_insert((0, span)).0 |= value);
        Self::of_pipeline(legacy::pipeline_of(registers, span), true)
    }

    /// Reads the text of an `.amdgpu_pal_metadata` block. For a whole source, use [`analyze`](crate::analyze).
    pub fn from_yaml(text: &str) -> Result<Self, PalError> {
        let document = metadata::parse(&MetadataBlock::of_yaml(text));
        let document = document.and_then(|document| read::shaped(document, &mut Vec::new())).map_err(|fault| {
            let line = text.bytes().take(fault.span.start as usize).filter(|&byte| byte == b'\n').count() + 1;
            PalError(format!("line {line}: {}", fault.message))
        })?;
        Ok(Self { document, is_legacy: false })
    }

    /// The form that it is in. A document that states no version is 2.6, as in LLVM.
    pub fn version(&self) -> PalVersion {
        let numbers = self.document.entry(VERSION).map_or_default(|entry| entry.value.items());
        let number = |index: usize| numbers.get(index).and_then(word);
        match (number(0), number(1)) {
            _ if self.is_legacy => PalVersion::Legacy,
            (Some(3..), minor) => PalVersion::V3(minor.or(Some(0))),
            (_, minor) => PalVersion::V2(minor.or(Some(6))),
        }
    }

    /// The major version, if it is one that PAL does not read. [`version`](Self::version) gives the nearest for it.
    pub(crate) fn unknown_major(&self) -> Option<&Node> {
        let major = self.document.entry(VERSION)?.value.items().first();
        major.filter(|major| major.as_number().is_some_and(|number| !(2..=3).contains(&number)))
    }

    /// The version as it is stated, known or not.
    pub(crate) fn version_text(&self) -> String {
        match (self.unknown_major(), self.version().numbers()) {
            (Some(major), Some([_, minor])) => format!("{}.{minor}", major.value),
            _ => self.version().to_string(),
        }
    }

    pub(super) fn state_version(&mut self, version: PalVersion) {
        let span = path::remove(&mut self.document, VERSION).map_or(self.document.span, |old| old.span);
        if let Some(numbers) = version.numbers() {
            let list = Value::List(numbers.map(|number| Node::derived(number, span)).into());
            path::child(&mut self.document, VERSION, span).value = list;
        }
    }

    /// The same pipeline in another form. What that form has no key or bit for is kept if it can be, or is an error.
    ///
    /// The target gives the registers' layout, and the wave size of a 3.x stage that states none.
    /// It never affects WGP mode.
    pub fn convert(&self, version: PalVersion, target: Target) -> Result<Self, PalError> {
        let messages = |faults: Vec<Diagnostic>| faults.into_iter().map(|fault| fault.message).collect::<Vec<_>>();
        self.converted(version, target).map_err(|faults| PalError(messages(faults).join("; ")))
    }

    /// The first pipeline, which is the only one that PAL reads.
    pub(crate) fn pipeline(&self) -> &Node {
        static NONE: Node = Node { value: Value::Nil, span: Span::NOWHERE, origin: metadata::Origin::Derived };
        find(&self.document, [Step::Key(PIPELINES), Step::Index(0)]).unwrap_or(&NONE)
    }

    pub(super) fn pipeline_mut(&mut self) -> &mut Node {
        let span = self.document.span;
        &mut path::items(path::child(&mut self.document, PIPELINES, span), 1, path::map(span))[0]
    }

    pub(crate) fn view<'a>(&'a self, target: Target, layout: &'a Layout) -> Pipeline<'a> {
        Pipeline::new(self.pipeline(), self.version(), target, layout)
    }

    /// Each register that is written, in order, with its value. Legacy metadata has its pseudo-registers too.
    pub fn registers(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let registers = if self.is_legacy { legacy::pairs_of(self.pipeline()) } else { registers_of(self.pipeline()) };
        registers.into_iter().map(|(number, (value, _))| (number, value))
    }

    /// A register's value, if it is written. Under 3.x, fields are not put together to give one.
    pub fn register(&self, number: u32) -> Option<u32> {
        self.registers().find(|&(written, _)| written == number).map(|(_, value)| value)
    }

    /// Replaces a register's value.
    pub fn set_register(&mut self, number: u32, value: u32) {
        let (span, is_legacy) = (Span::default(), self.is_legacy);
        let (pipeline, value) = (self.pipeline_mut(), Node::derived(value, span));
        if let Some((_, path)) = PalStage::pseudo_registers().find(|&(pseudo, _)| is_legacy && pseudo == number) {
            return put(pipeline, steps(&path), value);
        }
        let (registers, key) = (path::child(pipeline, REGISTERS, span), Node::derived(number, span));
        let mut entries = registers.entries().to_vec();
        entries.retain(|entry| entry.key != key && register(entry).is_none_or(|(written, _)| written != number));
        let at = entries.partition_point(|entry| entry.key.value.key_order(&key.value).is_lt());
        entries.insert(at, Entry { key, value });
        registers.value = Value::Map(entries.into());
    }

    /// Sets bits in a register and keeps those that it has, as a compiler's back end adds to its front end's value.
    pub fn or_register(&mut self, number: u32, bits: u32) {
        self.set_register(number, self.register(number).unwrap_or(0) | bits);
    }

    /// The value at a path in the pipeline, such as `.graphics_registers.spi_ps_input_cntl[0].offset`.
    pub fn get(&self, path: &str) -> Option<PalValue> {
        find(self.pipeline(), steps(path)).and_then(PalValue::of)
    }

    /// Sets the value at a path in the pipeline. That of a known key must have the key's type.
    pub fn set(&mut self, path: &str, value: impl Into<PalValue>) -> Result<(), PalError> {
        self.set_node(&steps(path).collect::<Vec<_>>(), value.into().into_node())
    }

    pub(super) fn set_node(&mut self, path: &[Step], value: Node) -> Result<(), PalError> {
        const LONGEST_LIST: usize = 1 << 16;
        let name: String = path.iter().map(Step::to_string).collect();
        let refuse = |why: &str| Err(PalError(format!("`{name}` {why}")));
        let is_too_far = |step: &Step| matches!(step, Step::Index(LONGEST_LIST..));
        if !matches!(path.first(), Some(&Step::Key(key)) if key != REGISTERS) || path.iter().any(is_too_far) {
            return refuse("is no path of a key; one reads `.hardware_stages.cs.vgpr_count`");
        }
        if self.is_legacy && !PalStage::pseudo_registers().any(|(_, pseudo)| pseudo == name) {
            return refuse("has no place in legacy metadata; convert it to 2.x or 3.x first");
        }
        // A copy is changed and checked, since the path itself may put a map where the schema has none.
        let (mut changed, mut problem) = (path::map(value.span), None);
        put(&mut changed, path.iter().copied(), value.clone());
        schema::visit(&changed, &PIPELINE, &changed, &mut |node, kind, _| {
            problem = problem
                .take()
                .or_else(|| schema::mismatch(node, kind).filter(|_| node.value != Value::Map(ThinVec::new())))
        });
        if let Some(problem) = problem {
            return refuse(&problem);
        }
        put(self.pipeline_mut(), path.iter().copied(), value);
        Ok(())
    }
}
