//! Registers, whatever they are called: their hover, their uses, and the hints that resolve them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use bstr::ByteSlice;

use super::markdown::{code, few, paragraphs, section};
use super::navigation::{Mention, Role};
use super::operands::{Form, Naming, Operands};
use super::program::{Instance, Program, Routine};
use super::{ItemKind, Place, View, touches};
use crate::code::Counts;
use crate::diagnostic::list;
use crate::flow::shared_dwords;
use crate::isa::{File, Register};
use crate::metadata;
use crate::spec::directive::Directive;

/// How many of the registers that one text stands for are shown in a hint, and in a hover.
const MOST_IN_HINT: usize = 3;
const MOST_IN_HOVER: usize = 8;
/// How many other names are shown, and from how many instructions they are gathered.
const MOST_NAMES: usize = 12;
const MOST_NAMING_INSTRUCTIONS: usize = 2000;

pub const FILES: [(File, &str); 3] = [(File::Vgpr, "VGPRs"), (File::Agpr, "AGPRs"), (File::Sgpr, "SGPRs")];

impl<'a> View<'a> {
    /// The written namings in this file that are wanted, of some instructions.
    fn namings(
        &self,
        program: &Program<'a>,
        instances: &[Instance],
        is_wanted: impl Fn(&Naming) -> bool,
    ) -> Vec<Naming<'a>> {
        let (mut operands, mut own, mut found) = (Operands::new(program), Vec::new(), Vec::new());
        for &instance in instances {
            operands.add(instance, |_| true, &mut own);
            found.extend(
                own.drain(..).filter(|it| it.form != Form::Implied && it.place.is_in(self.file) && is_wanted(it)),
            );
        }
        found
    }

    /// What the text at an offset stands for, in each instruction that it has a part in.
    pub(super) fn namings_at(&self, program: &Program<'a>, instances: &[Instance], offset: usize) -> Vec<Naming<'a>> {
        self.namings(program, instances, |naming| touches(&naming.place.range, offset))
    }

    /// The registers of each symbolic operand that ends in a range.
    pub(super) fn register_hints(
        &self,
        program: &Program<'a>,
        instances: &[Instance],
        within: &Range<usize>,
    ) -> Vec<(usize, String)> {
        let mut namings = self.namings(program, instances, |it| touches(within, it.place.range.end) && is_symbolic(it));
        namings.sort_by_key(|naming| naming.place.range.end);
        let hint = |alike: &[Naming]| match alike {
            [only] => (only.place.range.end, only.register.to_string()),
            _ => (alike[0].place.range.end, few(&registers_of(alike), MOST_IN_HINT)),
        };
        namings.chunk_by(|left, right| left.place.range.end == right.place.range.end).map(hint).collect()
    }

    /// Every use of the registers that some namings stand for, in the functions that those are in.
    pub(super) fn register_mentions(&self, program: &Program<'a>, namings: &[Naming<'a>]) -> Vec<Mention<'a>> {
        let routines: BTreeSet<_> = namings.iter().map(|naming| naming.instance.routine).collect();
        let mut roles = BTreeMap::new();
        for routine in routines {
            let own = namings.iter().filter(|naming| naming.instance.routine == routine);
            for naming in uses(program, routine, &coalesced(own.map(|naming| naming.register)), usize::MAX) {
                let key = (naming.place.file.path().as_os_str(), naming.place.range.start);
                let mention = roles.entry(key).or_insert(Mention { place: naming.place, role: Role::Read });
                mention.role = if naming.access.writes() { Role::Write } else { mention.role };
            }
        }
        roles.into_values().collect()
    }

    /// `namings` are those of one text. What follows their list is about the first register.
    pub(super) fn about_register(&self, program: &Program<'a>, namings: &[Naming<'a>]) -> Option<String> {
        let (first, registers) = (namings.first()?, registers_of(namings));
        let (register, routine) = (*registers.first()?, first.instance.routine);
        let alike =
            namings.iter().filter(|naming| naming.instance.routine == routine && naming.register.overlaps(register));
        let nodes: Vec<_> = alike.map(|naming| naming.instance.node).collect();
        let all = (registers.len() > 1).then(|| {
            format!("On successive passes this is {}. What follows is about the first.", few(&registers, MOST_IN_HOVER))
        });
        Some(paragraphs([
            Some(format!("**{}**", code(register))),
            all,
            self.other_names(program, routine, register, &first.place),
            initial_content(&program.routines[routine], register),
            self.reaching_writes(program, routine, &nodes, register),
            Some(live(program, first.instance)),
        ]))
    }

    /// The symbols for a part of it, and how other operands spell it. In a macro or loop, a spelling stands for many.
    fn other_names(&self, program: &Program<'a>, routine: usize, register: Register, own: &Place) -> Option<String> {
        let letters = register.file.letters()?;
        let symbols = self.unit.index().register_symbols().filter(|symbol| symbol.file == register.file);
        let symbols = symbols.filter_map(|it| Some((it.name, Register::new(it.file, it.fixed?, 1))));
        let mut names: Vec<_> =
            symbols.filter(|it| it.1.overlaps(register)).map(|it| (format!("{letters}[{}]", it.0), it.1)).collect();
        let mut seen: BTreeSet<_> = names.iter().map(|(name, _)| name.clone()).collect();
        let is_repeated = |place: &Place| {
            let view = self.unit.view(place.file);
            let is_in = |kind| view.as_ref().is_some_and(|view| view.block_at(place.range.start, kind).is_some());
            is_in(ItemKind::Macro) || is_in(ItemKind::Loop)
        };
        let namings = uses(program, routine, &[register], MOST_NAMING_INSTRUCTIONS);
        let spelt = namings.iter().filter(|naming| naming.form == Form::Operand && is_symbolic(naming));
        let spelt = spelt.filter(|naming| seen.insert(spelling(&naming.place)) && !is_repeated(&naming.place));
        names.extend(spelt.take(MOST_NAMES + 2).map(|naming| (spelling(&naming.place), naming.register)));
        names.retain(|(name, _)| *name != spelling(own));
        names.sort_by_key(|&(_, named)| named != register);
        let show = |(name, named)| if named == register { code(name) } else { format!("{} ({named})", code(name)) };
        let names: Vec<_> = names.into_iter().map(show).collect();
        (!names.is_empty()).then(|| format!("Other names: {}", few(&names, MOST_NAMES)))
    }

    fn reaching_writes(
        &self,
        program: &Program<'a>,
        routine: usize,
        nodes: &[usize],
        register: Register,
    ) -> Option<String> {
        let graph = program.routines[routine].graph();
        let reaching = graph.reaching_writes(nodes, register);
        // The rounds of a loop in the source write from the same line.
        let mut seen = BTreeSet::new();
        let is_new = |&(&node, &dwords): &(&usize, &u64)| {
            let (span, sources) = (program.span(Instance { routine, node }), &self.unit.analysis.sources);
            seen.insert((sources.locate(span).span, sources.calls(span).last(), dwords))
        };
        let writes = reaching.writes.iter().filter(is_new).map(|(&node, &dwords)| {
            let (write, result) = (Instance { routine, node }, graph.registers(node)[0].register);
            let reached = register.dwords().zip(0..).filter(|(_, index)| dwords >> index & 1 == 1);
            let loaded = reached.fold(0, |loaded, (dword, _)| loaded | shared_dwords(result, dword));
            let names = (loaded != 0).then(|| program.loaded_arguments(write, loaded)).flatten();
            self.cite(program, write)
                + &names.map_or_default(|names| format!(", which loads {}", list(names.iter().map(code), "and")))
        });
        let unwritten = register.dwords().zip(0..).filter(|(_, index)| reaching.unwritten >> index & 1 == 1);
        let unwritten = coalesced(unwritten.map(|(dword, _)| dword));
        let paths = if reaching.writes.is_empty() { "" } else { " on some path" };
        let start = (!unwritten.is_empty())
            .then(|| format!("nothing writes {}{paths}", list(unwritten.iter().map(code), "and")));
        let gaps = reaching.has_gaps.then(|| "perhaps others, in code that cannot be followed".to_owned());
        section("Writes that reach here:", start.into_iter().chain(gaps).chain(writes))
    }
}

