//! Comments that turn rules off: `// amdhsa: allow(rule, …)` for a line, and `// amdhsa: allow-file(rule, …)`.

use bstr::ByteSlice;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::source::{Location, SourceId, Sources, Span};

const MARKER: &[u8] = b"amdhsa:";
const COMMENT_STARTS: [&[u8]; 4] = [b"//", b"/*", b";", b"#"];

#[derive(Default)]
pub struct Silences<'a> {
    /// The rules for each line of a file, and under `None` for all of it.
    rules: FxHashMap<(SourceId, Option<usize>), FxHashSet<&'a [u8]>>,
    /// Every name in such a comment.
    pub names: Vec<Location<'a>>,
}

impl<'a> Silences<'a> {
    pub fn find(sources: &'a Sources) -> Self {
        let mut silences = Self::default();
        for file in sources.whole_files() {
            memchr::memmem::find_iter(file.text(), MARKER).for_each(|at| _ = silences.read_comment(file, at));
        }
        silences
    }

    fn read_comment(&mut self, Location { file, span }: Location<'a>, at: usize) -> Option<()> {
        let before = file.bytes()[..at].trim_end_with(|letter| letter == ' ' || letter == '\t');
        let code = COMMENT_STARTS.iter().find_map(|start| before.strip_suffix(*start))?;
        let index = file.line_index(at);
        let line = file.line(index);
        let text = file.bytes()[at + MARKER.len()..line.end].trim_ascii_start();
        let (scope, list) = match (text.strip_prefix(b"allow("), text.strip_prefix(b"allow-file(")) {
            // A comment on a line of its own speaks of the next.
            (Some(list), _) => (Some(index + usize::from(code.get(line.start..)?.trim_ascii().is_empty())), list),
            (_, list) => (None, list?),
        };
        let mut start = line.end - list.len();
        for name in list[..list.find_byteset(b"):").unwrap_or(list.len())].split_str(",") {
            let first = start + name.len() - name.trim_ascii_start().len();
            let place = Location { file, span: Span::new(span.source, first..first + name.trim_ascii().len()) };
            self.rules.entry((span.source, scope)).or_default().insert(place.text());
            self.names.push(place);
            start += name.len() + 1;
        }
        Some(())
    }

    /// Whether a rule is off at a place, at a macro call that led there, or in the file that is being checked.
    pub fn covers(&self, rule: &str, span: Span, sources: &Sources) -> bool {
        let has = |key| {
            self.rules.get(&key).is_some_and(|rules| rules.contains(rule.as_bytes()) || rules.contains(&b"all"[..]))
        };
        let at = |Location { file, span }| {
            has((span.source, None)) || has((span.source, Some(file.line_index(span.start as usize))))
        };
        !self.rules.is_empty()
            && (has((SourceId::ROOT, None))
                || std::iter::once(span).chain(sources.calls(span)).any(|span| at(sources.locate(span))))
    }
}
