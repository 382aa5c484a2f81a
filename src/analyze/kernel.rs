//! Turns a block's values into a kernel, and each refusal into a located error.

use crate::asm::{KernelBlock, Outline, Setting};
use crate::code::Function;
use crate::descriptor::{PackError, Refusal, Settings};
use crate::diagnostic::{Diagnostic, Edit, Fault, Fix, Report};
use crate::edit;
use crate::isa::File;
use crate::metadata::Node;
use crate::module::{Declaration, Kernel};
use crate::options::Options;
use crate::source::Sources;
use crate::spec::directive::{ACCUM_GRANULE, Directive};
use crate::spec::metadata::Key;
use crate::spec::processor::Features;
use crate::spec::target::Target;

pub fn pack(name: String, block: Box<KernelBlock>, target: Target) -> Kernel {
    let mut settings = Settings::new(target);
    for (directive, value) in values(&block) {
        if directive.exists_on(target.processor) {
            settings.set(directive, value.try_into().unwrap_or(0));
        } else if let Some(twin) =
            directive.twin_on(target.processor).filter(|&twin| block.settings.get(twin).is_none())
        {
            // A directive that a port renames still says what the author wants.
            settings.set(twin, (value != 0).into());
        }
    }
    let errors = refusals(&block, &settings);
    let is_whole = !block.has_gaps && values(&block).count() == block.settings.iter().len();
    // The prefetch may wait for a size that is not known, and no other value depends on it.
    let is_settled = |setting: Setting| setting.value().is_some() || setting.directive == Directive::InstPrefSize;
    let is_sound = !block.has_gaps && block.settings.iter().all(is_settled) && errors.iter().all(comes_from_porting);
    let descriptor = (is_whole && errors.is_empty()).then(|| settings.pack_valid());
    Kernel { name, settings, descriptor, span: block.span, is_sound, declaration: Declaration::Block(block) }
}

/// What the errors of a block, and their fixes, need to know of the rest of the source.
pub struct Surroundings<'a> {
    pub sources: &'a Sources,
    pub outline: &'a Outline,
    pub options: &'a Options,
    /// Whether a fix that rests on the target can be safe.
    pub is_self_contained: bool,
}

/// Says why a kernel has no descriptor, unless an error in reading its block has.
pub fn report_refusals(kernel: &Kernel, function: Option<Function>, around: &Surroundings, report: &mut Report) {
    let (None, Some(block)) = (kernel.descriptor, kernel.block()) else { return };
    for error in refusals(block, &kernel.settings).into_iter().take(Report::MAX_ERRORS.saturating_sub(report.errors()))
    {
        let fix = port(&error, kernel, function, around);
        let is_about_xnack = error.directive == Directive::ReserveXnackMask;
        let fault = Diagnostic { fix, ..locate(error, block) };
        report.push(if is_about_xnack { suggest_target_id(fault, &kernel.settings, around) } else { fault });
    }
}

/// Where the descriptor states no kernarg size, holds the preloaded arguments against the size in the metadata.
pub fn report_preload(kernel: &Kernel, entry: &Node, report: &mut Report) {
    const PRELOAD: Directive = Directive::UserSgprKernargPreloadLength;
    let (Some(_), Some(block)) = (kernel.descriptor, kernel.block()) else { return };
    if kernel.settings.is_on(Directive::KernargSize) || !kernel.settings.is_on(PRELOAD) {
        return;
    }
    let Some(size) = entry.get(Key::KernargSegmentSize) else { return };
    let Some(bytes) = size.as_number().and_then(|bytes| bytes.try_into().ok()) else { return };
    let sized = kernel.settings.with_all(&[(Directive::KernargSize, bytes)]);
    if let Err(error) = sized.admit(PRELOAD, sized.get(PRELOAD).into()) {
        let origin = entry.get(Key::Args).filter(|_| size.is_derived()).unwrap_or(size);
        report.push(locate(error, block).label(origin.span, format!("the arguments take {bytes} bytes")));
    }
}

/// `.amdhsa_reserve_xnack_mask` tells which XNACK setting the code was written for, so the target id is the likelier
/// mistake.
fn suggest_target_id(mut fault: Diagnostic, settings: &Settings, around: &Surroundings) -> Diagnostic {
    let target = *settings.target();
    let Some(reserves @ (0 | 1)) = settings.written(Directive::ReserveXnackMask) else { return fault };
    if !target.has(Features::XNACK) {
        return fault;
    }
    let meant = Target { xnack: Some(reserves == 1), ..target };
    fault = fault.help(format!("if the code is written for that setting, build it for `{meant}`"));
    fault = fault.help("otherwise remove the directive, and the target decides");
    let is_given = target.xnack.is_some() || around.options.target.is_some();
    let removal = fault.fix.take();
    if let Some(span) = around.outline.target_directive.filter(|_| !is_given) {
        let edits = vec![Edit { span, text: format!("\"{meant}\"") }];
        fault.fix = Some(Fix { title: format!("write the target `{meant}`"), safe: false, edits });
    }
    fault.alternatives.extend(removal);
    fault
}

