//! The text of a whole new kernel.

use super::Unit;
use crate::analyze::analyze;
use crate::edit::metadata_block;
use crate::options::Options;
use crate::source::Memory;
use crate::spec::directive::Directive;
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;

/// It stands wherever the kernel's name does, and nowhere else.
pub const NAME: &str = "my_kernel";
const EXAMPLE_TARGET: &str = "gfx1100";

/// A kernel that llvm-mc assembles and no lint objects to. The lines that the source has already are left out.
pub fn kernel(unit: &Unit) -> Option<String> {
    let module = unit.module();
    let source = module.and_then(|module| module.text());
    let target = module.map(|module| module.target).or_else(|| EXAMPLE_TARGET.parse().ok())?;
    let version = module.map_or(target.default_version(), |module| module.version);
    let code = code(target);
    let parts = [
        (module.is_none(), format!(".amdgcn_target \"{target}\"\n")),
        (
            source.is_none_or(|text| text.outline.version_directive.is_none()),
            format!(".amdhsa_code_object_version {version}\n\n"),
        ),
        (true, code.clone()),
        (source.is_none_or(|text| text.blocks.is_empty()), metadata(&code, target, version)?),
    ];
    Some(parts.into_iter().filter_map(|(is_wanted, text)| is_wanted.then_some(text)).collect())
}

fn code(target: Target) -> String {
    let settings = [
        (Directive::KernargSize, 8),
        (Directive::UserSgprKernargSegmentPtr, 1),
        (Directive::NextFreeVgpr, 16),
        (Directive::NextFreeSgpr, 16),
        (Directive::AccumOffset, 16),
        (Directive::FloatDenormMode32, 3),
    ];
    let settings = settings.into_iter().filter(|(directive, _)| directive.exists_on(target.processor));
    let settings: String = settings.map(|(directive, value)| format!("  {directive} {value}\n")).collect();
    format!(
        ".text
.globl {NAME}
.p2align 8
.type {NAME},@function
{NAME}:
  // s[0:1] points to the arguments, and v0 has the work-item id.
  s_endpgm
.L{NAME}_end:
.size {NAME}, .L{NAME}_end - {NAME}

.rodata
.p2align 6
.amdhsa_kernel {NAME}
{settings}.end_amdhsa_kernel
"
    )
}

/// The block that completion makes of the kernel's name and its one argument.
fn metadata(code: &str, target: Target, version: CodeObjectVersion) -> Option<String> {
    let block = |yaml: &str| format!("\n{}\n", metadata_block(yaml));
    let argument = "{ .name: data, .value_kind: global_buffer, .address_space: global }";
    let entry = format!("amdhsa.kernels: [{{ .name: {NAME}, .max_flat_workgroup_size: 256, .args: [{argument}] }}]\n");
    let options = Options { target: Some(target), version: Some(version), ..Options::default() };
    let module = analyze("", [code, &block(&entry)].concat(), &options, &Memory::default()).module?;
    Some(block(&module.metadata_yaml()))
}
