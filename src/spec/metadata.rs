//! The schema of HSA metadata, and the note that carries it.

use std::fmt;
use std::sync::LazyLock;

use super::version::CodeObjectVersion::{self, V3, V4, V5, V6};

pub const NOTE_OWNER: &[u8] = b"AMDGPU\0";
pub const NOTE_TYPE: u32 = 32;

pub const OPENER: &str = ".amdgpu_metadata";
pub const CLOSER: &str = ".end_amdgpu_metadata";

/// The map that a key belongs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Root,
    Kernel,
    Argument,
}

impl Scope {
    pub const ALL: [Self; 3] = [Self::Root, Self::Kernel, Self::Argument];

    /// The keys that llvm-mc demands.
    pub fn required(self) -> &'static [Key] {
        static REQUIRED: LazyLock<[Vec<Key>; Scope::ALL.len()]> = LazyLock::new(|| {
            Scope::ALL
                .map(|scope| scope.keys().iter().copied().filter(|key| key.row().demand == Demand::Required).collect())
        });
        &REQUIRED[self as usize]
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Root => "the top level",
            Self::Kernel => "a kernel's entry",
            Self::Argument => "an argument",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    String,
    Integer,
    Boolean,
    /// 0 or 1, which AMDGPUUsage documents as a boolean and released LLVM tools take only as an integer.
    Flag,
    /// One of these strings.
    Choice(&'static [&'static str]),
    /// A list of exactly this many integers.
    Integers(usize),
    Strings,
    Maps(Scope),
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::String => write!(out, "a string"),
            Self::Integer => write!(out, "an integer"),
            Self::Boolean => write!(out, "`true` or `false`"),
            Self::Flag => write!(out, "0 or 1"),
            Self::Choice(choices) => {
                let (hidden, explicit): (Vec<&str>, Vec<&str>) =
                    choices.iter().partition(|name| name.starts_with(HIDDEN_PREFIX));
                write!(out, "one of `{}`", explicit.join("`, `"))?;
                if hidden.is_empty() { Ok(()) } else { write!(out, " or a `{HIDDEN_PREFIX}` kind") }
            }
            Self::Integers(count) => write!(out, "a list of {count} integers"),
            Self::Strings => write!(out, "a list of strings"),
            Self::Maps(_) => write!(out, "a list of maps"),
        }
    }
}

/// What llvm-mc 22 demands of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    Required,
    /// It may be left out, but its value is checked.
    Checked,
    Unchecked,
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub name: &'static str,
    pub scope: Scope,
    pub value: Type,
    pub demand: Demand,
    pub since: CodeObjectVersion,
    pub doc: &'static str,
}