/// An operand without its signs, its spaces and a `+0` that adds nothing.
fn spelling(operand: &Place) -> String {
    let text = operand.text().trim_with(|letter| "-|".contains(letter)).replace(" ", "");
    text.to_str_lossy().replace("+0+", "+").replace("+0:", ":").replace("+0]", "]")
}

/// The namings of some registers in a routine, from at most so many instructions.
fn uses<'a>(program: &Program<'a>, routine: usize, registers: &[Register], most: usize) -> Vec<Naming<'a>> {
    let (graph, mut operands, mut found) = (program.routines[routine].graph(), Operands::new(program), Vec::new());
    let is_wanted = |used: Register| registers.iter().any(|register| register.overlaps(used));
    let nodes =
        (0..graph.nodes.len()).filter(|&node| graph.registers(node).iter().any(|used| is_wanted(used.register)));
    nodes.take(most).for_each(|node| operands.add(Instance { routine, node }, is_wanted, &mut found));
    found
}

/// `None` outside a kernel, and for a register that is not the program's to allocate.
fn initial_content(routine: &Routine, register: Register) -> Option<String> {
    let kernel = routine.sound_kernel().filter(|_| register.file.letters().is_some())?;
    let has_clusters = routine.entry.is_some_and(metadata::has_clusters);
    let preloaded = kernel.settings.initial_sgprs_of(Directive::UserSgprKernargPreloadLength);
    let filled = kernel.settings.initial_registers(has_clusters).filter(|initial| initial.whole.overlaps(register));
    let parts = filled.map(|initial| {
        let is_preloaded =
            register.file == File::Sgpr && preloaded.is_some_and(|it| it.first == u32::from(initial.whole.first));
        let within = |index: u16| u32::from(index.saturating_sub(initial.whole.first).min(initial.whole.count));
        let sgprs = within(register.first)..within(register.indices().end);
        let names = is_preloaded.then(|| routine.preloaded_arguments(sgprs)).flatten();
        let names = names.map_or_default(|names| format!(", here {}", list(names.iter().map(code), "and")));
        format!("{} in {}{names}", initial.content, code(initial.register))
    });
    let parts: Vec<_> = parts.collect();
    Some(format!("When the wave starts: {}.", if parts.is_empty() { "undefined".to_owned() } else { parts.join("; ") }))
}

