//! The directives that move the offset on to a given place: `.p2align`, `.balign` and `.org`.

use std::ops::Range;

use super::Assembler;
use crate::diagnostic::Fault;
use crate::expand::{Session, Sink, Step};
use crate::image::Content;
use crate::spec::padding::NO_OPERATION;
use crate::syntax::{Input, Kind};

const MAX_ALIGNMENT_POWER: i64 = 31;

impl Assembler {
    /// `alignment, fill, most`
    pub(super) fn align(&mut self, cx: &mut Session, is_power: bool, fill_size: u8, statement: Input) -> Step {
        let input = statement.skip(1);
        if is_power && input.is(Kind::End) {
            return Ok(());
        }
        let (rest, alignment) = self.alignment(cx, input, is_power)?;
        let (rest, fill) = self.evaluator(cx).next_constant(rest)?;
        let (rest, most) = self.evaluator(cx).next_constant(rest)?;
        cx.end(rest)?;
        let most = most.filter(|&most| most > 0).map_or(u64::MAX, i64::cast_unsigned);
        let fill = fill.map(i64::to_le_bytes);
        self.pad(cx, alignment, most, fill.as_ref().map(|fill| &fill[..fill_size.into()]), statement.range())
    }

    /// An alignment in bytes, which is written as that or as a power of two.
    pub(super) fn alignment<'t>(
        &mut self,
        cx: &mut Session,
        input: Input<'t>,
        is_power: bool,
    ) -> Step<(Input<'t>, u64)> {
        let (rest, value) = self.constant(cx, input)?;
        let error = match (is_power, value) {
            (true, 0..=MAX_ALIGNMENT_POWER) => return Ok((rest, 1 << value)),
            (false, 0..=0x8000_0000) if value.count_ones() <= 1 => return Ok((rest, value.max(1) as u64)),
            (true, _) => {
                let message = format!("the power of two must be from 0 to {MAX_ALIGNMENT_POWER}, not {value}");
                cx.out_of_range(input, rest, message).help("`.p2align 8` aligns to 256 bytes")
            }
            (false, _) => cx.out_of_range(input, rest, format!("the alignment must be a power of two, not {value}")),
        };
        Err(error.into())
    }

    /// Pads to a multiple of `alignment`, unless that takes more than `most` bytes. Code is padded with `s_nop 0`
    /// unless a fill is given.
    pub(super) fn pad(
        &mut self,
        cx: &mut Session,
        alignment: u64,
        most: u64,
        fill: Option<&[u8]>,
        cause: Range<usize>,
    ) -> Step {
        self.sections.raise_alignment(alignment);
        let here = self.sections.here();
        let size = Some((here.offset as u64).wrapping_neg() % alignment).filter(|&size| size <= most).unwrap_or(0);
        let nop = NO_OPERATION.to_le_bytes();
        let item = fill.unwrap_or(if self.sections.is_executable() { &nop } else { &[0] });
        let (count, odd) = (size / item.len() as u64, size % item.len() as u64);
        if odd > 0 && fill.is_some() {
            let message = format!("{size} bytes of padding cannot be made of values of {} bytes", item.len());
            return Err(Fault::OutOfRange.at(cx.span(cause), message).into());
        }
        self.sections.begin(Content::Padding, || cx.span(cause.clone()));
        self.emit(cx, &[0], odd, cause.clone())?;
        self.emit(cx, item, count, cause)?;
        self.lose_track_after_gap();
        Ok(())
    }

    /// `offset, fill`
    pub(super) fn org(&mut self, cx: &mut Session, input: Input) -> Step {
        let here = self.sections.here();
        let (after, offset) = self.layout_value(cx, input, Some(here.section))?;
        let (rest, fill) = self.evaluator(cx).next_constant(after)?;
        cx.end(rest)?;
        let Ok(size) = u64::try_from(offset.wrapping_sub(here.offset)) else {
            return Err(cx.out_of_range(input, after, "this offset lies before the current one".into()).into());
        };
        self.sections.begin(Content::Padding, || cx.span(input.range()));
        self.emit(cx, &[fill.unwrap_or(0) as u8], size, input.range())?;
        self.lose_track_after_gap();
        Ok(())
    }

    /// The size of padding depends on the offset, which is not known after a gap. So the padding is a gap too.
    fn lose_track_after_gap(&mut self) {
        if let Some(gap) = self.sections.here().last_gap {
            self.sections.mark_gap(self.symbols.gaps.repeat(gap));
        }
    }
}
