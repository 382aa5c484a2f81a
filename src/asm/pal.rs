//! PAL's directives.

use super::{Assembler, MetadataBlock};
use crate::diagnostic::Fault;
use crate::expand::{Session, Sink, Step};
use crate::source::Span;
use crate::spec::pal::{CLOSER, LEGACY_DIRECTIVE};
use crate::spec::target::Os;
use crate::syntax::{Input, Kind, Reader};

const OPERAND_COST: usize = 256;

#[derive(Debug)]
pub enum PalBlock {
    Yaml(MetadataBlock),
    /// The legacy directive, whose operands are a register and a value in turn.
    Pairs {
        opener: Span,
        span: Span,
        operands: Vec<(i64, Span)>,
    },
}

impl Assembler {
    pub(super) fn pal_block(&mut self, cx: &mut Session, statement: Input, reader: &mut Reader) -> Step {
        let block = self.yaml_block(cx, statement, reader, CLOSER)?;
        self.pal.push(PalBlock::Yaml(block));
        Ok(())
    }

    /// `.amd_amdgpu_pal_metadata register, value, …`
    pub(super) fn pal_pairs<'t>(&mut self, cx: &mut Session, statement: Input<'t>) -> Step<Input<'t>> {
        let opener = cx.span(statement.peek().range());
        if self.targeting.target.is_some() && !self.targeting.is_pal() {
            let error =
                Fault::MisplacedDirective.at(opener, format!("`{LEGACY_DIRECTIVE}` needs the triple `{}`", Os::Pal));
            return Err(error.help("give it in `.amdgcn_target` or with `--triple`").into());
        }
        let (mut rest, mut operands) = (statement, Vec::new());
        while operands.is_empty() || rest.is(Kind::Comma) {
            let input = rest.skip(1);
            if !matches!(input.peek().kind, Kind::Number | Kind::Name | Kind::Character) {
                cx.check(input, input.expected::<()>("a value that starts with a number or a symbol"))?;
            }
            let value;
            (rest, value) = self.constant(cx, input)?;
            cx.spend(OPERAND_COST, input.up_to(rest))?;
            operands.push((value, cx.span(input.up_to(rest))));
        }
        if let Some(&(_, span)) = operands.last().filter(|_| operands.len() % 2 == 1) {
            let error = Fault::Syntax.at(span, "this register has no value");
            return Err(error.help("the operands are pairs of a register's number and its value").into());
        }
        self.pal.push(PalBlock::Pairs { opener, span: cx.span(statement.up_to(rest)), operands });
        Ok(rest)
    }
}
