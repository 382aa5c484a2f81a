//! The bits by which each format is known, and where its opcode lies.

use crate::isa::Isa;
use crate::isa::bits::{Field, bits};
use crate::spec::instruction_set::Generation;

#[derive(Clone, Copy, Debug)]
pub struct Header {
    /// The first dword has these bits under `mask`.
    pub bits: u32,
    mask: u32,
    pub opcode: Field,
    pub dwords: u8,
}

/// A format whose first dword starts with the top `width` bits of `prefix`.
const fn header(prefix: u32, width: u32, opcode: Field, dwords: u8) -> Option<Header> {
    Some(Header { bits: prefix, mask: u32::MAX << (32 - width), opcode, dwords })
}

/// One of several formats with one prefix, told apart by a two-bit field.
const fn segment(header: Option<Header>, start: u8, value: u32) -> Option<Header> {
    let Some(header) = header else { return None };
    Some(Header { bits: header.bits | value << start, mask: header.mask | 3 << start, ..header })
}

const FLAT: Option<Header> = header(0xdc00_0000, 6, bits(18, 7), 2);
const VOP3: Option<Header> = header(0xd400_0000, 6, bits(16, 10), 2);
const VOP3P: Option<Header> = header(0xcc00_0000, 8, bits(16, 7), 2);
const SMEM: Option<Header> = header(0xf400_0000, 6, bits(18, 8), 2);
const DS: Option<Header> = header(0xd800_0000, 6, bits(18, 8), 2);
const EXP: Option<Header> = header(0xf800_0000, 6, Field::NONE, 2);
const MIMG: Option<Header> = header(0xf000_0000, 6, bits(18, 7), 2);
const VINTRP: Option<Header> = header(0xc800_0000, 6, bits(16, 2), 1);
const VINTERP: Option<Header> = header(0xcd00_0000, 8, bits(16, 7), 2);
const LDSDIR: Option<Header> = header(0xce00_0000, 8, bits(20, 2), 1);
const VOPD: Option<Header> = header(0xc800_0000, 6, bits(22, 4), 2);

const fn mubuf(opcode_width: u8) -> Option<Header> {
    header(0xe000_0000, 6, bits(18, opcode_width), 2)
}

const fn mtbuf(opcode: Field) -> Option<Header> {
    header(0xe800_0000, 6, opcode, 2)
}

const fn vflat(prefix: u32) -> Option<Header> {
    header(prefix, 8, bits(14, 8), 3)
}

/// An MTBUF of gfx12 or later is a MUBUF whose opcode starts with these four bits.
const fn typed_vbuffer(start: u32) -> Option<Header> {
    Some(Header { bits: 0xc400_0000 | start << 18, mask: 0xfc3c_0000, opcode: bits(14, 4), dwords: 3 })
}

/// Repeats the last of some generations' headers for all later ones.
const fn onwards(given: &[Option<Header>]) -> [Option<Header>; Generation::ALL.len()] {
    let mut headers = [given[given.len() - 1]; _];
    headers.split_at_mut(given.len()).0.copy_from_slice(given);
    headers
}

macro_rules! formats {
    ($($(#[$doc:meta])* $name:ident $headers:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Format { $($(#[$doc])* $name),* }

        impl Format {
            pub const COUNT: usize = [$(Self::$name),*].len();
        }

        static HEADERS: &[(Format, [Option<Header>; Generation::ALL.len()])] = &[$((Format::$name, onwards(&$headers))),*];
    };
}

// A format comes before any whose prefix is the start of its own. The columns are the generations,
// and the last holds from there on.
formats! {
    Vop1 [header(0x7e00_0000, 7, bits(9, 8), 1)];
    Vopc [header(0x7c00_0000, 7, bits(17, 8), 1)];
    Vop2 [header(0x0000_0000, 1, bits(25, 6), 1)];
    Vop3p [None, header(0xd380_0000, 9, bits(16, 7), 2), VOP3P, VOP3P, header(0xcc00_0000, 8, bits(16, 8), 2)];
    Vop3 [header(0xd000_0000, 6, bits(17, 9), 2), header(0xd000_0000, 6, bits(16, 10), 2), VOP3];
    Sop1 [header(0xbe80_0000, 9, bits(8, 8), 1)];
    Sopc [header(0xbf00_0000, 9, bits(16, 7), 1)];
    Sopp [header(0xbf80_0000, 9, bits(16, 7), 1)];
    Sopk [header(0xb000_0000, 4, bits(23, 5), 1)];
    Sop2 [header(0x8000_0000, 2, bits(23, 7), 1)];
    Ds [DS, header(0xd800_0000, 6, bits(17, 8), 2), DS];
    Mtbuf [mtbuf(bits(16, 3)), mtbuf(bits(15, 4)), mtbuf(bits(16, 3).then(53, 1)), mtbuf(bits(15, 4)),
        typed_vbuffer(0b1000), typed_vbuffer(0b1110)];
    Mubuf [mubuf(7), mubuf(7), mubuf(8), mubuf(8), header(0xc400_0000, 6, bits(14, 8), 3)];
    Global [None, segment(FLAT, 14, 2), segment(FLAT, 14, 2), segment(FLAT, 16, 2), vflat(0xee00_0000)];
    Scratch [None, segment(FLAT, 14, 1), segment(FLAT, 14, 1), segment(FLAT, 16, 1), vflat(0xed00_0000)];
    Flat [FLAT, FLAT, FLAT, FLAT, vflat(0xec00_0000)];
    Smem [header(0xc000_0000, 5, bits(22, 5), 1), header(0xc000_0000, 6, bits(18, 8), 2), SMEM, SMEM,
        header(0xf400_0000, 6, bits(13, 6), 2)];
    Vopd [None, None, None, VOPD];
    Vopd3 [None, None, None, None, header(0xcf00_0000, 8, bits(18, 6), 3)];
    Vintrp [VINTRP, header(0xd400_0000, 6, bits(16, 2), 1), VINTRP, None];
    Vinterp [None, None, None, VINTERP];
    Ldsdir [None, None, None, LDSDIR];
    Mimg [MIMG, MIMG, header(0xf000_0000, 6, bits(18, 7).then(0, 1), 2), header(0xf000_0000, 6, bits(18, 8), 2), None];
    Vimage [None, None, None, None, header(0xd000_0000, 6, bits(14, 8), 3)];
    Vsample [None, None, None, None, header(0xe400_0000, 6, bits(14, 8), 3)];
    Exp [EXP, header(0xc400_0000, 6, Field::NONE, 2), EXP];
    /// Two of `Vop3p` as one: the scales of a matrix instruction, and then that instruction.
    Scaled [None, header(0xd380_0000, 9, bits(80, 7).then(16, 7), 4), None, None,
        header(0xcc00_0000, 8, bits(80, 8).then(16, 8), 4)];
}

impl Format {
    pub fn header(self, isa: Isa) -> Header {
        HEADERS[self as usize].1[isa.generation as usize].expect("the table has rows only for formats that exist")
    }

    /// The format of an instruction's first dword.
    pub fn of(isa: Isa, dword: u32) -> Option<Self> {
        let matches = |header: &Header| dword & header.mask == header.bits;
        let found = HEADERS.iter().find(|(_, headers)| headers[isa.generation as usize].as_ref().is_some_and(matches));
        found.map(|&(format, _)| format)
    }

    /// As AMD's guides write it.
    pub fn name(self) -> String {
        if self == Self::Scaled { "VOP3PX2".into() } else { format!("{self:?}").to_uppercase() }
    }
}
