//! `dim:…`: the shape of an image.

pub struct Dimensions {
    pub name: &'static str,
    pub(in crate::isa) coordinates: u8,
    /// Each has a gradient along both directions of the screen.
    pub(in crate::isa) axes: u8,
    pub(in crate::isa) is_multisampled: bool,
}

/// A name may start with this.
pub const PREFIX: &str = "SQ_RSRC_IMG_";

const fn shape(name: &'static str, coordinates: u8, axes: u8, is_multisampled: bool) -> Dimensions {
    Dimensions { name, coordinates, axes, is_multisampled }
}

/// In the order of their codes.
pub const DIMENSIONS: &[Dimensions; 8] = &[
    shape("1D", 1, 1, false),
    shape("2D", 2, 2, false),
    shape("3D", 3, 3, false),
    shape("CUBE", 3, 2, false),
    shape("1D_ARRAY", 2, 1, false),
    shape("2D_ARRAY", 3, 2, false),
    shape("2D_MSAA", 3, 2, true),
    shape("2D_MSAA_ARRAY", 4, 2, true),
];
