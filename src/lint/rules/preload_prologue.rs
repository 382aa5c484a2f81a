use crate::code::SecondEntry;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "preload-prologue",
    level: Severity::Warning,
    doc: "A kernel preloads arguments, but has no 256-byte prologue.

Firmware that preloads enters the kernel 256 bytes after its label. Older firmware enters at the label, where the
code must load the same SGPRs itself. So a kernel starts with those loads, an `s_branch` to its body, and `.p2align 8`.
gfx125x needs none of this.",
    example: "
+s_load_dword s2, s[0:1], 0
+s_waitcnt lgkmcnt(0)
+s_branch body
+.p2align 8
+body:
 v_mov_b32 v1, s2
 .amdhsa_accum_offset 8
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .amdhsa_user_sgpr_kernarg_preload_length 1
 .args: [{.size: 4, .value_kind: by_value}]
 $ amdhsa check k.s --mcpu gfx942",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const PRELOAD: Directive = Directive::UserSgprKernargPreloadLength;
    for (kernel, code) in context.with_code().filter(|(kernel, _)| kernel.has_second_entry()) {
        let problem = match code.function.second_entry() {
            Some(SecondEntry::Early(body)) => format!("its prologue ends after {body}"),
            Some(SecondEntry::Unprepared) => "has no prologue of that size".to_owned(),
            Some(SecondEntry::Prepared) | None => continue,
        };
        let (name, offset) = (quoted(&kernel.name), SecondEntry::OFFSET);
        findings
            .add(
                kernel.span_of(PRELOAD),
                format_args!("{name} is entered {offset} bytes after its label, but {problem}"),
            )
            .label(context.start(kernel, code), "the code starts here")
            .help(
                "start with loads of the preloaded SGPRs, `s_waitcnt lgkmcnt(0)`, `s_branch .Lbody` and `.p2align 8`, \
                 and put `.Lbody:` after them",
            );
    }
}
