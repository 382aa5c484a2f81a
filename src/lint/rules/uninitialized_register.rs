use super::kernarg_pointer::stray_load;
use crate::descriptor::{InitialSgprs, Settings};
use crate::diagnostic::{Severity, quoted};
use crate::flow::uninitialized::{self, Paths, UninitializedRead};
use crate::flow::{Graph, Needed, RegisterSet, Sink, Trace, Uses};
use crate::isa::{Class, File, Instruction, Register, Unit};
use crate::lint::findings::Draft;
use crate::lint::{Context, Findings, Rule};
use crate::module::Kernel;
use crate::source::Span;
use crate::spec::directive::{Directive, SYSTEM_SGPRS};
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "uninitialized-register",
    level: Severity::Warning,
    doc: "A register is read before anything has written it, and its value reaches an address, stored data or a branch.

A wave starts with the registers that its descriptor enables. The others hold what an earlier wave left, so the kernel
may pass its tests. The finding names the cause where that is known: a work-group id that is not enabled, has moved, or
is in `ttmp9` and `ttmp7` as on gfx12; M0; or the base of flat scratch. It also reports `ttmp7` used whole while it holds
both the Y and the Z id.

It is a warning if no path writes the register before its first read, or if the branches of a path that skips the write
test unrelated inputs. Other paths may contradict their own conditions, and give one note for the kernel. So does an
access through a buffer resource that the code can switch off. A write to some lanes or bits counts as a write to the
whole register.",
    example: "
-v_mov_b32 v1, s0       // the work-group id, up to gfx11
+v_mov_b32 v1, ttmp9
 ds_store_b32 v0, v1
 $ amdhsa check k.s --mcpu gfx1200",
    check,
};

const WAVE_OFFSET: Directive = Directive::SystemSgprPrivateSegmentWavefrontOffset;
const ID_X: Register = Register::new(File::Ttmp, 9, 1);
const IDS_Y_AND_Z: Register = Register::new(File::Ttmp, 7, 1);

/// The most that kernels have, but for those that preload many arguments.
const USER_SGPRS: u32 = 16;

struct Checker<'a, 'm> {
    context: &'a Context<'m>,
    kernel: &'a Kernel,
    graph: &'a Graph<'a>,
    needed: Needed<'a>,
}

fn check(context: &Context, findings: &mut Findings) {
    for kernel in context.kernels() {
        let Some(((graph, uses), needed)) = context.uses(kernel).zip(context.needed(kernel)) else { continue };
        // Lane masks of the other width would seem half written.
        let is_for_other_size = context.written_wave_size(kernel).is_some_and(|it| it.0 != kernel.settings.wave_size());
        if !is_for_other_size && graph.mixed_banks.is_none() {
            Checker { context, kernel, graph, needed }.check(uses, findings);
        }
    }
}

fn initial_registers(settings: &Settings) -> RegisterSet {
    let target = settings.target();
    let mut initial = RegisterSet::default();
    for sgprs in settings.initial_sgprs() {
        initial.insert(Register::new(File::Sgpr, sgprs.first as u16, sgprs.count as u16));
    }
    let extra_ids = settings.get(Directive::SystemVgprWorkitemId).min(2) as u16;
    initial.insert(Register::new(
        File::Vgpr,
        0,
        if target.has(Features::PACKED_WORKITEM_IDS) { 1 } else { 1 + extra_ids },
    ));
    initial.insert(Register::new(File::Exec, 0, 2));
    initial.insert(Register::new(File::Ttmp, 0, 16));
    let [x, y, z] =
        [0, 1, 2].map(|axis| target.has(Features::TTMP_WORKGROUP_IDS) && settings.is_on(SYSTEM_SGPRS[axis]));
    for (register, is_set) in [(ID_X, x), (IDS_Y_AND_Z, y || z)] {
        if !is_set {
            initial.remove(register);
        }
    }
    // Without values to set it up from, `scratch-not-enabled` has the cause.
    if !settings.is_on(Directive::UserSgprFlatScratchInit) {
        initial.insert(Register::new(File::FlatScratch, 0, 2));
    }
    initial
}

