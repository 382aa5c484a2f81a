//! The source with its completed metadata, for stock llvm-mc and clang.

use std::collections::BTreeMap;

use crate::analyze::analyze;
use crate::diagnostic::{Diagnostic, Fault};
use crate::edit::metadata_block;
use crate::metadata::{self, Origin};
use crate::module::{Module, SourceText};
use crate::options::{MetadataMode, Options};
use crate::pal::PalMetadata;
use crate::source::{Loader, SourceId, Sources, Span};
use crate::spec::target::Os;

/// What takes the place of a span in a file.
enum Replacement {
    Text(String),
    /// An included file, written out because something in it is replaced.
    Included(SourceId),
}

struct Rewriter<'a> {
    sources: &'a Sources,
    replacements: BTreeMap<Span, Replacement>,
}

/// Only the metadata blocks change, and the target and version are stated if they were not.
pub fn completed_source(
    module: &Module,
    sources: &Sources,
    options: &Options,
    loader: &dyn Loader,
) -> Result<Vec<u8>, Box<Diagnostic>> {
    let Some(text) = module.text() else { return Ok(Vec::new()) };
    let mut rewriter = Rewriter { sources, replacements: BTreeMap::new() };
    let (mut header, mut footer) = (String::new(), String::new());
    if text.outline.target_directive.is_none() {
        header += &format!(".amdgcn_target \"{}\"\n", module.target);
    }
    if text.outline.version_directive.is_none() && module.target.os == Os::Hsa {
        header += &format!(".amdhsa_code_object_version {}\n", module.version);
    }
    let documents = &module.metadata;
    let is_as_written = documents.len() == text.blocks.len()
        && !documents.iter().any(|document| document.any(&|node| node.origin != Origin::Written));
    let hsa = documents.first().filter(|_| !is_as_written).map(|document| {
        let block = metadata_block(&metadata::to_yaml(document));
        (block, text.blocks.iter().map(|old| old.span).collect())
    });
    let is_evaluated = |pal: &PalMetadata| pal.document.any(&|node| node.origin == Origin::Converted);
    let pal = module.pal.as_ref().filter(|pal| options.pal_version.is_some() || is_evaluated(pal));
    let pal = pal.map(|pal| (pal.to_assembly().trim_end().to_owned(), text.pal.blocks.clone()));
    for (block, old) in [hsa, pal].into_iter().flatten() {
        old.iter().for_each(|&span| rewriter.replace(span, String::new()));
        match old[..] {
            [only] if only.source == SourceId::ROOT => rewriter.replace(only, block),
            _ if text.outline.end_directive.is_some() => header += &format!("{block}\n"),
            _ => footer += &format!("\n{block}\n"),
        }
    }
    let mut out = Vec::new();
    rewriter.push_text(&header, &mut out);
    rewriter.write(SourceId::ROOT, &mut out);
    rewriter.push_text(&footer, &mut out);
    verify(out, module, text, sources, options, loader)
}

/// A macro can build a block from parts, where no edit of the text removes it. So the result is read once more.
fn verify(
    source: Vec<u8>,
    module: &Module,
    text: &SourceText,
    sources: &Sources,
    options: &Options,
    loader: &dyn Loader,
) -> Result<Vec<u8>, Box<Diagnostic>> {
    let mut options = Options { metadata: MetadataMode::AsWritten, pal_version: None, ..options.clone() };
    options.levels.set("all", None);
    options.include_dirs.extend(sources.files().filter_map(|file| Some(file.path().parent()?.to_owned())));
    let again = analyze(sources.root().path(), source.clone(), &options, loader);
    let bytes =
        |module: &Module| (module.note(), module.kernels.iter().map(|kernel| kernel.descriptor).collect::<Vec<_>>());
    if !again.has_errors() && again.module.as_ref().map(bytes) == Some(bytes(module)) {
        return Ok(source);
    }
    if let Some(limit) = again.diagnostics.iter().find(|finding| finding.rule == Fault::Limit.name()) {
        // Its place is in the new text, which nobody has.
        let fault = Fault::Limit.at(Span::default(), format!("with its metadata written out, {}", limit.message));
        return Err(Box::new(Diagnostic { help: limit.help.clone(), ..fault }));
    }
    let span = text.blocks.first().map(|block| block.opener).or(text.pal.blocks.first().copied()).unwrap_or_default();
    let fault = Fault::MisplacedDirective.at(span, "this metadata cannot be replaced in the source's text");
    Err(Box::new(
        fault.help("write the block at the top level of a file, or in one macro that is included by a literal name"),
    ))
}

impl Rewriter<'_> {
    fn replace(&mut self, span: Span, text: String) {
        let mut span = self.sources.locate(span).span;
        self.replacements.insert(span, Replacement::Text(text));
        while let Some(include) = self.sources.included_at(span) {
            let included = std::mem::replace(&mut span, self.sources.locate(include).span);
            self.replacements.insert(span, Replacement::Included(included.source));
        }
    }

    fn write(&self, source: SourceId, out: &mut Vec<u8>) {
        let file = self.sources.locate(Span::new(source, 0..0)).file;
        let mut copied = file.text_start();
        let whole = Span::new(source, 0..0)..=Span::new(source, file.bytes().len()..file.bytes().len());
        for (span, replacement) in self.replacements.range(whole) {
            out.extend(file.bytes().get(copied..span.range().start).unwrap_or_default());
            copied = copied.max(span.range().end);
            match replacement {
                Replacement::Text(text) => self.push_text(text, out),
                Replacement::Included(included) => {
                    self.write(*included, out);
                    self.push_text("\n", out);
                }
            }
        }
        out.extend(&file.bytes()[copied..]);
    }

    fn push_text(&self, text: &str, out: &mut Vec<u8>) {
        out.extend(text.replace('\n', self.sources.root().newline()).bytes());
    }
}
