//! Help for a word that the parser took for a symbol, and that was probably meant as something else.

use crate::diagnostic::{nearest, quoted};
use crate::isa::{Modifier, Notation, Register};

/// Proposes the name that a word is most likely a misspelling of.
pub fn suggestion<'a>(word: &[u8], names: impl Iterator<Item = &'a str>) -> Option<String> {
    nearest(&String::from_utf8_lossy(word), names).map(|near| format!("did you mean `{near}`?"))
}

/// For an operand that was refused, and whose value is not known where it stands. A surplus one stands where
/// modifiers do.
pub fn for_unknown_value(text: &[u8], is_surplus: bool) -> String {
    let operand = quoted(text);
    if is_surplus {
        return match Modifier::named(text) {
            Some(modifier) if modifier.notation() != Notation::Flag => format!("{operand} needs a `:` and a value"),
            _ => {
                suggestion(text, Modifier::names()).unwrap_or_else(|| format!("it takes no modifier {operand} either"))
            }
        };
    }
    let advice = suggestion(text, Register::special_names().chain(["off"]));
    let advice = advice.unwrap_or_else(|| "define a constant above its use".into());
    format!("{operand} is neither a register nor a known constant; {advice}")
}
