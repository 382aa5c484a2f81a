//! Modifiers: the named values after an instruction's operands.

use arrayvec::ArrayVec;

use super::bits::Field;
use super::operand::MAX_MODIFIERS;

/// How a modifier's value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `name`, or `noname`.
    Flag,
    /// `name:12`
    Decimal,
    /// `name:0xf`
    Hex,
    /// `name:[0,1,0]`, lowest bit first.
    Bits,
    /// `name:WORD_1`, or the index of that word.
    Named(&'static [&'static str]),
    /// `mul:2`, `mul:4` or `div:2`
    Omod,
    /// `row_shl:1` and its like
    Dpp,
    /// `dpp8:[0,1,2,3,4,5,6,7]`
    Dpp8,
    /// `th:TH_LOAD_NT`
    Hint,
    /// `dim:SQ_RSRC_IMG_2D`, or `dim:2D`
    Dimensions,
    /// `format:[BUF_FMT_32_FLOAT]`
    BufferFormat,
}

const SELECTS: &[&str] = &["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];
const UNUSED: &[&str] = &["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"];
const SCOPES: &[&str] = &["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];
const MATRIX_FORMATS: &[&str] =
    &["MATRIX_FMT_FP8", "MATRIX_FMT_BF8", "MATRIX_FMT_FP6", "MATRIX_FMT_BF6", "MATRIX_FMT_FP4"];
const SCALE_ROWS: &[&str] = &["MATRIX_SCALE_ROW0", "MATRIX_SCALE_ROW1"];
const SCALE_FORMATS: &[&str] = &["MATRIX_SCALE_FMT_E8", "MATRIX_SCALE_FMT_E5M3", "MATRIX_SCALE_FMT_E4M3"];

pub const SELECT_DWORD: u32 = 6;
pub const UNUSED_PRESERVE: u32 = 2;
pub const SCOPE_SYSTEM: i64 = 3;

macro_rules! modifiers {
    ($($variant:ident $name:literal $(| $alias:literal)*: $notation:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Modifier { $($variant),* }

        impl Modifier {
            pub fn named(name: &[u8]) -> Option<Self> {
                match name {
                    $($name $(| $alias)* => Some(Self::$variant),)*
                    _ => super::symbolic::dpp::is_control(name).then_some(Self::Dpp),
                }
            }

            /// The names of all modifiers, on any processor.
            pub fn names() -> impl Iterator<Item = &'static str> {
                let names: &[&[u8]] = &[$($name $(, $alias)*),*];
                names.iter().filter_map(|name| str::from_utf8(name).ok()).chain(super::symbolic::dpp::names())
            }

            pub fn name(self) -> &'static str {
                let name: &[u8] = match self { $(Self::$variant => $name),* };
                str::from_utf8(name).expect("names are ASCII")
            }

            pub fn notation(self) -> Notation {
                use Notation::*;
                match self { $(Self::$variant => $notation),* }
            }
        }
    };
}

modifiers! {
    Offset b"offset" | b"inst_offset": Decimal;
    Offset0 b"offset0": Decimal;
    Offset1 b"offset1": Decimal;
    Offen b"offen": Flag;
    Idxen b"idxen": Flag;
    Addr64 b"addr64": Flag;
    Lds b"lds": Flag;
    Gds b"gds": Flag;
    Tfe b"tfe": Flag;
    Format b"format": BufferFormat;
    DataFormat b"dfmt": Decimal;
    NumberFormat b"nfmt": Decimal;

    Glc b"glc": Flag;
    Slc b"slc": Flag;
    Dlc b"dlc": Flag;
    Scc b"scc": Flag;
    Sc0 b"sc0": Flag;
    Sc1 b"sc1": Flag;
    Nt b"nt": Flag;
    Hint b"th": Hint;
    Scope b"scope": Named(SCOPES);
    NonVolatile b"nv": Flag;
    ScaleOffset b"scale_offset": Flag;

    Clamp b"clamp": Flag;
    Omod b"mul" | b"div": Omod;
    OpSel b"op_sel": Bits;
    OpSelHi b"op_sel_hi": Bits;
    NegLo b"neg_lo": Bits;
    NegHi b"neg_hi": Bits;
    ByteSel b"byte_sel": Decimal;
    Bitop3 b"bitop3": Hex;
    ScaleSel b"scale_sel": Decimal;
    High b"high": Flag;

    Dpp b"quad_perm": Dpp;
    Dpp8 b"dpp8": Dpp8;
    RowMask b"row_mask": Hex;
    BankMask b"bank_mask": Hex;
    BoundCtrl b"bound_ctrl": Decimal;
    FetchInactive b"fi": Decimal;
    DstSel b"dst_sel": Named(SELECTS);
    DstUnused b"dst_unused": Named(UNUSED);
    Src0Sel b"src0_sel": Named(SELECTS);
    Src1Sel b"src1_sel": Named(SELECTS);

    Cbsz b"cbsz": Decimal;
    Abid b"abid": Decimal;
    Blgp b"blgp": Decimal;
    Neg b"neg": Bits;
    IndexKey b"index_key": Decimal;
    MatrixAFormat b"matrix_a_fmt": Named(MATRIX_FORMATS);
    MatrixBFormat b"matrix_b_fmt": Named(MATRIX_FORMATS);
    MatrixAScale b"matrix_a_scale": Named(SCALE_ROWS);
    MatrixBScale b"matrix_b_scale": Named(SCALE_ROWS);
    MatrixAScaleFormat b"matrix_a_scale_fmt": Named(SCALE_FORMATS);
    MatrixBScaleFormat b"matrix_b_scale_fmt": Named(SCALE_FORMATS);
    MatrixAReuse b"matrix_a_reuse": Flag;
    MatrixBReuse b"matrix_b_reuse": Flag;

    Dmask b"dmask": Hex;
    Dim b"dim": Dimensions;
    Unorm b"unorm": Flag;
    R128 b"r128": Flag;
    A16 b"a16": Flag;
    Lwe b"lwe": Flag;
    Da b"da": Flag;
    D16 b"d16": Flag;
    Done b"done": Flag;
    Compr b"compr": Flag;
    Vm b"vm": Flag;
    RowEn b"row_en": Flag;
    WaitExp b"wait_exp": Decimal;
    WaitVdst b"wait_vdst": Decimal;
    WaitVaVdst b"wait_va_vdst": Decimal;
    WaitVmVsrc b"wait_vm_vsrc": Decimal;
}

impl Modifier {
    /// Whether it may change places with another. The rest must be in the order of their slots.
    pub(super) fn commutes_with(self, other: Self) -> bool {
        use Modifier::*;
        let is_cache = |modifier| matches!(modifier, Glc | Slc | Dlc | Scc | Sc0 | Sc1 | Nt);
        let is_hint = |modifier| matches!(modifier, Hint | Scope | NonVolatile | ScaleOffset);
        let groups = [is_cache, is_hint, Self::is_format];
        groups.iter().any(|is_in_group| is_in_group(self) && is_in_group(other))
    }

    /// Whether it is the format of a typed buffer, which may also stand before the last operand.
    pub fn is_format(self) -> bool {
        matches!(self, Self::Format | Self::DataFormat | Self::NumberFormat)
    }
}

/// Where a modifier lies in an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModifierSlot {
    pub modifier: Modifier,
    pub field: Field,
    pub default: u8,
    /// The bits of the value that have a meaning, where not all do.
    pub used: u8,
    /// The bits of the value that may be written, as in LLVM, though the instruction has no place for them.
    pub ignored: u16,
    pub is_signed: bool,
    pub printed: Printed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    UnlessDefault,
    Always,
    /// Always, and it must be written.
    Required,
    /// Another modifier prints the same bits.
    Never,
}

