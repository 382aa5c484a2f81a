//! The names of the directives that stand outside blocks.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Conditional(Conditional),
    Macro,
    EndMacro,
    ExitMacro,
    PurgeMacro,
    AltMacro(bool),
    MacrosEnabled(bool),
    Repeat,
    ForEach,
    ForEachCharacter,
    EndRepeat,
    Include,
    End,
    Message(Message),
    Set {
        redefinable: bool,
    },
    Attribute(Attribute),
    Type,
    Size,
    /// `.comm` and `.lcomm`, which reserve zeros.
    Common {
        is_local: bool,
    },
    WeakReference,
    /// `.amdgpu_lds`, which leaves a variable's place in LDS to the linker.
    Lds,
    Section(SectionChange),
    Data(Data),
    Target,
    CodeObjectVersion,
    Kernel,
    EndKernel,
    Metadata,
    EndMetadata,
    PalMetadata,
    LegacyPalMetadata,
    /// The target once more, for PAL. Under HSA it belongs to code object version 2.
    Isa,
    /// `.amdgpu_info`, which tells a linker about one function.
    LinkInfo,
    EndLinkInfo,
    /// `.addrsig`, and `.addrsig_sym`.
    AddressSignificance {
        names_symbol: bool,
    },
    Ident,
    /// `.reloc`
    Relocation,
    File,
    /// `.loc`
    Location,
    Frame(Cfi),
    /// It changes no descriptor or note, but would add to an object what ours cannot hold.
    Unsupported,
    /// It changes nothing that a linker or loader needs.
    Ignored,
    /// Syntax of code object version 2. The name of the directive that ends its block, if it opens one.
    Obsolete(Option<&'static str>),
}

/// The directives of call frame information.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cfi {
    Sections,
    Start,
    End,
    SignalFrame,
    ReturnColumn,
    Personality,
    LanguageData,
    Cfa,
    CfaInAddressSpace,
    CfaRegister,
    CfaOffset,
    AdjustCfaOffset,
    Offset,
    RelativeOffset,
    ValueOffset,
    Register,
    RegisterPair,
    VectorRegisters,
    MaskedVector,
    Restore,
    SameValue,
    Undefined,
    RememberState,
    RestoreState,
    WindowSave,
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conditional {
    /// A test, and whether the branch is taken when it holds or when it fails.
    If(Test, bool),
    ElseIf,
    Else,
    EndIf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// How a value compares with 0.
    Sign(Ordering),
    Defined,
    Blank,
    SameText,
    SameString,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Print,
    Warning,
    Error,
    Abort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Global,
    Weak,
    Local,
    Protected,
    Hidden,
    Internal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionChange {
    /// The directive's own name is the section's.
    Standard,
    Switch,
    Push,
    Pop,
    Previous,
    Subsection,
}

/// Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    Integers(u8),
    Octa,
    Floats(u8),
    Strings {
        terminated: bool,
    },
    Base64,
    Leb128 {
        signed: bool,
    },
    /// A count of zero items.
    Space(u8),
    /// A count of items, and their value.
    Block(u8),
    FloatBlock(u8),
    Fill,
    Align {
        power: bool,
        fill: u8,
    },
    Org,
    IncludeBinary,
}

use Conditional::If;
use Keyword as K;

