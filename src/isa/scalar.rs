//! What the scalar instructions compute that steer a wave: sums, comparisons and the conditions of branches.

use std::cmp::Ordering;

use super::{Class, File, Instruction, Unit};

/// An operation on scalar integers. The operands that it reads are its arguments, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Add,
    Subtract,
    /// Adds with SCC as the carry.
    AddCarry,
    SubtractBorrow,
    Absolute,
    Compare(Comparison),
}

/// The orderings of two integers for which a comparison sets SCC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub less: bool,
    pub equal: bool,
    pub greater: bool,
    pub is_signed: bool,
}

impl Comparison {
    pub fn holds(self, left: u32, right: u32) -> bool {
        match if self.is_signed { left.cast_signed().cmp(&right.cast_signed()) } else { left.cmp(&right) } {
            Ordering::Less => self.less,
            Ordering::Equal => self.equal,
            Ordering::Greater => self.greater,
        }
    }

    /// From the end of a mnemonic, such as `ge_u32`.
    fn named(suffix: &str) -> Option<Self> {
        let (relation, ty) = suffix.split_once('_')?;
        let is_signed = ty == "i32";
        let less = matches!(relation, "lt" | "le" | "lg");
        let equal = matches!(relation, "eq" | "le" | "ge");
        let greater = matches!(relation, "gt" | "ge" | "lg");
        (is_signed || ty == "u32").then_some(Self { less, equal, greater, is_signed })
    }
}

impl Instruction {
    pub fn scalar(&self) -> Option<Scalar> {
        if self.unit() != Unit::Scalar {
            return None;
        }
        Some(match self.row.mnemonic() {
            "s_add_u32" | "s_add_i32" | "s_add_co_u32" | "s_add_co_i32" | "s_add_nc_u64" => Scalar::Add,
            "s_addk_i32" | "s_addk_co_i32" => Scalar::Add,
            "s_sub_u32" | "s_sub_i32" | "s_sub_co_u32" | "s_sub_co_i32" | "s_sub_nc_u64" => Scalar::Subtract,
            "s_addc_u32" | "s_add_co_ci_u32" => Scalar::AddCarry,
            "s_subb_u32" | "s_sub_co_ci_u32" => Scalar::SubtractBorrow,
            "s_abs_i32" => Scalar::Absolute,
            other => {
                let suffix = other.strip_prefix("s_cmp_").or_else(|| other.strip_prefix("s_cmpk_"))?;
                Scalar::Compare(Comparison::named(suffix)?)
            }
        })
    }

    /// The register that a conditional branch tests, and whether it is taken when that is not 0.
    pub fn condition(&self) -> Option<(File, bool)> {
        match self.row.mnemonic().strip_prefix("s_cbranch_")? {
            "scc0" => Some((File::Scc, false)),
            "scc1" => Some((File::Scc, true)),
            "vccz" => Some((File::Vcc, false)),
            "vccnz" => Some((File::Vcc, true)),
            "execz" => Some((File::Exec, false)),
            "execnz" => Some((File::Exec, true)),
            _ => None,
        }
    }

    /// Whether it jumps by its operand, and not to it.
    pub fn is_relative_jump(&self) -> bool {
        self.class() == Class::Jump && self.row.mnemonic() == "s_add_pc_i64"
    }
}
