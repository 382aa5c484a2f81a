//! The forms of an instruction: short or long, and plain, SDWA or DPP. Which ones exist follows from its row.

use super::{Format, dpp, dual};
use crate::isa::bits::{Bits, Field, bits};
use crate::isa::decode::Opcodes;
use crate::isa::refusal::{Problem, Reason, require};
use crate::isa::row::{Flags, Row};
use crate::isa::{Class, Culprit, File, Instruction, Isa, Modifier, Spelling, Written, feature};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub format: Format,
    pub extension: Option<Extension>,
}

/// A further dword that says which lanes or bytes the sources come from. A code in the first source announces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    Sdwa,
    Dpp16,
    Dpp8,
}

/// The end of a mnemonic that asks for a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suffix {
    LongDpp,
    Short,
    Long,
    Dpp,
    Sdwa,
}

impl Suffix {
    pub fn text(self) -> &'static str {
        match self {
            Self::LongDpp => "_e64_dpp",
            Self::Short => "_e32",
            Self::Long => "_e64",
            Self::Dpp => "_dpp",
            Self::Sdwa => "_sdwa",
        }
    }

    pub fn split(word: &str) -> (&str, Option<Self>) {
        let all = [Self::LongDpp, Self::Short, Self::Long, Self::Dpp, Self::Sdwa];
        let found = all.into_iter().find_map(|suffix| Some((word.strip_suffix(suffix.text())?, Some(suffix))));
        found.unwrap_or((word, None))
    }
}

impl Extension {
    const ALL: [Self; 3] = [Self::Sdwa, Self::Dpp16, Self::Dpp8];

    fn code(self) -> u32 {
        match self {
            Self::Sdwa => 0xf9,
            Self::Dpp16 => 0xfa,
            Self::Dpp8 => dpp::DPP8_CODE,
        }
    }

    fn announced_by(code: u32) -> Option<Self> {
        let code = if code == dpp::DPP8_FETCH_INACTIVE_CODE { dpp::DPP8_CODE } else { code };
        Self::ALL.into_iter().find(|extension| extension.code() == code)
    }

    /// The extension that a modifier belongs to.
    pub(super) fn of(modifier: Modifier) -> Option<Self> {
        match modifier {
            Modifier::Dpp | Modifier::RowMask | Modifier::BankMask => Some(Self::Dpp16),
            Modifier::Dpp8 => Some(Self::Dpp8),
            Modifier::DstSel | Modifier::DstUnused | Modifier::Src0Sel | Modifier::Src1Sel => Some(Self::Sdwa),
            _ => None,
        }
    }
}

impl Form {
    pub const fn of(format: Format) -> Self {
        Self { format, extension: None }
    }

    pub fn native(row: &Row) -> Self {
        Self::of(row.format)
    }

    /// The forms of a row that have no extension.
    pub fn plain(isa: Isa, row: &Row) -> impl Iterator<Item = Self> {
        let forms = [Some(Self::native(row)), Self::promoted(row)];
        forms.into_iter().flatten().filter(move |form| form.exists(isa, row))
    }

    pub fn all(isa: Isa, row: &Row) -> impl Iterator<Item = Self> {
        let extensions = [None].into_iter().chain(Extension::ALL.map(Some));
        let forms =
            extensions.flat_map(move |extension| Self::plain(isa, row).map(move |form| Self { extension, ..form }));
        forms.filter(move |form| form.exists(isa, row))
    }

    /// The long form of a short format.
    fn promoted(row: &Row) -> Option<Self> {
        match row.format {
            Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vintrp => Some(Self::of(Format::Vop3)),
            Format::Vopd => Some(Self::of(Format::Vopd3)),
            _ => None,
        }
    }

    pub fn is_long(self) -> bool {
        matches!(self.format, Format::Vop3 | Format::Vop3p | Format::Scaled | Format::Vinterp)
    }

    pub fn is_sdwa(self) -> bool {
        self.extension == Some(Extension::Sdwa)
    }

    pub fn is_dpp(self) -> bool {
        matches!(self.extension, Some(Extension::Dpp16 | Extension::Dpp8))
    }

