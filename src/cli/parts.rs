//! Work on every source and code object of many files, in memory that does not grow with their number.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::batch::{self, Submit};
use super::discover::Candidate;
use super::input::Input;
use super::{Outcome, progress};
use crate::analyze::{Analysis, analyze};
use crate::binary;
use crate::object::{self, Detail, IfNone, Kind, Member};
use crate::options::{Limits, Options};
use crate::recognize::has_source_extension;
use crate::source::Disk;

/// Among several files, one up to this size is a single job. The members of a larger one are spread over the threads.
const LARGEST_JOB: u64 = 4 << 20;
/// A lone file up to this size starts no thread.
const SMALL_FILE: u64 = 256 << 10;

/// A source, or one member of a binary.
pub struct Part<'a> {
    pub candidate: &'a Candidate,
    /// What messages call it: `lib.a(k.o)(gfx90a)`.
    pub name: PathBuf,
    pub content: Content,
    /// Its file has no other.
    pub is_only: bool,
}

pub enum Content {
    Source(Vec<u8>),
    /// With the name of its file.
    Member(PathBuf, Member<'static>),
}

impl Part<'_> {
    /// Its module, with hard errors only.
    pub fn load(self, options: &Options, detail: Detail) -> Analysis {
        match self.content {
            Content::Source(text) => analyze(self.name, text, &options.without_lints(), &Disk),
            Content::Member(file, member) => binary::load(&file, &member, options, detail),
        }
    }

    /// Whether it is a file that is one code object, and so says all about itself.
    pub fn is_plain_code_object(&self) -> bool {
        let Content::Member(_, member) = &self.content else { return false };
        member.place.names.is_empty() && member.bytes().is_some_and(|it| Kind::of(it.view()) == Kind::CodeObject)
    }

    fn size(&self) -> u64 {
        match &self.content {
            Content::Source(text) => text.len() as u64,
            Content::Member(_, member) => member.bytes().map_or(0, |bytes| bytes.size()),
        }
    }
}

enum Job<'a> {
    File(&'a Candidate),
    Part(Outcome<Part<'a>>),
}

/// Works on the parts in parallel, and hands the results to `take` in order. Returns how many sources and binaries
/// were opened, with those that had no part.
pub fn map<'a, R: Send>(
    candidates: &'a [Candidate],
    limits: Limits,
    work: impl Fn(Part<'a>) -> Outcome<R> + Sync,
    mut take: impl FnMut(Outcome<R>),
) -> usize {
    let [started, opened, done] = [0; 3].map(AtomicUsize::new);
    let open = |candidate, visit: &mut dyn FnMut(Outcome<Part<'a>>)| {
        started.fetch_add(1, Relaxed);
        opened.fetch_add(split(candidate, limits, visit).into(), Relaxed);
    };
    let produce = |submit: Submit<Job<'a>>| {
        for candidate in candidates {
            match size_on_disk(candidate) {
                size @ ..=LARGEST_JOB if candidates.len() > 1 => submit(Job::File(candidate), size),
                _ => open(candidate, &mut |part| {
                    let size = part.as_ref().map_or(0, Part::size);
                    submit(Job::Part(part), size)
                }),
            }
        }
    };
    let run = |job| {
        let mut results = Vec::new();
        let mut visit = |part: Outcome<Part<'a>>| {
            results.push(part.and_then(&work));
            done.fetch_add(1, Relaxed);
        };
        match job {
            Job::File(candidate) => open(candidate, &mut visit),
            Job::Part(part) => visit(part),
        }
        results
    };
    let is_parallel = candidates.len() > 1 || candidates.iter().any(|only| size_on_disk(only) > SMALL_FILE);
    let status = || {
        let (started, done) = (started.load(Relaxed), done.load(Relaxed));
        format!("file {started} of {}; sources and code objects done: {done}", candidates.len())
    };
    progress::show(status, || batch::stream(is_parallel, produce, run, |all| all.into_iter().for_each(&mut take)));
    opened.into_inner()
}

fn size_on_disk(candidate: &Candidate) -> u64 {
    candidate.path.metadata().map_or(0, |metadata| metadata.len())
}

/// Visits the parts of a file. False for text that a search found and that is not named as assembly is.
pub fn split<'a>(candidate: &'a Candidate, limits: Limits, visit: &mut dyn FnMut(Outcome<Part<'a>>)) -> bool {
    let Candidate { path, was_found } = candidate;
    let may_be_source = !was_found || has_source_extension(path);
    let input = if may_be_source { Input::open(path).map(Some) } else { Input::open_binary(path) };
    let is_required = !was_found || matches!(&input, Ok(Some(input)) if input.must_have_code());
    match input {
        Ok(None) => return false,
        Ok(Some(Input::Source(name, text))) => {
            visit(Ok(Part { candidate, name, content: Content::Source(text), is_only: true }))
        }
        Ok(Some(Input::Binary(file, bytes))) => {
            let part = |member: Member<'static>, is_only| {
                let name = member.place.name_in(&file);
                Ok(Part { candidate, name, content: Content::Member(file.clone(), member), is_only })
            };
            // Each member waits for the next, which shows that it is not the only one.
            let (mut last, mut count) = (None, 0);
            object::members(bytes, limits, if is_required { IfNone::Report } else { IfNone::Skip }, &mut |member| {
                count += 1;
                last.replace(member).into_iter().for_each(|earlier| visit(part(earlier, false)));
            });
            last.into_iter().for_each(|member| visit(part(member, count == 1)));
        }
        Err(failure) => visit(Err(failure)),
    }
    true
}