macro_rules! keys {
    ($($scope:ident { $($variant:ident $name:literal $value:expr, $demand:ident $since:ident $doc:literal;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Key { $($($variant,)*)* }

        static ROWS: &[Row] = {
            use Type::*;
            &[$($(Row {
                name: $name, scope: Scope::$scope, value: $value, demand: Demand::$demand, since: $since, doc: $doc,
            },)*)*]
        };

        impl Scope {
            pub fn keys(self) -> &'static [Key] {
                match self { $(Self::$scope => &[$(Key::$variant),*]),* }
            }

            #[inline]
            pub fn key(self, name: &str) -> Option<Key> {
                match self {
                    $(Self::$scope => match name {
                        $($name => Some(Key::$variant),)*
                        _ => None,
                    }),*
                }
            }
        }
    };
}

keys! {
    Root {
        Version "amdhsa.version" Integers(2), Required V3 "The metadata format: 1.1 in code object version 4, and 1.2 in 5 and 6.";
        Target "amdhsa.target" String, Unchecked V4 "The target, as `.amdgcn_target` spells it.";
        Printf "amdhsa.printf" Strings, Checked V3 "One entry for each `printf` call: its id, argument count, argument sizes and format, joined by colons.";
        Kernels "amdhsa.kernels" Maps(Scope::Kernel), Required V3 "One entry for each kernel.";
    }
    Kernel {
        Name ".name" String, Required V3 "The name by which HIP and OpenCL look the kernel up.";
        Symbol ".symbol" String, Required V3 "The descriptor's symbol: the name of the `.amdhsa_kernel` block and `.kd`.";
        KernargSegmentSize ".kernarg_segment_size" Integer, Required V3 "Bytes of kernel arguments. HIP copies no more than this.";
        KernargSegmentAlign ".kernarg_segment_align" Integer, Required V3 "The alignment that the arguments need, a power of two.";
        GroupSegmentFixedSize ".group_segment_fixed_size" Integer, Required V3 "Bytes of LDS per work-group. HIP allocates this, whatever the descriptor says.";
        PrivateSegmentFixedSize ".private_segment_fixed_size" Integer, Required V3 "Bytes of scratch memory per work-item. HIP allocates this, whatever the descriptor says.";
        WavefrontSize ".wavefront_size" Integer, Required V3 "Lanes per wave: 32 or 64.";
        SgprCount ".sgpr_count" Integer, Required V3 "SGPRs per wave, with the reserved ones. HIP's occupancy queries read it.";
        VgprCount ".vgpr_count" Integer, Required V3 "VGPRs per lane, with the AGPRs where they share the allocation. HIP's occupancy queries read it.";
        AgprCount ".agpr_count" Integer, Unchecked V3 "AGPRs per lane.";
        MaxFlatWorkgroupSize ".max_flat_workgroup_size" Integer, Required V3 "The most work-items that a work-group may have. HIP refuses a larger launch.";
        ReqdWorkgroupSize ".reqd_workgroup_size" Integers(3), Checked V3 "The one work-group size, in X, Y and Z, that the kernel can run with.";
        WorkgroupSizeHint ".workgroup_size_hint" Integers(3), Checked V3 "The work-group size that the kernel is likely to run with.";
        UsesDynamicStack ".uses_dynamic_stack" Boolean, Checked V5 "Whether the stack's size is unknown in advance.";
        WorkgroupProcessorMode ".workgroup_processor_mode" Flag, Checked V5 "1 for WGP mode and 0 for CU mode. HIP's occupancy queries read it.";
        UniformWorkGroupSize ".uniform_work_group_size" Integer, Checked V5 "1 if the grid must be a multiple of the work-group size.";
        SgprSpillCount ".sgpr_spill_count" Integer, Checked V3 "How many SGPR stores the compiler added for lack of registers.";
        VgprSpillCount ".vgpr_spill_count" Integer, Checked V3 "How many VGPR stores the compiler added for lack of registers.";
        MaxNumWorkgroupsX ".max_num_workgroups_x" Integer, Unchecked V3 "The most work-groups that a launch has in X.";
        MaxNumWorkgroupsY ".max_num_workgroups_y" Integer, Unchecked V3 "The most work-groups that a launch has in Y.";
        MaxNumWorkgroupsZ ".max_num_workgroups_z" Integer, Unchecked V3 "The most work-groups that a launch has in Z.";
        ClusterDims ".cluster_dims" Integers(3), Checked V6 "Work-groups per cluster, in X, Y and Z.";
        Kind ".kind" Choice(&["normal", "init", "fini"]), Unchecked V3 "Whether the runtime itself runs the kernel when it loads or unloads the code object.";
        Language ".language" Choice(&["OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler"]), Checked V3 "The language that the kernel was written in.";
        LanguageVersion ".language_version" Integers(2), Checked V3 "The major and minor version of that language.";
        VecTypeHint ".vec_type_hint" String, Checked V3 "The type that OpenCL's `vec_type_hint` attribute names.";
        DeviceEnqueueSymbol ".device_enqueue_symbol" String, Checked V3 "The symbol through which OpenCL enqueues this kernel from the device.";
        Args ".args" Maps(Scope::Argument), Checked V3 "The arguments, in order. HIP copies only the bytes that these describe.";
    }
    Argument {
        ArgName ".name" String, Checked V3 "The argument's name in the source language.";
        TypeName ".type_name" String, Checked V3 "The argument's type in the source language. A scalar or vector type gives a `by_value` argument its alignment.";
        Offset ".offset" Integer, Required V3 "Where the argument starts in the kernarg segment, in bytes.";
        Size ".size" Integer, Required V3 "The argument's size in bytes. For a pointer, that of the pointer itself.";
        ValueKind ".value_kind" Choice(VALUE_KINDS), Required V3 "How the runtime fills the argument. The `hidden_` kinds come from the runtime, not from the caller.";
        ValueType ".value_type" String, Unchecked V3 "No runtime reads it any more.";
        PointeeAlign ".pointee_align" Integer, Checked V3 "The alignment of the LDS that a `dynamic_shared_pointer` points to.";
        AddressSpace ".address_space" Choice(&["private", "global", "constant", "local", "generic", "region"]), Checked V3 "The memory that a pointer points into. HIP and OpenCL reserve LDS at launch for an argument that says `local`.";
        Access ".access" Choice(ACCESSES), Checked V3 "The access that an image or pipe is declared with.";
        ActualAccess ".actual_access" Choice(ACCESSES), Checked V3 "The access that the kernel really makes.";
        IsConst ".is_const" Boolean, Checked V3 "Whether the pointee is `const`.";
        IsRestrict ".is_restrict" Boolean, Checked V3 "Whether the pointer is `restrict`.";
        IsVolatile ".is_volatile" Boolean, Checked V3 "Whether the pointee is `volatile`.";
        IsPipe ".is_pipe" Boolean, Checked V3 "Whether the argument is a pipe.";
    }
}

const ACCESSES: &[&str] = &["read_only", "write_only", "read_write"];

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        Scope::ALL.into_iter().flat_map(Scope::keys).copied()
    }

    /// The first key with this name, in any scope.
    #[inline]
    pub fn spelt(name: &str) -> Option<Self> {
        // Most strings are names of kernels and values of choices, which this tells apart at once.
        name.starts_with(['.', 'a']).then_some(())?;
        Scope::Kernel.key(name).or_else(|| Scope::Argument.key(name)).or_else(|| Scope::Root.key(name))
    }

    /// What [`Key::spelt`] gives for this key's name.
    #[inline]
    pub fn spelling(self) -> Self {
        if self == Self::ArgName { Self::Name } else { self }
    }

    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A value of `.value_kind`.
#[derive(Clone, Copy, Debug)]
pub struct ValueKind {
    pub name: &'static str,
    /// `None` where the kind does not settle the size.
    pub size: Option<u64>,
    /// From version 5, where a hidden argument lies in the block that follows the explicit ones.
    pub hidden_offset: Option<u64>,
    pub since: CodeObjectVersion,
}

const HIDDEN_PREFIX: &str = "hidden_";
pub const BY_VALUE: &str = "by_value";
pub const GLOBAL_BUFFER: &str = "global_buffer";
pub const DYNAMIC_SHARED_POINTER: &str = "dynamic_shared_pointer";
pub const DYNAMIC_LDS_SIZE: &str = "hidden_dynamic_lds_size";
pub const PRINTF_BUFFER: &str = "hidden_printf_buffer";
pub const HOSTCALL_BUFFER: &str = "hidden_hostcall_buffer";
/// The `.address_space` of LDS.
pub const LOCAL: &str = "local";
/// The block of hidden arguments starts at a multiple of this.
pub const HIDDEN_ALIGNMENT: u64 = 8;
/// The kernarg segment's size and alignment are multiples of this.
pub const KERNARG_GRANULE: u64 = 4;

macro_rules! value_kinds {
    (@since) => { V3 };
    (@since $version:ident) => { $version };
    (@some) => { None };
    (@some $value:literal) => { Some($value) };
    ($($name:literal $(size $size:literal)? $(at $offset:literal)? $(since $since:ident)?,)*) => {
        const VALUE_KINDS: &[&str] = &[$($name),*];

        impl ValueKind {
            pub fn named(name: &str) -> Option<&'static Self> {
                match name {
                    $($name => Some(&Self {
                        name: $name, size: value_kinds!(@some $($size)?), hidden_offset: value_kinds!(@some $($offset)?),
                        since: value_kinds!(@since $($since)?),
                    }),)*
                    _ => None,
                }
            }
        }
    };
}

