//! Metadata: its tree, how that is read and written, its schema, and its completion from the descriptors.

mod arguments;
mod complete;
mod decode;
mod merge;
mod msgpack;
mod print;
mod repair;
mod scalar;
mod schema;
mod text;
mod tree;
mod yaml;
mod yaml_error;

pub use arguments::{Argument, UncertainOffset, arguments, segment_size};
pub use complete::{
    Completion, Declared, completed_size, has_clusters, mirrored, owner, required_workgroup_size, stated_workgroup_size,
};
pub use decode::decode;
pub use merge::{Conflict, merge, unmerge};
pub use msgpack::{rewrite_note, write_note, write_record};
pub use print::{to_yaml, write_block, write_entry, write_inline};
pub use scalar::{radix, typed};
pub use schema::{Checker, describe, report_missing};
pub use tree::{Entry, Node, Origin, Value};
pub use yaml::{parse, text_after};
