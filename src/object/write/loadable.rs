//! What a linker would add: dynamic tables, segments, and entry offsets.

use std::ops::Range;

use object::elf::*;
use object::pod::bytes_of_slice;

use super::symbols::Table;
use super::{EntryLink, Part, Writer};
use crate::expand::{Access, Binding, Site, Visibility};
use crate::object::elf::{Dynamic, Header, LE, Segment, Symbol, zeroed};
use crate::spec::elf::NOTE_ALIGNMENT;
use crate::spec::field::ENTRY_OFFSET;

const LOADS: [(Access, ProgramFlags); 3] =
    [(Access::Read, PF_R), (Access::Execute, PF_R.with(PF_X)), (Access::Write, PF_R.with(PF_W))];
const DYNAMIC_ENTRIES: usize = 6;

/// The loads, the dynamic table, the note, and the table of segments itself.
pub const MOST_SEGMENTS: usize = LOADS.len() + 3;

impl Writer {
    /// The dynamic symbols, their hash table, and the table that leads to both.
    pub fn add_dynamic(&mut self) -> (Table, usize, usize) {
        let table = self.add_table([".dynsym", ".dynstr"], SHT_DYNSYM, Access::Read, |symbol| {
            symbol.linkage.binding != Binding::Local
                && matches!(symbol.linkage.visibility, Visibility::Default | Visibility::Protected)
        });
        let count = table.members.len() as u32 + 1;
        let (mut buckets, mut chains) = (vec![0; count as usize], vec![0]);
        for (position, &symbol) in (1..).zip(&table.members) {
            chains.push(std::mem::replace(&mut buckets[(hash(&self.symbols[symbol].name) % count) as usize], position));
        }
        let words: Vec<_> = [vec![count; 2], buckets, chains].concat().into_iter().map(u32::to_le_bytes).collect();
        let hash = self.add_records(".hash", SHT_HASH, Access::Read, &words, table.symbols);
        let entries = [zeroed::<Dynamic>(); DYNAMIC_ENTRIES];
        let dynamic = self.add_records(".dynamic", SHT_DYNAMIC, Access::Write, &entries, table.names);
        (table, hash, dynamic)
    }

    pub fn fill_dynamic(&mut self, table: &Table, hash: usize, dynamic: usize) {
        let address = |part| self.address(Site::In(part, 0));
        let entries: [_; DYNAMIC_ENTRIES] = [
            (DT_SYMTAB, address(table.symbols)),
            (DT_SYMENT, size_of::<Symbol>() as u64),
            (DT_STRTAB, address(table.names)),
            (DT_STRSZ, self.parts[table.names].bytes.len() as u64),
            (DT_HASH, address(hash)),
            (DT_NULL, 0),
        ];
        let entries = entries
            .map(|(tag, value)| Dynamic { d_tag: object::I64::new(LE, tag), d_val: object::U64::new(LE, value) });
        self.parts[dynamic].bytes = bytes_of_slice(&entries).to_vec();
    }

    pub fn resolve(&mut self, &EntryLink { section, offset, entry }: &EntryLink) {
        let distance = self.address(self.symbols[entry].site).wrapping_sub(self.address(Site::In(section, offset)));
        self.parts[section].bytes[offset as usize..][ENTRY_OFFSET].copy_from_slice(&distance.to_le_bytes());
    }

    pub fn segments(&self, dynamic: usize, note: Option<usize>) -> Vec<Segment> {
        let extent =
            |part: &Part| part.header.sh_offset.get(LE)..part.header.sh_offset.get(LE) + part.bytes.len() as u64;
        let page = self.page();
        let segment = |kind, (access, flags): (Access, ProgramFlags), extent: Range<u64>, alignment| {
            let (mut segment, address) = (zeroed::<Segment>(), extent.start + access as u64 * page);
            segment.p_type.set(LE, kind);
            segment.p_flags.set(LE, flags);
            segment.p_offset.set(LE, extent.start);
            segment.p_vaddr.set(LE, address);
            segment.p_paddr.set(LE, address);
            segment.p_filesz.set(LE, extent.end - extent.start);
            segment.p_memsz.set(LE, extent.end - extent.start);
            segment.p_align.set(LE, alignment);
            segment
        };
        let loads = LOADS.into_iter().filter_map(|load| {
            let parts = self.parts.iter().filter(|part| part.index != 0 && part.access == load.0).map(extent);
            let all = parts.reduce(|all, next| all.start.min(next.start)..all.end.max(next.end))?;
            Some(segment(PT_LOAD, load, if load.0 == Access::Read { 0..all.end } else { all }, page))
        });
        let mut segments: Vec<_> = loads.collect();
        segments.push(segment(PT_DYNAMIC, LOADS[2], extent(&self.parts[dynamic]), 8));
        segments.extend(note.map(|note| segment(PT_NOTE, LOADS[0], extent(&self.parts[note]), NOTE_ALIGNMENT as u64)));
        let table =
            size_of::<Header>() as u64..(size_of::<Header>() + (segments.len() + 1) * size_of::<Segment>()) as u64;
        segments.insert(0, segment(PT_PHDR, LOADS[0], table, 8));
        segments
    }
}