fn values(block: &KernelBlock) -> impl Iterator<Item = (Directive, i64)> {
    block.settings.iter().filter_map(|setting| Some((setting.directive, setting.value()?)))
}

fn refusals(block: &KernelBlock, settings: &Settings) -> Vec<PackError> {
    let mut errors: Vec<_> =
        values(block).filter_map(|(directive, value)| settings.admit(directive, value).err()).collect();
    errors.extend(settings.missing().filter(|error| !block.has_gaps && block.settings.get(error.directive).is_none()));
    errors
}

/// Such errors leave the other values meaningful, so that one run shows all that a port needs.
fn comes_from_porting(error: &PackError) -> bool {
    matches!(
        (error.directive, error.refusal),
        (_, Refusal::Unavailable) | (Directive::ReserveXnackMask, _) | (Directive::AccumOffset, Refusal::Missing)
    )
}

fn locate(PackError { directive, refusal, message }: PackError, block: &KernelBlock) -> Diagnostic {
    let Some(setting) = block.settings.get(directive) else {
        return Fault::MissingDirective.at(block.span, message).help(directive.doc());
    };
    let (name_span, value_span, value) = (setting.name_span(), setting.value_span, setting.value());
    match refusal {
        Refusal::Unavailable if directive.row().user_sgprs > 0 && value != Some(0) => Fault::UnavailableDirective
            .at(name_span, message)
            .help("without it, the user and system SGPRs after it move down"),
        Refusal::Unavailable => Fault::UnavailableDirective.at(name_span, message),
        Refusal::Contradicts(other) if let Some(other) = block.settings.get(other) => Fault::OutOfRange
            .at(value_span, message)
            .label(other.value_span, format!("this is {}", other.value().unwrap_or(0))),
        _ if value == Some(-1) => {
            Fault::OutOfRange.at(value_span, message).help("a true comparison is -1; `(a > b) & 1` gives 1")
        }
        _ => Fault::OutOfRange.at(value_span, message),
    }
}

/// The mechanical part of moving a block to another processor.
fn port(error: &PackError, kernel: &Kernel, function: Option<Function>, around: &Surroundings) -> Option<Fix> {
    let (block, settings, sources) = (kernel.block()?, &kernel.settings, around.sources);
    let set_directive = |directive, value| {
        let is_own = !sources.is_expanded(block.end);
        is_own.then(|| edit::set_directives(block, settings, &[(directive, value)], None, sources))
    };
    let set = |value| set_directive(error.directive, value);
    match (error.directive, error.refusal, block.settings.get(error.directive)) {
        (directive, Refusal::Unavailable, Some(setting)) => match directive.twin_on(settings.target().processor) {
            Some(twin) if block.settings.get(twin).is_none() => {
                Some(edit::rename_directive(setting, twin, around.is_self_contained))
            }
            _ => Some(edit::remove_directive(setting, sources)),
        },
        (Directive::ReserveXnackMask, _, Some(setting)) => Some(edit::remove_directive(setting, sources)),
        (Directive::AccumOffset, Refusal::Missing, _) => {
            let code = kernel.scan(function?);
            let declared =
                settings.written(Directive::NextFreeVgpr)?.clamp(1, settings.largest(Directive::AccumOffset));
            let seen = code.highest(File::Agpr).and(code.highest(File::Vgpr));
            let seen = seen.filter(|_| code.names_all_registers());
            set(seen.map_or(declared, |highest| declared.min(highest.index + 1)).next_multiple_of(ACCUM_GRANULE))
        }
        (Directive::AccumOffset, Refusal::OutOfRange, Some(setting)) => {
            let rounded = u32::try_from(setting.value()?).ok()?.max(1).checked_next_multiple_of(ACCUM_GRANULE)?;
            settings.admit(Directive::AccumOffset, rounded.into()).ok().and_then(|()| set(rounded))
        }
        (Directive::AccumOffset, Refusal::Contradicts(count @ Directive::NextFreeVgpr), Some(setting)) => {
            let is_number = sources.locate(block.settings.get(count)?.value_span).text().iter().all(u8::is_ascii_digit);
            set_directive(count, setting.value()?.try_into().ok().filter(|_| is_number)?)
        }
        (Directive::UserSgprCount, Refusal::OutOfRange, Some(setting))
            if setting.value()? < settings.enabled_user_sgprs().into() =>
        {
            set(settings.enabled_user_sgprs())
        }
        _ => None,
    }
}
