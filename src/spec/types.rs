//! The scalar and vector types of OpenCL C and HIP, as an argument's `.type_name` spells them.

const POINTER_SIZE: u64 = 8;

fn scalar_size(name: &str) -> Option<u64> {
    Some(match name {
        "bool" | "char" | "uchar" | "int8_t" | "uint8_t" | "i8" | "u8" => 1,
        "short" | "short int" | "ushort" | "int16_t" | "uint16_t" | "i16" | "u16" => 2,
        "half" | "__half" | "_Float16" | "__fp16" | "__bf16" | "f16" | "bf16" => 2,
        "int" | "uint" | "unsigned" | "int32_t" | "uint32_t" | "i32" | "u32" | "float" | "f32" => 4,
        "long" | "long int" | "long long" | "long long int" | "longlong" | "ulong" | "ulonglong" => 8,
        "int64_t" | "uint64_t" | "i64" | "u64" | "double" | "f64" => 8,
        "size_t" | "ssize_t" | "ptrdiff_t" | "intptr_t" | "uintptr_t" => POINTER_SIZE,
        _ if name.ends_with('*') => POINTER_SIZE,
        _ => return None,
    })
}

/// The alignment of a scalar or vector type, if `size` is the size that such a type has.
pub fn type_alignment(name: &str, size: u64) -> Option<u64> {
    let name = name.trim().trim_prefix("const ").trim_prefix("unsigned ").trim_prefix("signed ");
    if let Some(scalar) = scalar_size(name) {
        return (size == scalar).then_some(scalar);
    }
    let element = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let lanes @ (1..=4 | 8 | 16) = name[element.len()..].parse::<u64>().ok()? else { return None };
    let element = scalar_size(element)?;
    // OpenCL pads three elements to four. HIP does not, and aligns them as one.
    if size == element * lanes.next_power_of_two() { Some(size) } else { (size == element * lanes).then_some(element) }
}
