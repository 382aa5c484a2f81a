//! Instruction sets: the processors that run exactly the same machine code share one.

bitflags::bitflags! {
    /// Some instruction sets, oldest first. A processor has one, and an instruction or a feature has several.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Sets: u32 {
        const GFX6 = 1 << 0;
        const GFX7 = 1 << 1;
        const GFX80 = 1 << 2;
        const GFX81 = 1 << 3;
        const GFX9_GENERIC = 1 << 4;
        const GFX900 = 1 << 5;
        const GFX904 = 1 << 6;
        const GFX906 = 1 << 7;
        const GFX908 = 1 << 8;
        const GFX90A = 1 << 9;
        const GFX94_GENERIC = 1 << 10;
        const GFX942 = 1 << 11;
        const GFX950 = 1 << 12;
        const GFX1010 = 1 << 13;
        const GFX1011 = 1 << 14;
        const GFX1013 = 1 << 15;
        const GFX103 = 1 << 16;
        const GFX110 = 1 << 17;
        const GFX115 = 1 << 18;
        const GFX117 = 1 << 19;
        const GFX120 = 1 << 20;
        const GFX125_GENERIC = 1 << 21;
        const GFX1250_STRICT = 1 << 22;
        const GFX1250 = 1 << 23;
        const GFX1251 = 1 << 24;
        const GFX13 = 1 << 25;
    }
}

impl Sets {
    pub const GFX8: Self = Self::GFX80.through(Self::GFX81);
    pub const GFX9: Self = Self::GFX9_GENERIC.through(Self::GFX950);
    pub const GFX101: Self = Self::GFX1010.through(Self::GFX1013);
    pub const GFX10: Self = Self::GFX1010.through(Self::GFX103);
    pub const GFX11: Self = Self::GFX110.through(Self::GFX117);
    pub const GFX125: Self = Self::GFX125_GENERIC.through(Self::GFX1251);
    pub const GFX12: Self = Self::GFX120.through(Self::GFX1251);

    pub const COUNT: usize = Self::all().bits().count_ones() as usize;

    /// The oldest of these sets, the newest of `last`, and all between them.
    pub const fn through(self, last: Self) -> Self {
        let up_to_last = u32::MAX >> last.bits().leading_zeros();
        Self::from_bits_retain(up_to_last >> self.index() << self.index())
    }

    /// The position of the oldest of these sets.
    pub const fn index(self) -> usize {
        self.bits().trailing_zeros() as usize
    }
}

/// Names instruction sets as runs: `GFX6-GFX7 | GFX10`.
macro_rules! sets {
    ($($first:ident $(- $last:ident)?)|+) => {{
        use $crate::spec::instruction_set::Sets;
        Sets::empty()$(.union(Sets::$first $(.through(Sets::$last))?))+
    }};
}
pub(crate) use sets;

/// The instruction sets that lay their formats out alike, and number their opcodes alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    Gfx6,
    Gfx8,
    Gfx10,
    Gfx11,
    Gfx12,
    Gfx13,
}

impl Generation {
    pub const ALL: [Self; 6] = [Self::Gfx6, Self::Gfx8, Self::Gfx10, Self::Gfx11, Self::Gfx12, Self::Gfx13];

    pub const fn sets(self) -> Sets {
        match self {
            Self::Gfx6 => sets!(GFX6 - GFX7),
            Self::Gfx8 => sets!(GFX8 - GFX9),
            Self::Gfx10 => Sets::GFX10,
            Self::Gfx11 => Sets::GFX11,
            Self::Gfx12 => Sets::GFX12,
            Self::Gfx13 => Sets::GFX13,
        }
    }

    pub fn of(set: Sets) -> Self {
        Self::ALL.into_iter().find(|generation| generation.sets().contains(set)).expect("every set has a generation")
    }
}