/// Directives that llvm-mc takes in any case.
const ANY_CASE: &[(&[&str], Keyword)] = &[
    (&[".if", ".ifne"], K::Conditional(If(Test::Sign(Ordering::Equal), false))),
    (&[".ifeq"], K::Conditional(If(Test::Sign(Ordering::Equal), true))),
    (&[".iflt"], K::Conditional(If(Test::Sign(Ordering::Less), true))),
    (&[".ifge"], K::Conditional(If(Test::Sign(Ordering::Less), false))),
    (&[".ifgt"], K::Conditional(If(Test::Sign(Ordering::Greater), true))),
    (&[".ifle"], K::Conditional(If(Test::Sign(Ordering::Greater), false))),
    (&[".ifdef"], K::Conditional(If(Test::Defined, true))),
    (&[".ifndef", ".ifnotdef"], K::Conditional(If(Test::Defined, false))),
    (&[".ifb"], K::Conditional(If(Test::Blank, true))),
    (&[".ifnb"], K::Conditional(If(Test::Blank, false))),
    (&[".ifc"], K::Conditional(If(Test::SameText, true))),
    (&[".ifnc"], K::Conditional(If(Test::SameText, false))),
    (&[".ifeqs"], K::Conditional(If(Test::SameString, true))),
    (&[".ifnes"], K::Conditional(If(Test::SameString, false))),
    (&[".elseif"], K::Conditional(Conditional::ElseIf)),
    (&[".else"], K::Conditional(Conditional::Else)),
    (&[".endif"], K::Conditional(Conditional::EndIf)),
    (&[".macro"], K::Macro),
    (&[".exitm"], K::ExitMacro),
    (&[".purgem"], K::PurgeMacro),
    (&[".altmacro"], K::AltMacro(true)),
    (&[".noaltmacro"], K::AltMacro(false)),
    (&[".macros_on"], K::MacrosEnabled(true)),
    (&[".macros_off"], K::MacrosEnabled(false)),
    (&[".rept", ".rep"], K::Repeat),
    (&[".irp"], K::ForEach),
    (&[".irpc"], K::ForEachCharacter),
    (&[".include"], K::Include),
    (&[".end"], K::End),
    (&[".print"], K::Message(Message::Print)),
    (&[".warning"], K::Message(Message::Warning)),
    (&[".error", ".err"], K::Message(Message::Error)),
    (&[".abort"], K::Message(Message::Abort)),
    (&[".set", ".equ"], K::Set { redefinable: true }),
    (&[".equiv"], K::Set { redefinable: false }),
    (&[".globl", ".global"], K::Attribute(Attribute::Global)),
    (&[".byte", ".dc.b"], K::Data(Data::Integers(1))),
    (&[".short", ".2byte", ".value", ".dc", ".dc.w"], K::Data(Data::Integers(2))),
    (&[".long", ".int", ".4byte", ".dc.l"], K::Data(Data::Integers(4))),
    (&[".quad", ".8byte", ".dc.a"], K::Data(Data::Integers(8))),
    (&[".octa"], K::Data(Data::Octa)),
    (&[".float", ".single", ".dc.s"], K::Data(Data::Floats(4))),
    (&[".double", ".dc.d"], K::Data(Data::Floats(8))),
    (&[".ascii"], K::Data(Data::Strings { terminated: false })),
    (&[".asciz", ".string"], K::Data(Data::Strings { terminated: true })),
    (&[".base64"], K::Data(Data::Base64)),
    (&[".uleb128"], K::Data(Data::Leb128 { signed: false })),
    (&[".sleb128"], K::Data(Data::Leb128 { signed: true })),
    (&[".ds.b"], K::Data(Data::Space(1))),
    (&[".ds", ".ds.w"], K::Data(Data::Space(2))),
    (&[".ds.l", ".ds.s"], K::Data(Data::Space(4))),
    (&[".ds.d"], K::Data(Data::Space(8))),
    (&[".ds.x", ".ds.p"], K::Data(Data::Space(12))),
    (&[".zero", ".space", ".skip", ".dcb.b"], K::Data(Data::Block(1))),
    (&[".dcb", ".dcb.w"], K::Data(Data::Block(2))),
    (&[".dcb.l"], K::Data(Data::Block(4))),
    (&[".dcb.s"], K::Data(Data::FloatBlock(4))),
    (&[".dcb.d"], K::Data(Data::FloatBlock(8))),
    (&[".fill"], K::Data(Data::Fill)),
    (&[".p2align"], K::Data(Data::Align { power: true, fill: 1 })),
    (&[".p2alignw"], K::Data(Data::Align { power: true, fill: 2 })),
    (&[".p2alignl"], K::Data(Data::Align { power: true, fill: 4 })),
    (&[".align", ".balign"], K::Data(Data::Align { power: false, fill: 1 })),
    (&[".balignw"], K::Data(Data::Align { power: false, fill: 2 })),
    (&[".balignl", ".align32"], K::Data(Data::Align { power: false, fill: 4 })),
    (&[".org"], K::Data(Data::Org)),
    (&[".incbin"], K::Data(Data::IncludeBinary)),
    (&[".reloc"], K::Relocation),
    (&[".addrsig"], K::AddressSignificance { names_symbol: false }),
    (&[".addrsig_sym"], K::AddressSignificance { names_symbol: true }),
    (&[".comm", ".common"], K::Common { is_local: false }),
    (&[".lcomm"], K::Common { is_local: true }),
    (&[".line", ".extern", ".no_dead_strip", ".pseudoprobe", ".memtag"], K::Ignored),
    (&[".lto_discard", ".lto_set_conditional", ".weak_reference"], K::Unsupported),
    (&[".loc_label", ".cfi_label"], K::Unsupported),
    (&[".file"], K::File),
    (&[".loc"], K::Location),
    (&[".cfi_sections"], K::Frame(Cfi::Sections)),
    (&[".cfi_startproc"], K::Frame(Cfi::Start)),
    (&[".cfi_endproc"], K::Frame(Cfi::End)),
    (&[".cfi_signal_frame"], K::Frame(Cfi::SignalFrame)),
    (&[".cfi_return_column"], K::Frame(Cfi::ReturnColumn)),
    (&[".cfi_personality"], K::Frame(Cfi::Personality)),
    (&[".cfi_lsda"], K::Frame(Cfi::LanguageData)),
    (&[".cfi_def_cfa"], K::Frame(Cfi::Cfa)),
    (&[".cfi_llvm_def_aspace_cfa"], K::Frame(Cfi::CfaInAddressSpace)),
    (&[".cfi_def_cfa_register"], K::Frame(Cfi::CfaRegister)),
    (&[".cfi_def_cfa_offset"], K::Frame(Cfi::CfaOffset)),
    (&[".cfi_adjust_cfa_offset"], K::Frame(Cfi::AdjustCfaOffset)),
    (&[".cfi_offset"], K::Frame(Cfi::Offset)),
    (&[".cfi_rel_offset"], K::Frame(Cfi::RelativeOffset)),
    (&[".cfi_val_offset"], K::Frame(Cfi::ValueOffset)),
    (&[".cfi_register"], K::Frame(Cfi::Register)),
    (&[".cfi_llvm_register_pair"], K::Frame(Cfi::RegisterPair)),
    (&[".cfi_llvm_vector_registers"], K::Frame(Cfi::VectorRegisters)),
    (&[".cfi_llvm_vector_offset", ".cfi_llvm_vector_register_mask"], K::Frame(Cfi::MaskedVector)),
    (&[".cfi_restore"], K::Frame(Cfi::Restore)),
    (&[".cfi_same_value"], K::Frame(Cfi::SameValue)),
    (&[".cfi_undefined"], K::Frame(Cfi::Undefined)),
    (&[".cfi_remember_state"], K::Frame(Cfi::RememberState)),
    (&[".cfi_restore_state"], K::Frame(Cfi::RestoreState)),
    (&[".cfi_window_save"], K::Frame(Cfi::WindowSave)),
    (&[".cfi_escape"], K::Frame(Cfi::Escape)),
];

