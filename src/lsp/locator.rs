//! Names the files and places of one root as the client does.

use std::path::Path;

use gen_lsp_types::{Location, Uri};

use super::documents::{Document, Documents};
use super::root::Root;
use super::text::{self, Encoding, Text};
use crate::ide::Place;
use crate::source::File;

#[derive(Clone, Copy)]
pub struct Locator<'a> {
    pub documents: &'a Documents,
    pub root: &'a Root,
    pub encoding: Encoding,
}

impl<'a> Locator<'a> {
    pub fn document(&self, path: &Path) -> Option<&'a Document> {
        self.documents.get(self.root.identity(path)?)
    }

    pub fn uri(&self, path: &Path) -> Uri {
        self.document(path).map_or_else(|| text::uri_of(path), |document| document.uri.clone())
    }

    pub fn text<'f>(&self, file: &'f File) -> Text<'f> {
        Text { file, encoding: self.encoding, is_buffer: self.document(file.path()).is_some() }
    }

    pub fn location(&self, place: &Place) -> Location {
        Location::new(self.uri(place.file.path()), self.text(place.file).range(&place.range))
    }

    /// As [`Locator::location`], but a file is looked up once for each run of its places.
    pub fn locations(&self, places: &[Place]) -> Vec<Location> {
        let runs = places.chunk_by(|left, right| std::ptr::eq(left.file, right.file)).flat_map(|run| {
            let (uri, text) = (self.uri(run[0].file.path()), self.text(run[0].file));
            run.iter().map(move |place| Location::new(uri.clone(), text.range(&place.range)))
        });
        runs.collect()
    }
}
