//! Kernels by the names that people know them by: demangled, and in patterns.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use cpp_demangle::{DemangleOptions, Symbol};
use wildmatch::WildMatch;

/// A mangled name can repeat its own parts, and so stand for a text of any size.
const LONGEST_DEMANGLED: usize = 1 << 16;

/// A name in which `*` stands for any text and `?` for one letter. All else stands for itself, since C++ names are
/// full of brackets.
#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    wildcards: WildMatch,
}

impl Pattern {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), wildcards: WildMatch::new(text) }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn has_wildcards(&self) -> bool {
        self.text.contains(['*', '?'])
    }

    /// Whether it matches all of a kernel's name: as it is, or demangled with or without its parameters.
    pub fn matches(&self, name: &str) -> bool {
        let plain = DemangleOptions::new();
        let styles = [plain.no_return_type().no_params(), plain.no_return_type(), plain];
        let mut spellings = styles.into_iter().map_while(|style| demangled_as(name, style));
        self.wildcards.matches(name) || spellings.any(|spelling| self.wildcards.matches(&spelling))
    }
}

impl FromStr for Pattern {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

/// A C++ kernel's name and parameters. `None` for a name that is not mangled.
pub fn demangled(name: &str) -> Option<String> {
    demangled_as(name, DemangleOptions::new().no_return_type())
}

pub fn demangled_without_parameters(name: &str) -> Option<String> {
    demangled_as(name, DemangleOptions::new().no_return_type().no_params())
}

fn demangled_as(name: &str, style: DemangleOptions) -> Option<String> {
    // Without the prefix, a name such as `f` would be read as a type.
    let symbol = Symbol::new(Some(name).filter(|name| name.starts_with("_Z"))?).ok()?;
    let mut text = Bounded(String::new());
    symbol.structured_demangle(&mut text, &style).ok().map(|()| text.0)
}

struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > LONGEST_DEMANGLED { Err(fmt::Error) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GEMM: &str = "_ZN4blas4gemmILi64EfEEvPT0_i";

    #[test]
    fn a_pattern_matches_the_symbol_or_a_demangled_spelling() {
        assert_eq!(demangled(GEMM).unwrap(), "blas::gemm<64, float>(float*, int)");
        for text in [GEMM, "_ZN4blas*", "*gemm*", "blas::gemm<6?, float>", "void blas::gemm<64, float>(float*, int)"] {
            assert!(Pattern::new(text).matches(GEMM), "{text}");
        }
        for text in ["gemm", "blas::gemm", "blas::gemm<[0-9]*", ""] {
            assert!(!Pattern::new(text).matches(GEMM), "{text}");
        }
    }

    #[test]
    fn only_mangled_names_are_demangled() {
        assert_eq!(["f", "saxpy", "_Z", "_Zebra"].map(demangled), [None, None, None, None]);
    }

    #[test]
    fn a_name_that_doubles_with_each_parameter_stays_mangled() {
        let digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ".chars();
        let doubled: String = digits.map(|digit| format!("S_IS{digit}_S{digit}_E")).collect();
        assert!(demangled(&format!("_Z1f1PIiiE{}", &doubled[..20])).is_some());
        assert_eq!(demangled(&format!("_Z1f1PIiiE{doubled}")), None);
    }
}
