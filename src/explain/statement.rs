//! The directives that stand outside an `.amdhsa_kernel` block.

/// Each name with its text.
pub const STATEMENTS: [(&str, &str); 7] = [
    (
        ".amdgcn_target",
        "Names the triple, processor and target id settings, as in `.amdgcn_target \"amdgcn-amd-amdhsa--gfx90a:xnack+\"`. \
         It is enough by itself, and must agree with any options.",
    ),
    (
        ".amdhsa_code_object_version",
        "Sets the code object version to 4, 5 or 6, and wins over the option. The default is 5, or 6 for a generic \
         processor.",
    ),
    (
        ".amdhsa_kernel",
        "`.amdhsa_kernel NAME` opens a block of `.amdhsa_*` directives, up to `.end_amdhsa_kernel`. It writes the 64-byte \
         descriptor `NAME.kd` where it stands, which should be in `.rodata` after `.p2align 6`.",
    ),
    (
        ".amdgpu_metadata",
        "Opens one YAML document, up to `.end_amdgpu_metadata`. It becomes the note from which HIP and OpenCL learn each \
         kernel's name, arguments and sizes.",
    ),
    (
        ".amdgpu_pal_metadata",
        "Opens one YAML document, up to `.end_amdgpu_pal_metadata`. It becomes the note that describes a pipeline to PAL.",
    ),
    (
        ".amd_amdgpu_pal_metadata",
        "Gives legacy PAL metadata as pairs of a register and its value, as in `.amd_amdgpu_pal_metadata 0x2e12, 0x2f0005`. \
         The values of a repeated register are ORed. `--pal-version` converts it to a form that PAL still reads.",
    ),
    (".amdgpu_lds", "Declares a variable in LDS by name, size and alignment, and leaves its place to the linker."),
];

/// The text of one of these, or of the one whose block a directive ends.
pub fn statement(name: &str) -> Option<&'static str> {
    let name = name.replacen(".end_", ".", 1);
    STATEMENTS.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
}