const LOWER_CASE: &[(&[&str], Keyword)] = &[
    (&[".endm", ".endmacro"], K::EndMacro),
    (&[".endr"], K::EndRepeat),
    (&[".weak"], K::Attribute(Attribute::Weak)),
    (&[".local"], K::Attribute(Attribute::Local)),
    (&[".protected"], K::Attribute(Attribute::Protected)),
    (&[".hidden"], K::Attribute(Attribute::Hidden)),
    (&[".internal"], K::Attribute(Attribute::Internal)),
    (&[".type"], K::Type),
    (&[".size"], K::Size),
    (&[".text", ".rodata", ".data", ".bss", ".tdata", ".tbss"], K::Section(SectionChange::Standard)),
    (&[".section"], K::Section(SectionChange::Switch)),
    (&[".pushsection"], K::Section(SectionChange::Push)),
    (&[".popsection"], K::Section(SectionChange::Pop)),
    (&[".previous"], K::Section(SectionChange::Previous)),
    (&[".subsection"], K::Section(SectionChange::Subsection)),
    (&[".amdgcn_target"], K::Target),
    (&[".amdhsa_code_object_version"], K::CodeObjectVersion),
    (&[".amdhsa_kernel"], K::Kernel),
    (&[".end_amdhsa_kernel"], K::EndKernel),
    (&[".amdgpu_metadata"], K::Metadata),
    (&[".end_amdgpu_metadata", ".end_amdgpu_pal_metadata"], K::EndMetadata),
    (&[".amdgpu_pal_metadata"], K::PalMetadata),
    (&[".amd_amdgpu_pal_metadata"], K::LegacyPalMetadata),
    (&[".amd_amdgpu_isa"], K::Isa),
    (&[".amdgpu_info"], K::LinkInfo),
    (&[".end_amdgpu_info"], K::EndLinkInfo),
    (&[".ident"], K::Ident),
    (&[".cg_profile"], K::Ignored),
    (&[".symver", ".version"], K::Unsupported),
    (&[".weakref"], K::WeakReference),
    (&[".amdgpu_lds"], K::Lds),
    (&[".hsa_code_object_version", ".hsa_code_object_isa", ".amdgpu_hsa_kernel", ".hsatext"], K::Obsolete(None)),
    (&[".amd_kernel_code_t"], K::Obsolete(Some(".end_amd_kernel_code_t"))),
    (&[".amd_amdgpu_hsa_metadata"], K::Obsolete(Some(".end_amd_amdgpu_hsa_metadata"))),
    (&[".amdgpu_code_object_metadata"], K::Obsolete(Some(".end_amdgpu_code_object_metadata"))),
];

fn spellings(table: &'static [(&[&str], Keyword)]) -> impl Iterator<Item = (&'static str, Keyword)> {
    table.iter().flat_map(|&(names, keyword)| names.iter().map(move |&name| (name, keyword)))
}

impl Keyword {
    /// Every directive with each of its spellings.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        spellings(ANY_CASE).chain(spellings(LOWER_CASE))
    }

    /// The directive that has exactly this spelling.
    pub fn spelt(word: &[u8]) -> Option<Self> {
        word.starts_with(b".")
            .then(|| Self::all().find(|(name, _)| name.as_bytes() == word))?
            .map(|(_, keyword)| keyword)
    }

    /// The directive that a word names, in any case that llvm-mc takes.
    pub fn named(word: &[u8]) -> Option<Self> {
        Self::spelt(word).or_else(|| word.starts_with(b".").then(|| Self::in_other_case(word))?)
    }

    /// The directive that a word names when it is not all in lower case.
    pub fn in_other_case(word: &[u8]) -> Option<Self> {
        spellings(ANY_CASE).find(|(name, _)| name.as_bytes().eq_ignore_ascii_case(word)).map(|(_, keyword)| keyword)
    }
}
