//! What decides an instruction's size: its forms, and the kinds of its operands. There are no opcodes here.

use smallvec::SmallVec;

use super::constant::ConstantKind;

const TABLE: &str = include_str!("mnemonics.txt");

/// The processors whose instructions are sized alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InstructionSet {
    /// Only its scalar instructions are sized. Preload prologues consist of those.
    Cdna,
    Gfx11,
    Gfx117,
    Gfx12,
    Gfx125,
    Gfx13,
}

/// The ways to encode one mnemonic. Sizes are in bytes, before any literal or DPP word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forms {
    /// `_e32`, or the only form of an instruction that has no `_e64`.
    pub short: Option<u8>,
    pub long: Option<u8>,
    /// Empty if no operand can change the size.
    pub operands: SmallVec<OperandKind, 6>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandKind {
    pub role: Role,
    /// The short form has room for only the first [`LOW_VGPRS`], since a bit chooses the half.
    pub is_low: bool,
    /// Some assemblers take the long form unless the register names a half, as `v1.l` does.
    pub wants_half: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A register, or a number that the size has room for.
    Plain,
    /// A lane mask. The short form implies VCC, and may leave it out.
    Mask,
    /// A register or a constant. `None` if assemblers differ on which constants need a literal.
    Source(Option<ConstantKind>),
}

pub const LOW_VGPRS: i64 = 128;
/// The bytes that a literal, DPP controls or a list of image addresses add.
pub const WORD: u8 = 4;
/// `s_nop 0`, with which code is padded.
pub const NO_OPERATION: [u8; WORD as usize] = 0xbf80_0000u32.to_le_bytes();

impl InstructionSet {
    fn name(self) -> &'static str {
        match self {
            Self::Cdna => "cdna",
            Self::Gfx11 => "11",
            Self::Gfx117 => "11.7",
            Self::Gfx12 => "12",
            Self::Gfx125 => "12.5",
            Self::Gfx13 => "13",
        }
    }

    /// Whether a short form can carry a literal of 64 bits.
    pub fn has_wide_literals(self) -> bool {
        self >= Self::Gfx125
    }

    /// Whether image addresses that are given as a list take a further word. Later sets always have room for them.
    pub fn extends_images(self) -> bool {
        self < Self::Gfx12
    }

    /// The forms of a mnemonic in lower case, without any suffix that picks one.
    pub fn forms(self, mnemonic: &str) -> Option<Forms> {
        let fixed = |size| Some(Forms { short: Some(size), ..Forms::default() });
        match mnemonic.split_once('_').unwrap_or((mnemonic, "")) {
            ("s", _) => self.listed(mnemonic),
            _ if self == Self::Cdna => None,
            ("v" | "::v", operation) => match operation.splitn(3, '_').collect::<Vec<_>>()[..] {
                [compare @ ("cmp" | "cmpx"), test, kind] if test != "class" => {
                    self.listed(&format!("v_{compare}_*_{kind}"))
                }
                _ => self.listed(mnemonic),
            },
            ("ds" | "lds", "param_load" | "direct_load") => fixed(4),
            ("ds" | "exp" | "export", _) => fixed(8),
            ("buffer" | "tbuffer" | "flat" | "global" | "scratch" | "image" | "tensor" | "cluster", _) => {
                fixed(if self < Self::Gfx12 { 8 } else { 12 })
            }
            _ => None,
        }
    }

    fn listed(self, mnemonic: &str) -> Option<Forms> {
        let found = memchr::memmem::find_iter(TABLE.as_bytes(), mnemonic);
        let bytes = TABLE.as_bytes();
        found
            .filter(|&at| bytes[..at].ends_with(b" ") && bytes[at + mnemonic.len()].is_ascii_whitespace())
            .find_map(|at| {
                let row = TABLE[..at].lines().rfind(|line| !line.starts_with(' '))?;
                let (sets, forms) = row.split_once(' ')?;
                sets.split(',').any(|set| set == "all" || set == self.name()).then(|| Forms::parse(forms))
            })
            .filter(|forms| forms.short.or(forms.long).is_some())
    }
}

impl Forms {
    fn parse(row: &str) -> Self {
        let mut words = row.split(' ');
        let mut size = || words.next()?.parse().ok();
        Self { short: size(), long: size(), operands: words.map(OperandKind::parse).collect() }
    }
}

impl OperandKind {
    fn parse(word: &str) -> Self {
        let role = match word.split('/').next().unwrap_or(word) {
            "-" => Role::Plain,
            "mask" => Role::Mask,
            kind => Role::Source(ConstantKind::named(kind)),
        };
        Self { role, is_low: word.contains("/low"), wants_half: word.contains("/half") }
    }
}
