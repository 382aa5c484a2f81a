use crate::diagnostic::{Severity, quoted};
use crate::flow::{Call, Graph, STACK_POINTER, Value, read_at_start};
use crate::image::{Image, Location, RelocationTarget};
use crate::isa::{File, Register, Unit};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "call-without-stack",
    level: Severity::Warning,
    doc: "A kernel calls a function that needs a stack, and gives it none.

A function keeps its frame in the kernel's scratch memory, at the stack pointer s32. So the kernel needs
`.amdhsa_private_segment_fixed_size` or `.amdhsa_uses_dynamic_stack`, and must set s32. A function in the same file needs
a stack if it accesses scratch. One in another file is taken to need it. Compiler output is not checked.",
    example: "
+s_mov_b32 s32, 0
 s_getpc_b64 s[4:5]
 s_add_u32 s4, s4, helper@rel32@lo + 4
 s_addc_u32 s5, s5, helper@rel32@hi + 12
 s_swappc_b64 s[30:31], s[4:5]
 .amdhsa_next_free_sgpr 33
+.amdhsa_enable_private_segment 1
+.amdhsa_private_segment_fixed_size 64
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

/// Where the calling convention has the private segment buffer.
const SCRATCH_BUFFER: Register = Register::new(File::Sgpr, 0, 4);
const FRAME_POINTER: Register = Register::new(File::Sgpr, 33, 1);

fn check(context: &Context, findings: &mut Findings) {
    const SIZE: Directive = Directive::PrivateSegmentFixedSize;
    let Some(image) = context.module.image().filter(|_| !context.has_gaps() && !context.is_compiled()) else { return };
    for (kernel, entry) in context.kernels_and_entries() {
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let has_stack = kernel.larger_copy(SIZE, entry).1 > 0 || kernel.settings.is_on(Directive::UsesDynamicStack);
        for call in uses.calls.iter().filter(|call| !has_stack || !call.sets_stack_pointer) {
            let callee = callee(context, image, graph, call);
            let access = callee.and_then(|callee| Some((callee, stack_access(callee)?)));
            let problem = match access {
                Some(_) if !has_stack => "calls a function that uses scratch, but has none",
                Some((callee, _)) if read_at_start(callee).overlaps(STACK_POINTER) => {
                    "calls a function that uses the stack, but does not set the stack pointer s32"
                }
                None if !has_stack && callee.is_none() && names_external(image, graph) => {
                    "calls a function in another file, but has no stack for it"
                }
                _ => continue,
            };
            let mut finding =
                findings.add(context.node(graph, call.node), format_args!("{} {problem}", quoted(&kernel.name)));
            if let Some((callee, node)) = access {
                finding = finding.label(context.node(callee, node), "the function accesses scratch here");
            }
            if !has_stack {
                finding.setting(kernel, SIZE).help("give the kernel scratch memory for the deepest chain of calls");
            }
            break;
        }
    }
}

fn callee<'a>(context: &'a Context, image: &Image, caller: &Graph, call: &Call) -> Option<&'a Graph<'a>> {
    let (section, offset) = match call.target {
        Value::Code(offset) => (caller.function.section, offset.into()),
        Value::Relocated(index) => {
            let relocation = caller.function.section.relocations[index as usize];
            let (section, offset) = match relocation.target {
                RelocationTarget::Symbol(symbol) => image[symbol].address().map(|it| (it.section, it.offset))?,
                RelocationTarget::Section(section) => (section, 0),
                RelocationTarget::None => return None,
            };
            (&image[section], offset.checked_add_signed(relocation.addend)?)
        }
        _ => return None,
    };
    // An addend also has the distance from `s_getpc` to its field, so the sum may lie a little into the function.
    context.graphs().map(|(_, graph)| graph).find(|graph| {
        let function = graph.function;
        std::ptr::eq(function.section, section) && (function.start as u64..function.end as u64).contains(&offset)
    })
}

fn stack_access(function: &Graph) -> Option<usize> {
    (0..function.nodes.len()).find(|&node| {
        let names = |register| function.named_registers(node).iter().any(|it| it.register == register);
        match function.instruction(node).unit() {
            Unit::Scratch => true,
            Unit::Buffer => names(SCRATCH_BUFFER) && (names(STACK_POINTER) || names(FRAME_POINTER)),
            _ => false,
        }
    })
}

/// Whether the code has the address of a symbol that the file does not define.
fn names_external(image: &Image, graph: &Graph) -> bool {
    let relocations = (0..graph.nodes.len()).filter_map(|node| graph.relocation(node));
    relocations.map(|index| graph.function.section.relocations[index].target).any(
        |target| matches!(target, RelocationTarget::Symbol(symbol) if image[symbol].location == Location::Undefined),
    )
}