/// The modifiers that an instruction takes, in their order.
#[derive(Default)]
pub struct ModifierSlots(pub ArrayVec<ModifierSlot, MAX_MODIFIERS>);

impl ModifierSlots {
    /// Adds a modifier that defaults to 0.
    pub fn add(&mut self, modifier: Modifier, field: Field) -> &mut ModifierSlot {
        let printed = Printed::UnlessDefault;
        self.0.push(ModifierSlot { modifier, field, default: 0, used: u8::MAX, ignored: 0, is_signed: false, printed });
        self.0.last_mut().expect("one was just added")
    }

    /// Adds it only if the condition holds and the format has its field.
    pub fn add_if(&mut self, condition: bool, modifier: Modifier, field: Field) {
        if condition && field.exists() {
            self.add(modifier, field);
        }
    }

    /// Adds a flag that LLVM takes, though the instruction has no bit for it.
    pub fn add_ignored(&mut self, modifier: Modifier) {
        self.add(modifier, Field::NONE).ignored(1);
    }

    pub fn position(&self, modifier: Modifier) -> Option<usize> {
        self.0.iter().position(|slot| slot.modifier == modifier)
    }
}

impl ModifierSlot {
    pub fn default(&mut self, value: u32) -> &mut Self {
        self.default = value as u8;
        self
    }

    pub fn used(&mut self, bits: u8) -> &mut Self {
        self.used = bits;
        self
    }

    pub fn ignored(&mut self, bits: u16) -> &mut Self {
        self.ignored = bits;
        self
    }

    pub fn signed(&mut self, is_signed: bool) -> &mut Self {
        self.is_signed = is_signed;
        self
    }

    pub fn printed(&mut self, printed: Printed) -> &mut Self {
        self.printed = printed;
        self
    }
}
