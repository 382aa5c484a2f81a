//! Names the files and places of one root as the client does.

use std::path::Path;

use serde_json::{Value, json};

use super::root::Root;
use super::text::{self, Encoding, Text};
use super::workspace::{Document, Documents};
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

    pub fn uri(&self, path: &Path) -> String {
        self.document(path).map_or_else(|| text::uri_of(path), |document| document.uri.clone())
    }

    pub fn text<'f>(&self, file: &'f File) -> Text<'f> {
        Text { file, encoding: self.encoding, is_buffer: self.document(file.path()).is_some() }
    }

    pub fn location(&self, place: &Place) -> Value {
        json!({"uri": self.uri(place.file.path()), "range": self.text(place.file).range(&place.range)})
    }
}
