//! The text that is shown for a word.

use std::ops::Range;

use bstr::ByteSlice;

use super::markdown::{self, code, paragraphs};
use super::program::Program;
use super::statements::keyword;
use super::typed::after_join;
use super::{Item, View, touches};
use crate::asm::Values;
use crate::explain::{self, Topic};
use crate::metadata::{Node, mirrored};
use crate::source::File;
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::metadata::{Key, Type};
use crate::spec::target::Target;
use crate::syntax::Kind;
use crate::syntax::register::is_register;

impl View<'_> {
    /// Markdown, and the range that it is about.
    pub fn hover(&self, offset: usize) -> Option<(Range<usize>, String)> {
        if let found @ Some(_) = self.pal_hover(offset) {
            return found;
        }
        if let Some(pair) = self.pair_at(offset).filter(|pair| touches(&pair.name, offset)) {
            return Some((pair.name.clone(), self.about_key(pair.key?, offset)));
        }
        if let Some(pair) = self.pair_at(offset)
            && let Some(key) = pair.key.filter(|key| matches!(key.row().value, Type::Choice(_) | Type::Boolean))
        {
            return Some((pair.value, self.about_key(key, offset)));
        }
        let program = Program::new(self.unit);
        let mut instances = program.instances(self.file, &(offset..offset));
        let (cursor, namings) = (self.cursor(offset), self.namings_at(&program, &instances, offset));
        let name = self.name_at(offset);
        if let Some(register) = self.about_register(&program, &namings) {
            let symbol = name.filter(|name| !is_register(self.text(name))).and_then(|name| self.about_symbol(&name));
            return Some((namings[0].place.range.clone(), paragraphs([Some(register), symbol])));
        }
        instances.retain(|&instance| self.is_at(program.span(instance), offset));
        let instruction = || {
            let range =
                cursor.word.map(|word| word.range()).or_else(|| self.range_of(program.span(*instances.first()?)))?;
            Some((range, self.about_instruction(&program, &instances)?))
        };
        let Some(name) = name else { return instruction() };
        let starts_statement = after_join(&cursor.before).unwrap_or(&cursor.before).is_empty()
            && !matches!(cursor.next, Some(Kind::Colon | Kind::Assign));
        if starts_statement && keyword(self.text(&name)).is_none() {
            let found = instruction().or_else(|| Some((name.clone(), self.about_head(&name)?)));
            return found.or_else(|| self.about_name(name, offset));
        }
        // A function such as `vmcnt` is no symbol, and to learn that would take another reading of the source.
        (cursor.next != Some(Kind::OpenParen)).then(|| self.about_name(name, offset)).flatten().or_else(instruction)
    }

    /// The first word of a statement that gave no instruction of its own: a macro, or a mnemonic in a line that has
    /// errors or is not read.
    fn about_head(&self, name: &Range<usize>) -> Option<String> {
        self.about_call(name).or_else(|| {
            let mnemonic = crate::isa::mnemonic(&self.text(name).to_str_lossy())?;
            Some(format!("{}\n\n{}", code(mnemonic), self.explained(Topic::Instruction(mnemonic))))
        })
    }

    fn about_name(&self, name: Range<usize>, offset: usize) -> Option<(Range<usize>, String)> {
        let word = self.text(&name).to_str_lossy();
        let text = match Directive::named(&word).filter(|_| word.starts_with(PREFIX)) {
            Some(directive) => self.about_directive(directive, offset),
            None if let Some(meaning) = explain::statement(&word) => {
                format!("{}\n\n{meaning}", code(&word))
            }
            None if let Some(kernel) = self.kernel_named(&name) => self.kernel_summary(kernel),
            None if let Some(target) = word.parse::<Target>().ok().filter(|_| word.starts_with("amdgcn-")) => {
                format!("{}\n\n{}", code(target.processor.name), self.explained(Topic::Processor(target.processor)))
            }
            None => self.about_symbol(&name)?,
        };
        Some((name, text))
    }

    fn about_directive(&self, directive: Directive, offset: usize) -> String {
        let lines = self.unit.kernels().iter().filter_map(|kernel| Some((kernel, kernel.setting(directive)?)));
        let lines: Vec<_> = lines.filter(|(_, line)| self.is_at(line.name_span(), offset)).collect();
        let mut values = Values::default();
        values.extend(Values { first: lines.iter().filter_map(|(_, line)| line.value()).collect(), has_more: false });
        let stored = match (&values.first[..], &lines[..]) {
            (&[value], [(kernel, _)]) if kernel.descriptor.is_some() => {
                Some(kernel.settings.stored(directive)).filter(|&stored| value != i64::from(stored))
            }
            _ => None,
        };
        let value = if values.first.is_empty() { String::new() } else { format!(" = **{values}**") };
        let stored = stored.map_or_default(|stored| format!(", stored as {stored}"));
        format!("{}{value}{stored}\n\n{}", code(directive), self.explained(Topic::Directive(directive)))
    }

    fn about_key(&self, key: Key, offset: usize) -> String {
        let mut described = self.unit.module().into_iter().flat_map(|module| module.described());
        let is_here = |entry: &Node| entry.entry(key.name()).is_some_and(|pair| self.is_at(pair.key.span, offset));
        let kernel = described.find(|(entry, _)| is_here(entry)).and_then(|(_, kernel)| kernel);
        let expected = Directive::mirrored_by(key).zip(kernel).map(|(directive, kernel)| {
            format!("The descriptor of {} makes it **{}**.", code(&kernel.name), mirrored(directive, &kernel.settings))
        });
        paragraphs([Some(code(key)), Some(self.explained(Topic::Key(key))), expected])
    }

    fn explained(&self, topic: Topic) -> String {
        topic.markdown(self.unit.module().map(|module| &module.target))
    }

    /// A symbol's value here and its definition, or a macro's.
    fn about_symbol(&self, name: &Range<usize>) -> Option<String> {
        let (word, index) = (self.text(name), self.unit.index());
        let values = index.values(self.file.path(), name.start);
        let last = || index.symbols().find(|(symbol, _)| symbol.as_bytes() == word)?.1;
        let value = match values.first[..] {
            [] => last().map(|last| format!("{} has no value here. Its last one is {last}.", code(word.as_bstr()))),
            [value] => Some(format!("{} = **{value}** ({value:#x})", code(word.as_bstr()))),
            _ => Some(format!("{} = **{values}** on successive passes", code(word.as_bstr()))),
        };
        let (items, in_force) = (self.defining_items(word), self.evaluated_definition(name));
        let is_in_force = |(file, item): &&(&File, &Item)| {
            in_force.as_ref().is_some_and(|place| place.file.path() == file.path() && place.range == item.name)
        };
        let item =
            items.iter().find(is_in_force).or(items.first().filter(|_| in_force.is_none() && keyword(word).is_none()));
        let definition = item.map(|(file, item)| markdown::definition(file, item));
        (value.is_some() || definition.is_some()).then(|| paragraphs([value, definition]))
    }
}
