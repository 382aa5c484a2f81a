//! `amdhsa` as a new user meets it: the documents' own commands, the packages, and files and machines that are not ideal.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod document;
mod failures;
mod first_use;
mod packages;
mod recipes;
mod rules;
mod user;
mod variants;
