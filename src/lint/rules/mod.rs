//! The list of rules.

use super::Rule;

macro_rules! rules {
    ($($module:ident,)*) => {
        $(mod $module;)*

        pub static RULES: &[&Rule] = &[$(&$module::RULE),*];
    };
}

rules! {
    undeclared_arguments,
}