/// Whether an access is through a buffer resource that the code switches off at times, by choosing its last dword.
/// A pipelined loop does that in its first round, while the address and the data are not there yet.
fn may_be_disabled(graph: &Graph, access: usize) -> bool {
    let mut operands = graph.named_registers(access).iter().map(|used| used.register);
    let Some(resource) = operands.find(|it| (it.file, it.count) == (File::Sgpr, 4)) else { return false };
    let selects = |node: usize| {
        graph.instruction(node).class() == Class::Select
            && graph.dependences(node).results().any(|result| result == resource.dword(3))
    };
    graph.instruction(access).unit() == Unit::Buffer && (0..graph.nodes.len()).any(selects)
}

/// Adds the VGPRs that `workitem-id-not-enabled` reports.
fn excuse_ids(settings: &Settings, uses: &Uses, excused: &mut RegisterSet) {
    let is_packed = settings.target().has(Features::PACKED_WORKITEM_IDS);
    let enabled = settings.get(Directive::SystemVgprWorkitemId);
    let reads = uses.id_reads.iter().filter(|read| !is_packed || read.dimension <= enabled);
    reads.for_each(|read| excused.insert(read.operand));
}

impl Checker<'_, '_> {
    fn check(&self, uses: &Uses, findings: &mut Findings) {
        let settings = &self.kernel.settings;
        let mut excused = initial_registers(settings);
        excuse_ids(settings, uses, &mut excused);
        // `kernarg-pointer` has the cause, which moves the SGPRs after the pointer too.
        let stray = stray_load(settings, self.graph, uses);
        if let Some(load) = stray {
            excused.insert(Register::new(File::Sgpr, load.base as u16, 2));
            excused.insert(Register::new(File::Sgpr, 0, USER_SGPRS as u16));
        }
        let wants_note = !self.context.options.skips_notes && !self.context.is_compiled();
        let reads =
            uninitialized::find(&self.needed, &excused, wants_note).into_iter().filter(|read| !self.is_harmless(read));
        let (doubtful, mut sure): (Vec<_>, Vec<_>) = reads.partition(|read| self.is_doubtful(read));
        sure.dedup_by(|one, other| one.node == other.node || one.paths == other.paths && one.paths != Paths::All);
        sure.iter().for_each(|read| self.report(read, Severity::Warning, findings));
        if self.context.is_compiled() {
            return;
        }
        doubtful.iter().take(1).for_each(|read| self.report(read, Severity::Note, findings));
        self.check_packed_ids(findings);
        if sure.is_empty() && stray.is_none() {
            self.check_displaced_id(findings);
        }
    }

    fn is_harmless(&self, read: &UninitializedRead) -> bool {
        let settings = &self.kernel.settings;
        // A compiler inserts bits into a register that holds nothing yet, and spills tuples that are written in part.
        let (first, last) = (self.graph.instruction(read.node), self.graph.instruction(read.trace.node));
        let is_spill = last.unit() == Unit::Scratch && last.class() == Class::Store && read.operand.count > 1;
        if self.context.is_compiled() && read.operand.file.is_vector() && (first.narrows() || is_spill) {
            return true;
        }
        if read.trace.sink == Sink::Exec {
            // The high half of EXEC means nothing in wave32, and `wave64-code` has the cause.
            let is_scalar = self.graph.instruction(read.node).unit() == Unit::Scalar;
            return settings.wave_size() == 32 && read.operand.count == 2 && is_scalar && read.node == read.trace.node;
        }
        // LLVM's prologue adds the scratch wave offset, even where it does not enable that.
        let is_wave_offset = || {
            let offset = settings.clone().with(WAVE_OFFSET, 1).initial_sgprs_of(WAVE_OFFSET);
            offset.is_some_and(|sgprs| read.operand == Register::new(File::Sgpr, sgprs.first as u16, 1))
        };
        self.context.is_compiled()
            && !self.context.has(Features::ARCHITECTED_SCRATCH)
            && matches!(self.graph.instruction(read.trace.node).unit(), Unit::Buffer | Unit::Scratch)
            && is_wave_offset()
    }

