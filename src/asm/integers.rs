//! Computes an expression while it is parsed, if it holds only integers that are known by now. Most do.

use arrayvec::ArrayVec;

use super::symbols::Symbols;
use super::value::{binary, unary};
use crate::syntax::expression::{Operator, Reference, Sink, Term, expression, precedence};
use crate::syntax::{Input, Kind, literal};

/// An expression with more operands waiting than this is left to the general evaluator.
const DEEPEST: usize = 8;

struct Integers<'a> {
    symbols: &'a Symbols,
    text: &'a [u8],
    stack: ArrayVec<i64, DEEPEST>,
    has_failed: bool,
}

impl Integers<'_> {
    #[inline(always)]
    fn compute(&mut self, term: Term<Reference>) -> Option<()> {
        let value = match term {
            Term::Integer(value) => value,
            Term::Symbol(Reference::Named(start, end)) => {
                self.symbols.integer(&self.text[start as usize..end as usize])?
            }
            Term::Operator(Operator::Unary(kind)) => unary(kind, self.stack.pop()?),
            Term::Operator(Operator::Binary(kind)) => {
                let right = self.stack.pop()?;
                binary(kind, self.stack.pop()?, right).ok()?
            }
            _ => return None,
        };
        self.stack.try_push(value).ok()
    }
}

impl Sink for Integers<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(&mut self, term: Term<Reference>) {
        if self.compute(term).is_none() {
            self.has_failed = true;
        }
    }
}

impl Symbols {
    /// `None` for any other expression, and for one with an error.
    #[inline(always)]
    pub(super) fn plain_value<'t>(&self, input: Input<'t>, nesting: usize) -> Option<(Input<'t>, i64)> {
        if input.is(Kind::Number) && precedence(input.second()) == 0 {
            return Some((input.skip(1), literal::integer(input.slice(input.peek())).ok()?));
        }
        let mut integers = Integers { symbols: self, text: input.text, stack: ArrayVec::new(), has_failed: false };
        let (rest, ()) = expression(input, &mut integers, nesting).ok()?;
        Some((rest, integers.stack.pop().filter(|_| !integers.has_failed)?))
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
