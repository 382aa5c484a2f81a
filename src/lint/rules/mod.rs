//! The list of rules.

use super::Rule;

macro_rules! rules {
    ($($title:literal { $($module:ident,)* })*) => {
        $($(mod $module;)*)*

        pub static RULES: &[&Rule] = &[$($(&$module::RULE,)*)*];

        /// The same rules by topic.
        pub static GROUPS: &[(&str, &[&Rule])] = &[$(($title, &[$(&$module::RULE),*])),*];
    };
}

rules! {
    "Code against descriptor" {
        unallocated_register,
        undercounted_register,
        accum_offset_overlap,
        vcc_not_reserved,
        wave64_code,
        workitem_id_not_enabled,
        kernarg_pointer,
        kernarg_load_out_of_bounds,
        preload_prologue,
        prefetch_past_code,
        scratch_not_enabled,
        flushed_denormals,
    }
    "Descriptor against metadata" {
        metadata_mismatch,
        metadata_register_count,
        unknown_kernel_symbol,
    }
    "Metadata" {
        incomplete_metadata,
        nonportable_metadata,
        undeclared_arguments,
        duplicate_kernel_name,
        overlapping_arguments,
        misaligned_argument,
        argument_outside_segment,
        argument_size,
        hidden_argument_offset,
        workgroup_size,
        unknown_metadata_key,
        metadata_value,
        assembler_text_in_metadata,
        several_metadata_blocks,
    }
    "Hardware limits" {
        lds_limit,
        scratch_limit,
        register_limit,
        unlaunchable_workgroup,
        unsupported_wave_size,
        code_object_version,
    }
    "Placement" {
        misaligned_entry,
        misaligned_descriptor,
        descriptor_in_code,
        kernel_symbol,
    }
    "PAL metadata" {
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
    "Binaries" {
        reserved_bits,
        contradictory_descriptor,
        entry_offset,
        stripped_symbols,
    }
    "Source text" {
        preprocessor_line,
        warning_directive,
        unknown_rule,
    }
}

/// The groups whose rules know nothing of HSA.
pub const FOR_PAL: [&str; 2] = ["PAL metadata", "Source text"];