    fn is_doubtful(&self, read: &UninitializedRead) -> bool {
        let is_path_doubtful = match read.paths {
            Paths::All => false,
            // A compiler leaves a value unset where it has proved that the value is not used.
            Paths::Feasible { .. } => self.context.is_compiled(),
            Paths::Doubtful { .. } => true,
        };
        is_path_doubtful || may_be_disabled(self.graph, read.trace.node)
    }

    fn span(&self, node: usize) -> Span {
        self.context.node(self.graph, node)
    }

    fn report(&self, read: &UninitializedRead, severity: Severity, findings: &mut Findings) {
        let (name, file) = (quoted(&self.kernel.name), read.registers.file);
        let registers = if file == File::Scc { "SCC".to_owned() } else { read.registers.to_string() };
        let span = self.context.node_operand(self.graph, read.node, read.operand);
        let (message, branch) = match read.paths {
            Paths::All => (format!("{name} reads {registers} before anything has written it"), None),
            Paths::Feasible { branch } => {
                (format!("{name} reads {registers}, which one path leaves unwritten"), Some(branch))
            }
            Paths::Doubtful { branch } => {
                (format!("{name} reads {registers}, which some path may leave unwritten"), branch)
            }
        };
        let mut finding = findings.add_as(severity, span, message);
        if let Some(branch) = branch {
            finding = finding.label(self.span(branch), "one way from here skips the write");
        }
        let finding = self.show_sink(finding, read.node, &read.trace);
        match file {
            File::M0 => _ = finding.help(m0_advice(self.graph.instruction(read.trace.node))),
            File::FlatScratch => _ = finding.help(FLAT_SCRATCH_ADVICE),
            File::Ttmp => self.explain_temporary(finding, read.registers),
            File::Sgpr if read.paths == Paths::All => self.explain_sgpr(finding, read.registers.first.into()),
            _ => {}
        }
    }

