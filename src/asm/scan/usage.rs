//! What the code after each label uses.

use super::prologue::{Follower, Prologue};
use crate::asm::symbols::SymbolId;
use crate::source::Span;
use crate::syntax::register::RegisterFile;

bitflags::bitflags! {
    /// Things that code can be seen to do.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Marks: u16 {
        const INSTRUCTION = 1 << 0;
        /// Words given as data, whose registers cannot be seen.
        const DATA = 1 << 1;
        const VCC = 1 << 2;
        /// Takes all of VCC, or a pair of SGPRs, as a lane mask.
        const WIDE_MASK = 1 << 3;
        const F32_ARITHMETIC = 1 << 4;
        /// Changes the floating-point mode, or may.
        const SETS_MODE = 1 << 5;
        const SCRATCH = 1 << 6;
        /// Registers chosen at run time.
        const INDIRECT = 1 << 7;
        /// Goes on somewhere other than at the next instruction, or may.
        const BRANCH = 1 << 8;
        /// An image instruction, on which `a16` is a modifier.
        const IMAGE = 1 << 9;
        /// Names all 64 bits of EXEC.
        const WIDE_EXEC = 1 << 10;
        /// Takes or gives a lane mask, so that naming all of VCC makes it a wide one.
        const HAS_MASK = 1 << 11;
        /// Saves and changes all 64 bits of EXEC.
        const WIDE_SAVE = 1 << 12;
        /// Takes `vcc_lo`, or one SGPR, as a lane mask.
        const NARROW_MASK = 1 << 13;
    }
}

impl Marks {
    /// What a mnemonic in lower case tells by itself.
    pub fn of_mnemonic(mnemonic: &str) -> Self {
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| mnemonic.starts_with(prefix));
        let operation = mnemonic.trim_start_matches("v_").trim_start_matches("dual_").trim_start_matches("pk_");
        let arithmetic =
            matches!(operation.split_once("_f32"), Some(("add" | "sub" | "subrev" | "mul" | "fma" | "fmac", _)));
        [
            (Self::INSTRUCTION, true),
            (Self::VCC, starts(&["s_cbranch_vcc", "v_div_fmas"])),
            (Self::WIDE_SAVE, mnemonic.ends_with("exec_b64")),
            (Self::HAS_MASK, starts(&["v_cmp", "v_cndmask"]) || mnemonic.contains("_co_") && starts(&["v_"])),
            (Self::F32_ARITHMETIC, arithmetic),
            (Self::SETS_MODE, starts(&["s_denorm_mode", "s_setreg"])),
            (Self::SCRATCH, starts(&["scratch_"])),
            (
                Self::INDIRECT,
                mnemonic.contains("_movrel") || starts(&["s_set_gpr_idx_on", "s_set_vgpr_msb", "v_swaprel"]),
            ),
            (
                Self::BRANCH,
                starts(&[
                    "s_branch",
                    "s_cbranch",
                    "s_endpgm",
                    "s_setpc",
                    "s_swappc",
                    "s_set_pc",
                    "s_swap_pc",
                    "s_call",
                ]),
            ),
            (Self::IMAGE, starts(&["image_"])),
        ]
        .into_iter()
        .filter_map(|(mark, holds)| holds.then_some(mark))
        .collect()
    }
}

/// A register, and an operand that names it.
#[derive(Clone, Copy, Debug)]
pub struct RegisterUse {
    pub index: u32,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Usage {
    highest: [Option<RegisterUse>; 3],
    lowest_agpr: Option<RegisterUse>,
    prologue: Option<Box<Prologue>>,
    marks: Marks,
    /// Where each mark was first made.
    marked_at: smallvec::SmallVec<(Marks, Span), 1>,
}

impl Usage {
    pub fn highest(&self, file: RegisterFile) -> Option<RegisterUse> {
        self.highest[file as usize]
    }

    pub fn lowest_agpr(&self) -> Option<RegisterUse> {
        self.lowest_agpr
    }

    /// `None` if the label did not look like an entry when it was read.
    pub fn prologue(&self) -> Option<&Prologue> {
        self.prologue.as_deref()
    }

    /// The first place with any of these marks.
    pub fn first(&self, marks: Marks) -> Option<Span> {
        self.marked_at.iter().find(|(made, _)| made.intersects(marks)).map(|&(_, span)| span)
    }

    /// Whether there is anything that a wave could run.
    pub fn has_code(&self) -> bool {
        self.marks.intersects(Marks::INSTRUCTION | Marks::DATA)
    }

