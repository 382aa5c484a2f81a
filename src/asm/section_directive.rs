//! The directives that choose the section.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::Assembler;
use super::sections::{Group, SectionKey, section_for_name};
use super::symbols::{Definition, Role};
use super::value::{Address, Value};
use crate::diagnostic::{Fault, quoted};
use crate::expand::{Session, Sink, Step};
use crate::image::{Section, SectionFlags, SectionId, SectionKind};
use crate::syntax::keyword::{Keyword, SectionChange};
use crate::syntax::operands::{self, Text};
use crate::syntax::{Input, Kind, literal};

/// What a new section or an entry on their stack is charged.
const SECTION_COST: usize = 4 * size_of::<Section>();

/// Each flag with its letter and its word after `#`.
const FLAGS: [(SectionFlags, u8, &str); 10] = [
    (SectionFlags::ALLOC, b'a', "alloc"),
    (SectionFlags::WRITE, b'w', "write"),
    (SectionFlags::EXECUTE, b'x', "execinstr"),
    (SectionFlags::EXCLUDE, b'e', "exclude"),
    (SectionFlags::LINK_ORDER, b'o', ""),
    (SectionFlags::GROUP, b'G', ""),
    (SectionFlags::MERGE, b'M', ""),
    (SectionFlags::RETAIN, b'R', ""),
    (SectionFlags::STRINGS, b'S', ""),
    (SectionFlags::TLS, b'T', "tls"),
];
/// The letter that puts a section in the group of the current one.
const SAME_GROUP: u8 = b'?';

const KINDS: [(SectionKind, &str); 7] = [
    (SectionKind::PROGRAM_BITS, "progbits"),
    (SectionKind::NO_BITS, "nobits"),
    (SectionKind::NOTE, "note"),
    (SectionKind::INIT_ARRAY, "init_array"),
    (SectionKind::FINI_ARRAY, "fini_array"),
    (SectionKind::PREINIT_ARRAY, "preinit_array"),
    (SectionKind::UNWIND, "unwind"),
];

/// What `.section` says after the name.
#[derive(Default)]
struct Attributes {
    flags: SectionFlags,
    kind: Option<SectionKind>,
    entry_size: u64,
}

impl Assembler {
    pub(super) fn change_section(&mut self, cx: &mut Session, change: SectionChange, statement: Input) -> Step {
        cx.spend(SECTION_COST, statement.range())?;
        let input = statement.skip(1);
        let returned = match change {
            SectionChange::Standard | SectionChange::Subsection => {
                let (rest, number) = if input.is(Kind::End) { (input, 0) } else { self.subsection_number(cx, input)? };
                cx.end(rest)?;
                let id = match change {
                    SectionChange::Standard => self.sections.standard(statement.slice(statement.peek())),
                    _ => self.sections.id(),
                };
                self.switch_to_subsection(cx, id, number, statement);
                return Ok(());
            }
            SectionChange::Switch => return self.named_section(cx, input),
            SectionChange::Push => {
                self.sections.push();
                return self.named_section(cx, input);
            }
            SectionChange::Pop => self.sections.pop(),
            SectionChange::Previous => self.sections.swap(),
        };
        cx.end(input)?;
        let error = || Fault::MisplacedDirective.at(cx.span(statement.range()), "there is no section to return to");
        returned.ok_or_else(|| error().into())
    }

    fn switch_to_subsection(&mut self, cx: &Session, id: SectionId, subsection: u32, cause: Input) {
        self.switch_section(id, subsection);
        if self.sections.lacks_gap() {
            let blamed = cx.options.levels.allows_unknown_instructions().then(|| cx.span(cause.range()));
            self.sections.mark_gap(self.symbols.gaps.add(blamed));
        }
    }

    fn switch_section(&mut self, id: SectionId, subsection: u32) {
        self.sections.switch(id, subsection, |index| self.layout.subsection_start(index));
        self.define_section_symbol();
    }

    /// Writes to another section, and comes back.
    pub(super) fn within_section<T>(&mut self, id: SectionId, write: impl FnOnce(&mut Self) -> T) -> T {
        self.sections.push();
        self.switch_section(id, 0);
        let result = write(self);
        self.sections.pop();
        result
    }

