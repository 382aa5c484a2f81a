//! Changes by name, which reach a value wherever the metadata's form keeps it: in a key, in a register, or in both.

use super::model::{PalError, PalMetadata};
use super::path::put;
use super::pipeline::register_entries;
use super::read::leading_number;
use super::schema;
use super::value::word;
use crate::asm::MetadataBlock;
use crate::diagnostic::quoted;
use crate::metadata::{self, Node, Value};
use crate::spec::pal::*;
use crate::spec::target::Target;

/// What a name stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Register(u32),
    /// A key of whichever stages or functions are picked.
    ShaderKey(String),
    Path(String),
}

impl Subject {
    /// Reads a register's number or name, a key, or a path. That may leave out the pipeline's own map, and the first dot.
    pub fn named(name: &str) -> Option<Self> {
        let number = leading_number(name).filter(|(_, rest)| rest.is_empty() || rest.trim_start().starts_with('('));
        if let Some(number) = number.and_then(|(number, _)| number.try_into().ok()).or(register_named(name)) {
            return Some(Self::Register(number));
        }
        let key = format!(".{}", name.trim_start_matches('.'));
        let path = ["", STAGES, COMPUTE, GRAPHICS].map(|map| format!("{map}{key}"));
        let is_shader_key =
            [PalStage::Cs.path(&key), format!("{FUNCTIONS}.any{key}")].iter().any(|path| PIPELINE.at(path).is_some());
        let path = path.into_iter().find(|path| PIPELINE.at(path).is_some() && !path.starts_with(REGISTERS));
        path.map(Self::Path).or(is_shader_key.then_some(Self::ShaderKey(key)))
    }

    /// The names that need no path, for a suggestion.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let maps = ["", &PalStage::Cs.path(""), COMPUTE, GRAPHICS].map(|map| PIPELINE.at(map));
        let keys = maps.into_iter().flatten().flat_map(Kind::keys).map(|key| &*key.name);
        keys.chain(registers().map(|(_, name)| name))
    }
}

/// A value as YAML spells it. A list needs no brackets.
pub fn parse_value(text: &str) -> Result<Node, String> {
    let items = metadata::parse(&MetadataBlock::of_yaml(&format!("[{text}]"))).map_err(|fault| fault.message)?;
    match items.items() {
        [] => Err("a value must follow the `=`".to_owned()),
        [only] => Ok(only.clone()),
        _ => Ok(items),
    }
}

impl PalMetadata {
    /// The names that pick a shader, each with its stage's key or its function's name.
    pub(crate) fn shader_names(&self, target: Target) -> Vec<(String, String)> {
        let layout = Layout::new(target.processor);
        let view = self.view(target, &layout);
        let names = |stage: PalStage| {
            let symbol = view.entry_symbol(stage).map(|(name, _)| name.to_owned());
            [stage.to_string(), stage.key()[1..].to_owned(), view.entry_point(stage).0].into_iter().chain(symbol)
        };
        let stages = view.stages().flat_map(|(stage, _)| names(stage).map(move |name| (name, stage.to_string())));
        stages.chain(self.functions().map(|(name, _)| (name.to_owned(), name.to_owned()))).collect()
    }

    /// `picked` has keys of stages and names of functions. With none, a shader's key changes in every stage.
    pub(crate) fn assign(
        &mut self,
        subject: &Subject,
        value: &Node,
        picked: &[String],
        target: Target,
    ) -> Result<(), PalError> {
        let layout = Layout::new(target.processor);
        let mut editor = Editor { metadata: self, target, layout: &layout };
        match subject {
            &Subject::Register(number) => editor.register(number, value),
            Subject::Path(path) => editor.key(path, value),
            Subject::ShaderKey(key) => editor.shader_key(key, value, picked),
        }
    }
}

struct Editor<'a> {
    metadata: &'a mut PalMetadata,
    target: Target,
    layout: &'a Layout,
}

