//! `amdhsa extract`

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use rustc_hash::FxHashSet;

use super::input::{Input, TargetChoice};
use super::outputs::{self, Batch};
use super::source_args::LimitArguments;
use super::{Failure, Outcome, Verdict, files, human, progress};
use crate::binary;
use crate::object::{self, Content, Detail, IfNone, Kind, Member, ObjectError};
use crate::options::Options;

/// File systems take names of 255 bytes, and a number and an extension follow.
const LONGEST_STEM: usize = 200;

#[derive(Args)]
pub struct Arguments {
    /// A bundle, an archive, or a host's object, library or program; - is standard input
    file: PathBuf,
    /// Where to write the code objects. It is created if need be
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    #[command(flatten)]
    target: TargetChoice,
    #[command(flatten)]
    limits: LimitArguments,
}

/// The files that are written so far, none of which is in place yet.
struct Extraction<'a> {
    arguments: &'a Arguments,
    /// What messages call the input.
    file: &'a Path,
    batch: Batch,
    /// In lower case, which some file systems do not tell from upper.
    taken: FxHashSet<String>,
    has_faults: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (file, bytes) = match Input::open(&arguments.file)? {
        Input::Binary(file, bytes) => (file, bytes),
        Input::Source(file, _) => {
            Failure(format!("`{}` is text, and holds no code object; `amdhsa assemble` builds one", file.display()))
                .report();
            return Ok(Verdict::InputHasErrors);
        }
    };
    let mut extraction =
        Extraction { arguments, file: &file, batch: Batch::default(), taken: FxHashSet::default(), has_faults: false };
    let (mut outcome, mut targets) = (Ok(()), Vec::new());
    let status = || format!("extracting to `{}`", human::printable(&arguments.out_dir.to_string_lossy()));
    progress::show(status, || {
        object::members(bytes, arguments.limits.limits(), IfNone::Report, &mut |member| {
            let target = member.target();
            targets.extend(target);
            let is_picked = target.map_or(arguments.target.picks_all(), |target| arguments.target.picks(&target));
            if outcome.is_ok() && (is_picked || member.bytes().is_none()) {
                outcome = extraction.add(&member);
            }
        })
    });
    outcome?;
    if extraction.has_faults {
        return Ok(Verdict::InputHasErrors);
    }
    arguments.target.require_among(&targets)?;
    if extraction.taken.is_empty() {
        return Err(Failure("`--target` picks no code object; their processors are unknown".into()));
    }
    let paths = extraction.batch.commit()?;
    let lines: String = paths.iter().map(|path| human::printable(&path.to_string_lossy()) + "\n").collect();
    outputs::print(lines.as_bytes()).map(|()| Verdict::Done)
}

impl Extraction<'_> {
    fn add(&mut self, member: &Member) -> Outcome<()> {
        let (bytes, extension) = match &member.content {
            Content::Source { text, .. } => (text, "s"),
            Content::Binary(bytes) if Kind::of(bytes.view()) == Kind::CodeObject => {
                (bytes, if object::is_linked(bytes.view()) { "hsaco" } else { "o" })
            }
            Content::Binary(_) | Content::Fault(_) => {
                self.report(member);
                return Ok(());
            }
        };
        let content = match bytes.view().bytes(0, bytes.size(), "a member") {
            Ok(content) => content,
            Err(error) => return Err(Failure(format!("in `{}`, {error}", self.file.display()))),
        };
        let (directory, name) = (&self.arguments.out_dir, self.free_name(member, extension));
        let path = directory.join(name);
        fs::create_dir_all(directory).map_err(outputs::cannot_write(directory))?;
        outputs::refuse_overwriting(&[&path], [self.file])?;
        self.batch.add(path, &content)
    }

    fn report(&mut self, member: &Member) {
        let fault = match &member.content {
            Content::Fault(fault) => fault.clone(),
            _ => ObjectError::new(0, "this file holds no code object"),
        };
        let member = Member { place: member.place.clone(), content: Content::Fault(fault) };
        let analysis = binary::load(self.file, &member, &Options::default(), Detail::Summary);
        let _hidden = progress::clear();
        human::to_stderr(&analysis.diagnostics, &analysis.sources);
        self.has_faults = true;
    }

    /// The stem of the file and the names of the member, with only such characters as every system and shell takes.
    fn free_name(&mut self, member: &Member, extension: &str) -> String {
        let stem = match files::is_standard_stream(&self.arguments.file) {
            true => "stdin".into(),
            false => self.file.file_prefix().map_or_default(OsStr::to_string_lossy),
        };
        let names = std::iter::once(&*stem).chain(member.place.names.iter().map(String::as_str));
        let joined = names.collect::<Vec<_>>().join(".").replace(" #", ".");
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "._+-".contains(letter);
        let plain = joined.trim_start_matches(['.', '-']).chars().map(|it| if is_plain(it) { it } else { '_' });
        let stem: String = plain.take(LONGEST_STEM).collect();
        let numbered = (self.taken.len() + 1..).map(|number| format!("{stem}~{number}.{extension}"));
        let mut names = std::iter::once(format!("{stem}.{extension}")).chain(numbered);
        names.find(|name| self.taken.insert(name.to_ascii_lowercase())).expect("the numbers do not run out")
    }
}
