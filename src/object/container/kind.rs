//! Tells what a file is from its first bytes.

use bstr::ByteSlice;
use object::elf::ELFMAG;
use object::{FileKind, archive};

use super::text_bundle;
use crate::object::elf::{Elf, Header, is_for_amdgpu};
use crate::object::note;
use crate::object::view::{ObjectError, View};
use crate::spec::elf::{BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC, OFFLOAD_BINARY_MAGIC};
use crate::spec::field::DESCRIPTOR_SIZE;

pub const KPACK: &str = "a `.kpack` archive, which is not read; take its code objects out with AMD's rocm-kpack";

const KPACK_MAGIC: &[u8] = b"KPAK";
const BITCODE_MAGIC: &[u8] = b"BC\xc0\xde";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const LFS_POINTER: &[u8] = b"version https://git-lfs.github.com/spec/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    CodeObject,
    /// clang's offload bundle, plain or compressed.
    Bundle,
    TextBundle,
    /// What `.llvm.offloading` holds.
    OffloadBinary,
    Archive,
    /// It has only the paths of its members.
    ThinArchive,
    ElfHost,
    /// A PE program or library, or a COFF object.
    WindowsHost,
    Kpack,
    Bitcode,
    LfsPointer,
    Other,
}

impl Kind {
    pub fn of(view: View) -> Self {
        let start = view.peek(0, size_of::<Header>());
        let has = |magic: &[u8]| start.starts_with(magic);
        // Source may start with the same four letters, but not with the zero byte of a version.
        let has_version = start.get(5) == Some(&0);
        match () {
            _ if is_for_amdgpu(View::new(&start)) => Self::CodeObject,
            _ if has(&ELFMAG) => Self::ElfHost,
            _ if has(BUNDLE_MAGIC) || has(COMPRESSED_BUNDLE_MAGIC) && has_version => Self::Bundle,
            _ if has(KPACK_MAGIC) && has_version => Self::Kpack,
            _ if has(OFFLOAD_BINARY_MAGIC) => Self::OffloadBinary,
            _ if has(&archive::MAGIC) => Self::Archive,
            _ if has(&archive::THIN_MAGIC) => Self::ThinArchive,
            _ if has(BITCODE_MAGIC) => Self::Bitcode,
            _ if has(LFS_POINTER) => Self::LfsPointer,
            _ if text_bundle::is_bundle(&start, view) => Self::TextBundle,
            _ if start.contains(&0) && is_for_windows(view) => Self::WindowsHost,
            _ => Self::Other,
        }
    }
}

fn is_for_windows(view: View) -> bool {
    matches!(FileKind::parse(&view.cached()), Ok(FileKind::Pe32 | FileKind::Pe64 | FileKind::Coff | FileKind::CoffBig))
}

/// Whether a file is for this module to read, as opposed to source.
pub fn is_binary(view: View) -> bool {
    // No text has so many zeros in a row, even in UTF-16.
    let has_zeros = view.peek(0, DESCRIPTOR_SIZE).contains_str([0; 8]);
    has_zeros || note::starts_with_record(view) || Kind::of(view) != Kind::Other || view.has(0, ZIP_MAGIC)
}

/// Whether a file has lost its content, or never got it: it is empty, zeroed, cut within its header, or a pointer.
pub fn is_placeholder(view: View) -> bool {
    let start = view.peek(0, size_of::<Header>());
    let is_cut_short =
        start.len() < size_of::<Header>() && start.iter().zip(ELFMAG).all(|(&byte, magic)| byte == magic);
    is_cut_short || start.iter().all(|&byte| byte == 0) || view.has(0, LFS_POINTER)
}

/// Explains a file in which no code object was found. `None` if it may be raw descriptors or notes.
pub fn why_empty(view: View) -> Option<ObjectError> {
    let holder = |noun| {
        format!(
            "there is no AMDGPU code object in this {noun}; bitcode and SPIR-V become one only when they are linked"
        )
    };
    let message = match Kind::of(view) {
        Kind::ElfHost if let Err(fault) = Elf::parse(view) => return Some(fault),
        Kind::ElfHost => holder("ELF file for a host"),
        Kind::WindowsHost => holder("Windows binary"),
        Kind::Bundle => holder("bundle"),
        Kind::OffloadBinary => holder("offload binary"),
        Kind::Archive => holder("archive"),
        Kind::TextBundle => "there is no AMDGPU assembly in this bundle; with `-fgpu-rdc`, clang writes LLVM IR".into(),
        Kind::ThinArchive => "this is a thin archive, which has only the paths of its objects; name those".into(),
        Kind::Bitcode => "this is LLVM bitcode, which has no descriptors until it is compiled".into(),
        Kind::LfsPointer => "this is a Git LFS pointer in place of the file; fetch that with `git lfs pull`".into(),
        Kind::Other if view.has(0, ZIP_MAGIC) => "this is a wheel or another ZIP file; unpack it first".into(),
        Kind::Other | Kind::CodeObject | Kind::Kpack => return None,
    };
    Some(ObjectError::new(0, message))
}