    /// Makes the current section's name stand for its start, unless a symbol has that name.
    pub(super) fn define_section_symbol(&mut self) {
        let section = self.sections.id();
        let id = self.symbols.intern(&self.sections.get(section).0.name);
        if !self.symbols.is_defined(id) {
            self.symbols.define(id, Definition::Known(Value::Address(Address::new(section, 0, None))));
            self.symbols[id].role = Role::Section;
        }
    }

    fn subsection_number<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Step<(Input<'t>, u32)> {
        let (rest, number) = self.constant(cx, input)?;
        match i32::try_from(number) {
            Ok(number @ 0..) => Ok((rest, number as u32)),
            _ => Err(cx.out_of_range(input, rest, format!("a subsection's number cannot be {number}")).into()),
        }
    }

    /// `name, subsection, "flags", @type, entry size, linked symbol, group, comdat, unique, id`, with only the parts that
    /// the flags ask for, or `name, #alloc, #execinstr`.
    fn named_section(&mut self, cx: &mut Session, input: Input) -> Step {
        let (mut rest, name) = cx.parse(input, operands::section_name)?;
        let mut key = SectionKey { name: name.into(), ..SectionKey::default() };
        let mut subsection = 0;
        let mut given = Attributes::default();
        if rest.is(Kind::Comma) && rest.second() == Kind::Number {
            (rest, subsection) = self.subsection_number(cx, rest.skip(1))?;
        }
        if rest.is(Kind::Comma) {
            (rest, given) = self.section_attributes(cx, rest.skip(1), &mut key)?;
        }
        cx.end(rest)?;

        let mut wanted = section_for_name(name);
        wanted.flags |= given.flags;
        wanted.kind = given.kind.unwrap_or(wanted.kind);
        wanted.entry_size = given.entry_size;
        // The sections that have directives of their own exist from the start.
        let is_standard = key == SectionKey { name: name.into(), ..SectionKey::default() }
            && Keyword::spelt(name) == Some(Keyword::Section(SectionChange::Standard));
        let id =
            if is_standard { self.sections.standard(name) } else { self.sections.get_or_add(key, || wanted.clone()) };
        self.switch_to_subsection(cx, id, subsection, input);

        let (_, section) = self.sections.get(id);
        let is_stated = !given.flags.is_empty() || given.kind.is_some();
        let changed = match () {
            _ if given.kind.is_some_and(|kind| kind != section.kind) => "another type",
            _ if is_stated && wanted.flags != section.flags => "other flags",
            _ if is_stated && wanted.entry_size != section.entry_size => "another entry size",
            _ => return Ok(()),
        };
        let error = Fault::Redefinition.at(cx.span(input.range()), format!("{} has {changed} already", quoted(name)));
        Err(error.help("give the name alone to go on in that section, or choose another name").into())
    }

    fn section_attributes<'t>(
        &mut self,
        cx: &mut Session,
        input: Input<'t>,
        key: &mut SectionKey,
    ) -> Step<(Input<'t>, Attributes)> {
        let mut given = Attributes::default();
        let mut rest;
        (rest, given.flags) = if input.is(Kind::Hash) { flag_words(cx, input)? } else { flag_letters(cx, input)? };
        if rest.is(Kind::Comma) {
            let kind;
            (rest, kind) = section_kind(cx, rest.skip(1))?;
            given.kind = Some(kind);
        }
        if given.flags.contains(SectionFlags::MERGE) {
            let (operand, _) =
                cx.parse(rest, operands::token(Kind::Comma, "the type and the entry size that `M` needs"))?;
            let size;
            (rest, size) = self.constant(cx, operand)?;
            let error = || cx.out_of_range(operand, rest, format!("an entry cannot have {size} bytes"));
            given.entry_size = u64::try_from(size).ok().filter(|&size| size > 0).ok_or_else(error)?;
        }
        if given.flags.contains(SectionFlags::LINK_ORDER) {
            let name;
            (rest, name) = cx.parse(rest, |input| next_word(input, "the type and the symbol that `o` needs"))?;
            key.linked_to = (name.bytes != b"0").then(|| self.symbols.intern(name.bytes));
        }
        if given.flags.contains(SectionFlags::GROUP) {
            let name;
            (rest, name) = cx.parse(rest, |input| next_word(input, "the type and the group that `G` needs"))?;
            let is_comdat = follows(rest, b"comdat");
            rest = rest.skip(2 * usize::from(is_comdat));
            key.group = Some(Group { signature: self.symbols.intern(name.bytes), is_comdat });
        } else if input.slice(input.peek()).contains(&SAME_GROUP) {
            key.group = self.sections.get(self.sections.id()).0.group;
            given.flags.set(SectionFlags::GROUP, key.group.is_some());
        }
        if follows(rest, b"unique") {
            let (operand, _) = cx.parse(rest.skip(2), operands::comma)?;
            let id;
            (rest, id) = self.constant(cx, operand)?;
            key.unique = Some(id);
        }
        Ok((rest, given))
    }

    /// `.ident "text"`, which adds a string to `.comment`.
    pub(super) fn ident(&mut self, cx: &mut Session, input: Input) -> Step {
        const NAME: &[u8] = b".comment";
        let (rest, mut text) = cx.parse(input, operands::string)?;
        cx.end(rest)?;
        text.push(0);
        let flags = SectionFlags::MERGE | SectionFlags::STRINGS;
        let model = || Section { entry_size: 1, ..Section::new(NAME, SectionKind::PROGRAM_BITS, flags) };
        let id = self.sections.get_or_add(SectionKey { name: NAME.into(), ..SectionKey::default() }, model);
        self.within_section(id, |assembler| {
            if assembler.sections.here().offset == 0 {
                text.insert(0, 0);
            }
            assembler.emit(cx, &text, 1, input.range())
        })
    }
}

