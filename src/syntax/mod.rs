//! Tokens, and the parsers for statements and expressions. Nothing here knows a symbol's value.

pub mod expression;
pub mod instruction;
pub mod keyword;
pub mod literal;
pub mod operands;
mod parser;
pub mod preprocessor;
mod reader;
pub mod register;
mod table;
mod token;

pub use parser::{Input, Parsed, Problem, Statement, SyntaxError};
pub use reader::Reader;
pub use table::Table;
pub use token::{Kind, Token};