    fn show_sink<'f>(&self, finding: Draft<'f>, read: usize, trace: &Trace) -> Draft<'f> {
        let label = match trace.sink {
            _ if trace.node == read => return finding,
            Sink::Memory => "the value reaches this access",
            Sink::Branch => "the value decides this branch",
            Sink::Exec => "the value decides which lanes run",
        };
        finding.label(self.span(trace.node), label)
    }

    /// The first work-group id that is enabled, and that nothing depends on.
    fn unused_id(&self) -> Option<InitialSgprs> {
        let needed = self.needed.at_entry();
        let mut system =
            self.kernel.settings.initial_sgprs().filter(|sgprs| SYSTEM_SGPRS[..3].contains(&sgprs.directive));
        system.find(|sgprs| !needed.overlaps(Register::new(File::Sgpr, sgprs.first as u16, 1)))
    }

    fn explain_sgpr(&self, mut finding: Draft, index: u32) {
        let (kernel, settings) = (self.kernel, &self.kernel.settings);
        if index >= USER_SGPRS.max(settings.get(Directive::UserSgprCount)) + SYSTEM_SGPRS.len() as u32 {
            return;
        }
        if self.context.has(Features::TTMP_WORKGROUP_IDS) {
            let processor = self.context.processor().name;
            finding.help(format_args!(
                "{processor} has no work-group ids in SGPRs: X is in ttmp9, and Y and Z are the halves of ttmp7"
            ));
            return;
        }
        let unused = self.unused_id();
        if let Some(id) = unused {
            finding = finding.help(format_args!("the {} is in {id}, and nothing uses it there", id.content()));
        }
        // An id has its usual place only if those before it are enabled too.
        let Some(axis) = index.checked_sub(settings.get(Directive::UserSgprCount)) else { return };
        let Some(ids) = SYSTEM_SGPRS[..3].get(..=axis as usize) else { return };
        let disabled: Vec<_> = ids.iter().filter(|&&id| !settings.is_on(id)).map(|&id| (id, 1)).collect();
        let Some(&(directive, _)) = disabled.last() else { return };
        finding
            .setting(kernel, directive)
            .help(format_args!("s{index} has a work-group id only with `{directive} 1`"))
            .fix(|| self.context.set_all(kernel, &disabled).filter(|_| unused.is_none()));
    }

    fn explain_temporary(&self, finding: Draft, register: Register) {
        if self.context.has(Features::TTMP_WORKGROUP_IDS) {
            let (axes, help) = match register == ID_X {
                true => (0..1, "the X work-group id is not enabled"),
                false => (1..3, "neither the Y nor the Z work-group id is enabled"),
            };
            SYSTEM_SGPRS[axes].iter().fold(finding, |finding, &id| finding.setting(self.kernel, id)).help(help);
        } else {
            let processor = self.context.processor().name;
            finding.help(format_args!("{processor} has the work-group ids in the SGPRs that follow the user SGPRs"));
        }
    }

    /// Follows a register from the start of the kernel.
    fn trace(&self, register: Register, stops: impl Fn(&Instruction) -> bool) -> Option<Trace> {
        let entry = self.graph.entries.iter().copied().find(|&entry| self.needed.at_start[entry].overlaps(register))?;
        self.needed.trace(entry, self.graph.blocks[entry].nodes.start, register, stops)
    }

    fn check_packed_ids(&self, findings: &mut Findings) {
        const ID_Z: Directive = Directive::SystemSgprWorkgroupIdZ;
        if !self.context.has(Features::TTMP_WORKGROUP_IDS) || !self.kernel.settings.is_on(ID_Z) {
            return;
        }
        let Some(trace) = self.trace(IDS_Y_AND_Z, Instruction::narrows) else { return };
        let span = self.context.node_operand(self.graph, trace.read, IDS_Y_AND_Z);
        let name = quoted(&self.kernel.name);
        let finding = findings.add(span, format_args!("{name} uses all of ttmp7, which holds two work-group ids"));
        self.show_sink(finding, trace.read, &trace)
            .setting(self.kernel, ID_Z)
            .help("Y is `ttmp7 & 0xffff`, and Z is `ttmp7 >> 16`");
    }

    /// Finds code that takes half of a 64-bit user SGPR for the id which that has pushed aside.
    fn check_displaced_id(&self, findings: &mut Findings) {
        let Some(id) = self.unused_id() else { return };
        let needed = self.needed.at_entry();
        let pairs = self.kernel.settings.initial_sgprs().filter(|sgprs| sgprs.directive.row().user_sgprs == 2);
        for pair in pairs {
            let [low, high] = [0, 1].map(|index| Register::new(File::Sgpr, pair.first as u16 + index, 1));
            let is_number = pair.directive == Directive::UserSgprDispatchId;
            if is_number || needed.overlaps(high) {
                continue;
            }
            let Some(trace) = self.trace(low, Instruction::narrows) else { continue };
            let span = self.context.node_operand(self.graph, trace.read, low);
            let (name, content) = (quoted(&self.kernel.name), pair.content());
            let message =
                format_args!("{name} uses {low}, half of the {content}, and not its {} in {id}", id.content());
            self.show_sink(findings.add(span, message), trace.read, &trace)
                .help("each user SGPR that is enabled moves the work-group ids up");
            return;
        }
    }
}

const FLAT_SCRATCH_ADVICE: &str =
    "this processor does not set FLAT_SCRATCH; build it from the flat scratch SGPRs and the scratch wave offset";

fn m0_advice(user: &Instruction) -> &'static str {
    match user.is_bounded_by_m0() {
        true => "M0 bounds every access to LDS on this processor; `s_mov_b32 m0, -1` lifts that",
        false => "M0 has no value when a wave starts",
    }
}
