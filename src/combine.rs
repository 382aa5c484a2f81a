//! Makes one module, with one note, of the modules of several sources, and one ELF file of their images.

use std::collections::hash_map::Entry;
use std::path::Path;

use rustc_hash::FxHashMap;

use crate::analyze::Analysis;
use crate::debug;
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::metadata::{self, Node};
use crate::module::{Declaration, Input, Kernel, Module};
use crate::object::{self, LinkError, Output, Unit};
use crate::options::{MetadataMode, Options};
use crate::source::Span;
use crate::spec::metadata::Key;

/// HIP gives every format this id, and tells them apart by a hash.
const SHARED_PRINTF_ID: &str = "0";

type Combined<T> = Result<T, Box<LinkError>>;

/// A source that has been read.
#[derive(Debug)]
pub struct Source {
    pub analysis: Analysis,
    pub options: Options,
}

/// `module` is that of the one source, or of all combined. With `debug_directory`, line tables lead to the sources.
pub fn link(
    module: &Module,
    sources: &[Source],
    output: Output,
    debug_directory: Option<&Path>,
) -> Result<Vec<u8>, Vec<LinkError>> {
    let mut units = Vec::new();
    for (index, Source { analysis, options }) in sources.iter().enumerate() {
        let Some(module) = &analysis.module else { continue };
        let Some(text) = module.text() else { continue };
        if let Some(obstacle) = &text.outline.obstacle {
            return Err(vec![LinkError { unit: index, diagnostic: obstacle.clone() }]);
        }
        let mut image = if debug_directory.is_some() { text.image.clone() } else { text.image.without_origins() };
        object::store_descriptors(module, &mut image).map_err(in_unit(index))?;
        if options.metadata == MetadataMode::Complete {
            object::fit_for_loading(module, &mut image).map_err(in_unit(index))?;
        }
        if let Some(directory) = debug_directory {
            debug::add_source_lines(&mut image, &analysis.sources, directory);
        }
        units.push(Unit { name: analysis.sources.root().path(), image });
    }
    object::link(module, units, output)
}

pub fn in_unit(unit: usize) -> impl Fn(Box<Diagnostic>) -> Vec<LinkError> {
    move |diagnostic| vec![LinkError { unit, diagnostic: *diagnostic }]
}

/// There must be at least one source, and none may have errors. As written, each keeps its own notes.
pub fn combine(sources: &[(&Path, &Module)], mode: MetadataMode) -> Combined<Module> {
    require_one_target(sources)?;
    let kernels = kernels(sources)?;
    let mut documents: Vec<Node> = sources.iter().flat_map(|(_, module)| module.metadata.clone()).collect();
    if mode == MetadataMode::Complete {
        require_distinct_printf_ids(sources)?;
        documents = Vec::from_iter(merge(documents, sources)?);
    }
    let (_, first) = sources[0];
    let mut combined = Module::new(first.target, first.version, kernels, documents, Input::Combined);
    for (unit, (_, module)) in sources.iter().enumerate() {
        if let Some(pal) = &module.pal
            && combined.pal.replace(pal.clone()).is_some()
        {
            let fault = Fault::Link
                .at(pal.document.span, "an earlier source has PAL metadata too, and PAL reads only one note");
            return Err(error(unit, fault.help("describe every stage in one source")));
        }
    }
    Ok(combined)
}

fn error(unit: usize, diagnostic: Diagnostic) -> Box<LinkError> {
    Box::new(LinkError { unit, diagnostic })
}

fn require_one_target(sources: &[(&Path, &Module)]) -> Combined<()> {
    let (name, first) = (sources[0].0.display(), sources[0].1);
    for (unit, (_, module)) in sources.iter().enumerate() {
        let outline = module.text().map(|text| &text.outline);
        let (span, message) = if !module.target.has_id_of(&first.target) {
            let message = format!("this source is for `{}`, but `{name}` for `{}`", module.target, first.target);
            (outline.and_then(|it| it.target_directive), message)
        } else if module.version != first.version {
            let message =
                format!("this source has code object version {}, but `{name}` has {}", module.version, first.version);
            (outline.and_then(|it| it.version_directive), message)
        } else {
            continue;
        };
        let fault = Fault::Target.at(span.unwrap_or_default(), message);
        return Err(error(unit, fault.help("a code object has one target and version; assemble the sources apart")));
    }
    Ok(())
}

/// A weak kernel, such as an instance of a template, may come from several sources. It counts once.
fn kernels(sources: &[(&Path, &Module)]) -> Combined<Vec<Kernel>> {
    let (mut kernels, mut seen) = (Vec::new(), FxHashMap::default());
    for (unit, &(name, module)) in sources.iter().enumerate() {
        for kernel in &module.kernels {
            match seen.entry(&kernel.name) {
                Entry::Vacant(entry) => {
                    entry.insert((name, kernel.descriptor));
                    let copy = |descriptor| {
                        Kernel::new(
                            kernel.name.clone(),
                            kernel.settings.clone(),
                            descriptor,
                            Span::default(),
                            Declaration::Copy,
                        )
                    };
                    kernels.extend(kernel.descriptor.map(copy));
                }
                Entry::Occupied(first) if first.get().1 != kernel.descriptor => {
                    let message = format!("`{}` has another kernel {}", first.get().0.display(), quoted(&kernel.name));
                    return Err(error(unit, Fault::Redefinition.at(kernel.span, message).help("rename one of them")));
                }
                Entry::Occupied(_) => {}
            }
        }
    }
    Ok(kernels)
}

fn require_distinct_printf_ids(sources: &[(&Path, &Module)]) -> Combined<()> {
    let mut owners = FxHashMap::default();
    for (unit, (_, module)) in sources.iter().enumerate() {
        for item in module.metadata.iter().flat_map(|document| document.list(Key::Printf)) {
            let id = item.as_str().and_then(|text| text.split(':').next());
            let Some(id) = id.filter(|&id| id != SHARED_PRINTF_ID) else { continue };
            let owner = *owners.entry(id).or_insert(unit);
            if owner != unit {
                let message =
                    format!("`{}` also has a `printf` format with the id {}", sources[owner].0.display(), quoted(id));
                let fault = Fault::Link.at(item.span, message);
                return Err(error(
                    unit,
                    fault.help("give one of them another id, here and in the code that prints it"),
                ));
            }
        }
    }
    Ok(())
}

fn merge(documents: Vec<Node>, sources: &[(&Path, &Module)]) -> Combined<Option<Node>> {
    let mut conflicts = Vec::new();
    let merged = metadata::merge(documents, &mut conflicts);
    // The targets are the same, however they are spelt.
    let Some(conflict) = conflicts.iter().find(|conflict| conflict.key != Key::Target.name()) else {
        return Ok(merged);
    };
    let has_value = |document: &Node| document.any(&|node| node.span == conflict.dropped);
    let unit = sources.iter().rposition(|(_, module)| module.metadata.iter().any(has_value));
    let (unit, span) = unit.map_or_default(|unit| (unit, conflict.dropped));
    let message = format!("another source gives {} a different value", quoted(&conflict.key));
    Err(error(unit, Fault::Link.at(span, message).help("the sources share one note, so make them agree")))
}
