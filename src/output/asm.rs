//! The source with its completed metadata, for stock llvm-mc and clang.

use std::collections::BTreeMap;
use std::path::PathBuf;

use indexmap::IndexMap;

use crate::analyze::analyze;
use crate::descriptor::Settings;
use crate::diagnostic::{Diagnostic, Fault};
use crate::edit::metadata_block;
use crate::metadata::{self, Origin};
use crate::module::{Kernel, Module, SourceText};
use crate::options::{MetadataMode, Options};
use crate::pal::PalMetadata;
use crate::source::{Loader, SourceId, Sources, Span};
use crate::spec::directive::Directive;
use crate::spec::target::{Os, Target};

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

/// Completes the metadata blocks, and writes into the text whatever the options gave the descriptors.
pub fn completed_source(
    module: &Module,
    sources: &Sources,
    options: &Options,
    loader: &dyn Loader,
) -> Result<Vec<u8>, Box<Diagnostic>> {
    let Some(text) = module.text() else { return Ok(Vec::new()) };
    let mut rewriter = Rewriter { sources, replacements: BTreeMap::new() };
    rewriter.state_feature_defaults(module);
    rewriter.inline_files_under(&options.include_dirs);
    let (mut header, mut footer) = (feature_comment(options), String::new());
    if text.outline.target_directive.is_none() {
        header += &format!(".amdgcn_target \"{}\"\n", module.target);
    }
    if text.outline.version_directive.is_none() && module.target.os == Os::Hsa {
        header += &format!(".amdhsa_code_object_version {}\n", module.version);
    }
    header += &definitions(&options.symbols);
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
            _ if text.outline.remarks.end_directive.is_some() => header += &format!("{block}\n"),
            _ => footer += &format!("\n{block}\n"),
        }
    }
    let mut out = Vec::new();
    rewriter.push_text(&header, &mut out);
    rewriter.write(SourceId::ROOT, &mut out);
    rewriter.push_text(&footer, &mut out);
    verify(out, module, text, sources, options, loader)
}

/// No directive selects the features that instructions need, so LLVM must still be given those.
fn feature_comment(options: &Options) -> String {
    let features: Vec<&str> = options.features.split([',', '\n', '\r']).filter(|name| !name.is_empty()).collect();
    if features.is_empty() { String::new() } else { format!("// -mattr={}\n", features.join(",")) }
}

/// LLVM refuses to assign a symbol that `--defsym` gave, so one that is defined already is only compared.
fn definitions(symbols: &[(String, i64)]) -> String {
    let last_values: IndexMap<&str, i64> = symbols.iter().map(|(name, value)| (&**name, *value)).collect();
    let definition = |(name, value): (&str, i64)| {
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
            && !name.starts_with(|first: char| first.is_ascii_digit());
        let name = if is_plain { name.to_owned() } else { format!("\"{name}\"") };
        format!(
            ".ifndef {name}\n  .set {name}, {value}\n.elseif {name} != {value}\n  \
             .error \"the metadata was completed for another value of this symbol\"\n.endif\n"
        )
    };
    last_values.into_iter().map(definition).collect()
}

/// The directives that a kernel leaves to a default which `--mattr` has changed, with their values.
fn feature_defaults(kernel: &Kernel) -> impl Iterator<Item = (Directive, u32)> {
    let plain = Settings::new(Target { cu_mode: false, wave64: false, tg_split: false, ..*kernel.settings.target() });
    let chosen = Settings::new(*kernel.settings.target());
    kernel.settings.iter().filter(move |&(directive, _)| {
        kernel.settings.written(directive).is_none() && chosen.get(directive) != plain.get(directive)
    })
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
    let mut options =
        Options { metadata: MetadataMode::AsWritten, pal_version: None, symbols: Vec::new(), ..options.clone() };
    options.levels.allow_all();
    options.include_dirs.extend(sources.files().filter_map(|file| Some(file.path().parent()?.to_owned())));
    let again = analyze(sources.root().path(), source.clone(), &options, loader);
    let bytes =
        |module: &Module| (module.note(), module.kernels.iter().map(|kernel| kernel.descriptor).collect::<Vec<_>>());
    let needs_features = |kernel: &Kernel| feature_defaults(kernel).next().is_some();
    let is_same = |again: &Module| bytes(again) == bytes(module) && !again.kernels.iter().any(needs_features);
    if !again.has_errors() && again.module.as_ref().is_some_and(is_same) {
        return Ok(source);
    }
    if let Some(limit) = again.diagnostics.iter().find(|finding| finding.rule == Fault::Limit.name()) {
        // Its place is in the new text, which nobody has.
        let fault = Fault::Limit.at(Span::default(), format!("with its metadata written out, {}", limit.message));
        return Err(Box::new(Diagnostic { help: limit.help.clone(), ..fault }));
    }
    let built_by_macro = module.kernels.iter().filter(|kernel| sources.is_expanded(kernel.span));
    if let Some((kernel, (directive, value))) =
        built_by_macro.filter_map(|kernel| Some((kernel, feature_defaults(kernel).next()?))).next()
    {
        let message = format!("`{directive} {value}`, which `mattr` implies, cannot be added to this block's text");
        return Err(Box::new(Fault::MisplacedDirective.at(kernel.span, message).help("write it in the block")));
    }
    let span = text.blocks.first().map(|block| block.opener).or(text.pal.blocks.first().copied()).unwrap_or_default();
    let fault = Fault::MisplacedDirective.at(span, "this metadata cannot be replaced in the source's text");
    Err(Box::new(
        fault.help("write the block at the top level of a file, or in one macro that is included by a literal name"),
    ))
}

impl Rewriter<'_> {
    fn state_feature_defaults(&mut self, module: &Module) {
        for kernel in &module.kernels {
            let lines: String = feature_defaults(kernel).map(|(name, value)| format!("  {name} {value}\n")).collect();
            if let Some(block) = kernel.block().filter(|_| !lines.is_empty()) {
                let start = block.end.range().start;
                self.replace(Span::new(block.end.source, start..start), lines);
            }
        }
    }

    /// Writes out the files that LLVM would not find by itself. An `.include` in a macro may name several, and stays.
    fn inline_files_under(&mut self, directories: &[PathBuf]) {
        let sources = self.sources;
        for whole in sources.whole_files().filter(|it| directories.iter().any(|dir| it.file.path().starts_with(dir))) {
            let mut includes = std::iter::successors(sources.included_at(whole.span), |&at| sources.included_at(at));
            if !includes.any(|include| sources.is_expanded(include)) {
                self.inline_file_of(whole.span);
            }
        }
    }

    fn replace(&mut self, span: Span, text: String) {
        let span = self.sources.locate(span).span;
        self.replacements.insert(span, Replacement::Text(text));
        self.inline_file_of(span);
    }

    fn inline_file_of(&mut self, mut span: Span) {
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
