//! A PAL note's content.

use crate::metadata::Node;

/// The metadata of a PAL pipeline.
#[derive(Clone, Debug, PartialEq)]
pub struct PalMetadata {
    pub(crate) document: Node,
}
