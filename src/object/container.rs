//! Finds the code objects in clang's offload bundles, and in the host programs that carry those.

use bstr::ByteSlice;
use object::elf::{ELFMAG, SHT_NOBITS};

use super::compression::{inflate, unzstd};
use super::elf::{Budget, Elf, Header, LE, is_for_amdgpu, string_at};
use super::note;
use super::view::{ObjectError, Read, View};
use crate::options::Limits;
use crate::spec::elf::{BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC, FAT_BINARY_SECTION};
use crate::spec::field::DESCRIPTOR_SIZE;

/// Binaries that can hold GPU code, but are not read.
const UNREAD: [(&[u8], &str); 4] = [
    (b"!<arch>\n", "an archive; take its objects out with `ar x`"),
    (b"BC\xc0\xde", "LLVM bitcode, which has no descriptors until it is compiled"),
    (b"\x10\xff\x10\xad", "an LLVM offload binary; take its images out with `llvm-offload-binary`"),
    (LFS_POINTER, "a Git LFS pointer in place of the file; fetch that with `git lfs pull`"),
];
const LFS_POINTER: &[u8] = b"version https://git-lfs.github.com/spec/";
/// Where the DOS header of a Windows program has the offset of the PE header.
const PE_HEADER_POINTER: u64 = 0x3c;

/// A code object, or raw descriptors or notes.
pub struct Member<'a> {
    /// What tells it from the others in its container: `gfx90a:xnack-`, or `gfx90a #2` in a second bundle.
    pub label: Option<String>,
    pub view: View<'a>,
}

/// Whether a file is for this module to read, as opposed to source.
pub fn is_binary(view: View) -> bool {
    // No text has so many zeros in a row, even in UTF-16.
    let has_zeros = view.peek(0, DESCRIPTOR_SIZE).contains_str([0; 8]);
    view.has(0, &ELFMAG)
        || is_bundle(view, 0)
        || note::starts_with_record(view)
        || has_zeros
        || unread_kind(view).is_some()
}

fn unread_kind(view: View) -> Option<&'static str> {
    if view.has(0, b"MZ") && view.number(PE_HEADER_POINTER, 4, "").is_ok_and(|header| view.has(header, b"PE\0\0")) {
        return Some("a Windows program or library, and only ELF hosts are read");
    }
    UNREAD.iter().find(|(magic, _)| view.has(0, magic)).map(|&(_, kind)| kind)
}

/// Whether a file has lost its content, or never got it: it is empty, zeroed, cut within its header, or a pointer.
pub fn is_placeholder(view: View) -> bool {
    let start = view.peek(0, size_of::<Header>());
    let is_cut_short =
        start.len() < size_of::<Header>() && start.iter().zip(ELFMAG).all(|(&byte, magic)| byte == magic);
    is_cut_short || start.iter().all(|&byte| byte == 0) || view.has(0, LFS_POINTER)
}

/// Whether a file starts as a code object or a bundle does.
pub fn is_for_gpus(view: View) -> bool {
    is_for_amdgpu(view) || is_bundle(view, 0)
}

fn is_bundle(view: View, at: u64) -> bool {
    // Source may start with the same four letters, but not with the zero byte of the version.
    view.has(at, BUNDLE_MAGIC) || view.has(at, COMPRESSED_BUNDLE_MAGIC) && view.has(at + 5, &[0])
}

/// Visits each code object of a binary. Only one bundle at a time is decompressed.
pub fn members(view: View, limits: Limits, visit: &mut dyn FnMut(Member)) -> Read<()> {
    let mut search = Search { limits, visit, bundles: 0, found: 0, budget: Budget::new(view) };
    match view.has(0, &ELFMAG) {
        true if !is_for_amdgpu(view) => search.host(&Elf::parse(view)?)?,
        false if is_bundle(view, 0) => search.bundles(view, 0, view.size)?,
        false if let Some(kind) = unread_kind(view) => return Err(ObjectError::new(0, format!("this is {kind}"))),
        _ => {
            (search.visit)(Member { label: None, view });
            return Ok(());
        }
    }
    match search {
        Search { found: 1.., .. } => Ok(()),
        Search { bundles: 0, .. } => Err(ObjectError::new(
            0,
            "this ELF file is not for an AMD GPU, and has no `.hip_fatbin` section with code for one",
        )),
        _ => Err(ObjectError::new(
            0,
            "there is no AMDGPU code object in this bundle; bitcode and SPIR-V become one only when they are linked",
        )),
    }
}

struct Search<'a> {
    limits: Limits,
    visit: &'a mut dyn FnMut(Member),
    bundles: usize,
    found: usize,
    budget: Budget,
}