    pub fn exists(self, isa: Isa, row: &Row) -> bool {
        let has_literal = || row.sources.iter().any(|ty| ty.is_literal());
        let has_format = match self.format {
            format if format == row.format => !row.has(Flags::LONG_ONLY),
            Format::Vopd3 if !isa.has(feature::LONG_DUAL_ISSUE) => false,
            _ => Self::promoted(row) == Some(Self::of(self.format)) && !row.has(Flags::SHORT_ONLY) && !has_literal(),
        };
        has_format && self.extension.is_none_or(|extension| !has_literal() && self.takes(extension, isa, row))
    }

    fn takes(self, extension: Extension, isa: Isa, row: &Row) -> bool {
        let is_wide = dpp::is_wide(row);
        let has_wide_source = row.sources.iter().any(|ty| ty.dwords > 1);
        let has_dpp = match self.format {
            _ if row.has(Flags::NO_DPP) => false,
            Format::Vop1 | Format::Vop2 => isa.has(feature::DPP16),
            Format::Vopc | Format::Vop3 => isa.has(feature::LONG_DPP),
            Format::Vop3p => isa.has(feature::LONG_DPP) && row.has(Flags::DPP),
            _ => false,
        };
        match extension {
            Extension::Sdwa => {
                let is_short = matches!(self.format, Format::Vop1 | Format::Vop2 | Format::Vopc);
                is_short && isa.has(feature::SDWA) && !has_wide_source && !row.has(Flags::NO_SDWA)
            }
            Extension::Dpp16 if is_wide && isa.has(feature::WIDE_DPP) => has_dpp && row.format != Format::Vopc,
            Extension::Dpp16 if isa.has(feature::WIDE_DPP_RESULT) => has_dpp && !has_wide_source,
            Extension::Dpp16 => has_dpp && !is_wide,
            Extension::Dpp8 => has_dpp && !is_wide && isa.has(feature::DPP8),
        }
    }

    /// Without a literal.
    pub fn dwords(self, isa: Isa) -> u8 {
        self.format.header(isa).dwords + u8::from(self.extension.is_some())
    }

    pub fn opcode(self, isa: Isa, row: &Row) -> u16 {
        let first = match row.format {
            _ if self.format != Format::Vop3 => 0,
            Format::Vop2 => 0x100,
            Format::Vop1 => isa.pick([0x180, 0x140, 0x180, 0x180, 0x180]),
            Format::Vintrp => isa.pick([0, 0x270, 0x200, 0, 0]),
            _ => 0,
        };
        first + row.opcode(isa)
    }

    /// The field of the first source, which announces an extension.
    pub(super) fn first_source(self) -> Field {
        bits(if self.is_long() { 32 } else { 0 }, 9)
    }

    /// The bits that say which instruction and form this is.
    pub fn opening(self, isa: Isa, row: &Row) -> Bits {
        let header = self.format.header(isa);
        let mut bits = Bits::from_dword(header.bits);
        if self.format == Format::Scaled {
            bits.set_dword(2, header.bits);
        }
        bits.set(header.opcode, self.opcode(isa, row).into());
        if let Some(extension) = self.extension {
            bits.set(self.first_source(), extension.code());
        }
        bits
    }

    pub fn name(self) -> String {
        let extension = self.extension.map_or_default(|extension| format!(" {extension:?}").to_uppercase());
        self.format.name() + &extension
    }

    /// A blank instruction in the form that the suffix, the modifiers and the kinds of the operands ask for.
    pub fn choose(isa: Isa, written: &Written) -> Result<Instruction, Problem> {
        let Spelling { row, suffix, .. } = written.spelling;
        if row.format == Format::Vopd {
            return dual::choose(isa, written);
        }
        require(written.second.is_none(), Culprit::Mnemonic, "only the `v_dual_` instructions are joined by `::`")?;
        let native = Self { format: row.format, extension: Self::written_extension(written) };
        let long = Self { format: if native.is_long() { row.format } else { Format::Vop3 }, ..native };
        let form = match suffix {
            Some(Suffix::Long | Suffix::LongDpp) => long,
            Some(Suffix::Short | Suffix::Dpp) if native.is_long() => Self { format: Format::Vop2, ..native },
            Some(_) => native,
            None if native == long => native,
            None if Self::takes_whole_source(isa, written) => long,
            None => Self::fitting(isa, written, native, long),
        };
        match form.exists(isa, row) {
            true => Ok(Instruction::blank(isa, row, form)),
            false => Err(Reason::NoSuchForm(form).at(Culprit::Mnemonic)),
        }
    }