    #[inline]
    pub(super) fn covers(&self, file: RegisterFile, first: u32, last: u32) -> bool {
        self.highest(file).is_some_and(|highest| last <= highest.index)
            && (file != RegisterFile::Accumulation || self.lowest_agpr.is_some_and(|lowest| first >= lowest.index))
    }

    pub(super) fn extend(&mut self, file: RegisterFile, first: u32, last: u32, span: Span) {
        let highest = &mut self.highest[file as usize];
        *highest = highest.filter(|highest| highest.index >= last).or(Some(RegisterUse { index: last, span }));
        if file == RegisterFile::Accumulation {
            self.lowest_agpr =
                self.lowest_agpr.filter(|lowest| lowest.index <= first).or(Some(RegisterUse { index: first, span }));
        }
    }

    #[inline]
    pub(super) fn has(&self, marks: Marks) -> bool {
        self.marks.contains(marks)
    }

    pub(super) fn mark(&mut self, marks: Marks, span: Span) {
        if !self.has(marks) {
            self.marked_at.push((marks - self.marks, span));
            self.marks |= marks;
        }
    }

    fn absorb(&mut self, later: &Self) {
        if !self.has_code() && later.prologue.is_some() {
            self.prologue.clone_from(&later.prologue);
        }
        self.lowest_agpr = self.lowest_agpr.into_iter().chain(later.lowest_agpr).min_by_key(|register| register.index);
        for (own, later) in self.highest.iter_mut().zip(later.highest) {
            *own = later.into_iter().chain(*own).max_by_key(|register| register.index);
        }
        later.marked_at.iter().for_each(|&(marks, span)| self.mark(marks, span));
    }
}

/// The code from one label to the next in its section.
#[derive(Default)]
struct Region {
    label: Option<SymbolId>,
    usage: Usage,
    next: Option<usize>,
    /// A `.size` stands here, so this is no mere alias of the next label.
    is_sized: bool,
}

/// Which labels are kernels is known only at the end, so use is first counted for each label.
#[derive(Default)]
pub struct Regions {
    all: Vec<Region>,
    /// For each section, its last region.
    last: Vec<Option<usize>>,
    pub follower: Option<Box<Follower>>,
}

impl Regions {
    pub fn start(&mut self, section: usize, label: SymbolId, may_be_entry: bool) {
        let region = self.push(section, Some(label));
        if may_be_entry {
            self.end_prologue();
            self.follower = Some(Box::new(Follower::new(region, section)));
        }
    }

    pub fn end_prologue(&mut self) {
        if let Some(follower) = self.follower.take() {
            self.all[follower.region].usage.prologue = Some(Box::new(follower.prologue));
        }
    }

    fn push(&mut self, section: usize, label: Option<SymbolId>) -> usize {
        let index = self.all.len();
        self.last.resize(self.last.len().max(section + 1), None);
        if let Some(previous) = self.last[section].replace(index) {
            self.all[previous].next = Some(index);
        }
        self.all.push(Region { label, ..Region::default() });
        index
    }

    pub fn note_size(&mut self, section: usize) {
        if let Some(&Some(index)) = self.last.get(section) {
            self.all[index].is_sized = true;
        }
    }

    #[inline]
    pub fn usage(&mut self, section: usize) -> &mut Usage {
        let index = self.last.get(section).copied().flatten().unwrap_or_else(|| self.push(section, None));
        &mut self.all[index].usage
    }

    pub fn has_code(&self) -> bool {
        self.all.iter().any(|region| region.usage.has_code())
    }

    /// What each function uses. One runs up to the next, and shares that one's code if it is only an alias of it.
    pub fn functions(&mut self, is_function: impl Fn(SymbolId) -> bool) -> impl Iterator<Item = (SymbolId, Usage)> {
        self.end_prologue();
        let starts_function = move |region: &Region| region.label.is_some_and(&is_function);
        for index in (0..self.all.len()).rev() {
            let (earlier, later) = self.all.split_at_mut(index + 1);
            let region = &mut earlier[index];
            let following = |region: &Region| region.next.map(|next| &later[next - index - 1]);
            if let Some(inner) = following(region).filter(|next| !starts_function(next)) {
                region.usage.absorb(&inner.usage);
                (region.next, region.is_sized) = (inner.next, region.is_sized || inner.is_sized);
            }
            let is_alias = starts_function(region) && !region.usage.has_code() && !region.is_sized;
            if let Some(function) = following(region).filter(|_| is_alias) {
                region.usage.absorb(&function.usage);
            }
        }
        self.all
            .drain(..)
            .filter_map(move |region| Some((region.label.filter(|_| starts_function(&region))?, region.usage)))
    }
}
