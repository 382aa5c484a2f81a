//! A kernel's argument, as the builder takes it and as a code object states it.

use super::Metadata;
use crate::spec::metadata::{BY_VALUE, GLOBAL_BUFFER, Key, ValueKind};

/// An item of a kernel's `.args`. In the builder, it follows the one before at the next multiple of its alignment.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Argument(pub(crate) Metadata);

impl Argument {
    /// A pointer to global memory.
    pub fn pointer(name: &str) -> Self {
        Self::new(GLOBAL_BUFFER).with(Key::ArgName.name(), name).with(Key::AddressSpace.name(), "global")
    }

    /// `size` bytes that are passed by value. A size does not tell an alignment, so if that would decide its place,
    /// the build fails unless [`of_type`](Self::of_type) or [`at`](Self::at) settles it.
    pub fn value(name: &str, size: u32) -> Self {
        Self::new(BY_VALUE).with(Key::ArgName.name(), name).with(Key::Size.name(), size)
    }

    /// Any other `.value_kind` that settles its own size, such as `hidden_block_count_x`.
    pub fn of_kind(kind: &str) -> Option<Self> {
        ValueKind::named(kind)?.size.map(|_| Self::new(kind))
    }

    fn new(kind: &str) -> Self {
        Self(Metadata::EMPTY_MAP).with(Key::ValueKind.name(), kind)
    }

    /// Names the argument's type. A scalar or vector type, such as `double` or `float4`, gives its alignment.
    pub fn of_type(self, name: &str) -> Self {
        self.with(Key::TypeName.name(), name)
    }

    /// Puts the argument at this offset in the kernarg segment instead.
    pub fn at(self, offset: u32) -> Self {
        self.with(Key::Offset.name(), offset)
    }

    /// Sets any key, such as `.is_const`.
    pub fn with(self, key: &str, value: impl Into<Metadata>) -> Self {
        Self(self.0.with(key, value))
    }

    /// `.name`. HIP's compiler leaves it out.
    pub fn name(&self) -> Option<&str> {
        self.get(Key::ArgName)?.as_str()
    }

    /// `.value_kind`, such as `global_buffer` or `by_value`.
    pub fn kind(&self) -> Option<&str> {
        self.get(Key::ValueKind)?.as_str()
    }

    /// `.offset`, in bytes from the start of the kernarg segment.
    pub fn offset(&self) -> Option<u64> {
        self.get(Key::Offset)?.as_u64()
    }

    /// `.size`, in bytes.
    pub fn size(&self) -> Option<u64> {
        self.get(Key::Size)?.as_u64()
    }

    /// `.type_name`
    pub fn type_name(&self) -> Option<&str> {
        self.get(Key::TypeName)?.as_str()
    }

    /// `.address_space`
    pub fn address_space(&self) -> Option<&str> {
        self.get(Key::AddressSpace)?.as_str()
    }

    /// Whether the runtime supplies it, and not the caller.
    pub fn is_hidden(&self) -> bool {
        self.kind().and_then(ValueKind::named).is_some_and(ValueKind::is_hidden)
    }

    /// All its keys.
    pub fn metadata(&self) -> &Metadata {
        &self.0
    }

    fn get(&self, key: Key) -> Option<&Metadata> {
        self.0.get(key.name())
    }
}
