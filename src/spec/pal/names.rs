//! The hardware's names for the registers.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::PalStage;
use super::graphics::{self, INTERPOLANT_REGISTERS, STRIDE_REGISTERS};
use super::stage::{DISPATCH_INITIATOR, NUM_THREAD_X, RESOURCE_LIMITS};

static NAMES: LazyLock<BTreeMap<u32, String>> = LazyLock::new(|| {
    let mut names = BTreeMap::from([
        (DISPATCH_INITIATOR, "COMPUTE_DISPATCH_INITIATOR".to_owned()),
        (RESOURCE_LIMITS, "COMPUTE_RESOURCE_LIMITS".to_owned()),
    ]);
    names.extend((NUM_THREAD_X..).zip(["X", "Y", "Z"].map(|axis| format!("COMPUTE_NUM_THREAD_{axis}"))));
    names.extend(graphics::REGISTERS.iter().map(|row| (row.0, row.1.to_owned())));
    names.extend(INTERPOLANT_REGISTERS.zip((0..).map(|index| format!("SPI_PS_INPUT_CNTL_{index}"))));
    names.extend(STRIDE_REGISTERS.into_iter().zip((0..).map(|index| format!("VGT_STRMOUT_VTX_STRIDE_{index}"))));
    names.extend(PalStage::ALL.into_iter().flat_map(of_stage));
    names
});

/// The registers that have a known name.
pub fn registers() -> impl Iterator<Item = (u32, &'static str)> {
    NAMES.iter().map(|(&number, name)| (number, &**name))
}

pub fn register_name(number: u32) -> Option<&'static str> {
    NAMES.get(&number).map(String::as_str)
}

pub fn register_named(name: &str) -> Option<u32> {
    registers().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(number, _)| number)
}

fn of_stage(stage: PalStage) -> Vec<(u32, String)> {
    let registers = stage.registers();
    let (prefix, suffix, checksum) = match stage {
        PalStage::Cs => ("COMPUTE", String::new(), "SHADER_CHKSUM"),
        _ => ("SPI_SHADER", stage.key().replace('.', "_").to_uppercase(), "PGM_CHKSUM"),
    };
    let single = [(registers.rsrc1, "PGM_RSRC1"), (registers.rsrc1 + 1, "PGM_RSRC2"), (registers.rsrc3, "PGM_RSRC3")];
    let single = single.into_iter().chain(registers.checksum.map(|number| (number, checksum)));
    let user_data = (0..stage.user_data_registers())
        .map(|index| (registers.user_data + index, format!("{prefix}_USER_DATA{suffix}_{index}")));
    single.map(|(number, name)| (number, format!("{prefix}_{name}{suffix}"))).chain(user_data).collect()
}

/// A register's key as LLVM prints it, such as `0x2e12 (COMPUTE_PGM_RSRC1)`.
pub fn register_key(number: u32) -> String {
    register_name(number).map_or(format!("{number:#x}"), |name| format!("{number:#x} ({name})"))
}
