//! PAL metadata: conversion, the library's model, and the commands. Its bytes, errors and rules have files in `testdata/`.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod conversion;
mod llc;
mod model;

use amdhsa::{PalMetadata, PalVersion, Target};

const COMPUTE: &str = include_str!("../../testdata/pal/compute.s");
const RSRC1: u32 = 0x2e12;
const RSRC2: u32 = 0x2e13;
const V2: PalVersion = PalVersion::V2(None);
const V3: PalVersion = PalVersion::V3(None);

fn target(processor: &str, features: &str) -> Target {
    format!("amdgcn-amd-amdpal--{processor}").parse::<Target>().unwrap().with_features(features)
}

/// A document of one pipeline, whose keys are given as in a flow map.
fn pipeline(major: u32, keys: &str) -> PalMetadata {
    PalMetadata::from_yaml(&format!("{{amdpal.version: [{major}, 0], amdpal.pipelines: [{{{keys}}}]}}")).unwrap()
}

fn registers(metadata: &PalMetadata) -> Vec<(u32, u32)> {
    metadata.registers().collect()
}