/// The registers that hold a value at an instruction.
pub fn live(program: &Program, instance: Instance) -> String {
    let routine = &program.routines[instance.routine];
    let live = routine.live_counts(instance.node);
    let least = if routine.graph().is_whole() { "" } else { "at least " };
    format!("Live here: {least}{}.", list(files(live).map(|(file, name)| format!("{} {name}", live.get(file))), "and"))
}

/// The files that some counts are told for. Most code has no AGPRs.
pub fn files(counts: Counts) -> impl Iterator<Item = (File, &'static str)> {
    FILES.into_iter().filter(move |&(file, _)| file != File::Agpr || counts.agprs > 0)
}

/// Whether its text does not show the register's number.
fn is_symbolic(naming: &Naming) -> bool {
    let text = naming.place.text();
    let index = text.find_byte(b'[').zip(text.rfind_byte(b']')).and_then(|(open, close)| text.get(open + 1..close));
    let is_number = |text: &[u8]| text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b':' | b' '));
    match naming.form {
        Form::Index => !is_number(text),
        Form::Operand | Form::Implied => text.contains(&b'\\') || !index.is_none_or(is_number),
    }
}

/// In the order that they came. Those that are counted from one index are joined.
fn registers_of(namings: &[Naming]) -> Vec<Register> {
    let all = namings.iter().map(|naming| naming.register);
    if namings.iter().all(|naming| naming.form == Form::Index) {
        return coalesced(all);
    }
    let mut seen = rustc_hash::FxHashSet::default();
    all.filter(|register| seen.insert((register.file, register.indices()))).collect()
}

fn coalesced(registers: impl Iterator<Item = Register>) -> Vec<Register> {
    let mut all: Vec<_> = registers.map(|register| Register { half: None, ..register }).collect();
    all.sort_unstable_by_key(|register| (register.file as u8, register.first));
    all.dedup_by(|next, run| {
        let joins = next.file == run.file && next.first <= run.indices().end;
        run.count = if joins { run.count.max(next.indices().end - run.first) } else { run.count };
        joins
    });
    all
}
