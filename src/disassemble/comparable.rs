//! Each function's instructions in a form that does not depend on where it lies, for `diff`.

use super::Source;
use super::code::Code;
use super::data::plus;
use super::pieces::{Content, Piece};
use super::references::Referent;
use crate::code::WORD;
use crate::image::{Address, SymbolId, SymbolKind};
use crate::module::Module;

/// Stands for any place in an instruction's own function.
const OWN_PLACE: &str = "<label>";

pub struct Comparable<'a>(Source<'a>);

/// An instruction, or a word that is none.
pub struct Line {
    /// From the start of the function.
    pub offset: usize,
    /// What is compared.
    pub key: String,
    /// The offset in the function that it refers to, which the key leaves out.
    pub target: Option<usize>,
}

impl Line {
    pub fn text(&self) -> String {
        self.target.map_or_else(|| self.key.clone(), |target| self.key.replace(OWN_PLACE, &format!("<+{target:#x}>")))
    }
}

impl<'a> Comparable<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self(Source::empty(module, None))
    }

    /// The name of each kernel and other function that has code here, with the index by which the other methods know it.
    pub fn functions(&self) -> Vec<(String, usize)> {
        let Source { pieces, labels, image, module, .. } = &self.0;
        let name = |piece: &Piece| match piece.content {
            Content::Code { kernel: Some(kernel) } => Some(module.kernels[kernel].name.clone()),
            Content::Code { kernel: None } => {
                let symbols = labels.symbols_at(piece.start()).map(|id| &image[id]);
                let names = symbols.filter(|symbol| symbol.kind == SymbolKind::Function).map(|symbol| &symbol.name);
                names.min().map(|name| String::from_utf8_lossy(name).into_owned())
            }
            _ => None,
        };
        pieces.iter().enumerate().filter_map(|(index, piece)| Some((name(piece)?, index))).collect()
    }

    /// A function's bytes without padding. `None` if a linker is still to fill some in.
    pub fn final_bytes(&self, index: usize) -> Option<&'a [u8]> {
        let piece = &self.0.pieces[index];
        let bytes = self.0.image[piece.section].bytes.get(piece.bytes.start..self.end(piece))?;
        self.0.relocations_in(piece).is_empty().then_some(bytes)
    }

    fn end(&self, piece: &Piece) -> usize {
        piece.bytes.start + self.0.functions.at(piece.start(), false).map_or(0, |function| function.size())
    }

    pub fn lines(&mut self, index: usize) -> Vec<Line> {
        let piece = self.0.pieces[index].clone();
        let Content::Code { kernel } = piece.content else { return Vec::new() };
        let Some(code) = self.0.decode(&piece, kernel) else { return Vec::new() };
        let (mut lines, mut offset, end) = (Vec::with_capacity(code.nodes.len()), piece.bytes.start, self.end(&piece));
        let data = |from: usize, to: usize| {
            let words = code.graph.function.section.bytes[from..to].chunks(WORD).zip((from..).step_by(WORD));
            words.map(|(word, offset)| {
                let value = word.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte));
                Line { offset: offset - piece.bytes.start, key: format!(".long {value:#010x}"), target: None }
            })
        };
        for &node in code.nodes.iter().take_while(|&&node| code.graph.offset(node) < end) {
            lines.extend(data(offset, code.graph.offset(node)));
            lines.push(self.line(&piece, &code, node));
            offset = code.graph.end(node);
        }
        lines.extend(data(offset, end.max(offset)));
        lines
    }

    fn line(&self, piece: &Piece, code: &Code, node: usize) -> Line {
        let (instruction, offset) = (code.graph.instruction(node), code.graph.offset(node) - piece.bytes.start);
        let (name, target) = match code.references.operands.get(&node).map(|operand| operand.referent) {
            None => {
                let text = &self.0.texts[code.spellings[code.graph.nodes[node].encoding()].text];
                return Line {
                    offset,
                    key: text.lines().rev().map(str::trim).collect::<Vec<_>>().join(" "),
                    target: None,
                };
            }
            Some(Referent::Place(place))
                if place.section == piece.section && piece.bytes.contains(&(place.offset as usize)) =>
            {
                (OWN_PLACE.to_owned(), Some(place.offset as usize - piece.bytes.start))
            }
            Some(Referent::Place(place)) => (self.name_of(place), None),
            Some(Referent::Symbol(id, addend)) => (self.symbol_plus(id, addend), None),
            Some(Referent::Nothing) => ("<nothing>".to_owned(), None),
        };
        Line { offset, key: instruction.with_expression(&name).to_string(), target }
    }

    /// By the function or object that it lies in. Data without a symbol moves with the link order, and has no name.
    fn name_of(&self, place: Address) -> String {
        let Source { labels, image, .. } = &self.0;
        let before = labels.symbols.range((Address { offset: 0, ..place }, SymbolId(0))..=(place, SymbolId(u32::MAX)));
        let owner = before.rev().find(|&&(_, id)| image[id].kind != SymbolKind::NoType);
        match owner.map(|&(start, id)| (id, place.offset - start.offset)) {
            Some((id, distance)) if distance < image[id].size || image[id].size == 0 => {
                self.symbol_plus(id, distance as i64)
            }
            _ => "<data>".to_owned(),
        }
    }

    fn symbol_plus(&self, symbol: SymbolId, addend: i64) -> String {
        format!("<{}{}>", String::from_utf8_lossy(&self.0.image[symbol].name), plus(addend))
    }
}
