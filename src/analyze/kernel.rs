//! Turns a block's values into a kernel, and each refusal into a located error.

use crate::descriptor::{PackError, Refusal, Settings};
use crate::diagnostic::{Diagnostic, Fault, Fix, Report};
use crate::edit;
use crate::expand::{KernelBlock, Marks, Setting};
use crate::module::Kernel;
use crate::source::Sources;
use crate::spec::directive::{ACCUM_GRANULE, Directive};
use crate::spec::target::Target;
use crate::syntax::register::RegisterFile;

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
    Kernel { name, settings, descriptor, span: block.span, is_sound, block: Some(block) }
}

/// Says why a kernel has no descriptor, unless an error in reading its block has.
pub fn report_refusals(kernel: &Kernel, sources: &Sources, report: &mut Report) {
    let (None, Some(block)) = (kernel.descriptor, &kernel.block) else { return };
    for error in refusals(block, &kernel.settings).into_iter().take(Report::MAX_ERRORS.saturating_sub(report.errors()))
    {
        let fix = port(&error, block, &kernel.settings, sources);
        report.push(Diagnostic { fix, ..locate(error, block) });
    }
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
fn port(error: &PackError, block: &KernelBlock, settings: &Settings, sources: &Sources) -> Option<Fix> {
    let processor = settings.target().processor;
    let set =
        |value| (!sources.is_expanded(block.end)).then(|| edit::set_directive(block, error.directive, value, sources));
    match (error.directive, error.refusal, block.settings.get(error.directive)) {
        (directive, Refusal::Unavailable, Some(setting)) => match directive.twin_on(processor) {
            Some(twin) if block.settings.get(twin).is_none() => Some(edit::rename_directive(setting, twin)),
            // Dropping a user SGPR that is in use moves the others.
            _ => Some(edit::remove_directive(
                setting,
                directive.row().user_sgprs == 0 || setting.value() == Some(0),
                sources,
            )),
        },
        (Directive::ReserveXnackMask, _, Some(setting)) => Some(edit::remove_directive(setting, true, sources)),
        (Directive::AccumOffset, Refusal::Missing, _) => {
            let usage = &block.entry.as_ref()?.usage;
            let declared =
                settings.written(Directive::NextFreeVgpr)?.clamp(1, settings.largest(Directive::AccumOffset));
            let seen = usage.highest(RegisterFile::Accumulation).and(usage.highest(RegisterFile::Vector));
            let seen = seen.filter(|_| usage.first(Marks::DATA | Marks::INDIRECT).is_none());
            set(seen.map_or(declared, |highest| declared.min(highest.index + 1)).next_multiple_of(ACCUM_GRANULE))
        }
        (Directive::AccumOffset, Refusal::OutOfRange, Some(setting)) => {
            let rounded = u32::try_from(setting.value()?).ok()?.max(1).checked_next_multiple_of(ACCUM_GRANULE)?;
            settings.admit(Directive::AccumOffset, rounded.into()).ok().and_then(|()| set(rounded))
        }
        (Directive::AccumOffset, Refusal::Contradicts(count @ Directive::NextFreeVgpr), Some(setting))
            if !sources.is_expanded(block.end) =>
        {
            let is_number = sources.locate(block.settings.get(count)?.value_span).text().iter().all(u8::is_ascii_digit);
            Some(edit::set_directive(block, count, setting.value()?.try_into().ok().filter(|_| is_number)?, sources))
        }
        (Directive::UserSgprCount, Refusal::OutOfRange, Some(setting))
            if setting.value()? < settings.enabled_user_sgprs().into() =>
        {
            set(settings.enabled_user_sgprs())
        }
        _ => None,
    }
}