value_kinds! {
    "by_value",
    "global_buffer" size 8,
    "dynamic_shared_pointer" size 4,
    "sampler" size 8,
    "image" size 8,
    "pipe" size 8,
    "queue" size 8,
    "hidden_none",
    "hidden_block_count_x" size 4 at 0 since V5,
    "hidden_block_count_y" size 4 at 4 since V5,
    "hidden_block_count_z" size 4 at 8 since V5,
    "hidden_group_size_x" size 2 at 12 since V5,
    "hidden_group_size_y" size 2 at 14 since V5,
    "hidden_group_size_z" size 2 at 16 since V5,
    "hidden_remainder_x" size 2 at 18 since V5,
    "hidden_remainder_y" size 2 at 20 since V5,
    "hidden_remainder_z" size 2 at 22 since V5,
    "hidden_global_offset_x" size 8 at 40,
    "hidden_global_offset_y" size 8 at 48,
    "hidden_global_offset_z" size 8 at 56,
    "hidden_grid_dims" size 2 at 64 since V5,
    "hidden_printf_buffer" size 8 at 72,
    "hidden_hostcall_buffer" size 8 at 80,
    "hidden_multigrid_sync_arg" size 8 at 88,
    "hidden_heap_v1" size 8 at 96 since V5,
    "hidden_default_queue" size 8 at 104,
    "hidden_completion_action" size 8 at 112,
    "hidden_dynamic_lds_size" size 4 at 120 since V5,
    "hidden_private_base" size 4 at 192 since V5,
    "hidden_shared_base" size 4 at 196 since V5,
    "hidden_queue_ptr" size 8 at 200 since V5,
}

impl ValueKind {
    pub fn is_hidden(&self) -> bool {
        self.name.starts_with(HIDDEN_PREFIX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_leads_to_its_spelling() {
        for key in Key::all() {
            assert_eq!(Key::spelt(key.name()), Some(key.spelling()));
        }
    }
}
