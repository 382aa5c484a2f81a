//! Computes an expression while it is parsed, if it holds only integers that are known by now. Most do.

use super::symbols::Symbols;
use super::value::{binary, unary};
use crate::syntax::Input;
use crate::syntax::expression::{Operator, Reference, Sink, expression};

struct Integers<'a> {
    symbols: &'a Symbols,
    text: &'a [u8],
    /// Some part had no integer value, so the result means nothing.
    has_failed: bool,
}

impl Integers<'_> {
    #[inline(always)]
    fn or_fail(&mut self, value: Option<i64>) -> i64 {
        self.has_failed |= value.is_none();
        value.unwrap_or(0)
    }
}

impl Sink for Integers<'_> {
    type Node = i64;

    #[inline(always)]
    fn integer(&mut self, value: i64) -> i64 {
        value
    }

    #[inline]
    fn symbol(&mut self, reference: Reference) -> i64 {
        self.or_fail(match reference {
            Reference::Named(start, end) => self.symbols.integer(&self.text[start as usize..end as usize]),
            _ => None,
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn operation(&mut self, operator: Operator, operands: &[i64]) -> i64 {
        self.or_fail(match (operator, operands) {
            (Operator::Unary(kind), &[operand]) => Some(unary(kind, operand)),
            (Operator::Binary(kind), &[left, right]) => binary(kind, left, right).ok(),
            _ => None,
        })
    }
}

impl Symbols {
    /// `None` for any other expression, and for one with an error.
    #[inline(always)]
    pub(super) fn plain_value<'t>(&self, input: Input<'t>, nesting: usize) -> Option<(Input<'t>, i64)> {
        let mut integers = Integers { symbols: self, text: input.text, has_failed: false };
        expression(input, &mut integers, nesting).ok().filter(|_| !integers.has_failed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::asm::symbols::{Definition, Role};
    use crate::asm::value::Value;
    use crate::syntax::{Reader, Statement};

    #[test]
    fn the_general_evaluator_agrees() {
        const OPERANDS: [&str; 9] = ["0", "3", "0x40", "010", "known", "-known", "(1", "~2)", "later"];
        const OPERATORS: [&str; 12] = ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "==", "<", "&&"];
        let mut symbols = Symbols::new(None);
        let known = symbols.intern(b"known");
        symbols.define(known, Definition::Known(Value::Integer(-7)));
        symbols[known].role = Role::Variable;
        let (mut random, mut tokens, mut compared) = (fastrand::Rng::with_seed(1), Vec::new(), 0);
        for _ in 0..5000 {
            let mut text = random.choice(OPERANDS).unwrap().to_owned();
            for _ in 0..random.usize(..4) {
                text.extend([random.choice(OPERATORS).unwrap(), random.choice(OPERANDS).unwrap()]);
            }
            Reader::new(text.as_bytes(), 0).read(&mut tokens);
            let statement = Statement::new(text.as_bytes(), &tokens);
            let Some((rest, value)) = symbols.plain_value(statement.start(), 8) else { continue };
            let mut terms = Vec::new();
            let (general_rest, ()) = expression(statement.start(), &mut terms, 8).unwrap();
            let formula = symbols.formula(&terms, text.as_bytes(), None, None);
            assert_eq!(
                (symbols.resolve_formula(&formula), general_rest.peek()),
                (Ok(Value::Integer(value)), rest.peek()),
                "{text}"
            );
            compared += 1;
        }
        assert!(compared > 1000);
    }
}