    fn written_extension(written: &Written) -> Option<Extension> {
        let by_modifier = || written.modifiers.iter().find_map(|&(modifier, _)| Extension::of(modifier));
        match written.spelling.suffix {
            Some(Suffix::Short | Suffix::Long) => None,
            Some(Suffix::Sdwa) => Some(Extension::Sdwa),
            Some(Suffix::Dpp | Suffix::LongDpp) if written.has(Modifier::Dpp8) => Some(Extension::Dpp8),
            Some(Suffix::Dpp | Suffix::LongDpp) => Some(Extension::Dpp16),
            None => by_modifier().or(written.operands.iter().any(|operand| operand.sext).then_some(Extension::Sdwa)),
        }
    }

    /// Where LLVM 24 names halves, it takes a whole VGPR as the 16-bit source of a conversion only in the long form.
    fn takes_whole_source(isa: Isa, written: &Written) -> bool {
        let (row, source) = (written.row(), written.operands.get(1).and_then(|operand| operand.register()));
        let widens = row.has(Flags::OP_SEL) && row.sources[0].data.is_16_bit() && !row.result.data.is_16_bit();
        let is_whole = source.is_some_and(|register| register.file == File::Vgpr && register.half.is_none());
        isa.is_llvm24 && isa.true16 && widens && is_whole
    }

    /// The shortest form with a place for each operand and modifier. If none has, the one whose errors say most.
    fn fitting(isa: Isa, written: &Written, short: Self, long: Self) -> Self {
        let row = written.row();
        let sdwa = Self { extension: short.extension.or(Some(Extension::Sdwa)), ..short };
        let mut forms = [short, long, sdwa].into_iter().filter(|form| form.exists(isa, row));
        let fitting = forms.find(|&form| Instruction::blank(isa, row, form).has_places_for(written));
        fitting.unwrap_or(if long.exists(isa, row) { long } else { short })
    }

    /// The instruction that starts with these bits. Its size is still to be found.
    pub fn recognize(isa: Isa, bits: Bits, opcodes: &Opcodes) -> Option<Instruction> {
        let row_in = |format: Format| opcodes.row(format, bits.get(format.header(isa).opcode));
        let mut form = Self::of(Format::of(isa, bits.dword(0))?);
        let mut row = row_in(form.format)?;
        if row.class == Class::MatrixScale
            && Format::of(isa, bits.dword(2)) == Some(Format::Vop3p)
            && let Some(scaled) = row_in(Format::Scaled)
        {
            (form, row) = (Self::of(Format::Scaled), scaled);
        }
        let extended = Self { extension: Extension::announced_by(bits.get(form.first_source())), ..form };
        if extended != form && extended.exists(isa, row) {
            form = extended;
        }
        let second = match row.format {
            Format::Vopd => Some(opcodes.row(form.format, bits.get(dual::second_opcode(form)))?),
            _ => None,
        };
        Some(Instruction { isa, row, second, form, bits, dwords: 0 })
    }
}

impl Instruction {
    /// Its mnemonic, with a suffix wherever LLVM prints one or the same operands fit another form.
    pub fn spelling(&self) -> Spelling {
        let Self { isa, row, form, .. } = *self;
        let has_two_lengths = row.format != Format::Vopd && Form::plain(isa, row).count() == 2;
        let suffix = match (form.extension, form.is_long()) {
            (Some(Extension::Sdwa), _) if row.format == Format::Vopc && !isa.has(feature::SCALAR_SDWA) => None,
            (Some(Extension::Sdwa), _) => Some(Suffix::Sdwa),
            (Some(_), true) => Some(Suffix::LongDpp),
            (Some(_), false) => (row.format != Format::Vopc).then_some(Suffix::Dpp),
            (None, true) => has_two_lengths.then_some(Suffix::Long),
            (None, false) => (has_two_lengths && row.types().next().is_some()).then_some(Suffix::Short),
        };
        Spelling { row, suffix, is_alias: false }
    }
}
