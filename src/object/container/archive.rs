//! Static archives, for Unix and for Windows.

use bstr::ByteSlice;
use object::read::archive::ArchiveFile;

use super::{Place, Search};
use crate::object::view::{ObjectError, Read, Slice};

impl<'a> Search<'a, '_> {
    pub(super) fn archive(&mut self, archive: &Slice<'a>, place: &Place) -> Read<()> {
        let corrupt = |at, error| ObjectError::new(at, format!("this archive is cut short or corrupt: {error}"));
        let cache = archive.view().cached();
        let mut at = 0;
        for member in ArchiveFile::parse(&cache).map_err(|error| corrupt(at, error))?.members() {
            let member = member.map_err(|error| corrupt(at, error))?;
            let (offset, size) = member.file_range();
            let bytes = archive.part(offset, size, "a member of the archive")?;
            self.budget.spend(size + member.name().len() as u64, offset)?;
            let place = self.inside(place, &member.name().to_str_lossy());
            self.open(&bytes, &place);
            at = offset + size;
        }
        Ok(())
    }
}
