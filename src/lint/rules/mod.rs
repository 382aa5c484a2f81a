//! The list of rules.

mod abi_version;
mod accum_offset_overlap;
mod argument_address_space;
mod argument_outside_segment;
mod argument_size;
mod assembler_text_in_metadata;
mod call_without_stack;
mod cluster_size;
mod code_object_version;
mod contradictory_descriptor;
mod descriptor_in_code;
mod duplicate_kernel_name;
mod entry_offset;
mod flushed_denormals;
mod hazard;
mod hidden_argument_offset;
mod ignored_metadata;
mod ignored_operand;
mod incomplete_metadata;
mod kernarg_load_out_of_bounds;
mod kernarg_pointer;
mod kernel_symbol;
mod late_constant;
mod lds_limit;
mod lds_out_of_bounds;
mod metadata_mismatch;
mod metadata_register_count;
mod metadata_value;
mod misaligned_argument;
mod misaligned_descriptor;
mod misaligned_entry;
mod misencoded_instruction;
mod mislabelled_member;
mod missing_endpgm;
mod missing_wait;
mod misspelt_branch;
mod moved_register;
mod named_barrier_limit;
mod needless_wait;
mod nonportable_metadata;
mod over_budget;
mod overlapping_arguments;
mod overwritten_scc;
mod pal_allocation;
mod pal_entry_point;
mod pal_mismatch;
mod pal_register_name;
mod pal_repeated_register;
mod pal_replaced_block;
mod pal_schema;
mod pal_triple;
mod pal_value;
mod pal_version;
mod pal_wgp_mode;
mod prefetch_past_code;
mod preload_prologue;
mod preprocessor_line;
mod printf_format;
mod register_as_constant;
mod register_limit;
mod reserved_bits;
mod scratch_limit;
mod scratch_not_enabled;
mod scratch_out_of_bounds;
mod several_metadata_blocks;
mod split_argument;
mod split_workgroup_lds;
mod stripped_symbols;
mod unallocated_barrier;
mod unallocated_register;
mod undeclared_arguments;
mod undeclared_symbol;
mod undecoded_word;
mod undefined_symbol;
mod undercounted_register;
mod uninitialized_register;
mod unknown_kernel_symbol;
mod unknown_metadata_key;
mod unknown_rule;
mod unlaunchable_workgroup;
mod unlinked_object;
mod unsupported_relocation;
mod unsupported_wave_size;
mod unused_registers;
mod vcc_not_reserved;
mod warning_directive;
mod wave32_code;
mod wave64_code;
mod workgroup_size;
mod workitem_id_not_enabled;

use super::Rule;

pub use kernarg_pointer::report_unreachable_arguments;

macro_rules! rules {
    ($($group:ident $title:literal { $($module:ident,)* })*) => {
        pub static RULES: &[&Rule] = &[$($(&$module::RULE,)*)*];

        /// The topic of some rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "cli", derive(serde::Serialize), serde(rename_all = "lowercase"))]
        pub enum Group { $($group),* }

        impl Group {
            pub const ALL: &[Self] = &[$(Self::$group),*];

            pub fn title(self) -> &'static str {
                match self { $(Self::$group => $title),* }
            }

            pub fn rules(self) -> &'static [&'static Rule] {
                match self { $(Self::$group => const { &[$(&$module::RULE),*] }),* }
            }
        }
    };
}

impl Group {
    /// Whether one of its rules holds for PAL code, which has no descriptors and no HSA metadata.
    pub(super) fn checks_pal_with(self, rule: &Rule) -> bool {
        matches!(self, Self::Pal | Self::Source) || rule.name == register_as_constant::RULE.name
    }

    pub fn of(rule: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|group| group.rules().iter().any(|it| it.name == rule))
    }
}

rules! {
    Code "Code against descriptor" {
        unallocated_register,
        undercounted_register,
        accum_offset_overlap,
        vcc_not_reserved,
        wave64_code,
        wave32_code,
        workitem_id_not_enabled,
        kernarg_pointer,
        kernarg_load_out_of_bounds,
        preload_prologue,
        prefetch_past_code,
        scratch_not_enabled,
        flushed_denormals,
        undecoded_word,
    }
    Flow "Along each path" {
        missing_wait,
        hazard,
        missing_endpgm,
        overwritten_scc,
        uninitialized_register,
        split_argument,
        lds_out_of_bounds,
        scratch_out_of_bounds,
        call_without_stack,
        unallocated_barrier,
        register_as_constant,
        unused_registers,
        needless_wait,
    }
    Agreement "Descriptor against metadata" {
        metadata_mismatch,
        metadata_register_count,
        unknown_kernel_symbol,
    }
    Metadata "Metadata" {
        incomplete_metadata,
        nonportable_metadata,
        undeclared_arguments,
        duplicate_kernel_name,
        overlapping_arguments,
        misaligned_argument,
        argument_outside_segment,
        argument_size,
        argument_address_space,
        hidden_argument_offset,
        workgroup_size,
        printf_format,
        unknown_metadata_key,
        metadata_value,
        assembler_text_in_metadata,
        several_metadata_blocks,
        ignored_metadata,
    }
    Limits "Hardware limits" {
        lds_limit,
        scratch_limit,
        register_limit,
        named_barrier_limit,
        unlaunchable_workgroup,
        split_workgroup_lds,
        cluster_size,
        unsupported_wave_size,
        code_object_version,
        over_budget,
    }
    Placement "Placement" {
        misaligned_entry,
        misaligned_descriptor,
        descriptor_in_code,
        kernel_symbol,
    }
    Pal "PAL metadata" {
        pal_schema,
        pal_value,
        pal_register_name,
        pal_repeated_register,
        pal_replaced_block,
        pal_allocation,
        pal_mismatch,
        pal_entry_point,
        pal_version,
        pal_wgp_mode,
        pal_triple,
    }
    Binaries "Binaries" {
        reserved_bits,
        contradictory_descriptor,
        entry_offset,
        moved_register,
        stripped_symbols,
        unlinked_object,
        undefined_symbol,
        unsupported_relocation,
        mislabelled_member,
        abi_version,
    }
    Source "Source text" {
        preprocessor_line,
        misspelt_branch,
        late_constant,
        undeclared_symbol,
        misencoded_instruction,
        ignored_operand,
        warning_directive,
        unknown_rule,
    }
}
