//! The hard errors: those that no option can allow.

use super::{Diagnostic, Severity};
use crate::source::Span;

macro_rules! faults {
    ($($variant:ident $name:literal $doc:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Fault { $($variant),* }

        impl Fault {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            pub fn doc(self) -> &'static str {
                match self { $(Self::$variant => $doc),* }
            }
        }
    };
}

faults! {
    Syntax "syntax" "A statement or expression cannot be read.",
    Encoding "encoding" "The file is not text that an assembler reads, such as UTF-16.",
    UnknownDirective "unknown-directive" "No directive or macro has this name.",
    UnknownInstruction "unknown-instruction" "A statement starts with a word that is no macro and no instruction of the processor. `--allow unknown-instruction`, by name and not through `all`, lets instructions that cannot be read pass, as long as no output depends on them.",
    ObsoleteSyntax "obsolete-syntax" "The source is written for code object version 2 or 3, which LLVM no longer assembles.",
    UnavailableDirective "unavailable-directive" "The directive exists, but not on this processor.",
    MisplacedDirective "misplaced-directive" "A statement stands inside a block that cannot hold it, or outside the block that it needs.",
    MissingDirective "missing-directive" "An `.amdhsa_kernel` block lacks a directive that has no default.",
    Unclosed "unclosed" "A block, macro, loop, condition, string or comment has no end.",
    Redefinition "redefinition" "A label, kernel, macro or directive is given twice.",
    UnknownValue "unknown-value" "An expression has no value where one is needed: a symbol is undefined or defined too late, or the arithmetic fails.",
    UnknownSize "unknown-size" "A value depends on the size or the registers of an instruction that `--allow unknown-instruction` let pass. `check` does not report it.",
    OutOfRange "out-of-range" "A value does not fit its field, or contradicts another directive of the block.",
    Relocation "relocation" "An address stands where no relocation can put it.",
    Operand "bad-operand" "An instruction's operands or modifiers are not what it takes.",
    MacroCall "macro-call" "A call's arguments do not match the macro's parameters.",
    Include "include" "An included file cannot be read, or includes itself.",
    Target "target" "The target is missing, unknown, or contradicts the options.",
    UserError "error-directive" "The source stopped itself with `.error`, `.err` or `.abort`.",
    Yaml "metadata-syntax" "The metadata is not YAML that LLVM reads.",
    Schema "metadata-schema" "A metadata key is missing, or its value has the wrong type.",
    Link "link" "No code object can be made: a symbol is undefined, a kernel has no code, or a reference cannot be resolved.",
    Object "bad-object" "A binary is cut short or corrupt, or is of a version or for a processor that is not read.",
    Conversion "pal-conversion" "`--pal-version` would lose a value, or would have to choose between two.",
    Limit "limit" "The input passes a limit of size or nesting. `--max-expansion` and `--max-nesting` raise the limits.",
}

impl Fault {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|fault| fault.name() == name)
    }

    pub fn at(self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.name(), Severity::Error, span, message)
    }
}

impl Diagnostic {
    /// Whether this is about a value that depends on an instruction which cannot be read.
    pub(crate) fn lacks_size(&self) -> bool {
        self.rule == Fault::UnknownSize.name()
    }
}