/// Whether `, word` comes next.
fn follows(input: Input, word: &[u8]) -> bool {
    input.is(Kind::Comma) && input.slice(input.skip(1).peek()) == word
}

/// `, name` or `, number`
fn next_word<'t>(input: Input<'t>, what: &'static str) -> crate::syntax::Parsed<'t, Text<'t>> {
    preceded(operands::token(Kind::Comma, what), operands::word).parse(input)
}

/// `"ax"`, or a number in quotes.
fn flag_letters<'t>(cx: &Session, input: Input<'t>) -> Step<(Input<'t>, SectionFlags)> {
    let (rest, text) = cx.parse(input, operands::raw_string)?;
    if let Ok(bits) = literal::integer(text.bytes) {
        return Ok((rest, SectionFlags::from_bits_retain(bits as u64)));
    }
    let mut flags = SectionFlags::empty();
    for &letter in text.bytes.iter().filter(|&&letter| letter != SAME_GROUP) {
        let Some(&(flag, ..)) = FLAGS.iter().find(|&&(_, known, _)| known == letter) else {
            let letters: String =
                FLAGS.iter().map(|&(_, letter, _)| letter).chain([SAME_GROUP]).map(char::from).collect();
            let message = format!("{} is no section flag; the flags are `{letters}`", quoted([letter]));
            return Err(Fault::Syntax.at(cx.span(text.token.range()), message).into());
        };
        flags |= flag;
    }
    Ok((rest, flags))
}

/// `#alloc, #execinstr`
fn flag_words<'t>(cx: &Session, mut input: Input<'t>) -> Step<(Input<'t>, SectionFlags)> {
    let mut flags = SectionFlags::empty();
    loop {
        let (rest, text) = cx.parse(input.skip(1), operands::name)?;
        let Some(&(flag, ..)) = FLAGS.iter().find(|(.., word)| word.as_bytes() == text.bytes) else {
            return cx.check(input, input.skip(1).expected("`alloc`, `write`, `execinstr`, `exclude` or `tls`"));
        };
        flags |= flag;
        if !(rest.is(Kind::Comma) && rest.second() == Kind::Hash) {
            return Ok((rest, flags));
        }
        input = rest.skip(1);
    }
}

/// `@progbits`, `%nobits`, `"note"` or `@0x70000001`.
fn section_kind<'t>(cx: &Session, input: Input<'t>) -> Step<(Input<'t>, SectionKind)> {
    let (rest, text) =
        cx.parse(input, |input| preceded(opt(operands::token(Kind::Percent, "`%`")), operands::word).parse(input))?;
    let word = text.bytes.trim_prefix(b"@");
    let named = KINDS.iter().find(|(_, name)| name.as_bytes() == word).map(|&(kind, _)| kind);
    let numbered = || literal::integer(word).ok()?.try_into().ok().map(SectionKind);
    let Some(kind) = named.or_else(numbered) else {
        let error = Fault::Syntax.at(cx.span(text.token.range()), format!("{} is no section type", quoted(text.bytes)));
        return Err(error
            .help("code and data are `@progbits`, and zeros that take no room in the file are `@nobits`")
            .into());
    };
    Ok((rest, kind))
}
