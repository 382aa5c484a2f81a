//! The target and the code object version, and the symbols that come with a target.

use bstr::ByteSlice;

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use super::symbols::{Definition, SymbolId, Symbols};
use super::value::{Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault};
use crate::source::Span;
use crate::spec::target::{Os, Target};
use crate::spec::version::CodeObjectVersion;
use crate::syntax::{Input, operands};

/// Operands of `s_version`.
const MICROCODE_VERSIONS: [(&str, i64); 7] = [
    ("UC_VERSION_GFX7", 0),
    ("UC_VERSION_GFX10", 4),
    ("UC_VERSION_GFX11", 6),
    ("UC_VERSION_GFX12", 9),
    ("UC_VERSION_W64_BIT", 0x2000),
    ("UC_VERSION_W32_BIT", 0x4000),
    ("UC_VERSION_MDP_BIT", 0x8000),
];
const GENERATION: [&str; 3] =
    [".amdgcn.gfx_generation_number", ".amdgcn.gfx_generation_minor", ".amdgcn.gfx_generation_stepping"];
const COUNTERS: [&str; 2] = [".amdgcn.next_free_vgpr", ".amdgcn.next_free_sgpr"];

/// Defines the symbols that exist before the first line, and returns the two register counters.
pub fn predefine(symbols: &mut Symbols, target: Option<Target>, from_options: &[(String, i64)]) -> [SymbolId; 2] {
    let mut define = |name: &str, value: Option<i64>| {
        let id = symbols.intern(name.as_bytes());
        symbols.define(
            id,
            value.map_or(Definition::Unknown(Unknown::NoTarget), |value| Definition::Known(Value::Integer(value))),
        );
        // Of all these, only the counts of registers may be assigned.
        symbols[id].redefinable = name.ends_with("gpr") && name.starts_with(".amdgcn.") || name.starts_with(".kernel.");
        id
    };
    let counters = if let Some(target) = target.filter(|target| target.os == Os::Pal) {
        super::pal::predefined(target).for_each(|(name, value)| _ = define(name, Some(value)));
        // No statement can spell this name.
        [define("\n", Some(0)); 2]
    } else {
        for (index, name) in GENERATION.into_iter().enumerate() {
            define(name, target.map(|target| target.processor.version[index].into()));
        }
        COUNTERS.map(|name| define(name, Some(0)))
    };
    for (name, value) in
        MICROCODE_VERSIONS.into_iter().chain(from_options.iter().map(|(name, value)| (&**name, *value)))
    {
        define(name, Some(value));
    }
    counters
}

impl Expander<'_> {
    pub fn target_directive<'t>(&mut self, input: Input<'t>) -> Step<Input<'t>> {
        let (rest, text) =
            self.parse(input, operands::string).inspect_err(|_| _ = self.symbols.reported.insert(None))?;
        let span = self.span(input.up_to(rest));
        let first = self.found.outline.target_directive.replace(span);
        self.found.outline.target_directive = first.or(Some(span));
        let text = text.to_str_lossy();
        let written = Target::from_directive(&text);
        if self.found.target.is_none() {
            // A wrong spelling of a known target is reported when the source is read again.
            match text.parse() {
                Ok(target) => return Err(Interrupt::Target(self.options.adjust(target).into())),
                Err(_) => drop(self.symbols.no_target(span)),
            }
        }
        let written = written.map_err(|error| Fault::Target.at(span, error.to_string()))?;
        if let Some(fault) = self.triple_fault(written, span).filter(|_| self.options.target.is_none()) {
            return Err(fault.into());
        }
        if let Some(refined) = self.refined(written).filter(|_| first.is_none() && !self.pass.target_is_named) {
            return Err(Interrupt::Target(refined.into()));
        }
        let Some(target) = self.found.target.filter(|target| !target.has_id_of(&written)) else { return Ok(rest) };
        let options = if target.os == written.os { "`mcpu` and `mattr`" } else { "`triple`" };
        let is_from_options = self.options.target.is_some() || self.options.triple.is_some() && target.os != written.os;
        Err(match first.filter(|_| !is_from_options) {
            Some(first) => Fault::Target
                .at(span, format!("the target is `{written}` here, but `{target}` before"))
                .label(first, "first given here"),
            None => Fault::Target
                .at(span, format!("the source is for `{written}`, but the options ask for `{target}`"))
                .help(format!(
                    "leave out {options}, on the command line and in `amdhsa.toml`, or make them agree with the source"
                )),
        }
        .into())
    }

    /// The error for a target that `--triple` does not cover.
    pub fn triple_fault(&self, target: Target, span: Span) -> Option<Diagnostic> {
        let error = self.options.triple.as_ref()?.spelling(target.processor).err()?;
        Some(Fault::Target.at(span, format!("the triple's {error}")))
    }

    /// The target, if the directive adds to the options without contradicting them. It may pick a member of the
    /// triple's family, give the OS, spell the triple anew and then, as in LLVM 24, fill in a setting that was left open.
    fn refined(&self, written: Target) -> Option<Target> {
        let given = self.found.target?;
        // A processor's name says nothing about the OS.
        let leaves_os_open = self.options.triple.is_none() && given.os == Os::Hsa;
        let os = if leaves_os_open { written.os } else { given.os };
        let refined = match self.options.target {
            None => self.options.adjust(written),
            Some(_) if written.spelling.is_new() => {
                Target { xnack: given.xnack.or(written.xnack), sramecc: given.sramecc.or(written.sramecc), ..given }
            }
            Some(_) => given,
        };
        Some(Target { os, spelling: written.spelling, ..refined }).filter(|refined| *refined != given)
    }

    pub fn version_directive<'t>(&mut self, input: Input<'t>) -> Step<Input<'t>> {
        let (rest, number) = self.constant(input)?;
        let span = self.span(input.up_to(rest));
        self.found.version = Some(CodeObjectVersion::new(number).ok_or_else(|| {
            match number {
                2 | 3 => Fault::ObsoleteSyntax
                    .at(span, format!("code object version {number} is no longer supported"))
                    .help("write 4, 5 or 6; the `.amdhsa_kernel` blocks of version 3 work unchanged"),
                _ => Fault::OutOfRange.at(span, format!("the code object version must be 4, 5 or 6, not {number}")),
            }
        })?);
        self.found.outline.version_directive = Some(span);
        Ok(rest)
    }
}