impl Search<'_> {
    fn host(&mut self, elf: &Elf) -> Read<()> {
        let names = if elf.sections.is_empty() { Default::default() } else { elf.section_names()? };
        for (index, section) in elf.sections.iter().enumerate().skip(1) {
            let (start, size) = (section.sh_offset.get(LE), section.sh_size.get(LE));
            let name = names.get(section.sh_name.get(LE) as usize..).unwrap_or_default();
            if section.sh_type.get(LE) == SHT_NOBITS {
                continue;
            }
            if name.strip_prefix(FAT_BINARY_SECTION).is_some_and(|rest| rest.starts_with(&[0])) {
                self.budget.spend(size, elf.header_offset(index))?;
                self.bundles(elf.view, start, start + size)?;
            } else if let Some(id) = name.strip_prefix(BUNDLE_MAGIC).and_then(|rest| string_at(rest, 0)) {
                // A bundle whose host part is an object is that object, with a section for each entry.
                self.budget.spend(size + id.len() as u64, elf.header_offset(index))?;
                self.bundles = self.bundles.max(1);
                self.entry(id, elf.view.part(start, size, "a section")?);
            }
        }
        Ok(())
    }

    /// The linker joins the bundles of all translation units, with zeros between them.
    fn bundles(&mut self, view: View, mut at: u64, end: u64) -> Read<()> {
        let view = view.part(0, end, "the bundles")?;
        while at < end {
            if !is_bundle(view, at) {
                let chunk = view.bytes(at, (end - at).min(4096), "the bundles")?;
                match chunk.iter().take_while(|&&byte| byte == 0).count() {
                    0 if self.bundles == 0 => return Err(ObjectError::new(at, "expected a clang offload bundle here")),
                    0 => return Err(ObjectError::new(at, "expected another clang offload bundle here, or the end")),
                    zeros => at += zeros as u64,
                }
                continue;
            }
            self.bundles += 1;
            at = if view.has(at, BUNDLE_MAGIC) { self.plain(view, at)? } else { self.compressed(view, at)? };
        }
        Ok(())
    }

    /// Returns where the bundle ends.
    fn plain(&mut self, view: View, start: u64) -> Read<u64> {
        const WHAT: &str = "the bundle's table";
        let mut at = start + BUNDLE_MAGIC.len() as u64;
        let count = view.number(at, 8, WHAT)?;
        at += 8;
        let (mut end, mut budget) = (at, Budget::new(view.part(start, view.size - start, WHAT)?));
        for _ in 0..count {
            let [offset, size, id_size] = [0, 8, 16].map(|field| view.number(at + field, 8, WHAT));
            let (offset, size) = (start.saturating_add(offset?), size?);
            let id = view.bytes(at + 24, id_size?, WHAT)?;
            let entry = view.part(offset, size, "an entry of the bundle")?;
            budget.spend(size, at)?;
            self.entry(&id, entry);
            at += 24 + id.len() as u64;
            end = end.max(at).max(offset + size);
        }
        Ok(end)
    }

    fn entry(&mut self, id: &[u8], view: View) {
        let is_code_object = is_for_amdgpu(view) || id.contains_str("-amdgcn-") && view.has(0, &ELFMAG);
        if is_code_object {
            let target = id.find("-gfx").map_or(id, |at| &id[at + 1..]).to_str_lossy();
            let label = if self.bundles > 1 { format!("{target} #{}", self.bundles) } else { target.into_owned() };
            self.found += 1;
            (self.visit)(Member { label: Some(label), view });
        }
    }

    /// Returns where the bundle ends.
    fn compressed(&mut self, view: View, start: u64) -> Read<u64> {
        const WHAT: &str = "the compressed bundle";
        const HASH_SIZE: u64 = 8;
        let field = |offset, size| view.number(start + offset, size, WHAT);
        let (stored, size, header) = match field(4, 2)? {
            1 => (view.size - start, field(8, 4)?, 12 + HASH_SIZE),
            2 => (field(8, 4)?, field(12, 4)?, 16 + HASH_SIZE),
            3 => (field(8, 8)?, field(16, 8)?, 24 + HASH_SIZE),
            version => {
                let message = format!("this compressed bundle has version {version}; versions 1 to 3 are read");
                return Err(ObjectError::new(start + 4, message));
            }
        };
        if size > u64::from(self.limits.expansion_mib) << 20 {
            let limit = self.limits.expansion_mib;
            let message = format!(
                "this bundle unpacks to {size} bytes, over the limit of {limit} MiB that `--max-expansion` sets"
            );
            return Err(ObjectError::new(start, message));
        }
        let packed = view.bytes(start + header, stored.saturating_sub(header), WHAT)?;
        let mut unread = &packed[..];
        let unpacked = match field(6, 2)? {
            0 => inflate(&mut unread, size),
            1 => unzstd(&mut unread, size),
            method => return Err(ObjectError::new(start + 6, format!("unknown compression method {method}"))),
        };
        let failure = |why: String| ObjectError::new(start + header, format!("this bundle cannot be unpacked: {why}"));
        let unpacked = unpacked.map_err(|error| failure(error.to_string()))?;
        if unpacked.len() as u64 != size || !unpacked.starts_with(BUNDLE_MAGIC) {
            return Err(failure(format!("the data is not a bundle of the stated {size} bytes")));
        }
        self.plain(View::new(&unpacked), 0).map_err(|error| failure(error.to_string()))?;
        Ok(start + header + (packed.len() - unread.len()) as u64)
    }
}
