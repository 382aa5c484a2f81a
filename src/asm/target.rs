//! The target and the code object version, and the symbols that come with a target.

use bstr::ByteSlice;

use super::symbols::{Definition, Role, Symbols};
use super::value::{Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault};
use crate::expand::{Interrupt, Session, Step};
use crate::options::Options;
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
const PAL_GENERATION: [&str; 3] =
    [".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping"];

/// Defines the constants that exist before the first line.
pub fn predefine(symbols: &mut Symbols, target: Option<Target>, from_options: &[(String, i64)]) {
    let mut define = |name: &str, value: Option<i64>, role| {
        let id = symbols.intern(name.as_bytes());
        symbols.define(id, value.map(Value::Integer).map_or(Definition::Unknown(Unknown::NoTarget), Definition::Known));
        symbols[id].role = role;
    };
    let generation = if target.is_some_and(|target| target.os == Os::Pal) { PAL_GENERATION } else { GENERATION };
    for (index, name) in generation.into_iter().enumerate() {
        define(name, target.map(|target| target.processor.version[index].into()), Role::Predefined);
    }
    for (name, value) in MICROCODE_VERSIONS {
        define(name, Some(value), Role::Predefined);
    }
    for (name, value) in from_options {
        define(name, Some(*value), Role::Constant);
    }
}

/// What the code is for, and the directives that say so.
#[derive(Clone, Copy, Default)]
pub struct Targeting {
    pub target: Option<Target>,
    pub version: Option<CodeObjectVersion>,
    /// The operand of the first `.amdgcn_target`.
    pub target_directive: Option<Span>,
    /// The operand of the last `.amdhsa_code_object_version`.
    pub version_directive: Option<Span>,
    /// The target that the source has named, where it is not `target`. Predefined symbols and instructions depend on
    /// it, so reading stops and starts again.
    pub retarget: Option<Target>,
    /// `target` is what an earlier reading found in the source.
    is_named: bool,
}

impl Targeting {
    pub fn from_options(options: &Options) -> Self {
        Self { target: options.target(), version: options.version, ..Self::default() }
    }

    pub fn named(target: Target, options: &Options) -> Self {
        Self { target: Some(target), is_named: true, ..Self::from_options(options) }
    }

    pub fn is_pal(&self) -> bool {
        self.target.is_some_and(|target| target.os == Os::Pal)
    }

    /// Reports options that contradict each other.
    pub fn check_options(&self, cx: &mut Session) {
        if let Some(error) = cx.options.target.and_then(|target| triple_error(cx, target, Span::default())) {
            cx.report.push(error);
        }
    }

    fn start_again(&mut self, target: Target) -> Interrupt {
        self.retarget = Some(target);
        Interrupt::Stop
    }

    pub fn target_directive<'t>(
        &mut self,
        cx: &mut Session,
        symbols: &mut Symbols,
        input: Input<'t>,
    ) -> Step<Input<'t>> {
        let (rest, text) = cx.parse(input, operands::string).inspect_err(|_| _ = symbols.reported.insert(None))?;
        let span = cx.span(input.up_to(rest));
        let first = self.target_directive.replace(span);
        self.target_directive = first.or(Some(span));
        let text = text.to_str_lossy();
        let written = Target::from_directive(&text);
        if self.target.is_none() {
            // A wrong spelling of a known target is reported when the source is read again.
            match text.parse() {
                Ok(target) => return Err(self.start_again(cx.options.adjust(target))),
                Err(_) => drop(symbols.no_target(span)),
            }
        }
        let written = written.map_err(|error| Fault::Target.at(span, error.to_string()))?;
        if let Some(error) = triple_error(cx, written, span).filter(|_| cx.options.target.is_none()) {
            return Err(error.into());
        }
        if let Some(refined) = self.refined(cx, written).filter(|_| first.is_none() && !self.is_named) {
            return Err(self.start_again(refined));
        }
        let Some(target) = self.target.filter(|target| !target.has_id_of(&written)) else { return Ok(rest) };
        let options = if target.os == written.os { "`mcpu` and `mattr`" } else { "`triple`" };
        let is_from_options = cx.options.target.is_some() || cx.options.triple.is_some() && target.os != written.os;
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

    /// The target, if the directive adds to the options without contradicting them. It may pick a member of the
    /// triple's family, give the OS, spell the triple anew and then, as in LLVM 24, fill in a setting that was left open.
    fn refined(&self, cx: &Session, written: Target) -> Option<Target> {
        let given = self.target?;
        // A processor's name says nothing about the OS.
        let leaves_os_open = cx.options.triple.is_none() && given.os == Os::Hsa;
        let os = if leaves_os_open { written.os } else { given.os };
        let refined = match cx.options.target {
            None => cx.options.adjust(written),
            Some(_) if written.spelling.is_new() => {
                Target { xnack: given.xnack.or(written.xnack), sramecc: given.sramecc.or(written.sramecc), ..given }
            }
            Some(_) => given,
        };
        Some(Target { os, spelling: written.spelling, ..refined }).filter(|refined| *refined != given)
    }

    /// `.amdhsa_code_object_version`
    pub fn set_version(&mut self, number: i64, span: Span) -> Step {
        self.version = Some(CodeObjectVersion::new(number).ok_or_else(|| {
            match number {
                2 | 3 => Fault::ObsoleteSyntax
                    .at(span, format!("code object version {number} is no longer supported"))
                    .help("write 4, 5 or 6; the `.amdhsa_kernel` blocks of version 3 work unchanged"),
                _ => Fault::OutOfRange.at(span, format!("the code object version must be 4, 5 or 6, not {number}")),
            }
        })?);
        self.version_directive = Some(span);
        Ok(())
    }
}

/// The error for a target that `--triple` does not cover.
fn triple_error(cx: &Session, target: Target, span: Span) -> Option<Diagnostic> {
    let error = cx.options.triple.as_ref()?.spelling(target.processor).err()?;
    Some(Fault::Target.at(span, format!("the triple's {error}")))
}
