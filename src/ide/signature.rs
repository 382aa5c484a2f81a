//! The operands of the instruction, or the parameters of the macro, that is being typed.

use std::ops::Range;

use bstr::ByteSlice;

use super::markdown::{self, paragraphs};
use super::typed::Typed;
use super::{View, macros};
use crate::isa::Instruction;
use crate::source::File;
use crate::syntax::Kind;

pub struct Signatures {
    pub all: Vec<Signature>,
    /// Indices of the signature that fits best, and of its parameter at the cursor.
    pub active: usize,
    pub parameter: usize,
}

pub struct Signature {
    pub label: String,
    /// Markdown, as is that of each parameter.
    pub doc: Option<String>,
    /// Each is a range of the label.
    pub parameters: Vec<(Range<usize>, Option<String>)>,
}

impl Signature {
    fn push(&mut self, separator: &str, parameter: &str, doc: Option<String>) {
        self.label += separator;
        self.parameters.push((self.label.len()..self.label.len() + parameter.len(), doc));
        self.label += parameter;
    }
}

impl View<'_> {
    pub fn signatures(&self, offset: usize) -> Option<Signatures> {
        let cursor = self.cursor(offset);
        let head = cursor.before.first().filter(|_| !cursor.in_comment)?.range();
        self.macro_signature(head, offset).or_else(|| self.instruction_signatures(&self.typed(&cursor, offset)?))
    }

    fn macro_signature(&self, name: Range<usize>, offset: usize) -> Option<Signatures> {
        let (file, item) = self.macro_named(self.text(&name), offset)?;
        let parameters = macros::parameters(file, item);
        let comments = markdown::comments_above(file, item);
        let mut signature = Signature {
            label: self.text(&name).to_str_lossy().into_owned(),
            doc: (!comments.is_empty()).then(|| markdown::source(&file.bytes()[comments])),
            parameters: Vec::new(),
        };
        for (index, parameter) in parameters.iter().enumerate() {
            signature.push(
                if index == 0 { " " } else { ", " },
                &file.bytes()[parameter.whole.clone()].to_str_lossy(),
                None,
            );
        }
        let line_end = self.file.line(self.file.line_index(offset)).end;
        let arguments = macros::arguments(self.file, name.start..line_end, 1);
        // A letter at the cursor would belong to the argument that is meant.
        let begun = File::new("", [self.text(&(name.start..offset)), b"x"].concat());
        let at = macros::arguments(&begun, 0..begun.bytes().len(), 1).len().saturating_sub(1);
        let parameter = macros::parameter_for(&arguments, at, self.file, &parameters, file).unwrap_or(parameters.len());
        Some(Signatures { all: vec![signature], active: 0, parameter })
    }

    /// The form that the line has now is the active one. While it has none, the first that takes what is written.
    fn instruction_signatures(&self, typed: &Typed) -> Option<Signatures> {
        let program = super::program::Program::new(self.unit);
        let here = program.instances(self.file, &typed.mnemonic);
        let assembled = here.first().map(|&instance| program.graph(instance).instruction(instance.node));
        let outline = |shape: &Instruction| {
            let placeholders: Vec<_> = shape.fits().iter().map(|fit| fit.placeholder()).collect();
            (shape.describe().encoding, placeholders)
        };
        let own = assembled.map(outline);
        let likeness = |shape: &Instruction| {
            let (shape_outline, takes_modifiers) =
                (outline(shape), typed.modifiers.iter().all(|&it| shape.modifier(it).is_some()));
            let same_encoding = own.as_ref().is_some_and(|own| own.0 == shape_outline.0);
            (own == Some(shape_outline), same_encoding, takes_modifiers, shape.fits().len() > typed.operand)
        };
        let active = (0..typed.shapes.len()).rev().max_by_key(|&index| likeness(&typed.shapes[index]))?;
        let count = typed.shapes[active].fits().len();
        let is_modifier = !typed.modifiers.is_empty()
            || typed.follows_operand && typed.last != Kind::Comma && typed.operand + 1 >= count;
        let has_modifiers = typed.shapes[active].modifiers().next().is_some();
        let parameter = if is_modifier && has_modifiers { count } else { typed.operand.min(count.saturating_sub(1)) };
        let mnemonic = self.text(&typed.mnemonic).to_str_lossy();
        Some(Signatures {
            all: typed.shapes.iter().map(|shape| of_shape(&mnemonic, shape)).collect(),
            active,
            parameter,
        })
    }
}

fn of_shape(mnemonic: &str, shape: &Instruction) -> Signature {
    let form = shape.describe();
    let summary = format!("{}. {}, {} bytes.", shape.class().description(), form.encoding, form.bytes);
    let doc = paragraphs([Some(summary), form.advice.map(|advice| format!("The operands vary: {advice}."))]);
    let mut signature = Signature { label: mnemonic.to_owned(), doc: Some(doc), parameters: Vec::new() };
    for (index, fit) in shape.fits().into_iter().enumerate() {
        signature.push(if index == 0 { " " } else { ", " }, &fit.placeholder(), Some(fit.accepted()));
    }
    let modifiers: Vec<_> = shape.modifiers().map(|modifier| modifier.name()).collect();
    if !modifiers.is_empty() {
        signature.push(" ", &format!("[{}]", modifiers.join(" ")), Some("Modifiers, in this order".to_owned()));
    }
    signature
}