impl Editor<'_> {
    fn shader_key(&mut self, key: &str, value: &Node, picked: &[String]) -> Result<(), PalError> {
        let view = self.metadata.view(self.target, self.layout);
        let is_picked = |stage: PalStage| picked.is_empty() || picked.iter().any(|name| name == stage.key());
        let mut paths: Vec<_> =
            view.stages().filter(|&(stage, _)| is_picked(stage)).map(|(stage, _)| stage.path(key)).collect();
        // A field that only some stages have, such as WGP mode, is not forced on the others.
        if picked.is_empty() && paths.iter().any(|path| self.layout.at(path).is_some()) {
            paths.retain(|path| self.layout.at(path).is_some() || view.at(path).is_some());
        }
        let functions: Vec<_> =
            self.metadata.functions().map(|(name, _)| name.to_owned()).filter(|name| picked.contains(name)).collect();
        if paths.is_empty() && functions.is_empty() {
            return Err(PalError(format!("there is no stage to hold `{key}`; write a path such as `.cs{key}`")));
        }
        for name in functions {
            self.metadata.set_node(&[Step::Key(FUNCTIONS), Step::Key(&name), Step::Key(key)], value.clone())?;
        }
        paths.iter().try_for_each(|path| self.key(path, value))
    }

    fn key(&mut self, path: &str, value: &Node) -> Result<(), PalError> {
        let kind = PIPELINE.at(path).unwrap_or(&Kind::Unchecked);
        if let Some(problem) = schema::mismatch(value, kind) {
            return Err(PalError(format!("{} {problem}", quoted(path))));
        }
        let mut value = value.clone();
        if let (Kind::Boolean, Some(flag)) = (kind, word(&value)) {
            value.value = Value::Boolean(flag == 1);
        }
        let mut below =
            (0..).zip(value.items()).map(|(index, item)| (format!("{path}[{index}]"), item)).collect::<Vec<_>>();
        below.extend(value.entries().iter().map(|entry| (format!("{path}{}", entry.key.value), &entry.value)));
        match self.layout.at(path) {
            Some(field) => self.field(field, &value),
            None if self.layout.fields.iter().any(|field| field.path.starts_with(path)) && !below.is_empty() => {
                below.iter().try_for_each(|(path, item)| self.key(path, item))
            }
            None => self.metadata.set_node(&steps(path).collect::<Vec<_>>(), value),
        }
    }

    fn field(&mut self, field: &Field, value: &Node) -> Result<(), PalError> {
        let view = self.metadata.view(self.target, self.layout);
        let codec = view.codec(field);
        let bits = codec.encode(field, value).ok_or_else(|| PalError(schema::out_of_range(&view, field, value)))?;
        let (old, version) = (view.registers.get(&field.register).map(|&(word, _)| word), view.version);
        let is_needed = field.is_count() || field.unit == Unit::WaveSize && version != PalVersion::Legacy;
        let has_key = version.has_fields() || is_needed || view.at(&field.path).is_some();
        // The VGPRs' granule follows the wave size, so their count is stored anew.
        let vgprs = field.stage.filter(|_| field.unit == Unit::WaveSize).and_then(|stage| {
            let vgprs = self.layout.at(&stage.path(VGPR_COUNT))?;
            Some((vgprs, view.key(stage, VGPR_COUNT).cloned().or(view.decoded(vgprs))?))
        });
        if old.is_some() || !version.has_fields() {
            self.metadata
                .set_register(field.register, field.insert(old.unwrap_or(self.layout.forced(field.register)), bits));
        }
        if has_key {
            let rounded = codec.decode(field, bits).filter(|_| matches!(field.unit, Unit::Blocks(_)));
            put(
                self.metadata.pipeline_mut(),
                steps(&field.path),
                rounded.map_or(value.clone(), |size| Node::derived(size, value.span)),
            );
        }
        vgprs.map_or(Ok(()), |(field, count)| self.field(field, &count))
    }

    /// The keys that state the register's fields follow it. Under 3.x it is itself kept only for bits that have no key.
    fn register(&mut self, number: u32, value: &Node) -> Result<(), PalError> {
        if let Some(problem) = schema::mismatch(value, &Kind::Integer(32)) {
            return Err(PalError(format!("{} {problem}", register_key(number))));
        }
        let (bits, fields) = (word(value).unwrap_or(0), self.layout.of_register(number));
        let mut changed = self.metadata.clone();
        changed.set_register(number, bits);
        let view = changed.view(self.target, self.layout);
        let was_written =
            register_entries(self.metadata.pipeline()).iter().any(|entry| word(&entry.key) == Some(number));
        if was_written || !view.version.has_fields() || !view.keys_can_hold(number) {
            self.metadata.set_register(number, bits);
        }
        let stages: Vec<_> = view.stages().map(|(stage, _)| stage).collect();
        for field in fields.iter().filter(|field| field.has_key() && field.mask() != 0) {
            let is_stale = match view.at(&field.path) {
                Some(stated) => view.codec(field).encode(field, stated) != Some(field.extract(bits)),
                None => {
                    view.version.has_fields()
                        && (field.unit != Unit::WaveSize || field.stage.is_some_and(|it| stages.contains(&it)))
                }
            };
            if let Some(value) = view.decoded(field).filter(|_| is_stale) {
                put(self.metadata.pipeline_mut(), steps(&field.path), value);
            }
        }
        Ok(())
    }
}
